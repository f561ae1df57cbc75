"""Keeping tuned rules among the player's variants."""

from collections.abc import Callable

from PySide6.QtWidgets import QInputDialog, QWidget

from engine.errors import EmptyChairError
from engine.storage.presets import Preset, keep_preset, new_preset, saved_presets
from gui.common.widgets import message


def ask_to_save(parent: QWidget, preset: Preset, on_saved: Callable[[Preset], object]) -> None:
    def keep(named: Preset) -> None:
        try:
            keep_preset(named)
        except EmptyChairError as error:
            message(parent, str(error))
        else:
            on_saved(named)

    def offer(name: str) -> None:
        try:
            named = new_preset(preset.game, name, preset.rules())
        except EmptyChairError as error:
            message(parent, str(error))
            return
        own, _ = saved_presets(named.game)
        if any(other.name == named.name and other != named for other in own):
            text = f"There is a variant “{named.name}” already, with other rules."
            message(parent, text, {"Replace it": lambda: keep(named)})
        else:
            keep(named)

    dialog = QInputDialog(parent)
    dialog.setWindowTitle("Save as a variant")
    dialog.setLabelText("A name for these rules")
    dialog.setTextValue(preset.name)
    dialog.textValueSelected.connect(offer)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
