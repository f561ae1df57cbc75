"""The drawing, on the printed map and on a made-up one."""

import math
from itertools import combinations

import pytest
import shapely
from PySide6.QtGui import QImage

from engine.core.session import Session
from gui.export.picture import picture
from gui.games import view_of
from gui.games.indonesia.marks import ship_mark
from gui.games.indonesia.tags import bought_sprites
from gui.graphics.boxes import centre, overlap
from gui.graphics.canvas import polar
from tests.engine.games.indonesia import strait
from tests.gui.games.indonesia.mirroring import before
from tests.gui.text_sizes import small_texts


@pytest.fixture(scope="module")
def crowded():
    return before("08", lambda move, position: position.round == 11 and move.do == "operate")[0]


@pytest.mark.parametrize("quarter_turns", [0, 1])
def test_every_place_and_ship_can_be_clicked_however_the_map_is_turned(
    qapp, crowded, quarter_turns
):
    view, position = view_of(crowded.game, quarter_turns), crowded.position
    for place in view.isles.eastness:
        assert view.marks_at(position, view.anchor(position, place))[0] == place
    for line in position.lines:
        for mark in (ship_mark(line.id, sea) for sea in line.places):
            assert view.marks_at(position, view.anchor(position, mark))[1] == mark


def test_a_drawn_map_needs_no_anchors_or_names(qapp):
    farm = strait.company("rice0", strait.ME, "a0 b0")
    line = strait.company("shipping1", strait.HUMAN, "s0 s1 s1")
    position = strait.position_in("operations", farm, line, cities="d1", offer="oil3")
    view = view_of(strait.strait())
    for mark in (*view.isles.eastness, "deed:oil3", "company:rice0"):
        assert mark in view.marks_at(position, view.anchor(position, mark))
    assert list(view.entry(position, (), None).sprites(None))
    assert not QImage.fromData(picture(Session(view.game, position), side=300)).isNull()


def test_deeds_lie_by_their_provinces_and_apart(qapp, crowded):
    view = view_of(crowded.game)
    deeds, boxes = view.isles.deeds, view.spots.deeds
    for deed, box in boxes.items():
        assert view.chart.provinces[deeds[deed].province].distance(shapely.Point(centre(box))) < 48
    for first, second in combinations(deeds.values(), 2):
        if first.era == second.era:
            assert not overlap(boxes[first.id], boxes[second.id])


def test_a_tiny_island_is_hit_from_beside_it(qapp, crowded):
    view = view_of(crowded.game)
    island = view.chart.shapes["maluku-1"]
    x, y = min(island.exterior.coords, key=lambda point: point[0])
    assert "maluku-1" in view.marks_at(crowded.position, (x - 4, y))


def test_a_piece_is_hit_where_it_overhangs_a_neighbouring_area(qapp, crowded):
    view, position = view_of(crowded.game), crowded.position
    for area in position.occupied:
        for degrees in range(0, 360, 45):
            point = polar(view.chart.points[area], 6 * view.chart.unit, degrees)
            nearest = min(position.occupied, key=lambda a: math.dist(point, view.chart.points[a]))
            assert view.marks_at(position.but(offer=()), point)[0] == nearest


def test_only_a_city_that_has_bought_has_a_tag(qapp):
    view = view_of(strait.strait())
    position = strait.position_in("operations", strait.company("rice0", strait.ME, "a0"))
    position = position.but(cities={"a1": 2, "a2": 1, "a3": 1})

    def tags(**bought):
        return [*bought_sprites(view.spots, position.but(bought=bought))]

    assert tags() == []
    partly, fully = tags(a1={"rice": 1}, a2={"rice": 1})
    # A city that has all that it buys shows a tick, and no numbers.
    assert [[text for text, _ in small_texts([tag], 0)] for tag in (partly, fully)] == [["1"], []]


def test_tooltips_name_demand_and_hulls(qapp, crowded):
    view, position = view_of(crowded.game), crowded.position
    city, line = min(position.cities), position.lines[0]
    size, hull = position.cities[city], position.players[line.owner].hull
    assert f"size {size}, which buys {size} oil" in view.describe(position, city)
    assert f"of hull {hull}" in view.describe(position, line.places[0])


def test_check_the_table_lists_every_city_and_company(crowded):
    position = crowded.position
    stops = {stop.title: stop for stop in crowded.game.inventory(position).stops}
    assert len(stops["Cities"].places) == len(position.cities)
    for seat in position.colours:
        own = [stop for stop in stops.values() if stop.owners == [seat]]
        assert sum(len(stop.summary) for stop in own) == len(position.owned_by(seat))
