"""Compiling the opponents' inner loops with numba, and keeping the result between runs."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from engine.core.compiled_code import code_folder

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Return the function as machine code, which lets other threads run meanwhile.

    It may call only compiled functions, and read only constants, of its own folder.
    """
    # numba picks a function's cache when it is decorated.
    config: Any = numba.config
    config.CACHE_DIR = str(code_folder(Path(inspect.getfile(function)).parent))
    return cast(F, numba.njit(cache=True, nogil=True)(function))


def inner(function: F) -> F:
    """Return a function that only compiled code may call, and that makes no array.

    It is quicker to compile and to call than a `compiled` one, and is stored as part of its
    callers. Its whole numbers and truth values all arrive as 64 bits, so it is compiled once.
    """
    lean = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    jit: Any = numba.njit
    dispatcher = jit(error_model="numpy", **lean)(function)
    template = dispatcher.get_call_template

    def widened(arguments: Any, keywords: Any) -> Any:
        whole = numba.types.Integer, numba.types.Boolean
        wide = (numba.types.int64 if isinstance(kind, whole) else kind for kind in arguments)
        return template((*wide,), keywords)

    # Left to itself, numba compiles a function anew for each constant that it is called with.
    dispatcher.get_call_template = widened
    return cast(F, dispatcher)
