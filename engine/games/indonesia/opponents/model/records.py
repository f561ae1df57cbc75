"""Memory for the model's records, laid out from the fields that their classes declare."""

from functools import cache
from typing import Any, get_args, get_type_hints

import numpy as np

from engine.games.indonesia.opponents.model.layout import Ints


@cache
def dtype_of(record: type) -> np.dtype[Any]:
    fields = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        array, *shape = get_args(hint) or (None,)
        number = get_args(get_args(array)[-1])[0] if array else {int: "i8", float: "f8"}[hint]
        fields.append((name, number, tuple(shape)))
    return np.dtype((np.record, np.dtype(fields, align=True)))


def blank(record: type) -> Ints:
    """Return the memory for one record, all zero."""
    return np.zeros(dtype_of(record).itemsize // 8, np.int64)


def record_in(memory: Ints, record: type) -> Any:
    """Return the record whose fields read and write this memory."""
    return memory.view(dtype_of(record))[0]
