"""The registry: each folder here is a game, whose `game` module names its class as `GAME`."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING

from engine.errors import MalformedError

if TYPE_CHECKING:
    from engine.core.game import AnyGame


def game_ids() -> list[str]:
    """Found without importing any game, to keep start-up quick."""
    return sorted(m.name.replace("_", "-") for m in pkgutil.iter_modules(__path__) if m.ispkg)


def package_name(game_id: str) -> str:
    if game_id not in game_ids():
        raise MalformedError(f"There is no game {game_id!r}; there is {', '.join(game_ids())}.")
    return game_id.replace("-", "_")


def optional_module(game_id: str, name: str) -> ModuleType | None:
    """Return a module that only some games have in their folder."""
    path = f"{__name__}.{package_name(game_id)}.{name}"
    return import_module(path) if find_spec(path) else None


def game_type(game_id: str) -> "type[AnyGame]":
    found: type[AnyGame] = import_module(f"{__name__}.{package_name(game_id)}.game").GAME
    return found
