import math
from itertools import combinations

import shapely

from engine.mapmaking.playable import make_playable
from engine.storage.boards import game_on
from gui.games import view_of
from gui.games.indonesia.spots import crosses_land
from tests.maps import collection, feature, imported


def test_names_stay_with_their_provinces_and_ships_apart_on_crowded_land(qapp):
    shires = [
        feature(shapely.box(x, y, x + 1, y + 1), name=f"{first}{second}shire")
        for x, first in enumerate(("Ash", "Birch", "Elm", "Oak", "Yew"))
        for y, second in enumerate(("", "combe", "wood", "ley"))
    ]
    view = view_of(game_on(make_playable(imported(collection(*shires)).board, 1).board))
    chart, spots = view.chart, view.spots
    for province, name in spots.names.items():
        assert not crosses_land(chart, chart.provinces[province], name.at, 4), name.lines
    ships = [at for sea in spots.ships.values() for at in sea[:2]]
    assert min(math.dist(a, b) for a, b in combinations(ships, 2)) > 22
