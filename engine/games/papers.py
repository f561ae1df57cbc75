"""Finding how a game's rule sheet reads on paper: `PAPER` in its `paper.py`, if it has one."""

from engine.core.rule_sheet.paper import Paper
from engine.games import optional_module


def paper_of(game_id: str) -> Paper:
    module = optional_module(game_id, "paper")
    paper: Paper = module.PAPER if module else Paper()
    return paper
