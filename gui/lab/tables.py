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

_DECIDING = (
    "A preference decides when it leaves one option; "
    "a note, a roll or a draw when it is the last line of its Why."
)


def coverage_page(figures: Figures) -> QWidget:
    presets = each_preset(figures)
    table = _table("Clauses", ("Decision", "Clause", "Kind", "Reached", "Decided"), wide=1)
    which, only = _preset_list(presets), QCheckBox("Only clauses that never fired")
    summary = label(bold=True)

    def show() -> None:
        clauses = countable(presets[which.currentIndex()]["clauses"])
        unfired = [clause for clause in clauses if not clause["reached"]]
        summary.setText(f"{len(unfired)} of {len(clauses)} clauses never fired")
        table.clear()
        for clause in unfired if only.isChecked() else clauses:
            words = (clause["decision"], clause["clause"], capital(clause["kind"]))
            item = _add(table, *words, clause["reached"], clause["decided"])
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
    presets = each_preset(figures)
    table = _table("Notable games", ("Game", "Seats", "Automas’ lead", "Result"), wide=3)
    which = _preset_list(presets)
    number = named(QSpinBox(minimum=1, maximum=figures["games"]), "Game number")

    def show() -> None:
        each = presets[which.currentIndex()]
        table.clear()
        for game, failure in zip(each["failed_games"], each["failures"], strict=True):
            _add(table, game, "", "", failure)
        for game in each["notable_games"]:
            lead = game["automa_lead"]
            result = "An automa ahead" if lead > 0 else "The stand-in ahead" if lead else "Level"
            _add(table, game["number"], game["seats"], lead, result)

    def choose(item: QTreeWidgetItem | None) -> None:
        if item:
            number.setValue(item.data(0, Qt.ItemDataRole.DisplayRole))

    def open_chosen() -> None:
        open_game(number.value(), which.currentIndex())

    which.currentIndexChanged.connect(show)
    table.currentItemChanged.connect(choose)
    table.itemActivated.connect(open_chosen)
    show()
    note = label(
        "The automas’ worst and best games are listed. Any game opens in the main window, "
        "where the Down key steps through its history with the reasons.",
        soft=True,
    )
    opening = row(label("Game"), number, which, button("Open this game", open_chosen), None)
    return frame(column(opening, table, note, margin=6))


def _preset_list(presets: Sequence[Figures]) -> QComboBox:
    which = named(QComboBox(), "House rules shown")
    which.addItems([each["preset"] for each in presets])
    if len(presets) == 1:
        which.hide()
    return which


def _table(name: str, columns: Sequence[str], wide: int) -> QTreeWidget:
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


def _add(table: QTreeWidget, *cells: str | int) -> QTreeWidgetItem:
    item = QTreeWidgetItem()
    for index, cell in enumerate(cells):
        item.setData(index, Qt.ItemDataRole.DisplayRole, cell)
        if isinstance(cell, int):
            item.setTextAlignment(index, Qt.AlignmentFlag.AlignCenter)
    table.addTopLevelItem(item)
    return item
