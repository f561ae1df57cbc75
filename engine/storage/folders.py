"""Where the player's own files live."""

import os
import stat
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from engine.errors import FileError


def data_folder() -> Path:
    chosen = os.environ.get("EMPTYCHAIR_HOME")
    return Path(chosen) if chosen else user_data_path("emptychair", appauthor=False)


def drafts_folder() -> Path:
    """Return the folder of unsaved work on boards, which is kept against a crash."""
    return data_folder() / "drafts"


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot make the folder {folder}: {cause_of(error)}.") from error


def is_read_only(path: Path) -> bool:
    """Return whether a file is there and protected, even from a user who may write anything."""
    try:
        mode = path.stat().st_mode
    except OSError:
        return False
    return not (mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK))


def damaged_name(path: Path) -> Path:
    """Return a new name under which to keep a damaged file."""
    return path.with_stem(f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")


def cause_of(error: Exception) -> str:
    """Return the system's words for a failure, without its number and path."""
    return getattr(error, "strerror", None) or str(error)
