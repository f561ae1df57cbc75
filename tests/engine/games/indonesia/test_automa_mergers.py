"""Announcing, bidding and siap faji, clause by clause."""

from itertools import combinations
from random import Random

import pytest

from engine.errors import IllegalMoveError
from engine.games.indonesia.position import Removal
from engine.games.indonesia.rules.siap_faji import partly_removed
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    OTHER,
    after,
    always,
    company,
    decided,
    dice_rolled,
    explained,
    line_of,
    position_in,
    strait,
    with_humans,
)

LINE = company("shipping0", OTHER, "s0 s1 s2 s3 s4 s5")
CITIES = "d0 d1 d2 d3 d4 d5"


def merging(*companies, cash=200, **more):
    more = {"cities": CITIES, "yellow": {"hull": 5}} | more
    return position_in(
        "mergers", *companies, purple={"mergers": 2, "slots": 3, "cash": cash}, **more
    )


def rice(first=ME, second=HUMAN):
    return company("rice0", first, "a0"), company("rice2", second, "a2")


def test_it_opens_with_the_lowest_bid_but_a_self_merger_with_the_highest():
    assert always(merging(*rice(), LINE)).bid == 40
    assert always(merging(*rice(ME, ME), LINE, cash=201)).bid == 200


def test_near_the_end_of_the_game_it_merges_only_its_own():
    ending = {"era": "C", "offer": "oil4 rubber4"}
    assert always(merging(*rice(), LINE, **ending)).do == "pass"
    assert always(merging(*rice(ME, ME), LINE, **ending)).do == "merge"
    plenty = "oil3 oil4 rubber3 rubber4 spice3 spice4"
    assert always(merging(*rice(), LINE, era="C", offer=plenty)).do == "merge"


@pytest.mark.parametrize(("more", "do"), [("", "pass"), ("spice5", "merge")])
def test_three_free_slots_end_the_game_if_they_can_leave_only_the_commonest_kind(more, do):
    offer = f"oil3 oil4 oil5 rubber3 rubber4 spice4 {more}"
    assert always(merging(*rice(), LINE, era="C", offer=offer)).do == do


@pytest.mark.parametrize(
    ("owners", "cash", "do"),
    [((HUMAN, ALLY), 241, "pass"), ((HUMAN, ALLY), 240, "merge"), ((ME, HUMAN), 900, "merge")],
)
def test_a_richer_human_deters_a_merger_of_two_opponents(owners, cash, do):
    assert always(merging(*rice(*owners), blue={"cash": cash})).do == do


def test_a_richer_human_who_cannot_bid_deters_nothing():
    full = company("oil5", HUMAN, "a5")
    assert always(merging(*rice(ALLY, OTHER), full, blue={"cash": 900})).do == "merge"


def test_more_shippable_tokens_come_first_then_their_value():
    oil = company("oil3", ALLY, "a3"), company("oil5", OTHER, "a5")
    assert always(merging(*rice(), *oil, LINE)).companies == ("oil3", "oil5")
    for place, chosen in (("a0 b0", ("rice0", "rice2")), ("c0 c1 c2", ("oil3", "oil5"))):
        grown = company("rice0", ME, place), company("rice2", HUMAN, "a4")
        assert always(merging(*grown, *oil, LINE)).companies == chosen


def test_worked_example_five_rice_on_one_ship_of_hull_two_count_two():
    five = company("rice0", ME, "a0 c0 c1 c2"), company("rice4", HUMAN, "c4")
    position = merging(*five, company("shipping0", OTHER, "s0"), cities="d0:3", yellow={"hull": 2})
    assert line_of("merger.pairs", position).rows[0].cells[1] == "2 saleable goods, worth 40"


def test_a_higher_value_comes_before_profit():
    near = company("rice0", ME, "a0"), company("rice1", HUMAN, "a1")
    far = company("spice4", ALLY, "a4"), company("spice5", OTHER, "a5")
    assert always(merging(*near, *far, LINE, cities="d0:2")).companies == ("spice4", "spice5")


