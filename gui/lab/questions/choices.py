"""What all of the lab's questions have in common."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, ClassVar, Literal

from engine.core.game import AnyGame
from engine.core.variant import PUBLISHED
from engine.core.words import capital
from engine.errors import MalformedError
from engine.geometry.board import Board
from engine.lab.experiment import Experiment
from engine.lab.line_up import STAND_INS, StandIn, players_of
from engine.lab.selfplay import self_play_board
from engine.storage.presets import Preset
from gui.forms.controls import Control, Number, Pick

Role = Literal["rules", "old", "new"]
"""Which of the buttons for house rules a preset is chosen with."""
MOST_GAMES = 1_000_000


def setter(holder: object, name: str) -> Callable[[Any], None]:
    return partial(setattr, holder, name)


class Choices:
    """Those for one game that outlast a change of question."""

    def __init__(self, kind: type[AnyGame]) -> None:
        self.kind = kind
        self.board = self_play_board(kind.id)
        self.boards: list[Board] = []
        self.variants: list[Preset] = []
        """Those that a seat can be given."""
        self.presets: dict[Role, Preset] = dict.fromkeys(
            ("rules", "old", "new"), Preset(game=kind.id, name=PUBLISHED)
        )
        self.seats: int | None = None
        # Against the random one the automas nearly always win, which answers nothing.
        self.stand_in: StandIn = "competent" if kind.has_competent_stand_in else "random"
        self.seed = 0

    def saved(self, board: Board) -> Board:
        """Return the board as it is saved now."""
        if found := next((each for each in self.boards if each.id == board.id), None):
            return found
        raise MalformedError(f"“{board.name}” is no longer among your boards.")

    def board_control(self, title: str, board: Board, store: Callable[[Any], None]) -> Control:
        shown = next((each for each in self.boards if each.id == board.id), board)
        return Pick(title, shown, store, [(each, each.name) for each in self.boards], shown.name)

    def stand_in_control(self) -> Control:
        names = [(name, capital(name)) for name in players_of(self.kind) if name in STAND_INS]
        tip = "The program that takes your seat. Random is the quickest, and nearly always loses."
        return Pick("Stand-in", self.stand_in, setter(self, "stand_in"), names, tip)

    def seats_control(self, unless_chosen: str) -> Control:
        counts = [(None, unless_chosen), *((n, str(n)) for n in self.kind.seat_counts)]
        return Pick("Seats", self.seats, setter(self, "seats"), counts)


class Question:
    title: ClassVar[str]
    explanation: ClassVar[str]
    games = 100

    def __init__(self, choices: Choices) -> None:
        self.choices = choices

    @classmethod
    def suits(cls, kind: type[AnyGame]) -> bool:
        return True

    @property
    def roles(self) -> tuple[Role, ...]:
        return ("rules",)

    def controls(self) -> Iterator[Control]:
        yield self.choices.stand_in_control()
        yield self.games_control("Games")

    def further_controls(self) -> Iterable[Control]:
        """Return those that are shown only on request."""
        return [self.choices.seats_control("Each in turn")]

    def games_control(self, title: str) -> Control:
        return Number(title, self.games, setter(self, "games"), 1, MOST_GAMES, 100)

    def experiment(self) -> Experiment:
        choices = self.choices
        board, presets = (
            choices.saved(choices.board),
            (*map(choices.presets.__getitem__, self.roles),),
        )
        return Experiment(board, presets, self.games, choices.seed, choices.seats, choices.stand_in)
