"""Asking for a file to read or to export to, without blocking the event loop."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gui.common.preferences import last_folder, preferences
from gui.common.widgets import ask_where_to_save

_FOLDER_KEY = "exchange_folder"
# Most systems allow 255 bytes, and the player may want to add something.
_MOST_STEM_BYTES = 150


def file_filter(name: str, *suffixes: str) -> str:
    """Return a dialog's filter, such as "Boards (*.json *.JSON)".

    GTK's dialog minds the letter case, and cameras write their names in capitals.
    """
    capitals = () if sys.platform in ("darwin", "win32") else map(str.upper, suffixes)
    return f"{name} ({' '.join(f'*{suffix}' for suffix in (*suffixes, *capitals))})"


def choose_file(parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent, title, str(_folder()), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: then(_remembered(Path(dialog.selectedFiles()[0]))))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def choose_export(
    parent: QWidget, title: str, name: str, kinds: str, write: Callable[[Path], object]
) -> QFileDialog:
    """`name` is proposed, cut to the letters and the length that every system allows."""
    stem, dot, suffix = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "-", name).rpartition(".")
    stem = stem.encode()[:_MOST_STEM_BYTES].decode(errors="ignore")
    proposal = _folder() / (stem + dot + suffix)
    return ask_where_to_save(parent, title, proposal, kinds, lambda path: write(_remembered(path)))


def _folder() -> Path:
    """Return the folder of the last import or export; the games may well be kept elsewhere."""
    name = str(preferences().value(_FOLDER_KEY, ""))
    # The last name that was typed may be too long, or lead where the player may not look.
    with suppress(OSError):
        if name and Path(name).is_dir():
            return Path(name)
    return last_folder()


def _remembered(path: Path) -> Path:
    preferences().setValue(_FOLDER_KEY, str(path.parent))
    return path
