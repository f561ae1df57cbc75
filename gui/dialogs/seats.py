"""The seats of a new game: each one's colour, who plays it, and at what level or variant."""

from functools import partial
from urllib.parse import quote

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QWidget

from engine.core.game import AnyGame
from engine.core.levels import SEARCH_LEVELS, Level
from engine.core.position import Seat
from engine.core.seat_levels import Opponent, filled
from engine.core.settings import LevelSettings, Settings
from engine.core.variant import Variant
from engine.core.words import capital
from gui.common.preferences import preferences
from gui.common.widgets import column, discard, frame, label, named, row, set_text
from gui.dialogs.levels import Roster, level_meanings
from gui.graphics.canvas import emblem_picture


class SeatRows(QWidget):
    changed = Signal()
    swapped = Signal(dict)
    """The new colour of each that has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.seats: list[Seat] = []
        """An automa's `level` and `variant` are None while it follows the house rules."""
        self._rows, self._area, self._meanings = QWidget(), column(), level_meanings()
        self._warning = label()
        self.setLayout(column(self._area, self._warning, self._meanings))

    @property
    def is_searching(self) -> bool:
        """Whether any automa has a level that looks ahead."""
        return any(seat.automa and self._opponent(seat) in SEARCH_LEVELS for seat in self.seats)

    def reset(self, kind: type[AnyGame]) -> None:
        """Seat a game as usual, with the levels and variants with which it was last started."""
        self._kind, self.seats = kind, []
        self._rules: Settings = kind.settings_type()
        self._roster = Roster(kind, self._rules, ())
        self._remembered = dict(enumerate(str(preferences().value(self._key, "")).split()))
        self._meanings.setVisible(kind.has_levels())
        self.set_count(kind.usual_seats)

    def remember(self) -> None:
        preferences().setValue(self._key, " ".join(_word(self._opponent(s)) for s in self.seats))

    def follow_rules(self, rules: Settings) -> None:
        """Take up the house rules. Another level or variant among them sets every seat."""
        old, self._rules = self._rules, rules
        if _level(rules) != _level(old) or _clauses(rules) != _clauses(old):
            self.forget()
        self.reload()

    def forget(self) -> None:
        """Let every automa follow the house rules."""
        self._remembered = {}
        self.seats = [seat.but(level=None, variant=None) for seat in self.seats]
        self._show()

    def reload(self) -> None:
        """Offer the presets as they are now saved."""
        old = self._roster
        self._roster = new = Roster(self._kind, self._rules, map(self._opponent, self.seats))
        if (new.opponents, new.name("published")) != (old.opponents, old.name("published")):
            self._show()
        self._warn()

    def set_count(self, number: int) -> None:
        seats = self.seats[:number]
        for colour in self._kind.colours:
            if len(seats) < number and all(seat.colour != colour for seat in seats):
                is_full = sum(seat.automa for seat in seats) == self._kind.most_automas
                seat = Seat(colour=colour, automa=bool(seats) and not is_full)
                word = self._remembered.get(len(seats))
                last = next((each for each in self._roster.opponents if _word(each) == word), None)
                seats.append(self._filled(seat, last) if last else seat)
        self.seats = seats
        self._show()

    @property
    def _key(self) -> str:
        return f"levels/{self._kind.id}"

    def _opponent(self, seat: Seat) -> Opponent:
        return seat.variant or seat.level or _level(self._rules)

    def _filled(self, seat: Seat, opponent: Opponent) -> Seat:
        if opponent == _level(self._rules):
            return seat.but(level=None, variant=None)
        return filled(self._kind, seat, opponent)

    def _warn(self) -> None:
        automas = (self._opponent(seat) for seat in self.seats if seat.automa)
        set_text(self._warning, self._roster.warning(automas))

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
        self._warn()
        self.changed.emit()

    def _set_level(self, index: int, opponent: Opponent) -> None:
        self.seats[index] = self._filled(self.seats[index], opponent)
        self._warn()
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
            level = self._level_box(index) if len(self._roster.opponents) > 1 else None
            player.currentIndexChanged.connect(partial(self._set_player, index, level))
            rows.addLayout(row(colour, player, *([level] if level else [])))
        discard(self._rows)
        self._rows = frame(rows)
        self._area.addWidget(self._rows)
        self._warn()

    def _level_box(self, index: int) -> QComboBox:
        seat, pick = self.seats[index], partial(self._set_level, index)
        box = self._roster.box(f"Level of seat {index + 1}", self._opponent(seat), pick)
        # A human's row keeps the columns of the others.
        policy = box.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        box.setSizePolicy(policy)
        if not seat.automa:
            box.hide()
        return box


def _level(rules: Settings) -> Level:
    return rules.opponent if isinstance(rules, LevelSettings) else "published"


def _clauses(rules: Settings) -> object:
    return rules.variant and rules.variant.changes


def _word(opponent: Opponent) -> str:
    """Return how the preferences hold it. A variant is found again by its name."""
    return f"variant:{quote(opponent.name)}" if isinstance(opponent, Variant) else opponent
