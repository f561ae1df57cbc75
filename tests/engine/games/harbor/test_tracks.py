import pytest

from engine.errors import IllegalMoveError
from engine.games.harbor.components import Icon
from engine.games.harbor.moves import Advance
from tests.engine.games.harbor.tables import AUTOMA, YOU, Decision, harbor, question_in, table

BLANK = {f"track.{t}.space.{s}": "nothing" for t in range(1, 5) for s in range(1, 6)}
LINK = {
    **BLANK,
    "link.1.1.first": "2",
    "link.1.1.second": "3",
    "link.1.1.icon": "person",
    "link.1.2.first": "no more",
}


def advance(colour, markers, facts):
    return Decision(table(facts, due=colour, markers=markers, drafters=(YOU,)))


def test_the_track_of_the_dies_colour_advances_by_one():
    drafted = Decision(table(BLANK), "red, highest", 1).after
    after = Decision(drafted).after
    assert after.markers == (1, 0, 0, 0)
    assert harbor().to_move(after) == YOU


def test_the_icon_reached_is_resolved_before_the_next_draft():
    facts = {"track.3.space.2": "ship", "track.3.space.2.sizes": "1 3"}
    after = advance("blue", (0, 0, 1, 0), facts).after
    assert after.icons == (Icon(kind="ship", sizes=(1, 3)),)
    assert harbor().to_move(after) == AUTOMA


@pytest.mark.parametrize(("colour", "markers"), [("red", (1, 2, 0, 0)), ("green", (1, 2, 0, 0))])
def test_a_linked_icon_waits_for_both_tracks(colour, markers):
    assert advance(colour, markers, LINK).after.icons == ()


@pytest.mark.parametrize(("colour", "markers"), [("red", (1, 4, 0, 0)), ("green", (2, 2, 0, 0))])
def test_a_linked_icon_resolves_when_the_second_track_arrives(colour, markers):
    assert advance(colour, markers, LINK).after.icons == (Icon(kind="person"),)


@pytest.mark.parametrize("colour", ["red", "green"])
def test_ruling_a_linked_icon_resolves_only_once(colour):
    assert advance(colour, (2, 3, 0, 0), LINK).after.icons == ()


def test_one_advance_can_reach_its_own_icon_and_a_link_on_each_side():
    lower = {"link.2.1.first": "3", "link.2.1.second": "1", "link.2.1.icon": "building"}
    facts = LINK | lower | {"link.2.2.first": "no more", "track.2.space.3": "colonist"}
    icons = advance("green", (2, 2, 1, 0), facts).after.icons
    assert [icon.kind for icon in icons] == ["colonist", "person", "building"]


def test_the_last_two_tracks_have_links_too():
    facts = {key.replace("link.1.", "link.3."): value for key, value in LINK.items()}
    assert advance("yellow", (0, 0, 2, 2), facts).after.icons == (Icon(kind="person"),)


def test_a_ship_icons_sizes_are_asked_for_unless_there_is_only_one():
    facts = {"track.1.space.1": "ship", "ship-sizes": "1"}
    assert advance("red", (0, 0, 0, 0), facts).after.icons == (Icon(kind="ship"),)
    assert question_in(table(facts | {"ship-sizes": "2"}, due="red")).key == "track.1.space.1.sizes"


@pytest.mark.parametrize("marker", [23, 24])
def test_no_track_is_longer_than_the_sheet_can_list(marker):
    facts = {"track.1.space.24": "nothing"}
    assert advance("red", (marker, 0, 0, 0), facts).move.space == 24


def test_a_marker_corrected_to_beyond_the_end_asks_about_no_further_space():
    assert advance("red", (5, 0, 0, 0), {"track.1.space.3": "end"}).move.space == 5


def test_links_are_not_asked_about_until_both_tracks_have_moved():
    assert advance("red", (3, 0, 0, 0), BLANK).move.space == 4
    assert question_in(table(BLANK, due="green", markers=(3, 0, 0, 0))).key == "link.1.1.first"


def test_ruling_a_marker_at_the_end_stays_and_resolves_nothing():
    facts = {"track.1.space.2": "colonist", "track.1.space.3": "end"}
    after = advance("red", (2, 0, 0, 0), facts).after
    assert (after.markers, after.icons) == ((2, 0, 0, 0), ())


@pytest.mark.parametrize(
    ("track", "space", "cause"),
    [(2, 1, "red track advances"), (1, 4, "by one space"), (1, 3, "end of its track")],
)
def test_illegal_advances_name_their_cause(track, space, cause):
    position = table({"track.1.space.3": "end"}, due="red", markers=(2, 0, 0, 0))
    with pytest.raises(IllegalMoveError, match=cause):
        harbor().play(position, Advance(seat=AUTOMA, track=track, space=space))
