"""What the lab is asked to play. Each game of it follows from its number alone."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from engine.core.game import AnyGame
from engine.core.house_rules import explained
from engine.core.players import Player, competent_stand_in, random_stand_in
from engine.core.position import Seat
from engine.core.session import Session
from engine.errors import MalformedError
from engine.games import game_type
from engine.geometry.board import Board
from engine.lab.selfplay import Turn, play_out, seating
from engine.storage.boards import game_on
from engine.storage.presets import Preset


@dataclass(frozen=True)
class Experiment:
    board: Board
    presets: tuple[Preset, ...]
    """One, or two to compare on the same seeds."""
    games: int
    seed: int = 0
    seats: int | None = None
    """None for each count in turn."""
    competent: bool = False

    def __reduce__(self) -> tuple[object, ...]:
        # A worker builds its own games: they hold caches that are not made to travel.
        fields = (self.board, self.presets, self.games, self.seed, self.seats, self.competent)
        return Experiment, fields

    @cached_property
    def variants(self) -> list[AnyGame]:
        """The game under each preset."""
        usual = game_type(self.board.game).self_play_settings
        return [game_on(self.board, {**usual, **preset.settings}) for preset in self.presets]

    @property
    def stand_in(self) -> Player:
        return competent_stand_in if self.competent else random_stand_in

    def check(self) -> None:
        game = self.variants[0]
        if self.seats is not None:
            game.check_seat_count(self.seats)
        if self.competent and not game.has_competent_stand_in:
            raise MalformedError(f"{game.title} has no competent stand-in, only a random one.")

    def seats_and_seed(self, number: int) -> tuple[list[Seat], int]:
        """Return a game's seats and seed, counting from 1. The stand-in moves round the table."""
        game = self.variants[0]
        counts = game.seat_counts if self.seats is None else [self.seats]
        turn, index = divmod(number - 1, len(counts))
        seed = Random(f"{self.seed}/{number - 1}").getrandbits(31)
        return seating(game, counts[index], human=turn), seed

    def session(self, number: int, variant: int = 0) -> Session:
        """Return a game played again from its seed, with the reasons for the app's moves."""
        game, (seats, seed) = self.variants[variant], self.seats_and_seed(number)
        session = Session.new(game, seats, seed)

        def add(turn: Turn) -> None:
            session.replay(turn.move, explained(game, turn.trace))

        play_out(game, seats, seed, self.stand_in, add)
        return session
