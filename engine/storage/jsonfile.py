"""Reading JSON files as people keep them, and laying them out so that they diff well."""

import json
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from engine.errors import FileError, cause_of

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
