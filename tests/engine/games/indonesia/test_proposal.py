from collections import Counter

import pytest
import shapely

from engine.core.session import Session
from engine.errors import EditError
from engine.games.indonesia.archipelago import archipelago_of
from engine.geometry.board import Group, Region
from engine.geometry.edits.networks import add_link
from engine.geometry.edits.regions import draw_region, fill
from engine.geometry.edits.seams import polygons_of
from engine.geometry.outlines import outline
from engine.geometry.tiling import room_in
from engine.lab.selfplay import seating
from engine.mapmaking.playable import make_playable
from engine.storage.boards import game_on, problems, shipped_board
from engine.storage.library import blank_board
from tests.drawing import assert_seamless
from tests.maps import archipelago, collection, feature, imported, land_of
from tests.playing import play_until


def kinds_by_era(board):
    return Counter((deed["era"], deed["kind"]) for deed in board.sheet["deeds"])


@pytest.mark.parametrize(("seed", "islands"), [(0, 2), (1, 5), (2, 8)])
def test_any_archipelago_becomes_a_board_without_problems(seed, islands):
    bare = imported(archipelago(seed, islands)).board
    board = make_playable(bare, seed).board
    isles = archipelago_of(board)
    assert problems(board) == []
    assert_seamless(board)
    assert land_of(board).symmetric_difference(land_of(bare)).area < land_of(bare).area / 200
    assert min(room_in(isles.atlas.shape(area)) for area in isles.areas) > 4
    assert 3 <= len(isles.areas) / len(isles.provinces) <= 7
    assert 4 <= len(isles.areas) / len(isles.seas) <= 7
    assert all(isles.atlas.neighbours(sea, "land") for sea in isles.seas)
    cards = isles.cards.values()
    assert [len(set(card.provinces)) for card in cards] == [3] * 15
    assert all(isles.coast_of(isles.provinces[p]) for card in cards for p in card.provinces)
    # A ring of islets is too small to hold a company by itself.
    assert all(isles.land[region.id] for region in board.regions if region.art)


def test_a_game_ends_on_a_proposal_and_a_seed_gives_one_proposal():
    bare = imported(archipelago(3, 8)).board
    board, again, other = (make_playable(bare, seed).board for seed in (1, 1, 2))
    assert board == again != other
    game = game_on(board)
    session = Session.new(game, seating(game, 3), 1)
    session.advance()
    assert play_until(session, lambda s: s.is_over).position.era == "C"


def test_enough_land_gets_the_printed_deeds_and_a_tiny_capital_gets_room():
    capital = shapely.box(0.5, 0.5, 0.51, 0.51)
    rest = shapely.box(0, 0, 1, 1) - capital
    bare = imported(collection(feature(rest, name="Tallow"), feature(capital, name="Wick"))).board
    board, notes = make_playable(bare, 1)
    assert kinds_by_era(board) == kinds_by_era(shipped_board("indonesia"))
    assert "Enlarged Wick, to hold a piece." in notes
    assert room_in(land_of(board, "Wick")) > 7
    names = [group.name for group in board.groups]
    assert ("Tallow" in names, len(set(names))) == (True, len(names))


def test_water_beyond_an_isthmus_gets_a_sea_too():
    board = draw_region(blank_board("indonesia"), "land", [(60, 0), (90, 0), (90, 560), (60, 560)])
    assert_seamless(make_playable(board, 1).board)


def test_a_finished_board_is_left_alone_and_only_missing_cards_are_added():
    for board in (
        shipped_board("indonesia"),
        lantern := shipped_board("indonesia", "indonesia-lantern"),
    ):
        assert make_playable(board, 1) == (board, ("The board lacks nothing.",))
    result = make_playable(lantern.but(sheet=lantern.sheet | {"city_cards": []}), 1).board
    assert (result.regions, result.links) == (lantern.regions, lantern.links)
    assert (kinds_by_era(result), len(result.sheet["city_cards"])) == (kinds_by_era(lantern), 15)


