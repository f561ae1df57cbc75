"""What the lab is asked to play. Each game of it follows from its number alone."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from random import Random
from typing import ClassVar

from engine.core.diary import Diary
from engine.core.game import AnyGame
from engine.core.house_rules import explained
from engine.core.levels import LEVELS, SEARCH_LEVELS
from engine.core.position import Move, Position, Seat
from engine.core.rule_sheet import Trace
from engine.core.session import Session
from engine.core.settings import LevelSettings
from engine.core.variant import Variant
from engine.errors import MalformedError
from engine.games import game_type
from engine.geometry.board import Board
from engine.lab.line_up import StandIn, player_named, read_players, seats_of, variant_player
from engine.lab.selfplay import Playout, Turn, play_out, seating
from engine.lab.sequential import Stopping
from engine.storage.boards import game_on
from engine.storage.presets import Preset


class Cancelled(Exception):  # noqa: N818 (a wish, not an error)
    """The run is no longer wanted."""


@dataclass(frozen=True)
class Experiment:
    board: Board
    presets: tuple[Preset, ...]
    """One; or an old and a new one to compare, or those of a sweep, on the same seeds."""
    games: int
    """With `stopping`, the most."""
    seed: int = 0
    seats: int | None = None
    """None for each count in turn."""
    stand_in: StandIn = "random"
    players: tuple[str, ...] = ()
    """One for each seat. With none, the automas play against `stand_in`."""
    seated: tuple[Preset, ...] = ()
    """The variants that `players` name."""
    other_board: Board | None = None
    """That of the second preset, if it is not `board`."""
    swept: str = ""
    """The house rule in which the presets of a sweep differ."""
    stopping: Stopping | None = None
    """Set if a comparison ends as soon as it is decided."""

    games_in_a_pair: ClassVar[int] = 1
    """How many numbered games share a seed."""

    def __reduce__(self) -> tuple[object, ...]:
        # A worker builds its own games: they hold caches that are not made to travel.
        return type(self), tuple(getattr(self, field.name) for field in fields(self))

    @cached_property
    def arms(self) -> list[AnyGame]:
        """The game under each preset."""
        usual = game_type(self.board.game).self_play_settings
        boards = [self.board, self.other_board] if self.other_board else []
        return [
            game_on(boards[arm] if boards else self.board, {**usual, **preset.rules()})
            for arm, preset in enumerate(self.presets)
        ]

    @cached_property
    def seat_variants(self) -> dict[str, Variant]:
        """By the name of the player."""
        return {variant_player(preset): preset.variant for preset in self.seated}

    @property
    def is_comparison(self) -> bool:
        return len(self.presets) == 2 and not self.swept

    def arm_name(self, arm: int) -> str:
        """Return what tells an arm from the others: its board, its preset, or both."""
        preset = self.presets[arm]
        if not self.other_board:
            return preset.name
        board = self.arms[arm].board.name
        if arm and board == self.board.name:
            board += " (other)"
        return board if self.presets[0] == self.presets[1] else f"{board}, {preset.name}"

    @property
    def searches(self) -> bool:
        """Whether any seat has a level that runs compiled code."""
        rules = [game.settings for game in self.arms]
        automas = [each.opponent for each in rules if isinstance(each, LevelSettings)]
        return any(name in SEARCH_LEVELS for name in self.players or (self.stand_in, *automas))

    @property
    def is_slow(self) -> bool:
        """Whether a single game takes about as long as starting a worker does."""
        return self.searches or "competent" in (self.players or (self.stand_in,))

    @property
    def sides(self) -> list[str]:
        """What the figures are kept by: the players' names, or else automa and stand-in."""
        return [*dict.fromkeys(self.players)] or ["automa", "stand_in"]

    @property
    def subject(self) -> str:
        """Whose wins and lead are compared and ranked, as the figures' keys name it."""
        return "first_player" if self.players else "automa"

    def check(self) -> None:
        game = self.arms[0]
        named = (name for name in self.players if name not in self.seat_variants)
        read_players(type(game), (self.stand_in, *named))
        if self.seats is not None:
            game.check_seat_count(self.seats)
        if self.stopping and not self.is_comparison:
            raise MalformedError("Only a comparison of two can be run until it is decided.")
        if len(self.seat_variants) < len(self.seated):
            raise MalformedError("Two variants at one table need different names.")
        for arm in self.arms:
            for preset in self.seated:
                _check_table_wide(arm, preset, is_strict=self.games_in_a_pair > 1)
        if self.players:
            self._check_players()
        if self.arms[1:] and not self.other_board:
            self._check_followed(
                key
                for key in game.settings.house_rules()
                if any(
                    getattr(arm.settings, key) != getattr(game.settings, key) for arm in self.arms
                )
            )

    def _check_followed(self, varied: Iterable[str]) -> None:
        """Refuse to vary rules that no seat follows: it would seem that they do not matter."""
        are_all_own = self.seated and not any(name in LEVELS for name in self.players)
        if are_all_own and not any(key in self.arms[0].settings.table_wide for key in varied):
            raise MalformedError(
                "Every automa here has a variant of its own, so none would follow the changed "
                "rules. Seat a published automa, and give the variant as the rules to change."
            )

    def _check_players(self) -> None:
        seats_of(self.arms[0], self.players, self.seat_variants)
        if self.seats not in (None, len(self.players)):
            raise MalformedError(f"{len(self.players)} players cannot fill {self.seats} seats.")

    def line_up(self, number: int) -> list[str]:
        """Return a game's `players` in playing order. Each game moves them on by one seat."""
        return [
            self.players[(i - number + 1) % len(self.players)] for i in range(len(self.players))
        ]

    def first_players_seat(self, number: int) -> int:
        return (number - 1) % len(self.players)

    def seed_of(self, number: int) -> int:
        return Random(f"{self.seed}/{number - 1}").getrandbits(31)

    def seats_and_seed(self, number: int) -> tuple[list[Seat], int]:
        """Return a game's seats and seed, counting from 1. The stand-in moves round the table."""
        game, seed = self.arms[0], self.seed_of(number)
        if self.players:
            return seats_of(game, self.line_up(number), self.seat_variants), seed
        counts = game.seat_counts if self.seats is None else [self.seats]
        turn, index = divmod(number - 1, len(counts))
        return seating(game, counts[index], human=turn), seed

    def play(self, game: AnyGame, number: int, observe: Callable[[Turn], object]) -> Playout:
        """Return a whole game of one of the `arms`."""
        seats, seed = self.seats_and_seed(number)
        named = {s.colour: name for s, name in zip(seats, self.line_up(number), strict=False)}

        def stand_in(game: AnyGame, position: Position, trace: Trace) -> Move:
            name = named.get(str(game.to_move(position)), self.stand_in)
            return player_named(name)(game, position, trace)

        return play_out(game, seats, seed, stand_in, observe)

    def session(
        self, number: int, arm: int = 0, is_cancelled: Callable[[], bool] = lambda: False
    ) -> Session:
        """Return a game played again from its seed, with the reasons for the app's moves."""
        game = self.arms[arm]
        session = Session.new(game, *self.seats_and_seed(number))
        session.diary = Diary(source="lab")

        def add(turn: Turn) -> None:
            if is_cancelled():
                raise Cancelled
            session.replay(turn.move, explained(game, turn.trace))

        self.play(game, number, add)
        return session


def _check_table_wide(table: AnyGame, preset: Preset, is_strict: bool) -> None:
    """Refuse a variant that its seat could follow only in part.

    Unless `is_strict`, a rule that it leaves as published is the table's to choose.
    """
    own = table.read_settings({**table.self_play_settings, **preset.rules()})
    for key, field in own.house_rules().items():
        value = getattr(own, key)
        is_meant = key in own.table_wide and (is_strict or value != field.default)
        if is_meant and value != getattr(table.settings, key):
            raise MalformedError(
                f"“{preset.name}” differs from the table in “{field.title}”, which holds for all "
                "seats alike. Compare on the same seeds instead."
            )
