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
