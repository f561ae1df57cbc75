"""The fields of the import dialog. They show the options, and tell of each change."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSlider, QWidget

from engine.core.words import capital
from engine.errors import EmptyChairError
from engine.games import game_type
from engine.mapmaking.fields import field_names
from engine.mapmaking.importing import Importer
from engine.mapmaking.options import Options, crop_text, read_crop
from gui.common.widgets import button, column, frame, label, named, row, tooltip

_ISLETS = [("join", "Join them in rings"), ("drop", "Drop them"), ("keep", "Keep them as they are")]
_COORDINATES = [
    ("degrees", "Longitude and latitude"),
    ("mercator", "Web Mercator"),
    ("flat", "Flat, y northward"),
    ("screen", "Flat, y southward"),
]
_LONGEST_EXAMPLE = 22


class Choices(QWidget):
    changed = Signal(str, object)
    """A field of `Options`, or "game", and its new value."""
    refused = Signal(str)

    def __init__(self, games: Sequence[str], can_keep: bool) -> None:
        super().__init__()
        self._usual, self._rare = QFormLayout(), QFormLayout()
        self._fields: dict[str, tuple[QFormLayout, QWidget]] = {}
        self._shows: dict[str, Callable[[Any], object]] = {}
        self._lists: dict[str, QComboBox] = {}
        self._can_keep = can_keep
        self._pick(self._usual, "game", "Game", [(g, game_type(g).title) for g in games])
        self._pick(self._usual, "layer", "Layer")
        self._pick(self._usual, "name_field", "Names")
        self._pick(self._usual, "province_field", "Provinces")
        self._slide(self._usual, "simplify", "Simplify", 8, "Neighbours keep their common borders.")
        self._pick(self._usual, "islets", "Islets", _ISLETS)
        self._tick(self._usual, "keeps_board", "Add it to what is on the board")
        self._slide(self._rare, "islet_width", "Largest islet", 30, "Anything smaller is an islet.")
        self._slide(self._rare, "boldness", "Bolder coasts", 6, "Makes room for pieces.")
        self._slide(self._rare, "gap", "Close gaps", 6, "The widest gap between borders to close.")
        self._pick(self._rare, "coordinates", "Coordinates", _COORDINATES)
        self._add_crop()
        self._tick(self._rare, "shortens_names", "Shorten long names")
        self._more = QWidget()
        self._more.setLayout(column(self._rare))
        self._more.hide()
        self._switch = button("More choices", self._show_more)
        self._switch.setAutoDefault(False)
        self.setLayout(column(self._usual, self._switch, self._more))
        for form, widget in self._fields.values():
            form.setRowVisible(widget, False)

    def show_boldness(self, boldness: float) -> None:
        """Show what the import took, since the options may leave it open."""
        self._shows["boldness"](boldness)

    def display(self, game_id: str, importer: Importer, options: Options) -> None:
        features, plan = importer.features(options.layer), importer.plan
        fields = [("", "None")]
        for key in field_names(features):
            example = next(f.fields[key] for f in features if key in f.fields)
            fields.append((key, f"{key}: {_cut(example)}"))
        layers = [(name, f"{name} ({len(importer.features(name))})") for name in importer.layers]
        for key, items in (("layer", layers), ("name_field", fields), ("province_field", fields)):
            self._fill(self._lists[key], items)
        has_land = not importer.takes_lines(options.layer)
        is_shown = {
            "game": self._lists["game"].count() > 1,
            "layer": len(layers) > 1,
            "keeps_board": self._can_keep,
            **dict.fromkeys(("province_field", "shortens_names"), has_land and bool(plan.group)),
            **dict.fromkeys(("islets", "islet_width", "boldness"), has_land and bool(plan.filler)),
            **dict.fromkeys(("simplify", "gap"), has_land),
        }
        values = vars(options) | {"game": game_id}
        for key, (form, widget) in self._fields.items():
            if key != "boldness":
                with QSignalBlocker(widget):
                    self._shows[key](values[key])
            form.setRowVisible(widget, is_shown.get(key, True))

    def _show_more(self) -> None:
        self._more.show()
        self._more.setFocus()
        self._switch.hide()

    def _add(
        self, form: QFormLayout, key: str, text: str, widget: QWidget, show: Callable[[Any], object]
    ) -> None:
        title = label(text)
        title.setWordWrap(False)
        form.addRow(title, widget)
        self._fields[key], self._shows[key] = (form, widget), show

    def _pick(
        self, form: QFormLayout, key: str, text: str, items: Iterable[tuple[str, str]] = ()
    ) -> None:
        box = self._lists[key] = named(QComboBox(minimumContentsLength=14), text)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._fill(box, [*items])
        box.currentIndexChanged.connect(lambda: self.changed.emit(key, box.currentData()))
        self._add(form, key, text, box, lambda value: box.setCurrentIndex(box.findData(value)))

    def _slide(self, form: QFormLayout, key: str, text: str, most: int, tip: str) -> None:
        """A slider moves in halves of a pixel."""
        slider, value = named(QSlider(Qt.Orientation.Horizontal), text), label()
        slider.setMaximum(2 * most)
        slider.setPageStep(2)
        slider.setToolTip(tooltip(tip))
        value.setWordWrap(False)
        value.setFixedWidth(value.fontMetrics().horizontalAdvance("30.5 px"))

        def show(pixels: float) -> None:
            with QSignalBlocker(slider):
                slider.setValue(round(2 * pixels))
            value.setText(f"{pixels:g} px")

        def move(halves: int) -> None:
            show(halves / 2)
            self.changed.emit(key, halves / 2)

        slider.valueChanged.connect(move)
        self._add(form, key, text, frame(row(slider, value)), show)

    def _tick(self, form: QFormLayout, key: str, text: str) -> None:
        box = QCheckBox(text)
        box.toggled.connect(lambda is_on: self.changed.emit(key, is_on))
        form.addRow(box)
        self._fields[key], self._shows[key] = (form, box), box.setChecked

    def _add_crop(self) -> None:
        field = named(QLineEdit(placeholderText="west, south, east, north"), "Crop")

        def take() -> None:
            if not field.isModified():
                return
            field.setModified(False)
            try:
                self.changed.emit("crop", read_crop(field.text()))
            except EmptyChairError as error:
                self.refused.emit(capital(str(error)))

        def show(crop: Any) -> None:
            if not field.isModified():
                field.setText(crop_text(crop))

        field.editingFinished.connect(take)
        self._add(self._rare, "crop", "Crop", field, show)

    @staticmethod
    def _fill(box: QComboBox, items: Sequence[tuple[str, str]]) -> None:
        if [(box.itemData(n), box.itemText(n)) for n in range(box.count())] != items:
            with QSignalBlocker(box):
                box.clear()
                for value, text in items:
                    box.addItem(text, value)


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_EXAMPLE else f"{text[: _LONGEST_EXAMPLE - 1]}…"
