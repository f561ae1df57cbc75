"""Telling our files apart, and refusing those that this version cannot read."""

from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from engine.core.words import complaint
from engine.errors import FileError

_B = TypeVar("_B", bound=BaseModel)
FileType = Literal["game", "board", "record", "preset"]

_NAMES = {
    "game": "a saved game",
    "board": "a board",
    "record": "a record",
    "preset": "a preset of house rules",
}


def file_type(data: dict[str, Any], name: str) -> FileType:
    if data.get("type") == "game":
        return "game"
    if data.get("type") == "board":
        return "board"
    if data.get("type") == "preset":
        return "preset"
    if "moves" in data:
        return "record"
    raise FileError(f"{name} is not a saved game, a board, a record or a preset of Empty Chair.")


def expect_type(data: dict[str, Any], name: str, expected: FileType) -> None:
    if (found := file_type(data, name)) != expected:
        raise FileError(f"{name} is {_NAMES[found]}, not {_NAMES[expected]}.")


def check_format(data: dict[str, Any], name: str, newest: int) -> None:
    version = data.get("format")
    if not isinstance(version, int | float) or version % 1 or version < 1:
        raise FileError(f"{name} has no whole-number 'format' at its top level.")
    if version > newest:
        raise FileError(
            f"{name} has format {version}, from a newer Empty Chair; this one reads up to format "
            f"{newest}. Update the app to open it."
        )


def parse(model: type[_B], data: dict[str, Any], name: str) -> _B:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise FileError(f"{name} is malformed at {complaint(error)}") from None
