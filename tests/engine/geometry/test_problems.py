"""Finding every problem at once, fixing, and dismissing."""

from pathlib import Path
from random import Random

import pytest
import shapely

from engine.games import game_ids, game_type
from engine.geometry.atlas import Atlas
from engine.geometry.board import Group, Link, Node, Region, Spot
from engine.geometry.edits.features import change, put
from engine.geometry.edits.motion import Motion
from engine.geometry.edits.regions import split
from engine.geometry.inspection import bring_back, dismiss
from engine.geometry.outlines import outline
from engine.geometry.repairs.fixing import has_fix
from engine.sheets.tables import tables
from engine.storage.boards import (
    fixed,
    game_on,
    problems,
    read_board,
    report_on,
    shipped_board,
    shipped_boards,
    write_board,
)
from engine.storage.library import blank_board
from gui.main import main
from tests.engine.geometry.test_edits import box

ISLES = shipped_board("indonesia", "indonesia-lantern")
CITY = shipped_board("bus", "bus-weirford")


def area(name, *rings, kind="land", group="p"):
    polygons = tuple((tuple(ring),) for ring in rings)
    return Region(id=name, kind=kind, group=group if kind == "land" else None, polygons=polygons)


def chart(*regions, links=()):
    board = ISLES.but(groups=(Group(id="p", name="P"),), sheet={})
    return board.but(regions=regions, links=links)


def town(streets, **places):
    nodes = (Node(id=name, kind="crossing", x=x, y=y) for name, (x, y) in places.items())
    links = (Link(id=s, kind="street", ends=(s[0], s[1]), name=s) for s in streets.split())
    return CITY.but(regions=(), spots=(), nodes=(*nodes,), links=(*links,))


def found(board, check):
    return [problem for problem in problems(board) if problem.check.id == check]


def mended(board, check):
    """The board after Fix on the heading of a check, which must leave none of its problems."""
    assert found(board, check)
    result = fixed(board, lambda problem: problem.check.id == check)
    assert (result.failed, found(result.board, check)) == ([], [])
    return result.board


def areas(board):
    return {region.id: round(outline(region).area, 3) for region in board.regions}


A, B = area("a", box(100, 100, 200, 200)), area("b", box(200, 100, 280, 200))
BOW_TIE = area("tie", [(400, 100), (500, 200), (500, 100), (400, 200)], group=None)
CROSS = town("ab cd", a=(100, 200), b=(300, 200), c=(200, 100), d=(200, 300))
GRID = town(
    "ab cd ef", a=(0, 200), b=(600, 200), c=(200, 0), d=(200, 400), e=(400, 0), f=(400, 400)
)


@pytest.mark.parametrize("game_id", game_ids())
def test_no_shipped_board_has_a_problem(game_id):
    for board in shipped_boards(game_id):
        assert report_on(board) == ([], [])


def test_no_fault_hides_another_or_brings_false_ones():
    board = chart(
        A,
        area("b", box(190, 110, 280, 190)),
        BOW_TIE,
        area("dot", box(280, 140, 284, 144)),
        links=(Link(id="x", kind="crossing", ends=("a", "gone")),),
    ).but(sheet={"deeds": [{"id": "d"}]})
    assert {(problem.check.id, problem.features) for problem in problems(board)} == {
        ("dangling", ("x",)),
        ("invalid-outline", ("tie",)),
        ("overlap", ("a", "b")),
        ("unfit-cell", ()),
        ("missing", ()),
        ("ungrouped", ("tie",)),
        ("too-small", ("dot",)),
        ("unreachable", ("tie",)),
    }


def test_a_heap_of_regions_shows_only_its_first_overlaps():
    heap = chart(*(area(f"r{n}", box(n, n, n + 300, n + 300)) for n in range(150)))
    assert [problem.check.id for problem in problems(heap)] == ["overlap"] * 100


def test_an_area_too_small_for_a_piece_is_a_warning_and_the_board_still_plays():
    first = ISLES.regions[0]
    board = put(ISLES, [area("rock", box(-9, 5, -2, 12), group=ISLES.groups[0].id)])
    (problem,) = found(board, "too-small")
    assert (problem.is_error, game_on(board).board.regions[0]) == (False, first)
    assert found(put(board, [area("rock", box(-11, 5, -1, 15), group=None)]), "too-small") == []


