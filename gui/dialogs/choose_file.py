"""Asking for a file to read or to export to, without blocking the event loop."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gui.preferences import last_folder, preferences
from gui.widgets import ask_where_to_save

_FOLDER_KEY = "exchange_folder"


def choose_file(parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent, title, str(_folder()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: then(_remembered(Path(dialog.selectedFiles()[0]))))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def choose_export(
    parent: QWidget, title: str, name: str, kinds: str, write: Callable[[Path], object]
) -> None:
    """`name` is proposed, without the letters that some system does not allow in one."""
    proposal = _folder() / re.sub(r'[\\/:*?"<>|\x00-\x1f]', "-", name)
    ask_where_to_save(parent, title, proposal, kinds, lambda path: write(_remembered(path)))


def _folder() -> Path:
    """That of the last import or export; the games may well be kept elsewhere."""
    name = str(preferences().value(_FOLDER_KEY, ""))
    return Path(name) if name and Path(name).is_dir() else last_folder()


def _remembered(path: Path) -> Path:
    preferences().setValue(_FOLDER_KEY, str(path.parent))
    return path
