"""Everything but Qt: rules, automas, boards and saved games.

Scripts import from `emptychair`; the same names stay here for those that import from `engine`.
The modules within are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.errors import EmptyChairError
    from engine.scripting import ScriptedGame

__all__ = ["EmptyChairError", "ScriptedGame"]


def __getattr__(name: str) -> object:
    # Loaded on demand, so that the start screen can import this package for next to nothing.
    if name in __all__:
        return getattr(import_module("engine.scripting"), name)
    raise AttributeError(f"module 'engine' has no attribute {name!r}")
