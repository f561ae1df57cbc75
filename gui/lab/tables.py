"""The lab's tables: games to open, a game's own figures, and what all tables share."""

from collections.abc import Callable, Iterable, Sequence
from textwrap import fill

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from engine.lab.duel import Duel
from engine.lab.experiment import Experiment
from engine.lab.tally import Figures, each_preset, name_of
from gui.common.widgets import button, column, frame, label, named, row
from gui.lab.charts import side_name, sides_of
from gui.lab.fitting import Padding, Wrapping

_OPENING = (
    "Any game opens in the main window, where the Down key steps through its history "
    "with the reasons."
)
_HEADING_LETTERS = 18
_NAME_LETTERS = 28


def figures_page(figures: Figures) -> QWidget:
    columns = [
        (side_name(side, arm, figures), arm, side)
        for side in sides_of(figures)
        for arm in each_preset(figures)
    ]
    note = label("Counts and amounts are means for one seat in one game.", soft=True)
    return frame(column(figures_table(columns), note, margin=6))


def figures_table(columns: Sequence[tuple[str, Figures, str]]) -> QTreeWidget:
    """Return a game's own figures. Each column has a heading, an arm's figures and a side."""
    titles = {key: r["title"] for _, arm, _ in columns for key, r in arm["game_figures"].items()}
    values = [
        (heading, [arm["game_figures"].get(key, {}).get(side) for key in titles])
        for heading, arm, side in columns
    ]
    known = [each for each in values if any(value is not None for value in each[1])]
    rows = [
        (title, *("–" if cells[n] is None else f"{cells[n]:.2f}" for _, cells in known))
        for n, title in enumerate(titles.values())
    ]
    headings = (fill(heading, _HEADING_LETTERS) for heading, _ in known)
    return text_table("Game figures", ("Figure", *headings), rows)


def games_page(
    experiment: Experiment, figures: Figures, open_game: Callable[[int, int], object]
) -> QWidget:
    """`open_game` takes a game's number and the index of its preset."""
    if experiment.players:
        first = "New automa" if isinstance(experiment, Duel) else "Player 1"
        key, whose = "first_player_lead", f"{first}’s"
        ahead, behind = f"{first} ahead", "Another player ahead"
        note = f"{whose} worst and best games are listed."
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
        self.presets = rules_list([*map(name_of, each_preset(figures))])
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


def rules_list(names: Sequence[str]) -> QComboBox:
    which = named(QComboBox(), "House rules shown")
    which.addItems(list(names))
    if max(map(len, names)) > _NAME_LETTERS:
        which.setMinimumContentsLength(_NAME_LETTERS)
        which.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        which.view().setMinimumWidth(which.view().sizeHintForColumn(0))
    if len(names) == 1:
        which.hide()
    return which


def text_table(
    name: str, columns: Sequence[str], rows: Iterable[Sequence[str]], wide: int | None = None
) -> QTreeWidget:
    """Return a table that keeps its order: its cells are text, which would sort wrongly."""
    table = new_table(name, columns, wide)
    table.setSortingEnabled(False)
    for cells in rows:
        add_row(table, *cells)
    return table


def new_table(name: str, columns: Sequence[str], wide: int | None) -> QTreeWidget:
    """The `wide` column takes the room that the others leave, and wraps its text."""
    table = named(QTreeWidget(), name)
    table.setRootIsDecorated(False)
    table.setItemDelegate(Padding(table))
    table.setHeaderLabels(list(columns))
    table.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
    table.setSortingEnabled(True)
    header = table.header()
    header.setStretchLastSection(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    if wide is not None:
        header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
        Wrapping(table, wide)
    return table


def add_row(table: QTreeWidget, *cells: str | int) -> QTreeWidgetItem:
    item = QTreeWidgetItem()
    for index, cell in enumerate(cells):
        item.setData(index, Qt.ItemDataRole.DisplayRole, cell)
        if isinstance(cell, int):
            item.setTextAlignment(index, Qt.AlignmentFlag.AlignCenter)
    table.addTopLevelItem(item)
    return item
