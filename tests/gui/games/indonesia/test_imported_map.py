import math
from itertools import combinations

import shapely

from engine.mapmaking.playable import make_playable
from engine.storage.boards import game_on
from gui.games import view_of
from gui.games.indonesia.names import province_names
from gui.games.indonesia.spots import crosses_land
from gui.games.indonesia.tokens import draw_city, token
from gui.graphics.sprite import PIECES
from tests.maps import archipelago, collection, feature, imported

SHIRES = [
    feature(shapely.box(x, y, x + 1, y + 1), name=f"{first}{second}shire")
    for x, first in enumerate(("Ash", "Birch", "Elm", "Oak", "Yew"))
    for y, second in enumerate(("", "combe", "wood", "ley"))
]


def test_names_stay_with_their_provinces_and_ships_apart_on_crowded_land(qapp):
    view = view_of(game_on(make_playable(imported(collection(*SHIRES)).board, 1).board))
    chart, spots = view.chart, view.spots
    for province, name in spots.names.items():
        assert not crosses_land(chart, chart.provinces[province], name.at, 4), name.lines
    ships = [at for sea in spots.ships.values() for at in sea[:2]]
    assert min(math.dist(a, b) for a, b in combinations(ships, 2)) > 22


def test_a_name_moves_out_from_under_a_piece_and_back(qapp):
    spots = view_of(game_on(make_playable(imported(archipelago()).board, 1).board)).spots
    usual = province_names(spots)
    for n, (province, label) in enumerate(spots.names.items()):
        stone = token(PIECES + 6, label.at, 1, (16, 16), draw_city, 1, 10)
        names = province_names(spots, [stone])
        moved = names[n].arguments[0]
        assert not box_of(moved.at, moved.size).intersects(shapely.Point(label.at).buffer(4))
        assert spots.chart.provinces[province].dwithin(shapely.Point(moved.at), 30)
        assert names[:n] + names[n + 1 :] == usual[:n] + usual[n + 1 :]
    assert province_names(spots, []) == usual


def box_of(at, size):
    return shapely.box(
        at[0] - size[0] / 2, at[1] - size[1] / 2, at[0] + size[0] / 2, at[1] + size[1] / 2
    )


def test_no_deed_lies_mostly_on_another_province(qapp):
    view = view_of(game_on(make_playable(imported(collection(*SHIRES)).board, 1).board))
    shares = []
    for deed, (left, top, width, height) in view.spots.deeds.items():
        others = view.chart.land - view.chart.provinces[view.isles.deeds[deed].province]
        shares.append(
            (others & shapely.box(left, top, left + width, top + height)).area / width / height
        )
    assert max(shares) < 0.5