def test_the_least_room_is_the_same_on_the_screen_for_a_tall_board():
    board = chart(A, area("c", box(200, 100, 207, 107))).but(width=580, height=670)
    assert len(found(board, "too-small")) == 1


def test_unnamed_streets_that_cross_at_their_middles_are_told_apart():
    board = town("ab cd", a=(100, 200), b=(300, 200), c=(200, 100), d=(200, 300))
    (problem,) = found(change(board, ["ab", "cd"], name=""), "crossed-links")
    assert problem.text == (
        "The street from 100, 200 to 300, 200 crosses the street from 200, 100 to 200, 300 "
        "without joining it."
    )


@pytest.mark.parametrize("game", ["bus", "indonesia"])
def test_whatever_a_blank_board_lacks_comes_with_a_way_to_add_it(game):
    advice = [problem.check.advice for problem in problems(blank_board(game))]
    assert len(advice) > 3
    assert all(" tool" in text or "under Components" in text for text in advice)


def test_the_least_room_grows_with_the_board():
    board = chart(A, area("c", box(200, 100, 215, 115)))
    assert (len(found(board, "too-small")), len(found(board.but(width=3000), "too-small"))) == (
        0,
        1,
    )


@pytest.mark.parametrize(
    ("check", "regions", "right"),
    [
        ("overlap", [A, area("b", box(190, 100, 280, 200))], {"a": 9000, "b": 9000}),
        ("overlap", [A, area("s", box(90, 90, 150, 210), kind="sea")], {"a": 10_000, "s": 2200}),
        ("overlap", [A, A.but(id="twin")], {"a": 10_000}),
        ("overlap", [A, area("b", box(102, 90, 140, 210))], {"a": 6000, "b": 4760}),
        ("invalid-outline", [BOW_TIE, area("dot", [(5, 5)] * 3)], {"tie": 5000}),
        ("sliver", [A, area("b", box(200, 100, 200.5, 200))], {"a": 10_050}),
        ("sliver", [area("a", box(100, 100, 200, 200), box(300, 9, 301, 10))], {"a": 10_000}),
        ("too-small", [A, B, area("c", box(198, 200, 204, 205))], {"a": 10_000, "b": 8030}),
        ("too-small", [A, B, area("c", box(300, 100, 305, 105))], {"a": 10_000, "b": 8025}),
        ("too-small", [A, area("s", box(200, 100, 205, 105), kind="sea")], {"a": 10_025}),
        ("near-regions", [A, area("b", box(200.5, 100, 280, 200))], {"a": 10_050, "b": 7950}),
        ("doubled-id", [A, A], {"a": 10_000}),
        ("doubled-id", [A, B.but(id="a")], {f"a-{ISLES.next_id}": 10_000, "a": 8000}),
    ],
)
def test_a_repair_of_regions(check, regions, right):
    board = mended(chart(*regions), check)
    assert areas(board) == right
    assert shapely.coverage_is_valid([outline(region) for region in board.regions])


def test_thin_gaps_between_two_regions_are_one_problem_and_close():
    cracks = [(200, 190), (200.5, 170), (200, 150), (200, 140), (200.5, 130), (200, 120)]
    board = chart(A, area("b", [*box(200, 100, 280, 200), *cracks]))
    assert [problem.text[:22] for problem in found(board, "gap")] == ["There are 2 thin gaps "]
    assert sum(areas(mended(board, "gap")).values()) == 18_000


def test_a_small_island_hands_its_crossings_to_the_area_that_takes_it_in():
    far, rock = area("far", box(500, 100, 600, 200)), area("rock", box(300, 100, 305, 105))
    links = (Link(id=end, kind="crossing", ends=(end[1:], "rock")) for end in ("xa", "xfar"))
    board = mended(chart(A, far, rock, links=(*links,)), "too-small")
    assert Atlas(board).neighbours("a") == ("far",)


def test_the_only_area_of_a_deeds_province_is_not_given_away():
    deed = {"id": "d", "era": "A", "kind": "rice", "province": "q"}
    board = put(chart(A, area("c", box(200, 100, 205, 105), group="q")), [Group(id="q", name="Q")])
    result = fixed(board := board.but(sheet={"deeds": [deed]}))
    assert (result.board, result.fixed) == (board, [])
    assert "Components name Q" in result.failed[0][1]


