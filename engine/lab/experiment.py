"""What the lab is asked to play. Each game of it follows from its number alone."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property
from random import Random

from engine.core.diary import Diary
from engine.core.game import AnyGame
from engine.core.house_rules import explained
from engine.core.levels import SEARCH_LEVELS
from engine.core.position import Move, Position, Seat
from engine.core.rule_sheet import Trace
from engine.core.session import Session
from engine.core.settings import LevelSettings
from engine.errors import MalformedError
from engine.games import game_type
from engine.geometry.board import Board
from engine.lab.line_up import PlayerName, StandIn, player_named, read_players, seats_of
from engine.lab.selfplay import Playout, Turn, play_out, seating
from engine.storage.boards import game_on
from engine.storage.presets import Preset


class Cancelled(Exception):  # noqa: N818 (a wish, not an error)
    """The run is no longer wanted."""


@dataclass(frozen=True)
class Experiment:
    board: Board
    presets: tuple[Preset, ...]
    """One, or two to compare on the same seeds."""
    games: int
    seed: int = 0
    seats: int | None = None
    """None for each count in turn."""
    stand_in: StandIn = "random"
    players: tuple[PlayerName, ...] = ()
    """One for each seat. With none, the automas play against `stand_in`."""

    def __reduce__(self) -> tuple[object, ...]:
        # A worker builds its own games: they hold caches that are not made to travel.
        return type(self), tuple(getattr(self, field.name) for field in fields(self))

    @cached_property
    def arms(self) -> list[AnyGame]:
        """The game under each preset."""
        usual = game_type(self.board.game).self_play_settings
        return [game_on(self.board, {**usual, **preset.rules()}) for preset in self.presets]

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
        read_players(type(game), (self.stand_in, *self.players))
        if self.seats is not None:
            game.check_seat_count(self.seats)
        if self.players:
            self._check_players()

    def _check_players(self) -> None:
        seats_of(self.arms[0], self.players)
        if self.seats not in (None, len(self.players)):
            raise MalformedError(f"{len(self.players)} players cannot fill {self.seats} seats.")

    def line_up(self, number: int) -> list[PlayerName]:
        """Return a game's `players` in playing order. Each game moves them on by one seat."""
        return [
            self.players[(i - number + 1) % len(self.players)] for i in range(len(self.players))
        ]

    def seats_and_seed(self, number: int) -> tuple[list[Seat], int]:
        """Return a game's seats and seed, counting from 1. The stand-in moves round the table."""
        game = self.arms[0]
        seed = Random(f"{self.seed}/{number - 1}").getrandbits(31)
        if self.players:
            return seats_of(game, self.line_up(number)), seed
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
        self, number: int, variant: int = 0, is_cancelled: Callable[[], bool] = lambda: False
    ) -> Session:
        """Return a game played again from its seed, with the reasons for the app's moves."""
        game = self.arms[variant]
        session = Session.new(game, *self.seats_and_seed(number))
        session.diary = Diary(source="lab")

        def add(turn: Turn) -> None:
            if is_cancelled():
                raise Cancelled
            session.replay(turn.move, explained(game, turn.trace))

        self.play(game, number, add)
        return session
