"""The automa's smaller numbers, each changed by itself."""

from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    always,
    company,
    decided,
    dice_rolled,
    position_in,
)
from tests.engine.games.indonesia.test_automa_acquisitions import buying, value_of
from tests.engine.games.indonesia.test_automa_mergers import auction, merging
from tests.engine.games.indonesia.test_automa_opening import founding
from tests.engine.games.indonesia.test_automa_research import studying


def rice_is_worth(seas, **settings):
    position = buying("rice0", company("shipping1", HUMAN, seas), cities="d2:2")
    return value_of("rice0", position, **settings)


def test_base_value():
    assert rice_is_worth("s1 s2", base_rice=6) == (6 - 2) * 2


def test_divisor_for_a_doubtful_connection():
    assert [rice_is_worth("s1", doubtful_divisor=n) for n in (1, 4)] == [2, 0.5]


def test_highest_die_for_a_city_on_two_seas():
    assert always(founding("one"), 4, two_seas_up_to=4).area == "b1"


def test_bid_bonus():
    own = company("rice0", ME, "a0")
    position = position_in("bids", own, offer="shipping1", cities="d2", purple={"slots": 2})
    assert dice_rolled(position, *[2] * 6, bid_bonus=3) == [6]


def test_highest_die_that_underbids_a_human():
    assert decided(position_in("bids", bids={HUMAN: 10}), 4, bid_falls_up_to=4).amount == 6


def test_doubled_seas_that_a_merger_may_leave():
    lines = company("shipping0", ME, "s0 s1"), company("shipping1", ME, "s0 s1 s2")
    assert always(merging(*lines, company("rice0", ALLY, "a0")), doubled_seas=2).do == "merge"


def test_dice_saved_on_a_safe_company():
    assert dice_rolled(auction(40, level=1), safe_dice=0) == [2]


def test_slots_before_it_researches_its_bid():
    assert decided(studying(), 1, slots_for_bid_track=1).track == "bid"
