"""Finding how a game's rule sheet reads on paper: `PAPER` in its `paper.py`, if it has one."""

from importlib import import_module
from importlib.util import find_spec

from engine.core.rule_sheet.paper import Paper
from engine.games import package_name


def paper_of(game_id: str) -> Paper:
    module = f"{__package__}.{package_name(game_id)}.paper"
    paper: Paper = import_module(module).PAPER if find_spec(module) else Paper()
    return paper
