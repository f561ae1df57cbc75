"""The difference of two positions, as JSON. It runs both ways, so no rule needs an inverse."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import getitem
from typing import Annotated, Any

from pydantic import Field, JsonValue

from engine.errors import MalformedError
from engine.value import Value

# A value in a one-item tuple, or an empty tuple for "no such key": null is a value too.
_Held = Annotated[tuple[JsonValue, ...], Field(max_length=1)]


class Change(Value):
    path: Annotated[tuple[str | int, ...], Field(min_length=1)]
    old: _Held = ()
    new: _Held = ()


def difference(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            if key in old and key in new:
                yield from difference(old[key], new[key], (*path, key))
            else:
                yield Change(path=(*path, key), old=_held(old, key), new=_held(new, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from difference(before, after, (*path, index))
    else:
        yield Change(path=path, old=(old,), new=(new,))


def patch(data: Any, changes: Sequence[Change], *, backwards: bool = False) -> None:
    """Apply changes to `data` in place, checking that each finds what it expects."""
    for change in changes:
        expected, value = (change.new, change.old) if backwards else (change.old, change.new)
        *parents, key = change.path
        try:
            holder = data
            for parent in parents:
                holder = holder[parent]
            if _held(holder, key) != expected:
                raise KeyError(key)
            if value:
                holder[key] = _copy(value[0])
            else:
                del holder[key]
        except (KeyError, IndexError, TypeError):
            where = ".".join(map(str, change.path))
            raise MalformedError(f"The history does not match the position at {where}.") from None


def patched(data: Any, changes: Sequence[Change], *, backwards: bool = False) -> Any:
    """Return a copy of `data` with the changes applied.

    It shares the fields that they leave alone.
    """
    touched = {change.path[0] for change in changes}
    copy = {key: _copy(value) if key in touched else value for key, value in data.items()}
    patch(copy, changes, backwards=backwards)
    return copy


def carry_over(data: Any, changes: Sequence[Change]) -> None:
    """Apply changes that were made to a like position. A number changes by the same amount."""
    for change in changes:
        match change.old, change.new, _found(data, change.path):
            case (int(old),), (int(new),), (int(here),) if here != old:
                change = change.but(old=(here,), new=(here + new - old,))
        patch(data, [change])


def _found(data: Any, path: Sequence[str | int]) -> tuple[Any, ...]:
    try:
        return (reduce(getitem, path, data),)
    except (LookupError, TypeError):
        return ()


def _copy(value: Any) -> Any:
    """Later changes must not reach into the step. For JSON, this is far quicker than deepcopy."""
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list) else value


def _held(holder: Any, key: Any) -> tuple[Any, ...]:
    return (holder[key],) if isinstance(holder, list) or key in holder else ()
