"""The layers of a game's folder. Unlike import-linter, these also see imports made for types."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from engine.games import game_ids, package_name

TOP = Path(__file__).parents[3]
ABOVE_THE_DRAWING = {"entries", "correction", "joining", "view"}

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


def test_nothing_in_the_folder_imports_the_view(game):
    graph = imports_within(game)
    assert {"drawing", "correction"} <= graph["view"]
    assert [module for module, imported in graph.items() if "view" in imported] == []


def test_the_drawing_knows_of_no_entry_or_correction(game):
    graph, reached = imports_within(game), {"drawing"}
    while more := {name for module in reached for name in graph[module]} - reached:
        reached |= more
    assert not {module.partition(".")[0] for module in reached} & ABOVE_THE_DRAWING
