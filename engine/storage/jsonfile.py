"""Reading JSON files as people keep them, and writing them without ever leaving half of one."""

import json
import os
import shutil
import sys
import uuid
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from pydantic_core import from_json

from engine.errors import FileError
from engine.storage.folders import cause_of, is_read_only

_MOST_BYTES = 128 * 2**20


def read_json(path: Path) -> dict[str, Any]:
    """Return a file's JSON object. It may be UTF-8, 16 or 32, with a byte-order mark or none."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise FileError(f"{path.name} is larger than the limit of {_MOST_BYTES // 2**20} MB.")
        raw = path.read_bytes()
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot read {path}: {cause_of(error)}.") from error
    if not raw.strip():
        raise FileError(f"{path.name} is empty.")
    try:
        # This parser is the quicker, limits nesting, and refuses half of a character.
        data = from_json(raw.decode(json.detect_encoding(raw)))
    except UnicodeDecodeError as error:
        raise FileError(f"{path.name} is not text in UTF-8 or UTF-16.") from error
    except ValueError as error:
        if "recursion limit" in str(error):
            raise FileError(f"{path.name} nests too deeply: the limit is 200 levels.") from error
        raise FileError(f"{path.name} is cut short, damaged or not JSON: {error}.") from error
    if not isinstance(data, dict):
        raise FileError(f"{path.name} is JSON, but not a file of Empty Chair.")
    return data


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


def readable_json(data: Any, depth: int = 2, indent: str = "") -> str:
    """Return JSON with one item to a line down to `depth`, so that a file diffs well."""
    if depth == 0 or not isinstance(data, dict | list) or not data:
        return json.dumps(data, ensure_ascii=False)
    inner = indent + "  "
    if isinstance(data, dict):
        # A dictionary inside a dictionary is a section, whose lists unfold like the top level's.
        lines = [
            f"{inner}{json.dumps(key, ensure_ascii=False)}: "
            + readable_json(value, depth - (not isinstance(value, dict)), inner)
            for key, value in data.items()
        ]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    lines = [inner + readable_json(item, depth - 1, inner) for item in data]
    return "[\n" + ",\n".join(lines) + f"\n{indent}]"
