"""The shipped maps, against facts about the printed board that were recorded without them."""

import json
from collections import Counter
from functools import cache
from importlib.resources import files
from itertools import combinations
from pathlib import Path

import pytest
import shapely

from engine.geometry.atlas import Atlas
from engine.geometry.board import Board
from engine.geometry.checks import board_problems

DATA = Path(__file__).parent / "data"
PAIRS = {tuple(pair) for pair in json.loads((DATA / "adjacency.json").read_bytes())}
SURVEY = json.loads((DATA / "survey.json").read_bytes())

PIECE_RADIUS = 4.5
FLEET_WIDTH, FLEET_HEIGHT = 40, 24
# Printed centres this close in x give no order that a player could see.
LEVEL = 3


@cache
def load(printing: str) -> Atlas:
    text = (files("boards") / "indonesia" / f"{printing}.json").read_bytes()
    return Atlas(Board.model_validate_json(text))


@pytest.fixture(params=["green", "brown"])
def atlas(request):
    return load(request.param)


def pairs(atlas):
    return {tuple(sorted(edge)) for edge in atlas.graph.edges}


def of_kind(atlas, kind):
    return [region.id for region in atlas.board.regions if region.kind == kind]


def areas_of(atlas, province):
    return [region.id for region in atlas.board.regions if region.group == province]


def test_the_green_board_has_exactly_the_printed_adjacency():
    assert len(PAIRS) == 350
    assert pairs(load("green")) == PAIRS


def test_regions_that_meet_at_a_corner_touch_but_are_not_adjacent():
    green = load("green")
    corners = {tuple(pair) for pair in SURVEY["corner_pairs"]}
    assert len(corners) == 17
    assert set(green.touching_regions()) - pairs(green) == corners


def test_the_brown_board_differs_in_four_borders_and_at_bali():
    brown = pairs(load("brown"))
    assert brown - PAIRS == {
        ("aceh-3", "sumatera-utara-2"),
        ("jambi-2", "sumatera-selatan-1"),
        ("lampung-3", "sumatera-selatan-5"),
        ("riau-4", "sumatera-barat-4"),
    }
    assert PAIRS - brown == {("bali-1", "sea-10"), ("bali-1", "sea-11"), ("sea-10", "sea-11")}


def test_the_brown_board_says_that_it_rests_on_one_picture():
    board = load("brown").board
    assert "one picture" in board.name
    assert "one picture" in board.notes[0]


def test_both_boards_have_the_same_components():
    sheet = load("green").board.sheet
    assert load("brown").board.sheet == sheet
    assert (len(sheet["deeds"]), len(sheet["city_cards"])) == (24, 15)
    assert sheet["city_stones"] == {"1": 12, "2": 8, "3": 3}


def test_the_board_is_complete(atlas):
    board = atlas.board
    assert Counter(region.kind for region in board.regions) == {"land": 116, "sea": 21}
    assert Counter(link.kind for link in board.links) == {"crossing": 34}
    assert len(board.groups) == 26
    assert all(feature.anchor for feature in [*board.groups, *board.regions])
    assert all(atlas.regions[a].group == a.rpartition("-")[0] for a in of_kind(atlas, "land"))
    assert all(atlas.regions[sea].name for sea in of_kind(atlas, "sea"))
    assert any("Natural Earth" in credit for credit in board.credits)


def test_the_board_has_no_problems(atlas):
    assert board_problems(atlas.board) == []


def test_the_regions_fill_the_frame_and_share_their_vertices(atlas):
    shapes = [atlas.shape(region) for region in atlas.regions]
    assert shapely.coverage_is_valid(shapes)
    assert shapely.union_all(shapes).equals(
        shapely.box(0, 0, atlas.board.width, atlas.board.height)
    )


def test_every_border_is_long_enough_to_see(atlas):
    assert [pair for pair in atlas.graph.edges if 0 < atlas.border(*pair).length < 5] == []


def test_anchors_lie_in_their_regions(atlas):
    assert [r for r in atlas.regions if atlas.region_at(atlas.point(r)) != r] == []


def test_a_piece_fits_on_every_area(atlas):
    for area in of_kind(atlas, "land"):
        room = atlas.shape(area).boundary.distance(shapely.Point(atlas.point(area)))
        assert room >= PIECE_RADIUS, area


def test_a_fleet_fits_in_every_sea(atlas):
    for sea in of_kind(atlas, "sea"):
        x, y = atlas.point(sea)
        dx, dy = FLEET_WIDTH / 2, FLEET_HEIGHT / 2
        fleet = shapely.box(x - dx, y - dy, x + dx, y + dy)
        assert atlas.shape(sea).intersection(fleet).area >= 0.95 * fleet.area, sea


def test_islets_lie_inside_their_rings(atlas):
    ringed = [region for region in atlas.board.regions if region.art]
    assert len(ringed) == 9
    for region in ringed:
        islets = shapely.MultiPolygon([(rings[0], rings[1:]) for rings in region.art])
        assert islets.is_valid, region.id
        assert atlas.shape(region.id).contains(islets), region.id


def test_crossings_run_over_water_from_coast_to_coast(atlas):
    for link in atlas.board.links:
        for end, tip in zip(link.ends, (link.path[0], link.path[-1]), strict=True):
            assert atlas.shape(end).boundary.dwithin(shapely.Point(tip), 0.02), link.id
        path = atlas.shape(link.id)
        on_land = sum(atlas.shape(a).intersection(path).length for a in of_kind(atlas, "land"))
        assert on_land < 0.5, link.id


def test_west_to_east_follows_the_numbering_of_areas(atlas):
    centres = SURVEY["centres"]
    for province in atlas.board.groups:
        for west, east in combinations(atlas.west_to_east(areas_of(atlas, province.id)), 2):
            if abs(centres[west][0] - centres[east][0]) > LEVEL:
                assert int(west.rpartition("-")[2]) < int(east.rpartition("-")[2]), (west, east)


def test_start_seas_follow_from_the_coasts(atlas):
    derived = {
        deed["id"]: sorted(
            {sea for a in areas_of(atlas, deed["province"]) for sea in atlas.neighbours(a, "sea")}
        )
        for deed in atlas.board.sheet["deeds"]
        if deed["kind"] == "shipping"
    }
    assert derived == SURVEY["start_seas"]


def test_the_map_is_light_enough_to_draw_in_a_frame(atlas):
    polygons = [p for region in atlas.board.regions for p in (*region.polygons, *region.art)]
    assert sum(len(ring) for polygon in polygons for ring in polygon) <= 12_000
