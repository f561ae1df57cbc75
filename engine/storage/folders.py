"""Where the player's own files live."""

import os
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from engine.errors import FileError, cause_of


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


def damaged_name(path: Path) -> Path:
    """Return a new name under which to keep a damaged file."""
    return path.with_stem(f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
