"""How the fields of a component sheet appear in the editor's tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field


def shown_as(
    title: str,
    from_one: bool = False,
    names: Mapping[Any, str] | None = None,
    parts: Sequence[str] = (),
) -> Any:
    """Return the wording of a column, for `Annotated`. Nothing that is stored changes.

    `from_one` is for a number that is stored counting from 0, `names` gives the player's word for
    each value, and `parts` a title for each list within a list.
    """
    hints: dict[str, Any] = {"from_one": from_one, "names": dict(names or {}), "parts": [*parts]}
    return Field(title=title, json_schema_extra={key: hint for key, hint in hints.items() if hint})
