"""Where compiled code is kept, and whether it is all there. This module loads no compiler."""

import atexit
import hashlib
import json
import os
import platform
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from engine.errors import FileError
from engine.writing import write_atomically

_VARIABLE = "EMPTYCHAIR_CACHE"
# Code without a stamp may be the command line's, or another version's that is still in use.
_UNUSED_SECONDS = 14 * 24 * 3600
_LONGEST_WAIT_SECONDS = 600

_packages: set[Path] = set()
"""Those whose compiled functions this process has declared."""


def cache_folder() -> Path:
    """Return the player's cache, or one for this run only if theirs cannot be written."""
    chosen = os.environ.get(_VARIABLE)
    folder = Path(chosen) if chosen else user_cache_path("emptychair", appauthor=False)
    try:
        (folder / "compiled").mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder / "compiled").close()
    except OSError:
        # Through the environment, the processes that this one starts use it too.
        os.environ[_VARIABLE] = name = tempfile.mkdtemp(prefix="emptychair-")
        atexit.register(shutil.rmtree, name, ignore_errors=True)
        (folder := Path(name)).joinpath("compiled").mkdir()
    return folder


@cache
def code_folder(package: Path) -> Path:
    """Return the folder for a package's machine code, which is new whenever a file of it changes.

    numba itself would miss a change to a function that another file calls.
    """
    _packages.add(package)
    folder = cache_folder() / "compiled" / _digest(package)
    with suppress(OSError):
        os.utime(folder)
    return folder


def is_compiled(game_id: str) -> bool:
    """Return whether a game was compiled to the end, from today's source by today's compiler."""
    stamp = _stamp_path(game_id)
    folders = _folders_in(stamp)
    return folders is not None and all(folder.is_dir() for folder in folders)


def note_compiled(game_id: str) -> None:
    """Stamp the code of this process as all of a game's."""
    code = {str(package): _digest(package) for package in _packages}
    with suppress(OSError, FileError):
        write_atomically(_stamp_path(game_id), json.dumps(code))


def forget_compiled(game_id: str) -> None:
    with suppress(OSError):
        _stamp_path(game_id).unlink()


def discard_code() -> None:
    """Delete what is kept of the functions that this process has declared."""
    for package in _packages:
        shutil.rmtree(code_folder(package), ignore_errors=True)


@contextmanager
def one_compiler(game_id: str) -> Iterator[None]:
    """Return a context that one process at a time can be in. A killed one has left it."""
    # SQLite has the system's own file locks, on every system. Without one, work is only repeated.
    try:
        lock = sqlite3.connect(cache_folder() / f"{game_id}.lock", timeout=_LONGEST_WAIT_SECONDS)
    except sqlite3.Error:
        yield
        return
    with closing(lock):
        with suppress(sqlite3.Error):
            lock.execute("BEGIN EXCLUSIVE")
        yield


def prune() -> None:
    """Delete the code that no stamp vouches for and that has not been used for two weeks."""
    top = cache_folder() / "compiled"
    wanted = {folder for stamp in top.glob("*.json") for folder in _folders_in(stamp) or ()}
    for path in top.iterdir():
        with suppress(OSError):
            if time.time() - path.stat().st_mtime < _UNUSED_SECONDS or path in wanted:
                continue
            if path.is_dir():
                shutil.rmtree(path)
            elif _folders_in(path) is None:
                path.unlink()


def _stamp_path(game_id: str) -> Path:
    # numba keeps code by where its source is. It also checks the processor, which only it can name.
    compiler = sys.version, platform.machine(), version("numba"), version("llvmlite")
    key = hashlib.sha256(ascii((__file__, compiler)).encode()).hexdigest()[:16]
    return cache_folder() / "compiled" / f"{game_id}-{key}.json"


def _folders_in(stamp: Path) -> list[Path] | None:
    """Return the folders that a stamp names, or None if it is unreadable or its source changed."""
    with suppress(OSError, ValueError):
        code = json.loads(stamp.read_bytes())
        if isinstance(code, dict) and all(_digest(Path(p)) == name for p, name in code.items()):
            return [stamp.parent / name for name in code.values()]
    return None


def _digest(package: Path) -> str:
    digest = hashlib.sha256()
    for source in sorted(package.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
