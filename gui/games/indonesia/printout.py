"""Indonesia on paper: the map at the scale of a good's counter, the cards and the tracks."""

import math
from functools import partial
from statistics import median

import shapely

from engine.core.words import listed
from engine.games.indonesia.game import Indonesia
from engine.games.indonesia.terms import ERAS
from gui.game_kit.printout import Gauge, Part, Printout
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.printed_cards import CITY_CARD, DEED, CityCards, draw_deed
from gui.games.indonesia.printed_names import printed_names
from gui.games.indonesia.printed_tracks import tracks
from gui.games.indonesia.scenery import Scenery
from gui.graphics.boxes import grown
from gui.graphics.turning import Turning

_COUNTER = 15
_COUNTER_IN_SCENE = 30
"""The width at which the scenery's lines suit a counter."""
_ELBOW_ROOM = 1.65
"""The middling area is at least a square of so many counters across, as on the published map."""
_WIDEST_SCENE = 6000
"""Names are placed on a grid, which must stay small however tiny the areas are."""


def printout(game: Indonesia) -> Printout:
    isles = game.isles
    shapes = [isles.atlas.shape(area) for area in isles.areas]
    rooms = sorted(
        2 * float(radius) for radius in shapely.length(shapely.maximum_inscribed_circle(shapes))
    )
    middling = math.sqrt(median(shape.area for shape in shapes))
    counter = min(rooms[len(rooms) // 5], middling / _ELBOW_ROOM)
    whole = sum(room >= counter for room in rooms)
    fit = f"A round one fits within all {len(rooms)} areas."
    if whole < len(rooms):
        fit = f"A round one fits within {whole} of the {len(rooms)} areas, and overhangs the rest."
    longest = max(game.board.width, game.board.height)
    scale = min(_COUNTER_IN_SCENE / counter, _WIDEST_SCENE / longest)
    chart = Chart(isles, Turning(), scale)

    cards = CityCards(isles)
    deeds = [
        partial(draw_deed, deed=deed, province=isles.province_names[deed.province])
        for deed in sorted(isles.sheet.deeds, key=lambda deed: ERAS.index(deed.era))
    ]
    cities = [
        partial(cards.draw, card=card)
        for card in sorted(isles.sheet.city_cards, key=lambda card: ERAS.index(card.era))
    ]
    stones = listed(f"{number} of size {size}" for size, number in sorted(isles.stones.items()))
    return Printout(
        grown(chart.frame, chart.unit),
        [Scenery(chart).sprite(), *printed_names(chart, counter * scale)],
        Gauge("goods counter", _COUNTER, counter * scale, fit),
        [Part("Deeds", DEED, deeds), Part("City cards", CITY_CARD, cities), *tracks()],
        f"Goods, ships, money and markers. City stones: {stones}.",
    )
