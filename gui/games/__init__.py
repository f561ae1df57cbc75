"""How each game is drawn and entered: a folder whose `view` module names its class as `VIEW`."""

from importlib import import_module

from engine.core.game import AnyGame
from engine.games import package_name
from gui.table.game_view import AnyView
from gui.table.turning import Turning


def view_of(game: AnyGame, quarter_turns: int = 0) -> AnyView:
    module = import_module(f"{__name__}.{package_name(game.id)}.view")
    view: AnyView = module.VIEW(game, Turning(quarter_turns))
    return view