def test_an_area_joins_its_neighbours_province_or_gets_its_own():
    named = [
        area(name, box(x, 300, x + 50, 350), group=None).but(name=name)
        for name, x in (("Elm", 100), ("Oak", 150))
    ]
    lone = area("lone", box(500, 100, 600, 200), group=None)
    board = mended(chart(A, B.but(group=None), *named, lone), "ungrouped")
    names = {group.id: group.name for group in board.groups}
    assert [names[r.group] for r in board.regions] == ["P", "P", "Elm", "Oak", "Province 4"]


@pytest.mark.parametrize("seed", range(3))
def test_fix_all_makes_a_map_of_jittered_areas_sound(seed):
    random = Random(seed)

    def corners(x, y):
        ring = shapely.box(x, y, x + 60, y + 60).segmentize(30).exterior.coords[:-1]
        return [(x + random.uniform(-0.5, 0.5), y + random.uniform(-0.5, 0.5)) for x, y in ring]

    cells = [(x, y) for x in (100, 160, 220) for y in (100, 160, 220)]
    result = fixed(chart(*(area(f"{x}-{y}", corners(x, y)) for x, y in cells)))
    assert len(result.fixed) > 8
    assert [problem.text for problem in result.left if problem.features] == []
    assert sum(areas(result.board).values()) == pytest.approx(180 * 180, rel=0.01)
    assert len(result.board.regions) == 9


def test_streets_that_cross_get_a_warning_and_a_junction():
    (problem,) = found(CROSS, "crossed-links")
    assert problem.text == "The street “ab” crosses the street “cd” without joining it."
    assert (problem.is_error, problem.at) == (False, (200, 200))
    board = mended(CROSS, "crossed-links")
    assert Atlas(board).neighbours(board.nodes[-1].id) == (*"abcd",)
    assert sorted(link.name for link in board.links) == ["ab", "ab", "cd", "cd"]


def test_a_bent_street_keeps_its_bends_when_it_gets_a_junction():
    bent = change(CROSS, ["ab"], path=((100, 200), (150, 250), (250, 250), (300, 200)))
    board = mended(bent, "crossed-links")
    assert [link.path for link in board.links if link.name == "ab"] == [
        ((100, 200), (150, 250), (200, 250)),
        ((200, 250), (250, 250), (300, 200)),
    ]


def test_fix_mends_one_crossing_and_its_heading_all():
    first = found(GRID, "crossed-links")[0]
    assert len(fixed(GRID, lambda problem: problem.key == first.key).board.nodes) == 7
    assert len(mended(GRID, "crossed-links").nodes) == 8


def test_a_dismissed_bridge_stays_one_when_its_street_is_cut_elsewhere():
    board = fixed(dismiss(GRID, found(GRID, "crossed-links")[1:])).board
    assert [(node.x, node.y) for node in board.nodes[6:]] == [(200, 200)]
    assert [problem.at for problem in report_on(board).dismissed] == [(400, 200)]


def test_arrows_and_sea_crossings_may_cross():
    arrows = change(change(CROSS, "abcd", kind="location"), ["ab", "cd"], kind="arrow")
    assert problems(arrows.but(game="wireless", sheet={})) == []


def test_a_junction_on_a_street_is_joined_to_it_and_doubles_nothing():
    board = town("ab ac cd", a=(100, 200), b=(300, 200), c=(200, 198), d=(200, 300))
    assert found(board, "crossed-links") == []
    assert sorted(k.ends for k in mended(board, "node-on-link").links) == [
        ("a", "c"),
        ("c", "b"),
        ("c", "d"),
    ]


def test_twin_junctions_become_the_special_one_but_two_special_ones_stay():
    board = town("ab bc cd", a=(100, 200), b=(200, 200), c=(202, 200), d=(300, 200))
    board = put(change(board, ["c"], kind="station"), [Spot(id="s", node="b", x=200, y=150)])
    after = mended(board, "near-nodes")
    assert (Atlas(after).neighbours("c"), after.spots[0].node) == (("a", "d"), "c")
    assert "differ in kind" in fixed(change(board, ["b"], kind="roundabout")).failed[0][1]


