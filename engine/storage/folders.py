"""Where the player's own files live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("EMPTYCHAIR_HOME")
    return Path(chosen) if chosen else user_data_path("emptychair", appauthor=False)