def test_islands_drawn_by_hand_keep_their_crossing():
    board = blank_board("indonesia")
    with pytest.raises(EditError, match="First draw some land"):
        make_playable(board, 1)
    board = draw_region(board, "land", [(200, 200), (330, 210), (300, 330), (210, 300)])
    board = draw_region(board, "land", [(500, 200), (620, 230), (520, 340)])
    board = fill(add_link(board, "crossing", *(r.id for r in board.regions)), "sea", (5, 5))
    result = make_playable(board, 1).board
    assert problems(result) == []
    (link,) = result.links
    for end, point in zip(link.ends, link.path, strict=True):
        assert outline(result.features()[end]).distance(shapely.Point(point)) < 1


def drawn(land, seas=(), **changes):
    """A board of boxes. Each piece of land is a province, and each sea has a name."""
    regions = [
        Region(id=f"{kind}{n}", kind=kind, polygons=polygons_of(shapely.box(*box)))
        for kind, boxes in (("land", land), ("sea", seas))
        for n, box in enumerate(boxes)
    ]
    regions = [r.but(group=f"of-{r.id}") if r.kind == "land" else r.but(name=r.id) for r in regions]
    groups = [Group(id=r.group, name=r.id) for r in regions if r.group]
    return blank_board("indonesia").but(regions=(*regions,), groups=(*groups,), **changes)


@pytest.mark.parametrize(
    "seas",
    [
        [(0, 0, 400, 560), (400, 0, 1000, 560)],
        [(0, 0, 50, 50), (50, 0, 99, 50), (0, 50, 99, 99)],
    ],
)
def test_a_half_made_board_is_completed_around_its_seas_and_its_deed(seas):
    deed = {"id": "mine", "era": "A", "kind": "rice", "province": "of-land0"}
    board = drawn([(200, 200, 300, 260), (500, 200, 560, 260)], seas, sheet={"deeds": [deed]})
    result, notes = make_playable(board, 1)
    isles = archipelago_of(result)
    assert problems(result) == []
    assert len(isles.areas) > 20
    assert deed.items() <= result.sheet["deeds"][0].items()
    assert any("overlap" in note for note in notes) == (len(seas) == 2)
    for n, box in enumerate(seas):
        sea = result.features()[f"sea{n}"]
        assert (sea.name, shapely.box(*box).buffer(3).covers(outline(sea))) == (sea.id, True)


def test_the_notes_count_what_is_left_after_the_scraps():
    result, notes = make_playable(drawn([(200, 200, 250, 240), (50, 50, 52, 52)]), 1)
    areas = len(archipelago_of(result).areas)
    assert problems(result) == []
    assert notes[0] == f"Made {areas} areas of 2 pieces of land."
    assert "Gave up land1, as too small for a piece." in notes
    assert notes[-1] == f"With only {areas} areas, games will be short and cramped."


def test_waters_that_the_land_parts_get_a_canal():
    result = make_playable(drawn([(480, 0, 500, 560)]), 1).board
    (canal,) = result.links
    assert problems(result) == []
    assert sorted(x for x, _ in canal.path) == pytest.approx([473, 507], abs=1)


def test_a_long_thin_island_is_more_than_one_area():
    bare = imported(feature(shapely.box(0, 0, 0.05, 30))).board
    assert len(archipelago_of(make_playable(bare, 1).board).areas) > 20


@pytest.mark.parametrize(
    ("box", "changes", "cause"),
    [
        ((9, 9, 12, 12), {}, "No land is wide enough"),
        ((900, 9, 1100, 99), {}, "outside the board"),
        ((1, 1, 3, 3), {"width": 10, "height": 6}, "only 10 units across"),
        ((9, 9, 99, 99), {"min_border": 50}, "min_border"),
        ((2, 2, 998, 558), {}, "no room for a sea"),
    ],
)
def test_a_drawing_that_can_make_no_sound_board_is_refused(box, changes, cause):
    with pytest.raises(EditError, match=cause):
        make_playable(drawn([box], **changes), 1)
