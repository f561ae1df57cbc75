"""The lab's lists: rule coverage, and games to open."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHeaderView,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from engine.core.words import capital
from engine.lab.coverage import countable
from engine.lab.tally import Figures, each_preset
from gui.common.theme import current_theme
from gui.common.widgets import button, column, frame, label, named, row, tooltip

_OPENING = (
    "Any game opens in the main window, where the Down key steps through its history "
    "with the reasons."
)
_DECIDING = (
    "Only published automas are counted. A preference decides when it leaves one option; "
    "a note, a roll or a draw when it is the last line of its Why."
)


def coverage_page(figures: Figures) -> QWidget:
    presets = each_preset(figures)
    table = new_table("Clauses", ("Decision", "Clause", "Kind", "Reached", "Decided"), wide=1)
    which, only = _preset_list(presets), QCheckBox("Only clauses that never fired")
    summary = label(bold=True)

    def show() -> None:
        clauses = countable(presets[which.currentIndex()]["clauses"])
        unfired = [clause for clause in clauses if not clause["reached"]]
        summary.setText(f"{len(unfired)} of {len(clauses)} clauses never fired")
        table.clear()
        for clause in unfired if only.isChecked() else clauses:
            words = (clause["decision"], clause["clause"], capital(clause["kind"]))
            item = add_row(table, *words, clause["reached"], clause["decided"])
            item.setToolTip(1, tooltip(clause["clause"]))
            for index in range(table.columnCount()) if not clause["reached"] else ():
                item.setBackground(index, current_theme().colour("alarm"))

    which.currentIndexChanged.connect(show)
    only.toggled.connect(show)
    show()
    heading = row(summary, which, only)
    heading.setStretch(0, 1)
    return frame(column(heading, table, label(_DECIDING, soft=True), margin=6))


def games_page(figures: Figures, open_game: Callable[[int, int], object]) -> QWidget:
    """`open_game` takes a game's number and the index of its preset."""
    if "players" in figures:
        key, whose = "first_player_lead", "Player 1’s"
        ahead, behind = "Player 1 ahead", "Another player ahead"
        note = "Player 1’s worst and best games are listed."
    else:
        key, whose = "automa_lead", "Automas’"
        ahead, behind = "An automa ahead", "The stand-in ahead"
        note = "The automas’ worst and best games are listed."
    table = new_table("Notable games", ("Game", "Seats", f"{whose} lead", "Result"), wide=3)
    page = GameList(table, figures, note, open_game)

    def show() -> None:
        each = each_preset(figures)[page.presets.currentIndex()]
        table.clear()
        for game, failure in zip(each["failed_games"], each["failures"], strict=True):
            add_row(table, game, "", "", failure)
        for game in each["notable_games"]:
            result = ahead if (lead := game[key]) > 0 else behind if lead else "Tied"
            add_row(table, game["number"], game["seats"], lead, result)

    page.presets.currentIndexChanged.connect(show)
    show()
    return page


class GameList(QWidget):
    """A table whose rows begin with a game's number, and the means to open any game."""

    def __init__(
        self,
        table: QTreeWidget,
        figures: Figures,
        note: str,
        open_game: Callable[[int, int], object],
    ) -> None:
        super().__init__()
        self.presets = _preset_list(each_preset(figures))
        self._number = named(QSpinBox(minimum=1, maximum=figures["games"]), "Game number")
        self._open_game = open_game
        table.currentItemChanged.connect(self._choose)
        table.itemActivated.connect(self._open)
        opener = button("Open this game", self._open)
        opening = row(label("Game"), self._number, self.presets, opener, None)
        self.setLayout(column(opening, table, label(f"{note} {_OPENING}", soft=True), margin=6))

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item:
            self._number.setValue(item.data(0, Qt.ItemDataRole.DisplayRole))

    def _open(self) -> None:
        self._open_game(self._number.value(), self.presets.currentIndex())


def _preset_list(presets: Sequence[Figures]) -> QComboBox:
    which = named(QComboBox(), "House rules shown")
    which.addItems([each["preset"] for each in presets])
    if len(presets) == 1:
        which.hide()
    return which


def new_table(name: str, columns: Sequence[str], wide: int) -> QTreeWidget:
    table = named(QTreeWidget(), name)
    table.setRootIsDecorated(False)
    table.setHeaderLabels(list(columns))
    table.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
    table.setSortingEnabled(True)
    header = table.header()
    header.setStretchLastSection(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
    return table


def add_row(table: QTreeWidget, *cells: str | int) -> QTreeWidgetItem:
    item = QTreeWidgetItem()
    for index, cell in enumerate(cells):
        item.setData(index, Qt.ItemDataRole.DisplayRole, cell)
        if isinstance(cell, int):
            item.setTextAlignment(index, Qt.AlignmentFlag.AlignCenter)
    table.addTopLevelItem(item)
    return item
