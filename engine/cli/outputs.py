"""Checking the files that a command will write, before it does any work."""

import os
import stat
import sys
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from engine.errors import FileError
from engine.storage.folders import data_folder
from engine.storage.presets import SHIPPED

Output = tuple[str, Path | None]
"""A flag, and the file that it names if it was given."""
Input = tuple[str, Path]
"""What a message calls a file, and the file."""


def check_outputs(outputs: Iterable[Output], inputs: Iterable[Input]) -> None:
    """Refuse an output that cannot be written, or that is an input or another output."""
    wanted = [(flag, path) for flag, path in outputs if path]
    if not wanted:
        return
    taken = {_identity(path): what for what, path in (*_library(), *inputs)}
    with suppress(OSError):
        if sys.stdout:
            printed = os.fstat(sys.stdout.fileno())
            taken[printed.st_dev, printed.st_ino] = "standard output"
    for flag, path in wanted:
        _check_writable(path)
        if what := taken.get(identity := _identity(path)):
            raise FileError(f"{flag} names {what}, which it would overwrite: {path}.")
        taken[identity] = f"a file of {flag}"


def _library() -> Iterator[Input]:
    """Yield the files that the app reads without being given their names."""
    for what, folder in (
        ("a board that comes with Empty Chair", Path(str(files("boards")))),
        ("a variant that comes with Empty Chair", SHIPPED),
        ("one of your boards", data_folder() / "boards"),
        ("one of your presets", data_folder() / "presets"),
        ("one of your kept runs", data_folder() / "runs"),
    ):
        yield from ((what, path) for path in folder.glob("*/*.json"))


def _identity(path: Path) -> Hashable:
    """Return what all the names of one file have in common, be it there yet or not."""
    with suppress(OSError):
        # Some network drives give every file the number 0.
        if (status := path.stat()).st_ino:
            return status.st_dev, status.st_ino
    name = os.path.realpath(path)
    return name.casefold() if sys.platform in ("darwin", "win32") else name


def _check_writable(path: Path) -> None:
    try:
        cause = _obstacle(path)
    except OSError as error:
        cause = error.strerror
    if cause:
        raise FileError(f"Cannot write {path}: {cause}.")


def _obstacle(path: Path) -> str | None:
    folder = Path(os.path.realpath(path)).parent
    with suppress(FileNotFoundError):
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            return "it is a folder" if stat.S_ISDIR(mode) else "it is not an ordinary file"
        if not os.access(path, os.W_OK):
            return "it is read-only"
    if not folder.is_dir():
        return "its folder does not exist"
    return None if os.access(folder, os.W_OK) else "its folder is read-only"
