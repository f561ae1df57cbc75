"""Turning a value into the text of a cell and back, as its JSON schema describes it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.core.words import listed
from engine.errors import MalformedError

Schema = dict[str, Any]
_TRUTHS = {"yes": True, "no": False, "true": True, "false": False, "1": True, "0": False, "x": True}
_MOST_LISTED = 12


def plain(text: str) -> str:
    """For comparing what people type, whatever its case, spacing and punctuation."""
    return re.sub(r"[\s_:.-]+", " ", text).strip().casefold()


@dataclass(frozen=True)
class Format:
    type: str = "json"
    """A scalar type of JSON schema, or "json" for whatever has no simpler form."""
    names: Mapping[Any, str] | None = None
    """The allowed values, and what the player calls each."""
    is_list: bool = False
    bounds: Mapping[str, float] = field(default_factory=dict)

    @classmethod
    def of(cls, schema: Schema, names: Mapping[Any, str] | None = None) -> "Format":
        is_list = schema.get("type") == "array" and "items" in schema
        item = schema["items"] if is_list else schema
        if item.get("type") not in ("string", "integer", "number", "boolean"):
            return cls()
        if "enum" in item:
            names = {value: str(value) for value in item["enum"]}
        if item["type"] == "boolean":
            names = {True: "yes", False: "no"}
        bounds = {key: item[key] for key in ("minimum", "maximum") if key in item}
        return cls(item["type"], names, is_list, bounds)

    @property
    def choices(self) -> list[str]:
        return [] if self.is_list or not self.names else list(self.names.values())

    def show(self, value: Any) -> str:
        if value is None:
            return ""
        if self.is_list and isinstance(value, list):
            return ", ".join(map(self._show_one, value))
        return self._show_one(value)

    def read(self, text: str) -> Any:
        """None for an empty cell."""
        if not text.strip():
            return None
        if not self.is_list:
            return self._read_one(text.strip())
        # A name may itself hold a comma, so the longest run of words that is a name counts.
        words, values = [w for w in re.split(r"[,;\n]", text) if w.strip()], []
        known = {plain(name) for name in (self.names or {}).values()}
        while words:
            runs = range(min(len(words), 4), 1, -1)
            run = next((n for n in runs if plain(",".join(words[:n])) in known), 1)
            values.append(self._read_one(",".join(words[:run]).strip()))
            del words[:run]
        return values

    def _show_one(self, value: Any) -> str:
        if self.type == "json" or isinstance(value, list | dict):
            return json.dumps(value, ensure_ascii=False)
        return (self.names or {}).get(value, str(value))

    def _read_one(self, text: str) -> Any:
        if self.type == "boolean" and plain(text) in _TRUTHS:
            return _TRUTHS[plain(text)]
        if self.names is not None:
            return self._choose(text, self.names)
        if self.type == "string":
            return text
        try:
            value = json.loads(text.replace("−", "-"), parse_constant=int)
        except (ValueError, RecursionError):
            value = None
        if self.type != "json":
            return self._number(text, value)
        if value is None:
            raise MalformedError(f'“{text}” is not written like [[1, 2, "word"]].')
        return value

    def _number(self, text: str, value: Any) -> float:
        is_whole = type(value) is int or (type(value) is float and value.is_integer())
        if not (is_whole or (type(value) is float and self.type == "number")):
            raise MalformedError(f"“{text}” is not a {'whole ' * (self.type == 'integer')}number.")
        if value < self.bounds.get("minimum", value):
            raise MalformedError(f"{text} is less than {self.bounds['minimum']}.")
        if value > self.bounds.get("maximum", value):
            raise MalformedError(f"{text} is more than {self.bounds['maximum']}.")
        return int(value) if is_whole else float(value)

    @staticmethod
    def _choose(text: str, names: Mapping[Any, str]) -> Any:
        matches = [value for value, name in names.items() if name == text]
        matches += [value for value, name in names.items() if plain(name) == plain(text)]
        matches += [value for value in names if plain(str(value)) == plain(text)]
        if matches:
            return matches[0]
        if not 0 < len(names) <= _MOST_LISTED:
            raise MalformedError(f"There is nothing called “{text}” to choose here.")
        raise MalformedError(f"“{text}” is not one of {listed(names.values(), 'or')}.")
