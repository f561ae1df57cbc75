"""The seats of a new game: each one's colour, who plays it and at what level."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QWidget

from engine.core.game import AnyGame
from engine.core.levels import LEVELS, Level
from engine.core.position import Seat
from engine.core.words import capital
from gui.common.preferences import preferences
from gui.common.widgets import column, discard, frame, named, row
from gui.dialogs.levels import level_box, level_meanings
from gui.graphics.canvas import emblem_picture


class SeatRows(QWidget):
    changed = Signal()
    swapped = Signal(dict)
    """The new colour of each that has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.seats: list[Seat] = []
        """An automa's `level` is None while it follows the house rule."""
        self._rule: Level = "published"
        self._rows, self._area, self._meanings = QWidget(), column(), level_meanings()
        self.setLayout(column(self._area, self._meanings))

    @property
    def is_searching(self) -> bool:
        """Whether any automa has a level that looks ahead."""
        return any(s.automa and (s.level or self._rule) != "published" for s in self.seats)

    def reset(self, kind: type[AnyGame]) -> None:
        """Seat a game as usual, with the levels with which it was last started."""
        self._kind, self._rule, self.seats = kind, "published", []
        stored = str(preferences().value(self._key, "")).split() if kind.has_levels() else []
        self._remembered = dict(enumerate(stored))
        self._meanings.setVisible(kind.has_levels())
        self.set_count(kind.usual_seats)

    def remember(self) -> None:
        if self._kind.has_levels():
            levels = (seat.level or self._rule for seat in self.seats)
            preferences().setValue(self._key, " ".join(levels))

    def follow_rule(self, level: Level) -> None:
        """Take up the house rule `opponent`. Changing it sets every seat."""
        if level != self._rule:
            self._rule, self._remembered = level, {}
            self.seats = [seat.but(level=None) for seat in self.seats]
            self._show()

    def set_count(self, number: int) -> None:
        seats = self.seats[:number]
        for colour in self._kind.colours:
            if len(seats) < number and all(seat.colour != colour for seat in seats):
                is_full = sum(seat.automa for seat in seats) == self._kind.most_automas
                last = self._remembered.get(len(seats))
                level = next((each for each in LEVELS if each == last != self._rule), None)
                seats.append(Seat(colour=colour, automa=bool(seats) and not is_full, level=level))
        self.seats = seats
        self._show()

    @property
    def _key(self) -> str:
        return f"levels/{self._kind.id}"

    def _set_colour(self, index: int, choice: int) -> None:
        """Taking another seat's colour swaps the two."""
        old, new = self.seats[index].colour, self._kind.colours[choice]
        swap = {old: new, new: old}
        self.seats = [seat.but(colour=swap.get(seat.colour, seat.colour)) for seat in self.seats]
        self._show()
        self.swapped.emit(swap)

    def _set_player(self, index: int, level: QWidget | None, choice: int) -> None:
        self.seats[index] = self.seats[index].but(automa=bool(choice))
        if level:
            level.setVisible(bool(choice))
        self.changed.emit()

    def _set_level(self, index: int, level: Level) -> None:
        self.seats[index] = self.seats[index].but(level=None if level == self._rule else level)
        self.changed.emit()

    def _show(self) -> None:
        rows = column(spacing=4)
        for index, seat in enumerate(self.seats):
            colour = named(QComboBox(), f"Colour of seat {index + 1}")
            for name in self._kind.colours:
                colour.addItem(QIcon(emblem_picture(name)), capital(name))
            colour.setCurrentIndex(self._kind.colours.index(seat.colour))
            colour.activated.connect(partial(self._set_colour, index))
            player = named(QComboBox(), f"Player of seat {index + 1}")
            player.addItems(["Human", "Automa"])
            player.setCurrentIndex(seat.automa)
            level = self._level_box(index) if self._kind.has_levels() else None
            player.currentIndexChanged.connect(partial(self._set_player, index, level))
            rows.addLayout(row(colour, player, *([level] if level else [])))
        discard(self._rows)
        self._rows = frame(rows)
        self._area.addWidget(self._rows)

    def _level_box(self, index: int) -> QComboBox:
        seat, pick = self.seats[index], partial(self._set_level, index)
        box = level_box(f"Level of seat {index + 1}", seat.level or self._rule, pick)
        # A human's row keeps the columns of the others.
        policy = box.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        box.setSizePolicy(policy)
        if not seat.automa:
            box.hide()
        return box
