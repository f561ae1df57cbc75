"""Turning a value into the text of a cell and back, as its JSON schema describes it."""

import json
import math
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from engine.core.words import listed
from engine.errors import MalformedError

Schema = dict[str, Any]
_TRUTHS = {"yes": True, "no": False, "true": True, "false": False, "1": True, "0": False, "x": True}
_MOST_LISTED = 12
_MOST_COMMAS_IN_A_NAME = 3
# Three digits after a point or a comma may be thousands, so they are not read as a fraction.
_NUMBER = re.compile(r"[+-]?\d{1,15}([.,](\d{1,2}|\d{4,}))?([eE][+-]?\d{1,2})?")
# The comma of 2,00 parts no list.
_BETWEEN_ITEMS = re.compile(r"[;\n]|(?<!\d),|,(?!0\d)")


def number_in(text: str) -> float | None:
    """Return the number that a text spells, with a decimal point or a decimal comma."""
    digits = text.replace("−", "-").removeprefix("'")
    return float(digits.replace(",", ".")) if _NUMBER.fullmatch(digits) else None


def normalised(text: str) -> str:
    """Return a text without its case, spacing and punctuation, for comparing what people type.

    A number keeps its value, however a spreadsheet shows it.
    """
    text = unicodedata.normalize("NFKC", text)
    if (number := number_in(text)) is not None:
        return str(number).removesuffix(".0")
    return re.sub(r"[\s_:.-]+", " ", text.replace("'", "’")).strip().casefold()


class Format:
    """The format of free text, and the base of the others.

    Each must show any value, since a file that was written by hand can hold anything in any cell.
    """

    @property
    def choices(self) -> list[str]:
        """The texts that can be picked from a list."""
        return []

    @property
    def example(self) -> Any:
        """A value that is allowed, or None."""
        return None

    def show(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False) if _is_nested(value) else str(value)

    def read(self, text: str) -> Any:
        return text


@dataclass(frozen=True)
class Named(Format):
    names: Mapping[Any, str]
    """The allowed values, and what the player calls each."""

    @property
    def choices(self) -> list[str]:
        return list(self.names.values())

    @property
    def example(self) -> Any:
        return next(iter(self.names), None)

    def show(self, value: Any) -> str:
        return super().show(value) if _is_nested(value) else self.names.get(value, str(value))

    def read(self, text: str) -> Any:
        matches = [value for value, name in self.names.items() if name == text]
        matches += [
            value for value, name in self.names.items() if normalised(name) == normalised(text)
        ]
        matches += [value for value in self.names if normalised(str(value)) == normalised(text)]
        if matches:
            return matches[0]
        if not self.names:
            raise MalformedError(
                f"“{text}” cannot be chosen yet: the choices come from the map or an earlier table."
            )
        if len(self.names) > _MOST_LISTED:
            close = get_close_matches(text, self.choices, n=1)
            guess = f" Did you mean “{close[0]}”?" if close else ""
            raise MalformedError(f"There is nothing called “{text}” to choose here.{guess}")
        raise MalformedError(f"“{text}” is not one of {listed(self.names.values(), 'or')}.")


class _YesOrNo(Named):
    def __init__(self) -> None:
        super().__init__({True: "yes", False: "no"})

    def read(self, text: str) -> Any:
        return _TRUTHS[normalised(text)] if normalised(text) in _TRUTHS else super().read(text)


@dataclass(frozen=True)
class Numeric(Format):
    least: float = -math.inf
    most: float = math.inf
    """The limits are numbers as the player reads them, not as they are stored."""
    is_whole: bool = True
    offset: int = 0
    """How much more the player reads than is stored."""

    @property
    def choices(self) -> list[str]:
        are_few = self.is_whole and self.most - self.least < _MOST_LISTED
        return [*map(str, range(int(self.least), int(self.most) + 1))] if are_few else []

    @property
    def example(self) -> Any:
        return min(max(self.least, 0), self.most) - self.offset

    def show(self, value: Any) -> str:
        return super().show(value + self.offset if type(value) is int else value)

    def read(self, text: str) -> Any:
        value = number_in(text)
        if value is None or (self.is_whole and not value.is_integer()):
            raise MalformedError(f"“{text}” is not a {'whole ' if self.is_whole else ''}number.")
        if value < self.least:
            raise MalformedError(f"{text} is less than {self.least}.")
        if value > self.most:
            raise MalformedError(f"{text} is more than {self.most}.")
        return (int(value) if value.is_integer() else value) - self.offset


