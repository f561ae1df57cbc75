"""No circle of imports in a game's folder. Its layers are stated in pyproject.toml."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from engine.games import game_ids, package_name

TOP = Path(__file__).parents[3]

pytestmark = pytest.mark.parametrize("game", [package_name(game) for game in game_ids()])


def imports_within(game):
    """Return each module of the game's folder with those of the folder that it imports."""
    prefix, named = f"gui.games.{game}.", {}
    for path in (TOP / "gui" / "games" / game).rglob("*.py"):
        parts = path.relative_to(TOP).with_suffix("").parts
        names = named[".".join(parts).removesuffix(".__init__")] = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1]))
                names.update([source, *(f"{source}.{alias.name}" for alias in node.names)])
    own = {module for module in named if module.startswith(prefix)}
    return {
        module.removeprefix(prefix): {name.removeprefix(prefix) for name in named[module] & own}
        for module in own
    }


def test_no_imports_form_a_circle(game):
    TopologicalSorter(imports_within(game)).prepare()
