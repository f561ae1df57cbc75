"""The levels' move on a board that is too large for the model."""

from random import Random

import numpy as np

from engine.core.chance import Chance
from engine.core.opponents import Option, Search
from engine.core.rule_sheet import Trace
from engine.games.indonesia import parts
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.automa.decide import decide
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.competent.forecast import Forecast
from engine.games.indonesia.competent.play import competent_move
from engine.games.indonesia.moves import IndonesiaMove
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.settings import IndonesiaSettings

_ERROR = 150
"""The money by which a forecast is taken to be off."""


def unmodelled_option(
    isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition, search: Search
) -> Option[IndonesiaMove]:
    """Return the competent stand-in's move, with a rough chance from its forecasts.

    The stand-in cannot take up a move that is half made, so the published automa finishes those.
    """
    seat, placed = position.turn, search.placed
    if placed and position.phase == "cities":
        position, placed = position.but(hands={seat: (*parts.areas_so_far(placed),)}), ()
    if placed:
        published = settings.but(variant=None)
        trace = Trace(published, Chance(search.seed), placed)
        move = decide(trace, Outlook(isles, published, position))
    else:
        move = competent_move(isles, position, Random(search.seed))
    views = (position.but(turn=each) for each in position.order_from(seat))
    odds = np.array([Forecast(isles, view).wealth(position) for view in views]) / _ERROR
    return Option(move, float(np.exp(odds[0] - np.logaddexp.reduce(odds))))
