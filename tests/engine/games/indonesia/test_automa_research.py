"""Research, clause by clause."""

import pytest

from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    always,
    company,
    decided,
    dice_rolled,
    explained,
    line_of,
    position_in,
)


def studying(*companies, offer="oil4 rubber4", era="A", cities="", **levels):
    return position_in("research", *companies, offer=offer, era=era, cities=cities, purple=levels)


def test_in_the_last_round_it_raises_its_hull():
    assert always(studying(offer="oil4", era="C")).track == "hull"
    assert decided(studying(offer="oil4", era="C", hull=5), 6).track == "slots"


def test_before_a_new_era_it_takes_a_slot_unless_it_has_one_or_can_merge():
    rice = company("rice0", ME, "a0"), company("rice2", HUMAN, "a2")
    assert always(studying(*rice, offer="oil4")).track == "slots"
    assert line_of("research.step.new-era", studying(*rice, offer="oil4"))
    for levels in ({"slots": 2}, {"mergers": 2}):
        assert not line_of("research.step.new-era", studying(*rice, offer="oil4", **levels))


def test_before_a_new_era_it_takes_a_slot_with_nothing_to_merge_but_no_sixth():
    assert always(studying(company("rice0", ME, "a0"), offer="oil4"), 1).track == "slots"
    five = [company(f"rice{n}", ME, f"a{n}") for n in range(5)]
    assert always(studying(*five, offer="oil4", slots=5), 1).track == "bid"


def test_before_a_new_era_one_merger_within_its_level_is_enough():
    others = company("rice2", HUMAN, "a2"), company("rice3 rice4", ALLY, "a4")
    position = studying(company("rice0", ME, "a0"), *others, offer="oil4", mergers=2)
    assert dice_rolled(position, 6) == [1]


@pytest.mark.parametrize(("face", "helped"), [(1, None), (2, HUMAN), (3, None)])
def test_it_raises_a_hull_on_a_die_above_one_up_to_the_goods_gained(face, helped):
    rice, line = company("rice0", ME, "a0 c0 c1 c2"), company("shipping0", HUMAN, "s0 s0")
    assert decided(studying(rice, line, cities="d0:3 b0"), face, 6).beneficiary == helped


def test_its_own_hull_needs_no_beneficiary():
    rice, line = company("rice0", ME, "a0 c0 c1 c2"), company("shipping0", ME, "s0 s0")
    move = decided(studying(rice, line, cities="d0:3 b0"), 2)
    assert (move.track, move.beneficiary) == ("hull", None)


@pytest.mark.parametrize(("hull", "dice"), [(1, [1, 1]), (5, [1])])
def test_a_gain_of_one_good_is_rolled_for_in_vain_and_the_top_hull_not_at_all(hull, dice):
    rice, line = company("rice0", ME, "a0 c0 c1 c2 c3 c4"), company("shipping0", HUMAN, "s0")
    position = studying(rice, line, cities="d0:3 b0:3").with_player(HUMAN, hull=hull)
    assert dice_rolled(position, 2, 6) == dice


def test_of_several_hulls_it_weighs_the_one_that_gains_most():
    lines = company("shipping0", HUMAN, "s0 s0"), company("shipping1", ALLY, "s1")
    position = studying(company("rice0", ME, "b0 c0 c1 c2 c3"), *lines, cities="d0:3 a0 d1:2")
    assert always(position, 2).beneficiary == HUMAN


def test_goods_that_would_sell_at_no_profit_do_not_count_for_hull():
    line = company("shipping0", HUMAN, "s0 s0 s1 s1 s2 s2 s3 s3")
    position = studying(company("rice0", ME, "a0 c0 c1 c2"), line, cities="d3:3 a3")
    assert decided(position, 2).track == "slots"


RICE, SHIPS = company("rice0", ME, "a0"), company("shipping0", ME, "s0")
LONG, RIVAL = company("shipping0", ME, "s0 s1 s2"), company("rice2", HUMAN, "a2")
PAIR = company("rice2 rice3", HUMAN, "a2")
SPICE, FERRY = company("spice2", HUMAN, "a2"), company("shipping0", HUMAN, "s0")


@pytest.mark.parametrize(
    ("face", "position", "track"),
    [
        (1, studying(slots=2), "bid"),
        (1, studying(), None),
        (1, studying(slots=2, bid=5), None),
        (2, studying(RICE), "slots"),
        (2, studying(), None),
        (3, studying(RICE, RIVAL), "mergers"),
        (3, studying(RICE, RIVAL, mergers=2), None),
        (3, studying(RICE, RIVAL, cash=39), None),
        (3, studying(RICE, RIVAL, cash=40), "mergers"),
        (3, studying(RICE, RIVAL, company("rice3 rice4", ALLY, "a4")), "mergers"),
        (3, studying(RICE, SPICE), None),
        (3, studying(RICE, SPICE, era="B"), "mergers"),
        (3, studying(RICE, SPICE, offer="oil4", slots=2), "mergers"),
        (3, studying(RICE, PAIR, mergers=2), None),
        (3, studying(RICE, PAIR, mergers=2, slots=2), "mergers"),
        (4, studying(SHIPS, slots=2), "expansion"),
        (4, studying(LONG, slots=2), None),
        (4, studying(SHIPS, RICE, slots=2), None),
        (4, studying(SHIPS), None),
        (4, studying(SHIPS.but(places=("s0", "s1")), slots=2), None),
        (4, studying(LONG, company("shipping4", ME, "s4"), slots=2), "expansion"),
        (4, studying(RICE, FERRY, cities="b0", slots=2), "expansion"),
        (4, studying(RICE, FERRY, company("rice2", ALLY, "c2"), cities="b0", slots=2), None),
        (5, studying(LONG, RIVAL, cities="d0"), "hull"),
        (5, studying(LONG, RIVAL, cities="d1"), None),
        (5, studying(LONG, RIVAL, company("oil5", ALLY, "a5"), cities="d0"), "hull"),
        (5, studying(LONG, company("rice2", HUMAN, "a2 c2"), cities="d0 d2", hull=2), "hull"),
        (
            5,
            studying(LONG.but(owner=ALLY), company("shipping5", ME, "s5"), RIVAL, cities="d0"),
            None,
        ),
        (5, studying(RICE), None),
        (6, studying(), "slots"),
        (6, studying(slots=2), "mergers"),
    ],
)
def test_the_research_die_and_its_rerolls(face, position, track):
    move, reasons = explained(position, face, 6)
    rolls = sum(bool(reason.dice) for reason in reasons)
    assert (move.track if rolls == 1 else None) == track


def test_if_every_face_is_rerolled_it_raises_its_lowest_track_or_declines():
    top = {"slots": 5, "mergers": 5, "bid": 5}
    assert always(studying(hull=3, expansion=2, **top)).track == "expansion"
    assert always(studying(hull=5, expansion=5, **top)).do == "pass"