def test_why_lists_each_merger_with_what_struck_it_out():
    oil = company("oil3", ALLY, "a3"), company("oil5", HUMAN, "a5")
    spice = company("spice1", ME, "a1"), company("spice4", ALLY, "a4")
    rows = line_of("merger.pairs", merging(*rice(), *spice, *oil, LINE, blue={"cash": 900})).rows
    struck = {row.marks: row.cells[-1] for row in rows}
    assert struck["a3", "a5"] == "Blue could bid, and has over 20% more cash"
    assert ("4 other pairs", "There is no siap faji in era A") in [row.cells for row in rows]
    assert [row.marks for row in rows if row.is_chosen] == [("a1", "a4")]


def test_equal_mergers_are_told_apart_by_profit():
    far = company("rice5", ALLY, "a5")
    assert always(merging(*rice(), far, LINE, cities="d0 d1")).companies == ("rice0", "rice2")


@pytest.mark.parametrize(
    ("mine", "theirs", "owner", "do"),
    [
        ("s0 s1", "s1 s2", HUMAN, "merge"),
        ("s0 s1", "s0 s1 s2", ME, "pass"),
        ("s0 s1", "s4 s5", HUMAN, "pass"),
        ("s0 s1", "s4 s5", ME, "merge"),
    ],
)
def test_shipping_mergers_need_little_overlap_and_a_longer_route(mine, theirs, owner, do):
    lines = company("shipping0", ME, mine), company("shipping1", owner, theirs)
    assert always(merging(*lines, company("rice0", ALLY, "a0"))).do == do


def test_the_longest_route_counts_only_ships_that_are_there_and_needs_a_producer():
    lines = company("shipping0", ME, "s0"), company("shipping1", HUMAN, "s1")
    assert always(merging(*lines, company("rice0", ALLY, "a0"), cities="d1")).do == "merge"
    assert always(merging(*lines)).do == "pass"


def test_equal_shipping_mergers_are_told_apart_by_their_fees():
    lines = [company(f"shipping{n}", ALLY if n % 2 else ME, f"s{n}") for n in (0, 1, 4, 5)]
    producers = company("rice0", OTHER, "a0"), company("oil4", OTHER, "a4 c4")
    position = merging(*lines, *producers, cities="d1 d5:2").with_player(ME, hull=2)
    assert always(position).companies == ("shipping4", "shipping5")


def test_overlap_counts_the_ships_of_its_other_lines_too():
    lines = company("shipping0", ME, "s0 s1"), company("shipping1", HUMAN, "s1 s2")
    third = company("shipping2 shipping3", ME, "s2")
    assert always(merging(*lines, third, company("rice0", ALLY, "a0"))).do == "pass"


def auction(bid, *companies, level=2, **more):
    """The human has opened, for two rice areas worth 20 a round unless said otherwise."""
    companies = companies or (*rice(), LINE)
    seats = {"blue": {"mergers": 2, "cash": 500}, "yellow": {"hull": 5}} | more
    order = (HUMAN, ME, ALLY, OTHER)
    position = position_in("mergers", *companies, turn=HUMAN, order=order, cities=CITIES, **seats)
    move = {"do": "merge", "companies": [c.id for c in companies[:2]], "bid": bid}
    return after(position, move)[0].with_player(HUMAN, mergers=level)


def test_it_rolls_bid_over_income_rounded_up_and_raises_one_step():
    assert dice_rolled(auction(40)) == [2]
    assert dice_rolled(auction(42), 1) == [1, 3]
    assert decided(auction(40), 4, 4).bid == 42
    assert decided(auction(40), 1, 5).do == "pass"


def test_one_die_less_when_no_human_could_merge_it_again():
    assert dice_rolled(auction(40, level=1)) == [1]


def test_no_die_less_while_one_of_several_humans_could_merge_it_again():
    assert dice_rolled(with_humans(auction(40), HUMAN, ALLY)) == [2]


def test_with_no_dice_left_it_raises():
    move, reasons = explained(auction(40, level=1), expected_fees=0)
    assert (move.bid, any(reason.dice for reason in reasons)) == (42, False)


