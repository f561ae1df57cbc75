"""Hiding and locking layers, and the grid."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from gui.common.widgets import column, label, named
from gui.editor.document import Document
from gui.editor.layers import NAMES, PHOTO, layers_of
from gui.forms.controls import Note, Number, Toggle
from gui.forms.form import Form

_WIDEST_SPACING = 1000


class LayerPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._shown: dict[str, QCheckBox] = {}
        self._locked: dict[str, QCheckBox] = {}
        self._grid = Form()
        titles = {layer.id: layer.title for layer in layers_of(document.blueprint)}
        table = QGridLayout()
        table.setVerticalSpacing(5)
        table.setColumnStretch(0, 1)
        table.addWidget(label("Show", bold=True), 0, 0)
        table.addWidget(label("Lock", bold=True), 0, 1)
        for line, (layer, title) in enumerate(
            {**titles, NAMES: "Names", PHOTO: "Photo"}.items(), 1
        ):
            shown = self._shown[layer] = self._box(title, f"Show {title}")
            table.addWidget(shown, line, 0)
            if layer in titles:
                locked = self._locked[layer] = self._box("", f"Lock {title}")
                table.addWidget(locked, line, 1)
        self.setLayout(column(table, self._grid))
        document.viewed.connect(self._refresh)
        document.committed.connect(self._refresh)
        self._refresh()

    def _box(self, text: str, name: str) -> QCheckBox:
        box = named(QCheckBox(text), name)
        # A click leaves the keys with the map.
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.clicked.connect(self._apply)
        return box

    def _apply(self) -> None:
        self._document.set_layers(
            hidden=(layer for layer, box in self._shown.items() if not box.isChecked()),
            locked=(layer for layer, box in self._locked.items() if box.isChecked()),
        )

    def _refresh(self) -> None:
        document, grid = self._document, self._document.grid
        sight = document.survey.sight
        for layer, box in self._shown.items():
            box.setChecked(layer not in sight.hidden)
        for layer, box in self._locked.items():
            box.setChecked(layer in sight.locked)
        self._shown[PHOTO].setVisible(document.board.photo is not None)
        self._grid.display(
            [
                Note("Grid", is_heading=True),
                Toggle("Show the grid", grid.is_shown, document.show_grid),
                Toggle("Snap to the grid", grid.snaps, document.snap_to_grid),
                Number("Spacing", grid.spacing, document.space_grid, 1, _WIDEST_SPACING, 5),
            ]
        )