@dataclass(frozen=True)
class Several(Format):
    """A list, such as "Wick, Cinder, Beacon"."""

    item: Format

    def show(self, value: Any) -> str:
        if not isinstance(value, list):
            return super().show(value)
        return ", ".join(map(self.item.show, value))

    def read(self, text: str) -> Any:
        words, values = [word for word in _BETWEEN_ITEMS.split(text) if word.strip()], []
        known = {normalised(name) for name in self.item.choices if "," in name}
        while words:
            # A name may itself hold a comma, so the longest run of words that is a name counts.
            runs = range(min(len(words), _MOST_COMMAS_IN_A_NAME + 1), 1, -1)
            run = next((n for n in runs if normalised(",".join(words[:n])) in known), 1)
            values.append(self.item.read(",".join(words[:run]).strip()))
            del words[:run]
        return values


@dataclass(frozen=True)
class Records(Format):
    """A list of small records, such as "(1, 3, truck) (2, 3, truck)"."""

    fields: Mapping[str, Format]
    """The format of each field, by its title."""

    def show(self, value: Any) -> str:
        if not (isinstance(value, list) and all(isinstance(record, list) for record in value)):
            return super().show(value)
        return " ".join(map(self._show_record, value))

    def read(self, text: str) -> Any:
        brackets = re.compile(r"\(([^()]*)\)")
        records = [record.split(",") for record in brackets.findall(text) or [text]]
        has_more = "(" in text and re.search(r"[^\s,;]", brackets.sub("", text))
        if has_more or any(len(record) != len(self.fields) for record in records):
            pattern = f"({', '.join(self.fields).lower()})"
            raise MalformedError(f"“{text}” is not written like {pattern} {pattern}.")
        formats = self.fields.values()
        return [
            [each.read(part.strip()) for each, part in zip(formats, record, strict=True)]
            for record in records
        ]

    def _show_record(self, record: list[Any]) -> str:
        parts = zip(self.fields.values(), record, strict=False)
        return f"({', '.join('?' if part is None else each.show(part) for each, part in parts)})"


class _Json(Format):
    """JSON text, for a value that has no simpler format."""

    def show(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    def read(self, text: str) -> Any:
        try:
            return json.loads(text, parse_constant=int)
        except (ValueError, RecursionError):
            raise MalformedError(f'“{text}” is not written like [[1, 2, "word"]].') from None


def format_of(schema: Schema, names: Mapping[Any, str] | None = None) -> Format:
    """Return the format of a field. `names` gives the values of a field that holds ids."""
    item = schema.get("items", {})
    if "prefixItems" in item:
        return Records({title: format_of(part) for title, part in record_fields(item)})
    single = _single_format(item or schema, names)
    if single is None:
        return _Json()
    return Several(single) if item else single


def record_fields(schema: Schema) -> list[tuple[str, Schema]]:
    """Return the title and the schema of each place in a tuple."""
    return [
        (part.get("title", f"Part {n}"), part) for n, part in enumerate(schema["prefixItems"], 1)
    ]


def _single_format(schema: Schema, names: Mapping[Any, str] | None) -> Format | None:
    if "enum" in schema:
        words = schema.get("names", {})
        return Named({value: words.get(value, str(value)) for value in schema["enum"]})
    match schema.get("type"):
        case "boolean":
            return _YesOrNo()
        case "string":
            names = schema.get("names", names)
            return Format() if names is None else Named(names)
        case "integer" | "number" as kind:
            least = schema.get("minimum", -math.inf)
            most = schema.get("maximum", math.inf)
            if kind == "integer" and "exclusiveMaximum" in schema:
                most = schema["exclusiveMaximum"] - 1
            offset = 1 if schema.get("from_one") else 0
            return Numeric(least + offset, most + offset, kind == "integer", offset)
    return None


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)
