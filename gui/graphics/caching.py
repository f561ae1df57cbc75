"""Caches that go with their drawing. A module's own would keep the boards of closed games."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

_Owner = TypeVar("_Owner")
_Result = TypeVar("_Result")
_P = ParamSpec("_P")
_Function = Callable[Concatenate[_Owner, _P], _Result]


def cached_on_first(
    maxsize: int,
) -> Callable[[_Function[_Owner, _P, _Result]], _Function[_Owner, _P, _Result]]:
    """Return a decorator like `lru_cache`, whose results are kept on the first argument."""

    def decorate(function: _Function[_Owner, _P, _Result]) -> _Function[_Owner, _P, _Result]:
        name = f"{function.__module__}.{function.__name__}"

        @wraps(function)
        def cached(owner: _Owner, /, *arguments: _P.args, **named: _P.kwargs) -> _Result:
            caches = vars(owner)
            if name not in caches:
                caches[name] = lru_cache(maxsize)(partial(function, owner))
            result: _Result = caches[name](*arguments, **named)
            return result

        return cached

    return decorate
