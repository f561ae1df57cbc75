"""No edit leaves a scrap that a piece could land on."""

from random import Random

import pytest
import shapely

from engine.errors import EditError
from engine.games import game_ids, game_type
from engine.geometry.board import Region
from engine.geometry.edits.crumbs import CRUMB_WIDTH, is_crumb
from engine.geometry.edits.features import put
from engine.geometry.edits.regions import draw_region, fill, split
from engine.geometry.outlines import outline
from tests.drawing import assert_seamless
from tests.engine.geometry.test_edits import BLANK, at, box, drawn, islands

# Its southern shore has a tooth, which the line y = 302 nips off.
TOOTHED = [(100, 100), (300, 100), (300, 400), (250, 400), (250, 300), (150, 300), (148, 305)]
TOOTHED += [(146, 300), (100, 300)]
CAPED = [*TOOTHED[:6], (150, 323), (130, 323), (130, 300), (100, 300)]


def archipelago(*rings):
    polygons = tuple((tuple(ring),) for ring in rings)
    return fill(put(BLANK, [Region(id="isles", kind="land", polygons=polygons)]), "sea", (1, 1))


def land(board):
    return [outline(region) for region in board.regions if region.kind == "land"]


def crumbs(board):
    parts = shapely.get_parts([outline(region) for region in board.regions])
    return [part for part in parts if is_crumb(board, part)]


def test_no_game_needs_more_room_than_an_edit_leaves():
    assert max(game_type(game).blueprint.least_room for game in game_ids()) == CRUMB_WIDTH


def test_a_tooth_that_a_cut_nips_off_stays_on_its_shore():
    board = split(archipelago(TOOTHED), [(50, 302), (350, 302)], ["isles"])
    assert [(s.geom_type, s.area) for s in land(board)] == [("Polygon", 40_110), ("Polygon", 4900)]
    assert_seamless(board)


def test_one_cut_across_an_island_and_four_islets_makes_two_areas():
    islets = [box(x, 198, x + 4, 203) for x in (320, 340, 360, 380)]
    board = split(archipelago(box(100, 100, 300, 320), *islets), [(50, 200), (450, 200)], ["isles"])
    assert sorted(shape.area for shape in land(board)) == [20_000, 24_080]
    assert_seamless(board)


def test_a_cut_between_islands_may_graze_one():
    board = archipelago(box(100, 100, 200, 200), box(300, 100, 400, 200))
    board = split(board, [(199, 50), (199, 250)], ["isles"])
    assert [shape.area for shape in land(board)] == [10_000, 10_000]


def test_a_cut_that_overshoots_into_a_neighbour_leaves_it_whole():
    board = drawn(box(100, 100, 200, 200), box(200, 100, 300, 200))
    board = split(board, [(90, 190), (207, 99)])
    assert (len(board.regions), outline(at(board, (250, 150))).area) == (3, pytest.approx(10_000))


@pytest.mark.parametrize("line", [[(95, 110), (110, 95)], [(350, 50), (350, 450)]])
def test_a_cut_that_would_only_make_a_crumb_is_refused(line):
    board = archipelago(box(100, 100, 300, 300), box(400, 200, 403, 203))
    with pytest.raises(EditError, match="crumb"):
        split(board, line, ["isles"])


def test_a_headland_that_a_longer_cut_nips_off_stays_on_its_shore():
    board = split(archipelago(CAPED), [(50, 302), (350, 302)], ["isles"])
    assert sorted(shape.area for shape in land(board)) == [4900, 40_560]


def test_a_headland_can_be_cut_off_on_purpose():
    board = split(archipelago(CAPED), [(120, 302), (200, 302)], ["isles"])
    assert min(shape.area for shape in land(board)) == 20 * 21


def test_a_refusal_names_the_selection_that_kept_the_cut_off_the_land():
    bay = [(100, 100), (300, 100), (300, 300), (204, 300), (200, 260), (196, 300), (100, 300)]
    board = archipelago(bay)
    with pytest.raises(EditError, match="The selection limits"):
        split(board, [(50, 280), (350, 280)], [at(board, (1, 1)).id])


def test_a_puddle_that_new_land_shuts_in_becomes_land():
    bay = [(100, 100), (300, 100), (300, 198), (296, 200), (300, 202), (300, 300), (100, 300)]
    board = draw_region(archipelago(bay), "land", box(299, 150, 400, 250), "sea")
    assert (at(board, (298, 200)).kind, crumbs(board)) == ("land", [])
    assert_seamless(board)


def test_what_a_new_region_gets_beyond_its_neighbour_joins_that_neighbour():
    board = draw_region(islands(), "land", box(98, 200, 450, 250), "sea")
    assert (at(board, (99, 220)), crumbs(board)) == (at(board, (200, 200)), [])
    assert_seamless(board)


def test_filling_a_crack_makes_no_sea():
    cracked = [(200, 100), (300, 100), (300, 200), (200, 200), (200, 180), (203, 150), (200, 120)]
    board = fill(drawn(box(100, 100, 200, 200), cracked), "sea", (201, 150))
    assert (len(board.regions), sum(shape.area for shape in land(board))) == (2, 20_000)


def test_an_islet_that_is_drawn_as_such_stays():
    board = draw_region(islands(), "land", box(480, 50, 484, 54), "sea")
    assert outline(at(board, (482, 52))).area == 16


@pytest.mark.parametrize("seed", range(4))
def test_random_cuts_and_outlines_leave_no_crumb(seed):
    board, random, made = islands(), Random(seed), 0
    for _ in range(20):
        x, y = random.uniform(150, 850), random.uniform(150, 450)
        points = [(x + random.uniform(-140, 140), y + random.uniform(-140, 140)) for _ in range(3)]
        try:
            if random.random() < 0.5 or is_crumb(board, shapely.Polygon(points)):
                board = split(board, [(0, y), *points[:1], (1000, y)])
            else:
                board = draw_region(board, "land", points, "sea")
        except EditError:
            continue
        made += 1
        assert crumbs(board) == []
    assert_seamless(board)
    assert made > 10
