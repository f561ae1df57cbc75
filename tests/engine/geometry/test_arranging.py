"""Rotating, scaling and lining up, on two islands in two seas."""

from collections import Counter
from random import Random

import pytest

from engine.errors import EditError
from engine.games import game_type
from engine.geometry.atlas import Atlas
from engine.geometry.board import Board, Photo
from engine.geometry.checks import board_problems
from engine.geometry.edits.aligning import ACROSS, DOWN, align, distribute
from engine.geometry.edits.features import change
from engine.geometry.edits.networks import add_link, add_node, add_spot
from engine.geometry.edits.regions import draw_region, fill, split
from engine.geometry.edits.transforming import LEFT_FOR_RIGHT, rotation, scaling, transform
from engine.geometry.edits.whole_board import transform_board
from engine.geometry.outlines import edges, outline
from engine.geometry.survey import Survey

ISLES, CITY = game_type("indonesia").blueprint, game_type("bus").blueprint


def at(board, *points):
    return [Survey(board).region_at(point).id for point in points]


def bounds(board, region):
    return outline(board.features()[region]).bounds


@pytest.fixture(scope="module")
def isles():
    """A long island of two areas, on the line between the seas, and a square one."""
    board = Board(game="indonesia", id="isles", name="Isles", width=600, height=400)
    board = draw_region(board, "land", [(100, 170), (300, 170), (300, 230), (100, 230)])
    board = split(board, [(200, 160), (200, 240)])
    board = draw_region(board, "land", [(440, 60), (500, 60), (500, 120), (440, 120)])
    board = fill(board, "sea", (10, 10))
    board = split(board, [(150, -9), (150, 409)], at(board, (10, 10)))
    return add_link(board, "crossing", *at(board, (250, 200), (470, 90)))


@pytest.fixture
def street():
    board = Board(game="bus", id="street", name="Street", width=600, height=400)
    for point in ((100, 100), (160, 200), (400, 130)):
        board = add_node(board, "crossing", point)
    board = add_link(board, "street", board.nodes[0].id, board.nodes[1].id)
    return add_spot(board, (160, 240))


def assert_seamless(board):
    """Each edge lies on the rim or belongs to just two regions, and no room is left over."""
    assert board_problems(board, ISLES) == []
    rim = {(0, 0), (1, 0), (0, board.width), (1, board.height)}
    for (a, b), owners in Counter((*sorted(e),) for r in board.regions for e in edges(r)).items():
        assert owners == 2 or any(a[axis] == b[axis] == side for axis, side in rim)
    area = sum(outline(region).area for region in board.regions)
    assert area == pytest.approx(board.width * board.height)


def test_a_quarter_turn_is_exact_and_the_crossing_follows(isles):
    west, east = island = at(isles, (120, 200), (250, 200))
    turned = transform(isles, ISLES, island, rotation(90))
    assert bounds(turned, west) == (170, 100, 230, 200)
    assert bounds(turned, east) == (170, 200, 230, 300)
    assert turned.links[0].path == ((230, 200), (440, 120))
    assert_seamless(turned)


def test_a_small_change_bends_the_seas_and_keeps_every_neighbour(isles):
    grown = transform(isles, ISLES, at(isles, (120, 200), (250, 200)), scaling(1.2, 1.5))
    assert [*Atlas(grown).graph.edges] == [*Atlas(isles).graph.edges]
    assert_seamless(grown)


def test_any_run_of_changes_leaves_the_map_seamless(isles):
    random, board, made = Random(1), isles, 0
    islands = at(isles, (120, 200), (250, 200)), at(isles, (470, 90))
    for _ in range(25):
        size = random.uniform(0.7, 1.4)
        how = random.choice([rotation(random.uniform(0, 360)), scaling(size, size), LEFT_FOR_RIGHT])
        try:
            board = transform(board, ISLES, random.choice(islands), how)
        except EditError:
            continue
        made += 1
        assert_seamless(board)
        assert [len(region.polygons) for region in board.regions] == [1] * 5
    assert made > 15


@pytest.mark.parametrize(
    ("points", "how", "reason"),
    [
        ([(470, 90)], scaling(5, 1), "take the land area at 470, 90 off the board"),
        ([(250, 200)], rotation(180), "cross itself|overlap"),
    ],
)
def test_what_would_break_the_map_is_refused(isles, points, how, reason):
    with pytest.raises(EditError, match=reason):
        transform(isles, ISLES, at(isles, *points), how)


def test_an_island_is_aligned_as_one_and_never_onto_another(isles):
    land = at(isles, (120, 200), (250, 200), (470, 90))
    level = align(isles, ISLES, land, DOWN, 0)
    assert [bounds(level, area)[1] for area in land] == [60] * 3
    assert_seamless(level)
    with pytest.raises(EditError, match="overlap"):
        align(level, ISLES, land, ACROSS, 0)
    with pytest.raises(EditError, match=r"at least 3 separate things\. Regions that touch"):
        distribute(isles, ISLES, land, ACROSS)
    with pytest.raises(EditError, match="only follows"):
        transform(isles, ISLES, [isles.links[0].id], rotation(90))


def test_nodes_are_lined_up_and_spaced_with_their_spots(street):
    everything = street.features()
    board = distribute(align(street, CITY, everything, DOWN, 0.5), CITY, everything, ACROSS)
    assert [(node.x, node.y) for node in board.nodes] == [(100, 150), (250, 150), (400, 150)]
    assert (board.spots[0].x, board.spots[0].y) == (250, 190)
    with pytest.raises(EditError, match="on top of"):
        align(board, CITY, everything, ACROSS, 1)


def test_the_whole_board_turns_with_its_frame_and_its_photo(isles):
    board = change(isles, at(isles, (470, 90)), anchor=(450, 70)).but(photo=Photo(image="0" * 64))
    turned = transform_board(board, ISLES, rotation(90))
    assert (turned.width, turned.height) == (400, 600)
    assert turned.features()[at(isles, (470, 90))[0]].anchor == (330, 450)
    assert turned.photo.corners == ((0, 1), (0, 0), (1, 0), (1, 1))
    assert transform_board(turned, ISLES, rotation(-90)) == board
    with pytest.raises(EditError, match="only quarter turns"):
        transform_board(board, ISLES, rotation(30))


def test_a_slanted_or_scaled_board_is_still_full(isles):
    assert_seamless(transform_board(isles, ISLES, rotation(30)))
    doubled = transform_board(isles, ISLES, scaling(2, 2))
    assert (doubled.width, doubled.height, doubled.min_border) == (1200, 800, 1)
    assert_seamless(doubled)
    with pytest.raises(EditError, match="would be 60 by 40"):
        transform_board(isles, ISLES, scaling(0.1, 0.1))
