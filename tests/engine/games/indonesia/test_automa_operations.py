"""The order of companies, deliveries and new areas, clause by clause."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from engine.games.indonesia import parts
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    OTHER,
    always,
    company,
    decided,
    position_in,
)


def operating(*companies, **more):
    return position_in("operations", *companies, **more)


def sold_to(position):
    (cities,) = {
        tuple(sorted(good.to for good in decided(position, source=str(n)).ship)) for n in range(3)
    }
    return " ".join(cities)


LINE = company("shipping0", HUMAN, "s0 s1 s2 s3 s4 s5")
RICE, OIL = company("rice0", ME, "a0"), company("oil1", ME, "a1")
RIVALS = company("rice3", ALLY, "a3"), company("oil4", ALLY, "a4")
OWN_LINE = LINE.but(owner=ME, has_operated=True)
BOUGHT = {"d3": {"rice": 2}}


def test_the_highest_contested_sale_comes_first_and_an_uncontested_one_later():
    assert decided(operating(RICE, OIL, LINE, *RIVALS, cities="d0")).company == "oil1"
    assert decided(operating(RICE, OIL, LINE, RIVALS[0], cities="d0")).company == "rice0"
    done = RIVALS[0].but(has_operated=True)
    assert decided(operating(RICE, OIL, LINE, done, cities="d0")).company == "oil1"


def test_ships_that_lengthen_a_route_come_before_ships_that_add_its_own_sales():
    longer = company("shipping4", ME, "s4"), company("oil4", HUMAN, "a4")
    rice = company("rice0", ME, "a0 c0"), company("shipping1", HUMAN, "s0 s1")
    position = operating(*longer, *rice, company("shipping0", ME, "s0"), cities="d1:2 d5")
    assert always(position).company == "shipping4"
    idle = position.with_company(longer[1].but(has_operated=True))
    assert always(idle).company == "shipping0"


def adding_its_own_sales(*others, cities):
    """Its line at s0 can add a sale of its rice, by a route that is no longer than before."""
    rice = company("rice0", ME, "a0 c0"), company("shipping1", HUMAN, "s0 s1")
    return operating(*rice, company("shipping0", ME, "s0"), *others, cities=f"d1:2 {cities}")


@pytest.mark.parametrize("oil", [company("oil4", HUMAN, "a4 c4"), company("oil4", ME, "a4")])
def test_ships_that_add_a_rivals_sale_or_none_come_after_those_that_add_its_own(oil):
    lines = company("shipping4", ME, "s4"), company("shipping5", ALLY, "s4 s5")
    assert always(adding_its_own_sales(oil, *lines, cities="d5:2"), 6).company == "shipping0"


@pytest.mark.parametrize(("ships", "cities"), [("s4 s4", "d4 d5"), ("s3", "d4")])
def test_a_route_is_lengthened_by_its_farthest_good_or_by_its_first(ships, cities):
    others = company("oil4", HUMAN, "a4 c4"), company("shipping4", ME, ships)
    assert always(adding_its_own_sales(*others, cities=cities), 1).company == "shipping4"


def test_a_rival_who_sells_to_other_cities_contests_nothing():
    lines = company("shipping0", HUMAN, "s0 s1"), company("shipping3", HUMAN, "s3")
    assert always(operating(RICE, OIL, *lines, RIVALS[0], cities="d0 d3")).company == "oil1"


def test_a_sale_that_breaks_even_is_no_loss():
    assert always(operating(RICE, OIL, LINE, RIVALS[0], cities="d3")).company == "rice0"


def test_of_two_losing_sales_the_smaller_loss_comes_first():
    position = operating(RICE, company("rice1", ME, "a1"), LINE, cities="d5")
    assert always(position, 1).company == "rice1"


def test_a_losing_sale_comes_last():
    oil = company("oil4", ME, "c4")
    assert decided(operating(RICE, oil, LINE, RIVALS[0], cities="d5")).company == "oil4"


def test_equal_companies_are_picked_by_die():
    assert [decided(operating(RICE, OIL), face).company for face in (1, 6)] == ["oil1", "rice0"]


def test_delivery_pays_other_seats_the_least():
    own = company("shipping1", ME, "s0 s1 s2", has_operated=True)
    assert [good.line for good in decided(operating(RICE, LINE, own, cities="d2")).ship] == [own.id]


def test_with_its_own_ships_it_takes_the_city_that_a_rival_is_closest_to():
    own = LINE.but(owner=ME, has_operated=True)
    assert sold_to(operating(RICE, own, cities="d0:3 d3")) == "d3"
    assert sold_to(operating(RICE, own, cities="d0 d3")) == "d0"
    assert sold_to(operating(RICE, own, RIVALS[0], cities="d0 d3")) == "d3"


def test_lower_fees_come_before_growing_a_city():
    lines = company("shipping0", ALLY, "s0"), company("shipping1", ME, "s1", has_operated=True)
    assert sold_to(operating(company("rice0", ME, "b0"), *lines, cities="d0 d1:3")) == "d1"


def test_a_city_cannot_grow_without_a_stone():
    rice, cities = company("rice1", ME, "a1"), "d0:2 d2 d4:3 d5:3 a5:3"
    assert sold_to(operating(rice, LINE, cities=cities, bought={"d0": {"rice": 1}})) == "d2"


def test_a_small_city_can_grow_when_only_the_largest_stones_are_gone():
    assert (
        sold_to(operating(company("rice1", ME, "a1"), OWN_LINE, cities="a0 d1:3 d3:3 d5:3")) == "a0"
    )


def test_a_city_can_grow_if_producers_yet_to_operate_can_meet_its_other_demand():
    rice, oil = company("rice1", ME, "a1"), company("oil4", ALLY, "a4")
    position = operating(rice, oil, OWN_LINE, cities="d1:3 d3:2", bought={"d3": {"rice": 1}})
    assert sold_to(position) == "d1"
    assert sold_to(position.with_company(company("oil5", ALLY, "a5"))) == "d3"


def test_it_fills_a_city_that_can_grow():
    rice, oil = company("rice1", ME, "a1"), company("oil4", ALLY, "a4", has_operated=True)
    for city in ("d0", "d2"):
        assert (
            sold_to(operating(rice, oil, LINE, cities="d0 d2", bought={city: {"oil": 1}})) == city
        )


@pytest.mark.parametrize(("rival", "city"), [("a0", "d3"), ("a4", "d1")])
def test_of_equally_close_cities_it_grows_the_one_farther_from_opponents(rival, city):
    rice, other = company("rice2", ME, "a2"), company("rice5", ALLY, rival)
    assert sold_to(operating(rice, other, LINE, cities="d1 d3")) == city


def test_it_prefers_an_automas_ships_then_the_poorest_seats():
    lines = [company(f"shipping{n}", seat, "s0") for n, seat in enumerate((HUMAN, ALLY, OTHER))]
    position = operating(RICE, *lines, cities="d0", blue={"cash": 1})
    for poorest, line in ((ALLY, "shipping1"), (OTHER, "shipping2")):
        assert decided(position.with_player(poorest, cash=50)).ship[0].line == line


def test_its_own_cash_does_not_make_its_own_ships_dearer():
    rice, dry = company("rice0", ME, "a0 c0 a5"), company("oil3", ALLY, "c3", has_operated=True)
    lines = OWN_LINE.but(places=("s0", "s1", "s2")), company("shipping5", ALLY, "s5")
    position = operating(rice, dry, *lines, cities="d0 d1 d2:3 d5", purple={"hull": 2, "cash": 150})
    assert sold_to(position) == "d2 d2 d5"


def test_it_delivers_to_the_fewest_cities():
    rice, oil = company("rice0", ME, "a0 c0 c1"), company("oil4", ALLY, "c4", has_operated=True)
    own = LINE.but(owner=ME, has_operated=True)
    move = decided(operating(rice, oil, own, cities="d0 d1:2 d4:3", purple={"hull": 5}))
    assert Counter(good.to for good in move.ship) == {"d4": 3}


def test_the_fewest_cities_and_then_the_fewest_ships_match_trying_every_sale():
    random, dry = Random(3), company("oil4", ALLY, "c4", has_operated=True)
    own = LINE.but(owner=ME, has_operated=True)
    for _ in range(20):
        sizes, goods = [random.randint(1, 3) for _ in range(6)], random.randint(2, 5)
        rice = company("rice0", ME, " ".join(["a0", "c0", "c1", "c2", "c3"][:goods]))
        cities = " ".join(f"d{n}:{size}" for n, size in enumerate(sizes))
        ship = decided(operating(rice, dry, own, cities=cities, purple={"hull": 5})).ship
        sales = (s for s in product(*(range(size + 1) for size in sizes)) if sum(s) == goods)
        best = min((6 - s.count(0), sum(n * k for n, k in enumerate(s, 1))) for s in sales)
        assert (len({good.to for good in ship}), sum(len(good.via) for good in ship)) == best


def test_it_buys_an_area_whose_good_could_be_shipped():
    rice, ships = company("rice0", ME, "a0"), company("shipping0", HUMAN, "s0 s0")
    sated = {"cities": "d0:2 b0", "bought": {"d0": {"rice": 2}, "b0": {"rice": 1}}}
    assert always(operating(rice, ships, **sated)).expand == ("c0",)
    assert always(operating(rice, ships.but(places=("s0",)), **sated)).expand == ()


def test_it_buys_an_area_on_a_new_sea_if_it_can_pay():
    assert always(operating(RICE)).expand == ("b0",)
    assert always(operating(RICE, purple={"cash": 19})).expand == ()


@pytest.mark.parametrize(
    ("areas", "cash", "bought"), [("a0", 201, 1), ("a0", 200, 0), ("a0 c0 c1", 201, 0)]
)
def test_a_rich_automa_buys_for_a_small_company(areas, cash, bought):
    position = operating(company("rice0", ME, areas), cities="b0 a1 b1", purple={"cash": cash})
    assert len(decided(position).expand) == bought


@pytest.mark.parametrize("cash", [100, 300])
def test_it_buys_no_area_in_the_last_round_unless_by_house_rule(cash):
    last = operating(RICE, era="C", offer="oil4 oil5", purple={"cash": cash})
    assert always(last).expand == ()
    assert always(last, buys_in_last_round=True).expand == ("b0",)
    assert always(last.but(era="B")).expand == ("b0",)
    assert always(last.but(offer=("oil4", "spice5"))).expand == ("b0",)


def test_a_free_area_is_taken_even_in_the_last_round():
    position = operating(RICE, company("shipping0", HUMAN, "s0"), cities="d0", era="C")
    assert always(position).expand == ("b0",)


def test_it_expands_towards_a_new_sea_or_else_an_opponent():
    rich, rice = {"cash": 300}, company("rice2", ME, "c2")
    assert always(operating(rice, cities="a2 b2 a1 b1", purple=rich)).expand == ("c3",)
    walls = " ".join(f"{row}{n}" for row in "ab" for n in range(6))
    position = operating(rice, company("oil0", HUMAN, "c0"), cities=walls, purple=rich)
    assert always(position).expand == ("c1",)


def test_it_replans_around_an_overruled_area_and_can_be_stopped():
    position = operating(RICE, purple={"expansion": 2})
    placed = [parts.delivery("rice0", ()), parts.expansion("rice0", "c0")]
    assert always(position, placed=placed).expand == ("c0", "b0")
    assert always(position, placed=[*placed, parts.stop("rice0")]).expand == ("c0",)


def test_it_takes_a_rivals_city_only_if_its_goods_there_cost_the_rival_something():
    own, dry = LINE.but(owner=ME, has_operated=True), company("oil5", ALLY, "c5", has_operated=True)
    assert sold_to(operating(RICE, own, dry, RIVALS[0], cities="d0 d3:2")) == "d0"
    assert sold_to(operating(RICE, own, dry, RIVALS[0], cities="d0 d3")) == "d3"


@pytest.mark.parametrize(
    ("own", "areas", "cities", "city"),
    [("a3", "a1 c1", "d0 d1 d4:3", "d1"), ("a2", "a4 c4", "d5 d4 d1:3", "d4")],
)
def test_it_takes_the_most_harmful_of_a_rivals_cities_first(own, areas, cities, city):
    # Without its nearest city the rival sails three seas farther, and without the next only two.
    rice = company("rice3", ME, own), company("rice1", HUMAN, areas)
    assert sold_to(operating(*rice, OWN_LINE, cities=cities, purple={"hull": 3})) == city


def test_its_second_good_goes_where_it_harms_most_after_the_first():
    rice, rivals = company("rice2", ME, "a5 b5"), (RIVALS[0].but(places=("a1",)),)
    rivals += (company("rice1", HUMAN, "a3 c3"),)
    position = operating(rice, OWN_LINE, *rivals, cities="b3 d2 d4", purple={"hull": 3})
    assert sold_to(position) == "b3 d2"


def test_lengthening_a_rivals_route_comes_before_growing_a_city_and_needs_its_own_ships():
    own = LINE.but(owner=ME, has_operated=True)
    assert sold_to(operating(RICE, own, RIVALS[0], cities="d0 d3:3", bought=BOUGHT)) == "d3"
    rice, rival = company("rice1", ME, "a1"), company("rice3", ALLY, "a3")
    position = operating(rice, LINE, rival, cities="d0 d2:3", bought={"d2": {"rice": 2}})
    assert sold_to(position) == "d0"


def test_of_two_cities_that_can_grow_it_fills_the_closer():
    own, far = (
        LINE.but(owner=ME, has_operated=True),
        company("rice5", ALLY, "a5", has_operated=True),
    )
    assert sold_to(operating(company("rice3", ME, "a3"), own, far, cities="d0 d4")) == "d4"


def test_growing_a_city_comes_before_an_automas_ships():
    lines = company("shipping0", HUMAN, "s1"), company("shipping1", ALLY, "s0")
    assert sold_to(operating(company("rice0", ME, "b0"), *lines, cities="d0:3 d1")) == "d1"


def test_the_poorest_seats_ships_come_before_the_fewest_cities():
    lines = company("shipping0", ALLY, "s0 s0"), company("shipping1", OTHER, "s1")
    rice, dry = company("rice0", ME, "b0 c0"), company("oil5", ALLY, "c5", has_operated=True)
    assert sold_to(operating(rice, dry, *lines, cities="d0:3 d1", yellow={"cash": 1})) == "d0 d1"


def test_the_way_to_a_new_sea_cannot_pass_beside_another_company_of_its_good():
    rice, rival = company("rice2", ME, "c2"), company("rice5", HUMAN, "c5")
    position = operating(rice, rival, cities="a1 b1 a2 b2 a3 b3", purple={"cash": 300})
    assert always(position).expand == ("c1",)


def test_a_new_sea_comes_before_an_opponent():
    rice, rival = company("rice2", ME, "c2"), company("oil0", HUMAN, "c0")
    position = operating(rice, rival, cities="a2 b2 a1 b1", purple={"cash": 300})
    assert always(position).expand == ("c3",)


def test_a_contested_sale_comes_before_shipping_and_shipping_before_an_uncontested_sale():
    line, oil = company("shipping4", ME, "s4"), company("oil4", HUMAN, "a4")
    near = company("shipping0", HUMAN, "s0")
    position = operating(RICE, line, oil, near, cities="d0 d5")
    assert always(position).company == "shipping4"
    assert always(position.with_company(oil.but(has_operated=True))).company == "shipping4"
    assert decided(position.with_company(company("rice1", ALLY, "b0"))).company == "rice0"