def test_with_no_income_it_passes():
    assert always(auction(40, *rice())).do == "pass"


def test_the_smallest_income_is_still_rolled_for():
    position = auction(40, *rice(), company("shipping0", OTHER, "s0"))
    assert dice_rolled(position, expected_fees=19) == [40]


def test_shipping_income_is_five_for_each_ship_use():
    lines = company("shipping0", ME, "s0 s1"), company("shipping2", HUMAN, "s2")
    position = auction(30, *lines, company("rice0", ALLY, "a0 c0"), purple={"hull": 2})
    assert "earn 15 " in line_of("income.estimate.shipping", position).text


def test_siap_faji_income_counts_the_areas_that_it_would_keep():
    pair = company("rice0", ME, "a0 b0"), company("spice2", HUMAN, "a2 b2")
    position = auction(100, *pair, LINE, era="B", purple={"cash": 200})
    assert "earn 50 " in line_of("income.estimate.siap-faji", position).text


def test_shipping_income_leaves_out_what_other_lines_carry():
    lines = company("shipping1", ME, "s4"), company("shipping2", HUMAN, "s5")
    assert always(auction(20, *lines, LINE, company("rice0", ALLY, "a0")), 1, 1).do == "pass"


def test_siap_faji_income_leaves_out_areas_beside_other_siap_faji():
    pair = company("rice0", ME, "a0 b0"), company("spice2", HUMAN, "a2 b2")
    other = company("rice1 spice1", ALLY, "c0 c1 c2", kind="siap-faji")
    position = auction(100, *pair, other, LINE, era="B", purple={"cash": 200})
    assert always(position, 1, 1).do == "pass"


def test_siap_faji_income_is_that_of_the_western_of_equal_areas():
    pair = company("rice0", ME, "a0"), company("spice4", HUMAN, "a4")
    position = auction(50, *pair, company("shipping0", OTHER, "s0"), era="B")
    assert always(position, 1, 1).do == "raise"


def test_automas_collude_once_every_human_is_out():
    raised = after(auction(40), {"do": "raise", "bid": 42})[0]
    assert decided(raised, 1, 1, 1).do == "raise"
    assert always(raised.with_player(HUMAN, cash=43)).do == "pass"
    assert always(raised.but(auction=raised.auction.but(out=(HUMAN,)))).do == "pass"


def test_one_roll_for_each_step_of_a_humans_raise_intimidates_all_automas():
    position = auction(46)
    assert dice_rolled(position, 1, 1, 5) == [3]
    following = strait().play(position, decided(position, 1, 1, 5)).position
    assert (following.turn, always(following).do, dice_rolled(following)) == (ALLY, "pass", [])
    assert strait().record_move(decided(position, 6)) == {"seat": ME, "do": "pass"}


def test_by_house_rule_only_a_raise_intimidates_and_no_opening_bid():
    position = auction(46)
    reasons = explained(position, opening_bid_intimidates=False)[1]
    assert reasons[0].clause == "income.estimate.production"
    calls = (*position.auction.calls, (HUMAN, 1))
    raised = position.but(auction=position.auction.but(calls=calls))
    assert decided(raised, 6, opening_bid_intimidates=False).intimidated


def test_intimidation_is_not_rolled_twice_for_one_raise():
    following = after(auction(46), {"do": "pass"})[0]
    assert dice_rolled(following) == [3]
    assert explained(following)[1][0].clause == "income.estimate.production"


def shrinking(areas, keep, *others, **more):
    new = company("rice0 spice0", ME, areas, kind="siap-faji")
    removal = Removal(company="rice0", keep=keep, announcer=ME)
    return position_in("removal", new, *others, removal=removal, **more)


def test_siap_faji_keeps_the_most_seas():
    assert always(shrinking("a0 b0", 1, cities="d0")).areas == ("a0",)


def test_siap_faji_then_keeps_what_is_closer_to_a_city():
    assert always(shrinking("a0 a3", 1, cities="d4")).areas == ("a0",)


