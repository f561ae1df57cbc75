"""Reading JSON files as people keep them, and writing them without ever leaving half of one."""

import json
import os
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic_core import PydanticSerializationError, to_json

from engine.errors import FileError

MAX_BYTES = 128 * 2**20
MAX_NESTING = 64


def read_json(path: Path) -> dict[str, Any]:
    """The JSON object in a file: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise FileError(f"{path.name} is larger than the limit of {MAX_BYTES // 2**20} MB.")
        raw = path.read_bytes()
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from error
    if not raw.strip():
        raise FileError(f"{path.name} is empty.")
    try:
        data = json.loads(raw)
    except UnicodeDecodeError as error:
        raise FileError(f"{path.name} is not text in UTF-8 or UTF-16.") from error
    except json.JSONDecodeError as error:
        where = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        raise FileError(f"{path.name} is cut short, damaged or not JSON: {where}.") from error
    except (RecursionError, ValueError) as error:
        raise FileError(f"{path.name} nests too deeply or holds an oversized number.") from error
    if not isinstance(data, dict):
        raise FileError(f"{path.name} is JSON, but not a file of Empty Chair.")
    if _nests_too_deeply(data):
        raise FileError(f"{path.name} nests too deeply: the limit is {MAX_NESTING} levels.")
    try:
        to_json(data)
    except PydanticSerializationError:
        raise FileError(f"{path.name} is damaged: some text holds half of a character.") from None
    return data


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write beside the target and swap in, so that the old or the new file always exists."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{uuid.uuid4().hex}.part"
    try:
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
        _flush_folder(target.parent)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(f"Cannot write {path}: {error.strerror}.") from error


def _flush_folder(folder: Path) -> None:
    """Make the swap itself survive a power cut, where the system allows."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _nests_too_deeply(data: dict[str, Any]) -> bool:
    level: list[Any] = [data]
    for _ in range(MAX_NESTING):
        items = (item for each in level for item in (each.values() if type(each) is dict else each))
        level = [item for item in items if type(item) in (dict, list)]
    return bool(level)


def readable_json(data: Any, depth: int = 2, indent: str = "") -> str:
    """JSON with one item to a line down to `depth`, so that a file diffs well."""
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
