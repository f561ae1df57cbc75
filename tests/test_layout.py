"""The rules of the design that import-linter cannot state."""

import ast
from pathlib import Path

from engine.games import game_ids, package_name

TOP = Path(__file__).parent.parent
GAMES = {package_name(game) for game in game_ids()}


def test_only_a_games_own_folders_name_it():
    for path in [*TOP.glob("engine/**/*.py"), *TOP.glob("gui/**/*.py")]:
        foreign = GAMES - set(path.relative_to(TOP).parts)
        for node in ast.walk(ast.parse(path.read_bytes())):
            words = []
            if isinstance(node, ast.ImportFrom | ast.Import):
                words = [getattr(node, "module", ""), *(alias.name for alias in node.names)]
            elif isinstance(node, ast.Constant) and foreign == GAMES:
                words = [str(node.value).lower().replace("-", "_")]
            assert not foreign & set(".".join(filter(None, words)).split(".")), path


def test_packaging_does_not_hide_the_library_of_that_name():
    assert not (TOP / "packaging/__init__.py").exists()