def test_fix_all_removes_doubled_and_loose_links_and_ties_a_loose_spot():
    street, spot = CITY.links[0], CITY.spots[0]
    extra = {"twin": street.ends[::-1], "loop": street.ends[:1] * 2, "loose": ("x", "y")}
    extra["stray"] = street.ends[0], CITY.regions[0].id
    links = [street.but(id=name, ends=ends) for name, ends in extra.items()]
    result = fixed(put(CITY, [street.but(name=""), *links, spot.but(node="gone")]))
    assert (result.board, result.left) == (CITY, [])


def test_a_dismissal_outlasts_other_edits_and_the_file_and_is_brought_back(tmp_path):
    board = dismiss(CROSS, problems(CROSS))
    assert all(problem.is_error for problem in problems(board))
    assert len(problems(board)) == sum(problem.is_error for problem in problems(CROSS))
    board = Motion(change(board, ["ab"], name="Bridge"), ["c"]).finish((0, 0), (30, 0))
    write_board(board, tmp_path / "board.json")
    board = read_board(tmp_path / "board.json")
    assert (found(board, "crossed-links"), len(report_on(board).dismissed)) == ([], 2)
    assert bring_back(board, report_on(board).dismissed).dismissed == ()


def test_a_dismissal_is_of_one_warning_and_an_island_stays_the_same_when_split():
    board = chart(A, B, area("c", box(200, 200, 280, 260)), area("isle", box(500, 100, 600, 200)))
    board = dismiss(board, [found(board, "few-deeds")[1], *found(board, "unreachable")])
    assert [problem.text[:5] for problem in found(board, "few-deeds")] == ["Era A", "Era C"]
    board = split(board, [(540, 50), (540, 250)])
    assert found(board, "unreachable") == []
    assert len(found(bring_back(board, report_on(board).dismissed), "unreachable")) == 1


def test_the_check_command_counts_dismissed_warnings(tmp_path, capsys):
    board = change(CITY, [link.id for link in CITY.links[:3]], name="")
    write_board(dismiss(board, problems(board)[:2]), tmp_path / "city.json")
    assert main(["check", str(tmp_path / "city.json")]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"warning: {problems(board)[2].text}",
        "dismissed: 2 warnings",
        f"city.json: the board {CITY.name!r}; 0 errors, 1 warning",
    ]


def test_the_stored_board_of_format_2_keeps_its_dismissal():
    report = report_on(read_board(Path(__file__).parents[2] / "formats/2/bus.board.json"))
    assert (report.problems, [p.check.id for p in report.dismissed]) == ([], ["unnamed-street"])


def cell_titles(board):
    columns = {table.title: table.columns for table in tables(game_type(board.game), board)}
    return {
        problem.text: problem.cell
        and (problem.cell[0], problem.cell[1], columns[problem.cell[0]][problem.cell[2]])
        for problem in problems(board)
    }


def test_problems_of_components_have_a_cell_and_those_of_the_map_have_none():
    assert set(cell_titles(blank_board("bus")).values()) == {None}
    blank = cell_titles(blank_board("indonesia"))
    assert blank["The map has no sea."] is None
    assert blank["The component sheet has no deed."] == ("Deeds", 0, "Era")
    assert blank["Era B has 0 city cards, so some seats may get none."][0] == "City cards"
    deed = {"id": "x", "era": "C", "kind": "shipping", "province": "nil"}
    board = ISLES.but(sheet=ISLES.sheet | {"deeds": [*ISLES.sheet["deeds"], deed]})
    row = len(ISLES.sheet["deeds"])
    assert [*cell_titles(board).values()] == [
        ("Deeds", row, "Province"),
        ("Deeds", row, "Most ships: C"),
    ]


def test_problems_of_the_other_games_components_have_a_cell():
    market = shipped_board("horseless-carriage")
    market = market.but(regions=market.regions[1:], sheet=market.sheet | {"neutral_cards": []})
    niches, *cards = cell_titles(market).values()
    assert (niches, {cell[0] for cell in cards}) == (None, {"Neutral cards"})
    assert problems(market.but(sheet=market.sheet | {"bonuses": {}}))[0].cell
    wireless = shipped_board("wireless").but(facts={"tracks": "1", "track.1.signals": "20"})
    assert [*cell_titles(wireless).values()] == [("Progress tracks", 0, "Signals at the start")]
    harbor = shipped_board("harbor").but(facts={"tiles": "many"})
    assert (problems(harbor)[0].cell[0], has_fix(problems(harbor)[0])) == ("The game", True)
    assert fixed(harbor).board.facts == {}
