"""A shipping company's expansion, clause by clause."""

from random import Random

import pytest

from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from tests.engine.games.indonesia.strait import (
    HUMAN,
    ME,
    always,
    company,
    position_in,
    traced,
)
from tests.playing import game_of


def operating(*companies, **more):
    return position_in("operations", *companies, **more)


def ships(*others, at="s2", **more):
    done = [other.but(has_operated=True) for other in others]
    return " ".join(always(operating(company("shipping2", ME, at), *done, **more)).expand)


def test_a_line_with_its_own_production_heads_for_the_most_demand():
    own = company("rice2", ME, "a2")
    assert ships(own, cities="d1 d3:2") == "s3"
    assert ships(own, cities="d0:3 d3:2", purple={"expansion": 2}) == "s1 s0"


def test_new_demand_for_its_own_goods_comes_before_the_longest_connection():
    assert ships(company("rice2", ME, "a2"), cities="d0 d3:3") == "s3"


def test_of_equal_demand_a_line_heads_for_the_bigger_city():
    own, cities = company("rice2", ME, "a2"), "d0:3 d1 d3:2 d4:2"
    assert ships(own, cities=cities, purple={"expansion": 2}) == "s1 s0"


def test_a_line_wins_new_demand_by_the_fewest_ships():
    others = company("rice2", ME, "a2"), company("oil1", HUMAN, "a1")
    assert ships(*others, cities="d4", era="C", purple={"expansion": 3}).startswith("s3 s4")


def test_a_line_looks_past_this_operation_only_as_far_as_the_nearest_new_city():
    assert ships(company("rice2", ME, "a2"), cities="d0:3 d3") == "s3"


def test_a_line_heads_for_the_nearest_new_city_though_one_operation_cannot_reach_it():
    others = company("rice2", ME, "a2"), company("oil1", HUMAN, "a1")
    assert ships(*others, cities="d2 d4", era="B") == "s3"


def test_a_line_heads_for_no_demand_beyond_its_ship_limit():
    assert ships(company("rice1", ME, "a1"), at="s1", cities="d4", purple={"expansion": 2}) == ""


def test_of_equal_demand_both_ways_the_later_preferences_decide():
    assert ships(company("rice2", ME, "a2"), cities="d0 d1 d3", offer="oil4") == "s3"


@pytest.mark.parametrize(
    ("producers", "cities", "offer", "clause"),
    [
        pytest.param("a2 a3", "d1", "", "connects", id="a connection before a new producer"),
        pytest.param("a2 a1", "d2 d3:3", "", "new-producer", id="a new producer before a new city"),
        pytest.param("a2 a4", "d2 d1:2 d3", "", "new-city", id="a city before a nearer producer"),
        pytest.param("", "", "oil0 oil4", "near-deed", id="nearer to a deed on offer"),
    ],
)
def test_the_order_of_preferences_on_a_route(producers, cities, offer, clause):
    line = company("shipping2", ME, "s2")
    others = [company(f"rice{area[1]}", HUMAN, area) for area in producers.split()]
    move, trace = traced(operating(line, *others, cities=cities, offer=offer, era="B"))
    assert (move.expand, trace.decided[-1]) == (("s1",), f"shipping.sea.{clause}")


def test_a_line_builds_the_longest_connection_within_its_limit():
    rival = company("rice2", HUMAN, "a2")
    assert ships(rival, cities="d0 d3:3") == "s1"
    assert ships(rival, cities="d1 d5:3") == "s1"


def test_on_its_route_a_line_first_connects_a_producer_with_a_city():
    assert ships(company("rice1", HUMAN, "a1"), cities="d2 d3:3") == "s1"


def test_a_line_with_neither_goes_for_the_city_first():
    assert ships(company("rice1", HUMAN, "a1"), cities="d3") == "s3"


def test_a_line_then_takes_the_biggest_new_producer_or_city():
    small, big = company("rice1", HUMAN, "a1"), company("oil3", HUMAN, "a3 c3")
    assert ships(small, big, cities="d2") == "s3"
    assert ships(company("rice2", HUMAN, "a2"), cities="d1:2 d3") == "s1"


def test_of_several_producers_or_cities_on_a_sea_the_biggest_counts():
    producers = [company("rice1", HUMAN, "a1 c1"), company("oil3", HUMAN, "a3 c3 c4")]
    assert ships(*producers, company("rice3", HUMAN, "b3"), cities="d2") == "s3"
    assert ships(company("rice2", HUMAN, "a2"), cities="d1:2 d3:3 a3") == "s3"


def test_a_new_city_or_producer_alone_is_worth_a_ship():
    assert ships(cities="d3") == "s3"
    assert ships(company("rice1", HUMAN, "a1")) == "s1"


@pytest.mark.parametrize(("deed", "added"), [("oil2", "s4"), ("oil1", "")])
def test_a_line_nears_no_deed_beyond_its_ship_limit(deed, added):
    assert ships(at="s5", offer=deed) == added


def test_a_line_then_nears_a_producer_on_the_map_before_one_on_offer():
    assert ships(company("rice0", HUMAN, "a0"), offer="oil4") == "s1"
    assert ships(offer="oil4") == "s3"


def test_a_line_ignores_what_the_automa_connects_already_and_stops():
    other, rival = company("shipping0", ME, "s0 s1 s2"), company("rice2", HUMAN, "a2")
    assert ships(other, rival, cities="d0 d3") == "s3"
    assert ships(other, rival, cities="d0") == ""


def test_a_line_in_two_pieces_joins_them_to_reach_a_city():
    line = company("shipping0 shipping3", ME, "s0 s2")
    own = company("rice0", ME, "a0", has_operated=True)
    assert always(operating(line, own, cities="d2 d3:3")).expand == ("s1",)


def test_on_the_real_map_a_line_builds_the_shortest_chain_that_its_ship_limit_allows():
    game, random = game_of("indonesia"), Random(5)
    isles, built = game.isles, 0
    deeds = [deed for deed in isles.deeds if isles.deeds[deed].kind == "shipping"]
    deed = max(deeds, key=lambda deed: isles.ship_limit([deed], "C"))
    rice = next(d for d in isles.deeds if isles.deeds[d].kind == "rice")
    coastal = [area for area in isles.areas if isles.coast[area]]

    def chain(seas):
        steps = isles.sail(isles.coast[area], frozenset(seas))
        return min((steps[sea] for sea in isles.coast[city] if sea in steps), default=None)

    for _ in range(200):
        first, (area, city) = random.sample(isles.seas, 2), random.sample(coastal, 2)
        lines = {frozenset(first)}
        for _ in range(isles.ship_limit([deed], "C") - len(first)):
            lines |= {line | {sea} for line in lines for at in line for sea in isles.water[at]}
        lengths = {chain(line) for line in lines} - {None}
        if lengths and chain(first) is None:
            line = company(deed, ME, " ".join(first), kind="shipping")
            rival = company(rice, HUMAN, area, kind="rice")
            position = operating(line, rival, era="C", purple={"expansion": 5})
            move = game.decide(position.but(cities={city: 1}), Trace(game.settings, Chance("")))
            assert chain([*first, *move.expand]) == min(lengths)
            built += 1
    assert built > 20


def test_a_line_at_its_ship_limit_adds_none():
    line, own = company("shipping2", ME, "s0 s1 s2"), company("rice2", ME, "a2", has_operated=True)
    move, trace = traced(operating(line, own, cities="d3"))
    assert (move.expand, trace.decided) == ((), ["shipping.full"])
    assert ships(own, at="s0 s1 s2", cities="d3", era="B") == "s3"
