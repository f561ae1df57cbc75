"""Telling our files apart, upgrading older ones, and refusing those that cannot be read."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from engine.core.words import complaint
from engine.errors import FileError, IsMapError

_B = TypeVar("_B", bound=BaseModel)
FileType = Literal["game", "board", "record", "preset", "run"]
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
"""Takes a file's JSON in one format, and returns it in the next."""

_NAMES = {
    "game": "a saved game",
    "board": "a board",
    "record": "a record",
    "preset": "a preset of house rules",
    "run": "a run of the lab",
}
_MAP_TYPES = (
    *("Topology", "FeatureCollection", "Feature", "GeometryCollection"),
    *("Polygon", "MultiPolygon", "LineString", "MultiLineString", "Point", "MultiPoint"),
)


def is_map(data: dict[str, Any]) -> bool:
    """Tell whether this is GeoJSON or TopoJSON."""
    return data.get("type") in _MAP_TYPES


def file_type(data: dict[str, Any], name: str) -> FileType:
    if data.get("type") == "game":
        return "game"
    if data.get("type") == "board":
        return "board"
    if data.get("type") == "preset":
        return "preset"
    if data.get("type") == "run":
        return "run"
    if "moves" in data:
        return "record"
    if is_map(data):
        raise IsMapError(
            f"{name} is a map. To make a board of it, import it under Boards, or run: "
            f"emptychair import {name} -o board.json"
        )
    raise FileError(f"{name} is not a saved game, a board, a record or a preset of Empty Chair.")


def expect_type(data: dict[str, Any], name: str, expected: FileType) -> None:
    if (found := file_type(data, name)) != expected:
        raise FileError(f"{name} is {_NAMES[found]}, not {_NAMES[expected]}.")


@dataclass(frozen=True)
class Format:
    """One type of stored file, and the way from each of its older formats to the newest."""

    type: FileType
    newest: int
    upgrades: Mapping[int, Upgrade] = field(default_factory=dict)
    """By the format that each leads to. A format that only adds defaulted fields needs none."""

    def number_of(self, data: dict[str, Any], name: str) -> int:
        """Return the format that a file has.

        Another type of file, or a newer format, is refused.
        """
        expect_type(data, name, self.type)
        number = data.get("format")
        if not isinstance(number, int | float) or number % 1 or number < 1:
            raise FileError(f"{name} has no whole-number 'format' at its top level.")
        if number > self.newest:
            raise FileError(
                f"{name} has format {number}, from a newer Empty Chair; this one reads up to "
                f"format {self.newest}. Update the app to open it."
            )
        return int(number)

    def upgraded(self, data: dict[str, Any], name: str) -> dict[str, Any]:
        """Return a file's JSON in the newest format."""
        with upgrading(name):
            for number in range(self.number_of(data, name) + 1, self.newest + 1):
                if upgrade := self.upgrades.get(number):
                    data = upgrade(data)
        return data | {"format": self.newest}


@contextmanager
def upgrading(name: str) -> Iterator[None]:
    """An upgrade reads JSON that no model has checked, so damage shows as a plain error."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise FileError(f"{name} is of an older format, and damaged: {error!r}.") from error


def parse(model: type[_B], data: dict[str, Any], name: str) -> _B:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise FileError(f"{name} is malformed at {complaint(error)}") from None
