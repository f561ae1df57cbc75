"""Picking, naming and sharing presets: house rules, and variants."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic import ValidationError
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QInputDialog, QWidget

from engine.core.variant import LONGEST_NAME, PUBLISHED, Variant
from engine.errors import EmptyChairError
from engine.games import game_type
from engine.storage import presets
from engine.storage.presets import Preset
from gui.common.returning import on_return
from gui.common.widgets import button, label, message, named, row
from gui.dialogs.choose_file import choose_export, choose_file, file_filter

_FILES = file_filter("Presets", ".json")


def plays_alike(game_id: str, one: Variant, other: Variant) -> bool:
    """Return whether two variants have the same rules, however their files put them."""
    model = game_type(game_id).settings_type
    ours, theirs = (model.model_validate(each.settings) for each in (one, other))
    keys = model.house_rules().keys() - model.umbrellas
    return one.changes == other.changes and all(
        getattr(ours, k) == getattr(theirs, k) for k in keys
    )


class PresetBar(QWidget):
    picked = Signal(object)
    """The `Preset` whose rules are to be shown."""
    refused = Signal(str)

    def __init__(self, game_id: str, rules: Callable[[], Variant]) -> None:
        """`rules` gives them as they stand, with any changed clauses."""
        super().__init__()
        self._game, self._rules = game_id, rules
        self._list = named(QComboBox(placeholderText="Not saved as a preset"), "Preset")
        self._list.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._list.activated.connect(lambda index: self.picked.emit(self._presets[index]))
        self._delete = button("Delete", self._ask_to_delete)
        layout = row(
            label("Preset"),
            self._list,
            button("Save as…", self._ask_for_name),
            self._delete,
            button("Import…", self._ask_to_import),
            button("Export…", self._ask_to_export),
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._reload()
        on_return(self, self._catch_up)

    @property
    def current(self) -> Preset | None:
        index = self._list.currentIndex()
        return self._presets[index] if index >= 0 else None

    def follow(self, name: str = "") -> None:
        """Show a preset that has the rules as they stand: the named one, if it does."""
        same = []
        # What is being typed may be no valid rule yet.
        with suppress(ValidationError):
            same = [each for each in self._presets if plays_alike(self._game, each, self._rules())]
        same.sort(key=lambda preset: preset.name != name)
        self._list.setCurrentIndex(self._presets.index(same[0]) if same else -1)
        self._delete.setEnabled(self._list.currentIndex() > len(self._shipped))

    def _catch_up(self) -> None:
        name = self._list.currentText()
        self._reload()
        self.follow(name)

    def _reload(self) -> None:
        published = Preset(game=self._game, name=PUBLISHED)
        self._shipped, saved = presets.shipped_presets(self._game), presets.all_presets(self._game)
        self._presets = [published, *(preset for preset in saved if preset != published)]
        self._list.clear()
        self._list.addItems([preset.name for preset in self._presets])

    def _ask_for_name(self) -> None:
        def save(name: str) -> None:
            with self._reporting():
                self._offer(presets.new_preset(self._game, name, self._rules().rules()))

        dialog = QInputDialog(self)
        dialog.setWindowTitle("Save as a preset")
        dialog.setLabelText("A name for these house rules")
        dialog.textValueSelected.connect(save)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _offer(self, preset: Preset) -> None:
        self._catch_up()
        own = (other for other in self._presets if other not in self._shipped)
        if any(other.name == preset.name and other != preset for other in own):
            text = f"There is a preset “{preset.name}” already, with other rules."
            message(self, text, {"Replace it": lambda: self._keep(preset)})
        else:
            self._keep(preset)

    def _keep(self, preset: Preset) -> None:
        with self._reporting():
            presets.keep_preset(preset)
            self._reload()
            self.picked.emit(preset)

    def _ask_to_delete(self) -> None:
        def delete(preset: Preset) -> None:
            with self._reporting():
                presets.forget_preset(preset)
                self._reload()
                self.follow()

        if preset := self.current:
            text = f"Delete the preset “{preset.name}”? Games that began with it keep its rules."
            message(self, text, {"Delete": lambda: delete(preset)})

    def _ask_to_import(self) -> None:
        def read(path: Path) -> None:
            with self._reporting():
                self._offer(presets.read_preset(path, self._game))

        choose_file(self, "Import a preset", _FILES, read)

    def _ask_to_export(self) -> None:
        def write(path: Path) -> None:
            with self._reporting():
                name, rules = path.stem[:LONGEST_NAME], self._rules().rules()
                preset = self.current or presets.new_preset(self._game, name, rules)
                presets.write_preset(preset, path)

        name = self.current.name if self.current else "House rules"
        choose_export(self, "Export the preset", f"{name}.json", _FILES, write)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except EmptyChairError as error:
            self.refused.emit(str(error))
