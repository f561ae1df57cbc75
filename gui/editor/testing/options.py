"""What can be chosen for a board's test."""

from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from engine.core.game import AnyGame
from engine.core.words import capital
from engine.lab.board_test import TESTERS, USUAL_GAMES, Tester, testers_of
from gui.common.widgets import named

_MOST_GAMES = 100_000
_LAST_SEED = 999_999


class Choices(NamedTuple):
    games: int
    seed: int
    seats: int
    tester: Tester


class Options(QWidget):
    def __init__(self, game: type[AnyGame]) -> None:
        super().__init__()
        self._games = QSpinBox(minimum=1, maximum=_MOST_GAMES, singleStep=100, value=USUAL_GAMES)
        self._seed = QSpinBox(maximum=_LAST_SEED)
        self._seats, self._tester = QComboBox(), QComboBox()
        self._seats.addItems([str(number) for number in game.seat_counts])
        self._seats.setCurrentText(str(game.usual_seats))
        self._testers = testers_of(game.id) or ["published"]
        self._tester.addItems([capital(TESTERS[tester]) for tester in self._testers])
        self._tester.setEnabled(len(self._testers) > 1)
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        fields: dict[str, QWidget] = {
            "Games": self._games,
            "Seats": self._seats,
            "Players": self._tester,
            "Seed": self._seed,
        }
        for name, field in fields.items():
            form.addRow(name, named(field, name))

    def choices(self) -> Choices:
        seats, tester = int(self._seats.currentText()), self._testers[self._tester.currentIndex()]
        return Choices(self._games.value(), self._seed.value(), seats, tester)
