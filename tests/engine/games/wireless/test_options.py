"""Where each move may go."""

import pytest

from engine.games.wireless import joining
from engine.games.wireless.position import Tile
from engine.games.wireless.rules import options
from tests.engine.games.wireless.tables import Table, turn

TILE = Tile(kind="technology")


def in_play(facts=None, **changes):
    """Return the sheet and a position after the setup."""
    played = turn("funding", facts, **changes)
    return played.game.sheet(played.position), played.position


@pytest.mark.parametrize(
    ("action", "locations"),
    [("installation", [3, 4]), ("transmission", [9]), ("modulation", [1, 2]), ("funding", [])],
)
def test_each_action_has_the_locations_of_its_side(action, locations):
    state = in_play(face_down=(3, 4, 10), laid=(1, 2, 9), stations_left=7)
    assert options.can_act(*state, action)
    assert [*options.action_locations(*state, action)] == locations


def test_an_action_without_its_piece_has_no_location():
    state = in_play(stations_left=0, credits=0)
    assert not options.action_locations(*state, "installation")
    assert not options.can_act(*state, "funding")


def test_the_players_pieces_matter_only_where_the_automa_may_yet_install():
    _, position = in_play(face_down=(3, 4), marked=(4,))
    assert options.locations_to_mark(position) == [3]
    assert options.locations_to_mark(position.but(turns_left=1)) == []
    assert options.locations_to_mark(position.but(stations_left=0)) == []


def test_only_a_modulation_advances_the_link():
    assert [n for n in range(1, 15) if options.may_link(n)] == [*range(1, 8)]


def test_a_tile_needs_a_free_space_and_earns_a_patent_on_an_action_box():
    state = in_play(columns={1: (TILE, TILE), 2: (TILE,)})
    assert options.open_columns(*state) == [2, 3]
    assert [options.earns_patent(*state, column) for column in (2, 3)] == [True, False]
    assert options.earns_patent(*in_play({"columns": "4"}), 4) is None


def test_the_credits_that_left_its_board_are_in_the_credit_area():
    assert options.credits_placed(in_play(credits=5)[1]) == 2


def test_a_joined_game_skips_only_the_setup():
    joined = joining.past_setup(Table().position)
    assert (joined.phase, joined.turn) == ("play", joined.player)
    _, position = in_play()
    assert joining.past_setup(position) == position
