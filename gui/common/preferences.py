"""What the window remembers between runs."""

import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

from PySide6.QtCore import QSettings, QTemporaryDir

from engine.storage.folders import data_folder
from engine.writing import is_read_only

_MOST_RECENT = 8


def preferences_path() -> Path:
    return data_folder() / "preferences.ini"


def preferences() -> QSettings:
    path = preferences_path()
    name = _copy_for_this_run(path).filePath(path.name) if is_read_only(path) else str(path)
    return QSettings(name, QSettings.Format.IniFormat)


@cache
def _copy_for_this_run(path: Path) -> QTemporaryDir:
    """Return a folder with a copy of read-only preferences, where changes last until the end."""
    folder = QTemporaryDir()
    with suppress(OSError):
        shutil.copyfile(path, folder.filePath(path.name))
    return folder


def whole_number(key: str, default: int = 0) -> int:
    text = str(preferences().value(key, default))
    return int(text) if text.removeprefix("-").isdecimal() else default


def is_switched_on(key: str, default: bool) -> bool:
    return bool(whole_number(key, int(default)))


def switch(key: str, is_on: bool) -> None:
    preferences().setValue(key, int(is_on))


def recent_files() -> list[Path]:
    stored = preferences().value("recent") or []
    # QSettings gives a list of one back as that one.
    return [Path(str(name)) for name in (stored if isinstance(stored, list) else [stored])]


def note_recent(path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *recent_files()])
    preferences().setValue("recent", [str(each) for each in paths][:_MOST_RECENT])


def last_folder() -> Path:
    return next((path.parent for path in recent_files()), Path.home())


def note_file_of(game_id: str, path: Path) -> None:
    preferences().setValue(f"files/{game_id}", [str(path.resolve()), _stamp(path)])


def file_of(game_id: str) -> Path | None:
    """Return where a game was last saved, unless something else has written there since."""
    match preferences().value(f"files/{game_id}"):
        case [str(name), str(stamp)] if stamp and stamp == _stamp(Path(name)):
            return Path(name)
    return None


def _stamp(path: Path) -> str:
    try:
        return str(path.stat().st_mtime_ns)
    except (OSError, ValueError):
        return ""
