"""Everything on the map by name, to search and to select."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from engine.core.words import capital
from engine.geometry.board import Feature, Region, Spot
from engine.geometry.names import Names
from engine.geometry.survey import layer_of
from gui.common.widgets import column, label, named, set_text
from gui.editor.document import Document
from gui.editor.layers import layer, layers_of

_FEATURE = Qt.ItemDataRole.UserRole


class _Row(NamedTuple):
    layer: str
    """The heading that it stands under, as is `group`."""
    group: str
    text: str
    feature: str
    is_usable: bool
    is_named: bool


class Objects(QWidget):
    picked = Signal()
    """The selection was made here, and may lie out of sight."""
    activated = Signal()
    menu_wanted = Signal(QPoint)
    """A place on the screen."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._rows: list[_Row] = []
        self._items: dict[str, QTreeWidgetItem] = {}
        self._is_in_front = self._is_picking = False
        self.search = named(QLineEdit(placeholderText="Search", clearButtonEnabled=True), "Search")
        self.tree = named(QTreeWidget(), "Objects")
        self.tree.setHeaderHidden(True)
        self.tree.setUniformRowHeights(True)
        self.tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.tree.setIndentation(14)
        self.tree.setExpandsOnDoubleClick(False)
        self.tree.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._nothing = label(soft=True)
        self.setLayout(column(self.search, self._nothing, self.tree, margin=8, spacing=6))
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._select_found)
        self.tree.itemSelectionChanged.connect(self._pick)
        self.tree.itemDoubleClicked.connect(self.activated)
        self.tree.customContextMenuRequested.connect(self._ask_for_menu)
        document.committed.connect(self._refresh)
        document.viewed.connect(self._refresh)
        document.selected.connect(self._follow_selection)

    def set_in_front(self, is_in_front: bool) -> None:
        """The list costs an edit nothing while it is behind another tab."""
        self._is_in_front = is_in_front
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.tree.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activated.emit()
        elif event.key() == Qt.Key.Key_Menu and self.tree.hasFocus():
            self._ask_for_menu(self.tree.visualRect(self.tree.currentIndex()).center())
        else:
            super().keyPressEvent(event)

    def _search(self) -> None:
        self.tree.scrollToTop()
        self._refresh()

    def _refresh(self) -> None:
        if not self._is_in_front:
            return
        words = _plain(self.search.text()).split()
        rows = _found(self._all_rows(), words)
        if [row._replace(text="") for row in rows] != [r._replace(text="") for r in self._rows]:
            self._build(rows, is_searching=bool(words))
        for row in rows:
            self._items[row.feature].setText(0, row.text)
        self._rows = rows
        none = "Nothing has that name." if words else "The map is empty."
        set_text(self._nothing, "" if rows else none)
        self._follow_selection()

    def _all_rows(self) -> list[_Row]:
        survey, plan = self._document.survey, self._document.blueprint
        names = Names(survey.board, plan)
        # A region's group is named in the heading, and so need not be in its row.
        bare = Names(survey.board.but(groups=()), plan)
        groups = {group.id: group.name for group in survey.board.groups}
        order = {each.id: number for number, each in enumerate(layers_of(plan))}

        def row(feature: Feature) -> _Row:
            kind, sight = layer_of(feature), survey.sight
            state = " (hidden)" if kind in sight.hidden else " (locked)" * (kind in sight.locked)
            group = groups.get(feature.group or "", "") if isinstance(feature, Region) else ""
            name = "" if isinstance(feature, Spot) else feature.name.strip()
            text = name or capital((bare if group else names).of(feature.id).removeprefix("the "))
            text += f", zone {feature.zone}" if isinstance(feature, Spot) else ""
            title = layer(plan, kind).title + state
            return _Row(title, group, text, feature.id, not state, bool(name))

        rows = [(order.get(layer_of(f), len(order)), row(f)) for f in survey.features.values()]
        rows.sort(key=lambda each: (each[0], _natural(each[1].group), _natural(each[1].text)))
        return [row for _, row in rows]

    def _build(self, rows: list[_Row], is_searching: bool) -> None:
        opened = {_path(item) for item in self._headings() if item.isExpanded()}
        known = {_path(item) for item in self._headings()}
        scrolled, headings = self.tree.verticalScrollBar().value(), {}
        with QSignalBlocker(self.tree):
            self.tree.clear()
            self._items = {}
            for row in rows:
                parent = self.tree.invisibleRootItem()
                for path in [(row.layer,), (row.layer, row.group)][: 1 + bool(row.group)]:
                    if path not in headings:
                        heading = headings[path] = QTreeWidgetItem(parent, [path[-1]])
                        is_open = path in opened if path in known else len(path) == 1
                        heading.setExpanded(is_searching or is_open)
                    parent = headings[path]
                item = self._items[row.feature] = QTreeWidgetItem(parent)
                item.setData(0, _FEATURE, row.feature)
                headings[row.layer,].setDisabled(not row.is_usable)
        self.tree.doItemsLayout()
        self.tree.verticalScrollBar().setValue(scrolled)

    def _headings(self) -> Iterator[QTreeWidgetItem]:
        return (item for item in _below(self.tree.invisibleRootItem()) if item.childCount())

    def _pick(self) -> None:
        """A heading stands for all that is under it."""
        items = (each for item in self.tree.selectedItems() for each in (item, *_below(item)))
        self._is_picking = True
        self._document.select(item.data(0, _FEATURE) for item in items)
        self._is_picking = False
        self.picked.emit()

    def _select_found(self) -> None:
        self._document.select(row.feature for row in self._rows)

    def _follow_selection(self) -> None:
        if self._is_picking or not self._is_in_front:
            return
        chosen = [item for name, item in self._items.items() if name in self._document.selection]
        selection, model = QItemSelection(), self.tree.selectionModel()
        for index in map(self.tree.indexFromItem, chosen):
            selection.select(index, index)
        with QSignalBlocker(self.tree):
            model.select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            if chosen:
                first = self.tree.indexFromItem(chosen[0])
                model.setCurrentIndex(first, QItemSelectionModel.SelectionFlag.NoUpdate)
                self.tree.scrollTo(first)

    def _ask_for_menu(self, at: QPoint) -> None:
        self.menu_wanted.emit(self.tree.viewport().mapToGlobal(at))


def _below(item: QTreeWidgetItem) -> Iterator[QTreeWidgetItem]:
    for child in map(item.child, range(item.childCount())):
        if child:
            yield child
            yield from _below(child)


def _path(heading: QTreeWidgetItem) -> tuple[str, ...]:
    parent = heading.parent()
    return (parent.text(0), heading.text(0)) if parent else (heading.text(0),)


def _found(rows: list[_Row], words: list[str]) -> list[_Row]:
    """Return the rows with all the words. A street's name should not find its junctions too."""

    def has_words(row: _Row, text: str) -> bool:
        whole = _plain(f"{row.layer} {row.group} {text}") if words else ""
        return all(word in whole for word in words)

    by_name = [row for row in rows if has_words(row, row.text if row.is_named else "")]
    return by_name or [row for row in rows if has_words(row, row.text)]


def _plain(text: str) -> str:
    """Return text without case or accents, so that “evvoia” finds “Évvoia”."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _natural(text: str) -> str:
    """Return a key by which “Area 2” comes before “Area 10”."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), _plain(text))
