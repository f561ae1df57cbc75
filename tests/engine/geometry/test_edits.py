from random import Random

import pytest
import shapely

from engine.errors import EditError
from engine.geometry.atlas import Atlas
from engine.geometry.blueprint import Blueprint, Kind
from engine.geometry.board import Board, Node
from engine.geometry.checks import board_problems
from engine.geometry.edits.copying import excerpt, paste
from engine.geometry.edits.features import change, delete, new_group, put
from engine.geometry.edits.motion import Motion
from engine.geometry.edits.networks import add_link, add_node, add_spot
from engine.geometry.edits.regions import draw_region, fill, merge, remove_vertices, split
from engine.geometry.outlines import outline
from engine.geometry.survey import Survey
from engine.geometry.suspicions import suspicions
from tests.drawing import assert_seamless, random_edit

BLANK = Board(game="any", id="b", name="B", width=1000, height=600)
PLAN = Blueprint(
    regions=(Kind("land", "area"), Kind("sea", "sea")), group="province", reachable=("land", "sea")
)


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def drawn(*outlines):
    board = BLANK
    for points in outlines:
        board = draw_region(board, "land", points, "sea")
    return board


def islands():
    board = drawn(box(100, 100, 400, 400), [(600, 90), (900, 210), (830, 500), (570, 430)])
    return fill(board, "sea", (5, 5))


def at(board, point):
    return Survey(board).region_at(point)


def warnings(board):
    return [problem.text for problem in suspicions(board, PLAN)]


@pytest.mark.parametrize("seed", range(12))
def test_random_splits_merges_and_drags_keep_the_map_seamless(seed):
    board, random, made = islands(), Random(seed), 0
    retired = set()
    for _ in range(30):
        try:
            after = random_edit(board, random)(board)
        except EditError:
            continue
        made += 1
        retired |= board.features().keys() - after.features().keys()
        assert retired.isdisjoint(after.features())
        assert_seamless(board := after)
    assert made > 12


def test_a_new_region_stops_at_its_neighbour_and_shares_the_border():
    board = drawn([(100, 100), (310, 130), (270, 400)], box(200, 170, 500, 330))
    first, second = board.regions
    assert Atlas(board).neighbours(first.id) == (second.id,)
    assert shapely.coverage_is_valid([outline(first), outline(second)])


def test_a_point_snapped_to_a_slanting_edge_becomes_a_shared_vertex():
    board = drawn([(100, 100), (313, 131), (271, 407)])
    a, b = (Survey(board).snap(point, 9) for point in [(305, 200), (290, 300)])
    board = draw_region(board, "land", [a, (500, 200), (500, 300), b])
    assert len(Atlas(board).graph.edges) == 1
    assert warnings(board) == []


def test_a_sea_fills_in_around_islands_and_gives_way_to_a_new_one():
    board = draw_region(islands(), "land", box(450, 500, 500, 550), "sea")
    assert_seamless(board)
    assert len(Atlas(board).neighbours(at(board, (5, 5)).id, "land")) == 3


def test_a_split_keeps_the_id_on_the_larger_piece_and_hands_on_the_crossing():
    board = islands()
    west, east = at(board, (200, 200)), at(board, (700, 300))
    board = split(add_link(board, "crossing", west.id, east.id), [(350, 50), (350, 450)])
    assert at(board, (200, 200)).id == west.id
    assert board.links[0].ends == (at(board, (380, 200)).id, east.id)
    board = merge(board, [west.id, at(board, (380, 200)).id])
    assert board.links[0].ends == (west.id, east.id)


def test_a_line_between_the_islands_of_a_region_parts_them():
    board = drawn(box(100, 100, 200, 200), box(300, 100, 400, 200))
    board = merge(board, board.features())
    assert len(split(board, [(250, 50), (250, 250)]).regions) == 2


def test_only_the_selected_kind_is_split():
    board = islands()
    board = split(board, [(250, 0), (250, 600)], [at(board, (5, 5)).id])
    assert [region.kind for region in board.regions] == ["land", "land", "sea", "sea"]


