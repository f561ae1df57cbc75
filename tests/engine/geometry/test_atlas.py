import pytest
import shapely

from engine.geometry.atlas import Atlas
from engine.geometry.board import Board, Link, Node, Region, Spot
from engine.geometry.checks import board_problems
from engine.geometry.paths import spread


def square(name, x, y, kind="land"):
    ring = ((x, y), (x + 10, y), (x + 10, y + 10), (x, y + 10))
    return Region(id=name, kind=kind, polygons=((ring,),))


# a b . island
# c d
BOARD = Board(
    game="any",
    id="squares",
    name="Squares",
    width=50,
    height=20,
    regions=(
        square("d", 10, 10, "sea"),
        square("a", 0, 0),
        square("b", 10, 0),
        square("c", 0, 10),
        square("island", 30, 0),
    ),
    links=(Link(id="ferry", kind="crossing", ends=("b", "island")),),
)
ATLAS = Atlas(BOARD)


def test_a_border_or_a_link_makes_neighbours_and_a_corner_does_not():
    assert ATLAS.neighbours("b") == ("a", "d", "island")
    assert ATLAS.neighbours("b", "sea") == ("d",)


def test_a_border_must_pass_the_minimum_length():
    assert Atlas(BOARD.but(min_border=10)).neighbours("a") == ()


def test_a_border_counts_even_where_the_two_outlines_have_different_vertices():
    atlas = Atlas(BOARD.but(regions=(square("a", 0, 0), square("b", 10, 4)), links=()))
    assert atlas.neighbours("a") == ("b",)
    assert atlas.border("a", "b").length == 6


def test_distances_and_routes():
    assert spread(ATLAS.graph.adj, ["c"], ATLAS.graph) == {
        "c": 0,
        "a": 1,
        "d": 1,
        "b": 2,
        "island": 3,
    }
    assert ATLAS.route("c", "island") == ("c", "a", "b", "island")
    assert ATLAS.route("c", "b", within={"c", "d", "b"}) == ("c", "d", "b")
    assert ATLAS.route("c", "b", within={"c", "b"}) is None
    assert ATLAS.connected_groups({"c", "b", "island"}) == [("b", "island"), ("c",)]


def test_hit_tests_and_order():
    assert ATLAS.region_at((15, 15)) == "d"
    assert ATLAS.region_at((25, 5)) is None
    assert ATLAS.regions_under(shapely.box(0, 0, 20, 15)) == ["a", "b"]
    assert ATLAS.west_to_east(["island", "d", "a"]) == ["a", "d", "island"]
    assert ATLAS.north_to_south(["c", "b"]) == ["b", "c"]


BOW_TIE = Region(id="x", kind="land", polygons=((((40, 10), (50, 20), (50, 10), (40, 20)),),))


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ({"regions": (*BOARD.regions, square("a", 40, 10))}, "a is used 2 times"),
        (
            {"regions": (*BOARD.regions, square("x", 5, 5))},
            "The land at 5, 5 and the land at 10, 10 overlap",
        ),
        ({"regions": (*BOARD.regions, BOW_TIE)}, "is invalid: self-intersection"),
        ({"spots": (Spot(id="s", node="gone", x=1, y=1),)}, "The spot at 1, 1 refers to gone"),
        ({"links": (Link(id="l", kind="crossing", ends=("a", "a")),)}, "to itself"),
        ({"nodes": (Node(id="n", kind="crossing", x=99, y=0),)}, "at 99, 0 reaches outside"),
    ],
)
def test_problems_are_named(change, text):
    assert not [problem for problem in board_problems(BOARD) if problem.is_error]
    assert any(text in problem.text for problem in board_problems(BOARD.but(**change)))
