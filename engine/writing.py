"""Writing a file without ever leaving half of one."""

import os
import shutil
import stat
import sys
import uuid
from contextlib import suppress
from pathlib import Path
from typing import IO

from engine.errors import FileError, cause_of


def is_read_only(path: Path) -> bool:
    """Return whether a file is there and protected, even from a user who may write anything."""
    try:
        mode = path.stat().st_mode
    except OSError:
        return False
    return not (mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK))


def write_atomically(path: Path, content: str | bytes | IO[bytes]) -> None:
    """Write beside the target and swap in, so that the old or the new file always exists."""
    try:
        target = Path(os.path.realpath(path))
        # A swap asks only the folder's permission, and would replace anything.
        if target.exists() and not (target.is_file() or target.is_dir()):
            raise OSError("it is not an ordinary file")
        if is_read_only(target):
            raise OSError("it is read-only")
        _swap_in(target, content)
    # A ValueError is a name or a text that the system cannot encode.
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot write {path}: {cause_of(error)}.") from error


def _swap_in(target: Path, content: str | bytes | IO[bytes]) -> None:
    draft = target.parent / f".{uuid.uuid4().hex}.part"
    try:
        with draft.open("wb") as file:
            # A private file stays private, where the disk knows of permissions.
            with suppress(OSError):
                shutil.copymode(target, draft)
            if isinstance(content, str | bytes):
                file.write(content.encode() if isinstance(content, str) else content)
            else:
                shutil.copyfileobj(content, file)
            file.flush()
            _flush(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
    _flush_folder(target.parent)


def _flush(handle: int) -> None:
    """Put what was written onto the disk. On macOS, `fsync` leaves it in the drive's cache."""
    if sys.platform == "darwin":
        import fcntl

        # Some network drives refuse this.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _flush_folder(folder: Path) -> None:
    """Make the swap itself survive a power cut, where the system allows."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _flush(handle)
        finally:
            os.close(handle)