def test_dragging_a_border_moves_both_sides():
    board = drawn(box(100, 100, 200, 200), box(200, 100, 300, 200))
    board = Motion(board, (), [(200, 100), (200, 200)]).finish((200, 100), (230, 100))
    assert [outline(region).area for region in board.regions] == [13_000, 7000]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda b: draw_region(b, "land", [(0, 0), (9, 9), (9, 0), (0, 9)]), "crosses itself"),
        (lambda b: draw_region(b, "land", box(150, 150, 200, 200)), "cover all"),
        (lambda b: split(b, [(150, 150), (200, 200)]), "one side to the other"),
        (lambda b: merge(b, b.features()), "one kind"),
        (lambda b: fill(b, "sea", (200, 200)), "region here already"),
        (lambda b: remove_vertices(b, [(100, 100), (400, 100)]), "three corners"),
        (lambda b: Motion(b, (), [(400, 400)]).finish((400, 400), (700, 300)), "cross itself"),
    ],
)
def test_a_refusal_names_its_cause(edit, cause):
    with pytest.raises(EditError, match=cause):
        edit(islands())


def test_a_vertex_cannot_be_dropped_inside_another_region():
    board = drawn(box(100, 100, 200, 200), box(300, 100, 400, 300))
    with pytest.raises(EditError, match="overlap"):
        Motion(board, (), [(200, 200)]).finish((200, 200), (350, 200))


def town():
    board = add_node(add_node(BLANK, "stop", (100, 100)), "stop", (300, 100))
    return add_spot(add_link(board, "street", *(n.id for n in board.nodes)), (90, 60))


def test_a_node_takes_its_spots_along_and_its_links_with_it_when_deleted():
    board = town()
    node = board.nodes[0]
    assert Motion(board, [node.id]).finish((0, 0), (5, 7)).spots[0].y == 67
    assert list(delete(board, [node.id]).features()) == [board.nodes[1].id]


def test_a_node_on_a_link_cuts_it_in_two():
    board = town()
    board = add_node(board, "stop", (200, 100), board.links[0])
    assert len(Atlas(board).route(board.nodes[0].id, board.nodes[1].id)) == 3


def test_a_pasted_copy_has_new_ids_and_links_of_its_own():
    board = town()
    board = paste(board, excerpt(board, [node.id for node in board.nodes]), (0, 200))
    assert (len(board.nodes), len(board.links), len(board.spots)) == (4, 2, 2)
    assert board_problems(board) == []


def test_a_group_goes_with_its_last_region_unless_a_component_names_it():
    board = drawn(box(100, 100, 200, 200))
    board = new_group(board, board.features(), "province")
    assert change(board, board.features(), group=None).groups == ()
    named = board.but(sheet={"deeds": [{"province": board.groups[0].id}]})
    assert delete(named, board.features()).groups == board.groups


def test_slivers_near_misses_and_unreachable_places_are_suspect():
    assert warnings(islands()) == []
    assert "is a sliver" in warnings(drawn(box(100, 100, 300, 100.5)))[0]
    apart = warnings(drawn(box(100, 100, 200, 200), box(200.5, 100, 300, 200)))
    assert "almost touch" in apart[0]
    assert "Nothing leads" in apart[1]
    wedge = drawn(box(100, 100, 200, 200), [(200, 100), (300, 100), (300, 200), (200.8, 200)])
    assert "share no border" in warnings(wedge)[0]
    corners = drawn(box(100, 100, 200, 200), box(200, 200, 300, 300))
    assert not any("border" in text or "touch" in text for text in warnings(corners))
    bent = [(200, 100), (300, 100), (300, 200), (200, 200), (200, 180), (200.4, 150), (200, 120)]
    assert "thin gap" in warnings(drawn(box(100, 100, 200, 200), bent))[0]


def test_nodes_that_nearly_join_are_suspect():
    assert "without joining" in warnings(put(town(), [Node(id="n", kind="x", x=200, y=102)]))[0]
    assert "on top of" in warnings(put(town(), [Node(id="n", kind="x", x=301, y=102)]))[0]


def test_a_vertex_dropped_on_an_edge_is_sewn_into_it():
    board = drawn(box(100, 100, 200, 200), [(300, 50), (400, 60), (390, 300), (313, 307)])
    for corner in [(200, 100), (200, 200)]:
        landing = Survey(board).snap((305, corner[1]), 9)
        board = Motion(board, (), [corner]).finish(corner, landing)
    assert len(Atlas(board).graph.edges) == 1
    assert shapely.coverage_is_valid([outline(region) for region in board.regions])
