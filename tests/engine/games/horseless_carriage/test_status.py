"""What the boards show of a position, and who moves first in one that is entered by hand."""

import pytest

from engine.games.horseless_carriage import joining
from engine.games.horseless_carriage.rules import status
from tests.engine.games.horseless_carriage.tables import BOX, humans


@pytest.mark.parametrize(
    ("phase", "year", "clock", "is_last"),
    [("build", 6, 1, False), ("build", 7, 1, True), ("build", 3, 0, True), ("reveal", 3, 0, False)],
)
def test_a_card_that_runs_the_clock_out_leaves_one_more_year(phase, year, clock, is_last):
    assert status.is_last_year(humans(phase, year=year, clock=clock)) == is_last


def test_the_focus_track_is_empty_until_it_is_drawn_and_while_it_is_set():
    focus = "green", "blue", "red"
    assert status.slot_holders(humans("build", focus=focus)) == dict(enumerate(focus, 1))
    assert status.slot_holders(humans("focus", claims={"blue": 3})) == {3: "blue"}
    assert status.slot_holders(humans("order")) == {}


def test_a_niche_demands_the_minimum_and_one_more_for_every_two_steps_along_an_axis():
    position = humans("sell", minimums={"speed": 1})
    assert status.axis_demands(BOX, position, "speed") == (1, 1, 2, 2, 3, 3, 4, 4)
    assert status.niche_demands(BOX, position, "x5y3") == {"speed": 3, "range": 1}


def test_the_cards_so_far_are_those_of_this_year_and_any_that_is_played():
    position = humans("cards", year=1).with_company("red", spent=("red-17", "red-02"))
    ids = [card.id for card in status.cards_so_far(BOX, position, "red")]
    assert ids == ["red-01", "red-02", "red-03", "red-04", "red-17"]


def test_a_joined_game_skips_only_the_setup():
    assert joining.past_setup(humans("tracks")).phase == "research"
    assert joining.past_setup(humans("sell")) == humans("sell")


def test_slot_one_moves_first_in_a_joined_game_unless_a_seat_has_had_its_turn():
    position = humans("build", focus=("green", "blue", "red"))
    assert joining.with_first_turn(position).turn == "green"
    for begun in (position.but(done=("green",)), position.but(phase="sell")):
        assert joining.with_first_turn(begun) == begun
