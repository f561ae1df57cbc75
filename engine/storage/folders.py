"""Where the player's own files live."""

import os
from pathlib import Path

from platformdirs import user_data_path

from engine.errors import FileError


def data_folder() -> Path:
    chosen = os.environ.get("EMPTYCHAIR_HOME")
    return Path(chosen) if chosen else user_data_path("emptychair", appauthor=False)


def drafts_folder() -> Path:
    """Unsaved work on boards, kept against a crash."""
    return data_folder() / "drafts"


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"Cannot make the folder {folder}: {error.strerror}.") from error
