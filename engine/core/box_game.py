"""A game of which we have only the automa. The rules and components stay in the player's box."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from pydantic import Field, JsonValue

from engine.core.facts import KnownFacts
from engine.core.game import Game, Json, M, Outcome, S
from engine.core.position import Position, Seat
from engine.core.speech import Instruction
from engine.core.words import capital
from engine.errors import IllegalMoveError, MalformedError
from engine.geometry.board import Board
from engine.geometry.check_list import UNFIT_FACTS
from engine.geometry.checks import Problem

PRACTICE_NOTICE = "Practice set: not the real components"


class BoxPosition(Position):
    title: str = ""
    """What the player calls the game."""

    @property
    def automa(self) -> str:
        return self.automas[0]


def working_title(default: str) -> Any:
    """Return the field of the house rule that renames such a game."""
    return Field(
        default=default,
        max_length=60,
        title="Name of the game",
        description=f"“{default}” is only a working title: call it what your box does.",
    )


B = TypeVar("B", bound=BoxPosition)
_K = TypeVar("_K", bound=KnownFacts)


class BoxGame(Game[B, M, S], Generic[B, M, S, _K]):
    """It has one automa, which starts. Its board is a sheet of facts that the player fills."""

    usual_seats = 2
    most_automas = 1
    has_start_seat = False
    scores_humans = False

    def __init__(self, board: Board, settings: S) -> None:
        super().__init__(board, settings)
        self._sheet = lru_cache(maxsize=4)(lambda told: self.read_sheet(board.facts | dict(told)))

    @abstractmethod
    def read_sheet(self, known: Mapping[str, str]) -> _K:
        """Return the components, as far as these facts tell of them."""

    @abstractmethod
    def make_move(self, position: B, move: M) -> Outcome[B]:
        """Return the game's own part of `play`, for a move that comes from the right seat."""

    @abstractmethod
    def setup_steps(self, position: B) -> list[str]:
        """Return the game's own part of the checklist."""

    @abstractmethod
    def instruction(self, position: B, move: M) -> Instruction:
        """Return the move's single step at the table."""

    @classmethod
    def board_problems(cls, board: Board) -> list[Problem]:
        return [
            Problem(
                f"{fact.table}, {fact.row}: {board.facts[fact.key]!r} cannot be its "
                f"{fact.column.lower()}, so the app will ask again.",
                is_error=False,
                check=UNFIT_FACTS,
                path=("facts", fact.key),
            )
            for fact in cls.printed_facts(board.facts)
            if board.facts.get(fact.key) and fact.value_in(board.facts) is None
        ]

    def automa_rules(self, position: B) -> S:
        """Return the rules of its one automa, which the referee and all wording go by."""
        return self.rules_of(position, position.automa)

    def sheet(self, position: B) -> _K:
        """Return the components: the same object for as long as the player tells no new fact."""
        return self._sheet((*position.facts.items(),))

    def play(self, position: B, move: M) -> Outcome[B]:
        if (seat := self.to_move(position)) is None:
            raise IllegalMoveError("The game is over.")
        if move.seat != seat:
            raise IllegalMoveError(f"It is {capital(seat)}’s turn, not {capital(move.seat)}’s.")
        return self.make_move(position, move)

    def check_seats(self, seats: Sequence[Seat]) -> None:
        super().check_seats(seats)
        if (automas := sum(seat.automa for seat in seats)) != 1:
            raise MalformedError(f"{self.title} is played with one automa, not {automas}.")

    def with_automas(self, position: B, colours: Sequence[str]) -> B:
        position = super().with_automas(position, colours)
        self.check_seats(position.seats)
        return position

    def checklist(self, position: B) -> list[str]:
        steps = self.setup_steps(position)
        if self.board.practice:
            return [
                f"{PRACTICE_NOTICE}. They are made up, and your own sheet stays as it is.",
                *steps,
            ]
        return [*steps, "Keep the rulebook at hand: the app asks once for each printed fact."]

    def instructions(self, position: B, move: M) -> list[Instruction]:
        # With the whole move as its part, an overrule can keep the answers behind it.
        return [self.instruction(position, move).but(part=self.write_move(move))]

    def preview(self, position: B, placed: Sequence[JsonValue]) -> B:
        """Check the one part of a move under way, a draft such as a half-filled score sheet."""
        for draft in placed:
            self.read_move(draft)
        return position

    def given_title(self, position: B) -> str:
        return position.title.strip() or self.title

    def name(self, position: B) -> str:
        return self.given_title(position) + " (practice set)" * self.board.practice

    def summary_of(self, position: B, fields: set[str]) -> Json:
        """Return some fields of the position, and what every such game's summary has."""
        standings = self.standings(position)
        return {
            **position.model_dump(mode="json", include=fields),
            "to_move": self.to_move(position),
            "scores": {line.seat: line.total for line in standings},
            "over": self.to_move(position) is None,
            "winners": [line.seat for line in standings if line.is_winner],
            "practice": self.board.practice,
        }
