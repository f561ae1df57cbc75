"""How each game is drawn and entered: a folder whose `view` module names its class as `VIEW`.

A folder has three layers. `drawing` and the modules that it uses turn a position into sprites.
`entries`, `correction` and `joining` turn clicks on that drawing into moves and corrections.
`view` puts the two together, and nothing in the folder imports it. An optional
`printout` module has a function of that name, which says what *Print and play* puts on paper.
"""

from importlib import import_module
from importlib.util import find_spec

from engine.core.game import AnyGame
from engine.games import package_name
from gui.game_kit.game_view import AnyView
from gui.game_kit.printout import Printout, map_alone
from gui.graphics.turning import Turning


def view_of(game: AnyGame, quarter_turns: int = 0) -> AnyView:
    module = import_module(f"{__name__}.{package_name(game.id)}.view")
    view: AnyView = module.VIEW(game, Turning(quarter_turns))
    return view


def printout_of(game: AnyGame) -> Printout:
    name = f"{__name__}.{package_name(game.id)}.printout"
    return import_module(name).printout(game) if find_spec(name) else map_alone(view_of(game))
