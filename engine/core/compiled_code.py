"""Where compiled code is kept. This module does not load the compiler."""

import hashlib
import os
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    chosen = os.environ.get("EMPTYCHAIR_CACHE")
    return Path(chosen) if chosen else user_cache_path("emptychair", appauthor=False)


@cache
def code_folder(package: Path) -> Path:
    """Return the folder for a package's machine code, which is new whenever a file of it changes.

    numba itself would miss a change to a function that another file calls.
    """
    digest = hashlib.sha256()
    for source in sorted(package.glob("*.py")):
        digest.update(source.read_bytes())
    return cache_folder() / "compiled" / digest.hexdigest()[:16]
