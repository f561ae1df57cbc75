"""The list of games. Only the rows in sight are put into words, so its length costs little."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QTreeView

from engine.core.play import SOURCE_NAMES, Play
from engine.core.words import capital
from engine.play_log import wording
from gui.common.theme import current_theme
from gui.common.widgets import tooltip

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class _Column(NamedTuple):
    title: str
    sample: str
    """It gives the width, since measuring every row would be slow."""
    text: Callable[[Play], str]
    order: Callable[[Play], float | None] | None = None
    """What to sort by, if not by the text."""


def _game(play: Play) -> str:
    source = SOURCE_NAMES.get(play.diary.source)
    return f"{play.title} ({source})" if source else play.title


def _result(play: Play) -> str:
    if not play.game:
        return wording.UNKNOWN
    if play.winners and not play.you:
        return play.result_line()
    return "Shared win" if play.result == "shared" else capital(play.result)


def _date(play: Play) -> str:
    return f"{play.date:%d %b %Y, %H:%M}"


_COLUMNS = (
    _Column("Date", "30 Mar 2000, 00:00", _date, lambda p: p.played_at),
    _Column("Game", "Indonesia (lab game)", _game),
    _Column("Board", "A long name", lambda p: p.board),
    _Column("Opponents", "4 × Published", wording.opponents),
    _Column(
        "Scores",
        "You 10, Green 10, Blue 10, Red 10",
        wording.scores,
        lambda p: p.you.score if p.you else None,
    ),
    _Column("Result", "Shared win", _result),
    _Column(
        "Time", "0 h 00 min", lambda p: wording.duration(p.diary.seconds), lambda p: p.diary.seconds
    ),
    _Column("Hints", "unknown", lambda p: wording.number(p.diary.hints), lambda p: p.diary.hints),
    _Column("Undos", "unknown", lambda p: wording.number(p.diary.undos), lambda p: p.diary.undos),
    _Column("Note", "A few words", lambda p: " ".join(p.diary.note.split())),
)


class _Plays(QAbstractTableModel):
    plays: Sequence[Play] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.plays)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(_COLUMNS)

    def headerData(self, section: int, _: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        return _COLUMNS[section].title if role == _Role.DisplayRole else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        play, text = self.plays[index.row()], _COLUMNS[index.column()].text
        match role:
            case _Role.DisplayRole:
                return text(play)
            case _Role.ToolTipRole:
                return tooltip(text(play))
            case _Role.ForegroundRole if text(play) in (wording.UNKNOWN, "Unfinished"):
                return current_theme().colour("soft")
            case _Role.FontRole if text is _result and play.you and play.you.is_winner:
                font = QFont()
                font.setBold(True)
                return font
        return None


class PlayTable(QTreeView):
    chosen_changed = Signal()

    def __init__(self) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        self.setAccessibleName("Games played")
        self._model = _Plays(self)
        self.setModel(self._model)
        self.setStyleSheet("QTreeView::item { padding: 3px 0; }")
        metrics = self.fontMetrics()
        for place, column in enumerate(_COLUMNS):
            self.setColumnWidth(place, metrics.horizontalAdvance(column.sample) + metrics.height())
        header = self.header()
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(lambda: self.display(self.plays))
        self.selectionModel().currentRowChanged.connect(self.chosen_changed)

    @property
    def plays(self) -> Sequence[Play]:
        """In the order shown."""
        return self._model.plays

    @property
    def chosen(self) -> Play | None:
        index = self.currentIndex()
        return self.plays[index.row()] if index.isValid() else None

    def display(self, plays: Sequence[Play]) -> None:
        """Show these games. The chosen one stays chosen, and the list stays where it is."""
        chosen, scrolled = self.chosen, self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.plays = self._sorted(plays)
        self._model.endResetModel()
        places = (n for n, play in enumerate(self.plays) if chosen and play.id == chosen.id)
        self.setCurrentIndex(self._model.index(next(places, 0), 0))
        self.verticalScrollBar().setValue(scrolled)
        self.chosen_changed.emit()

    def _sorted(self, plays: Sequence[Play]) -> list[Play]:
        """Return the games in the header's order, with unknown values last either way."""
        header = self.header()
        column = _COLUMNS[header.sortIndicatorSection()]
        key: Callable[[Play], Any] = column.order or (lambda play: column.text(play).casefold())
        is_falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        known = sorted((p for p in plays if key(p) is not None), key=key, reverse=is_falling)
        return [*known, *(play for play in plays if key(play) is None)]