def test_siap_faji_then_keeps_what_opponents_could_claim():
    assert always(shrinking("a0 a2", 1, company("oil2", ALLY, "c2"), cities="d1")).areas == ("a0",)


def test_siap_faji_counts_where_a_deed_on_offer_could_start_as_claimable():
    assert always(shrinking("a0 a2", 1, cities="d1", offer="oil2"), 1).areas == ("a0",)


def test_siap_faji_counts_an_inland_area_as_farther_than_any_coast():
    position = shrinking("a0 b0 c0", 2, cities="d5")
    assert {always(position, face).areas for face in (1, 6)} == {("c0",)}


def test_siap_faji_then_rolls_from_the_west():
    position = shrinking("a0 a2", 1, cities="d1")
    assert [always(position, face).areas for face in (1, 6)] == [("a2",), ("a0",)]


def test_siap_faji_rolls_only_among_the_areas_in_question():
    assert always(shrinking("a0 a2 b4", 2, cities="d1"), 3).areas == ("a2",)


def test_siap_faji_replans_around_an_overruled_removal():
    move = always(shrinking("a0 b0 a1 b1 a2", 2, cities="d0"), 1, placed=["a1"])
    assert move.areas == ("a1", "b1", "a2")


def test_siap_faji_goes_on_when_an_overruled_removal_was_a_whole_zone():
    assert always(shrinking("a0 b3 c2", 1, cities="d2"), placed=["c2"]).areas == ("c2", "a0")


def best_to_keep(position, gone):
    """Return the best sets of areas to keep, by trying every removal on the referee."""
    isles, areas = strait().isles, set(position.companies["rice0"].places)
    ranks = {}
    for kept in map(frozenset, combinations(sorted(areas - set(gone)), position.removal.keep)):
        try:
            partly_removed(isles, position, [*gone, *areas - kept - set(gone)])
        except IllegalMoveError:
            continue
        away = sum(min(7, isles.chain_length(isles.coast["d1"], isles.coast[a])) for a in kept)
        ranks[kept] = -len(isles.coast_of(kept)), away
    return [kept for kept in ranks if ranks[kept] == min(ranks.values())]


def test_siap_faji_with_dice_of_one_keeps_the_western_of_the_best_sets_after_any_overruling():
    isles, random = strait().isles, Random(4)
    for _ in range(120):
        areas = random.sample(
            [f"{row}{n}" for row in "abc" for n in range(4)], random.randint(4, 9)
        )
        position = shrinking(" ".join(areas), len(areas) // 2, cities="d1")
        gone = areas[: random.randint(0, 2)]
        if best := best_to_keep(position, gone):
            kept = set(areas) - set(decided(position, *[1] * 9, placed=gone).areas)
            assert kept in best
            # More than six areas in question do not fit the die.
            if len(frozenset.union(*best) - frozenset.intersection(*best)) <= 6:
                assert kept == min(best, key=lambda each: sorted(map(isles.eastness.get, each)))


def test_siap_faji_search_finds_exactly_the_best_of_all_removals():
    isles, random, rival = strait().isles, Random(1), company("oil2", ALLY, "c2")
    for _ in range(25):
        areas = random.sample([a for a in isles.areas[:20] if a not in ("c2", "d1")], 8)
        position, ranks = shrinking(" ".join(areas), 4, rival, cities="d1"), {}
        for kept in map(frozenset, combinations(areas, 4)):
            try:
                partly_removed(isles, position, [*set(areas) - kept])
            except IllegalMoveError:
                continue
            away = sum(min(7, isles.chain_length(isles.coast["d1"], isles.coast[a])) for a in kept)
            ranks[kept] = -len(isles.coast_of(kept)), away, -len(kept & {*isles.land["c2"]})
        best = {kept for kept in ranks if ranks[kept] == min(ranks.values())}
        moves = (decided(position, source=str(n)) for n in range(12 * len(best)))
        assert {frozenset(areas).difference(move.areas) for move in moves} == best
