"""Acquisitions, clause by clause."""

from random import Random

import pytest

from engine.games.indonesia.automa import traffic
from engine.games.indonesia.automa.reach import Reach, extensions
from engine.games.indonesia.terms import deed_mark
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    always,
    company,
    decided,
    line_of,
    position_in,
    strait,
    traced,
)


def buying(offer, *companies, hull=1, **more):
    return position_in(
        "acquisitions", *companies, offer=offer, purple={"slots": 3, "hull": hull}, **more
    )


def value_of(deed, position, **settings):
    rows = line_of("deed-value.values", position, **settings).rows
    return next(float(row.cells[1]) for row in rows if row.marks[0] == deed_mark(deed))


def worth(offer, *companies, **more):
    """Return the value of the first deed on offer."""
    return value_of(offer.split()[0], buying(offer, *companies, **more))


@pytest.mark.parametrize(
    ("deed", "base"), [("rice0", 3), ("spice0", 4), ("rubber0", 5), ("oil0", 7)]
)
def test_a_city_is_worth_base_less_distance_times_size(deed, base):
    assert worth(deed, company("shipping1", HUMAN, "s1 s2"), cities="d2:2") == (base - 2) * 2


def test_only_the_three_closest_cities_count():
    line = company("shipping1 shipping2", HUMAN, "s1 s2 s3 s4")
    assert worth("oil0", line, cities="d1 d2 d3 d4:3") == 6 + 5 + 4
    assert worth("oil4", line, cities="d1:3 d2 d3 d4") == 6 + 5 + 4


def test_its_own_ships_add_no_distance():
    assert worth("rice0", company("shipping1", ME, "s1 s2"), cities="d2") == 3


def test_an_unbuilt_connection_counts_half_and_respects_the_ship_limit():
    line = company("shipping1", HUMAN, "s1")
    assert worth("oil0", line, cities="d3") == 2
    assert worth("oil0", line, cities="d4") == 0


def test_the_last_ship_that_a_line_may_add_is_unbuilt_too():
    assert worth("oil0", company("shipping1", HUMAN, "s1 s2"), cities="d3") == (7 - 3) / 2


def test_each_city_is_reached_by_the_line_or_deed_that_suits_it():
    line = company("shipping4", HUMAN, "s2 s3 s4")
    assert worth("oil1 shipping0", line, cities="a0 d2") == (7 - 2) / 2 + (7 - 1)


def test_worked_example_two_cities_one_unbuilt_ship_away_are_worth_two():
    assert worth("rice0 shipping0", cities="d0 d1") == 2


@pytest.mark.parametrize(("hull", "value"), [(1, 2), (2, 3)])
def test_shipping_beside_its_production_sums_new_cities_up_to_its_hull(hull, value):
    own = company("rice0", ME, "a0"), company("shipping1", ME, "s1")
    assert worth("shipping0", *own, cities="d0 d1:3 d2:3 d3:3", hull=hull) == value


@pytest.mark.parametrize(("hull", "value"), [(1, 1), (2, 4)])
def test_shipping_for_others_counts_ship_uses_on_the_longest_route(hull, value):
    assert worth("shipping0", company("rice0", HUMAN, "a0 c0"), cities="d0 d2", hull=hull) == value


@pytest.mark.parametrize(("hull", "uses"), [(1, 1 + 1), (2, 2 + 2)])
def test_worked_example_two_rice_deeds_sell_more_with_a_larger_hull_at_half_value(hull, uses):
    found = worth("shipping1 rice0 rice2", cities="d0 d2 b0 b2", hull=hull)
    assert found == uses / 2


def test_a_connection_is_halved_once_for_a_rival_line_or_its_own_ship():
    rice, rival = company("rice0", HUMAN, "a0"), company("shipping1", HUMAN, "s0 s1 s2")
    own = company("shipping2", ME, "s2")
    cases = [(), (rival,), (own,), (rival, own)]
    assert [worth("shipping0", rice, *c, cities="d2") for c in cases] == [3, 1.5, 1.5, 1.5]


def test_every_good_of_a_halved_connection_counts():
    others = company("shipping5", ME, "s3"), company("oil4", ALLY, "a3 c3")
    assert worth("shipping3", *others, cities="d5:2", hull=2) == (3 + 3) / 2


def test_a_deed_on_offer_sells_from_the_starting_area_that_uses_most_ships():
    # From a4 a good takes two ships to b5, and from b4 only one.
    assert worth("shipping4 oil4", cities="b5") == 2 / 2


def test_of_equally_long_routes_for_others_the_busiest_counts():
    producers = company("rice0", HUMAN, "a0"), company("oil5", HUMAN, "a4 c4")
    assert worth("shipping2", *producers, cities="d2:2", hull=2) == 3 + 3


def test_a_chain_ends_at_the_nearer_shore_of_a_city():
    assert worth("shipping0", company("rice0", HUMAN, "a0"), cities="b1") == 2


def test_a_route_for_others_may_lie_beyond_the_first_ship():
    assert worth("shipping3", company("rice1", HUMAN, "a1"), cities="d3") == 3


def test_a_line_for_itself_may_grow_both_ways_from_its_first_ship():
    assert worth("shipping2", company("rice2", ME, "a2"), cities="d1 d3") == 2


def test_equal_deeds_are_counted_from_the_west():
    assert [decided(buying("oil4 rice1"), face).deed for face in (1, 6)] == ["rice1", "oil4"]


@pytest.mark.parametrize(
    ("offer", "faces", "deed"),
    [
        ("oil0 rice0", (4,), "oil0"),
        ("oil0 rice0", (5,), "rice0"),
        ("oil0", (6,), "oil0"),
        ("oil0 oil1 rice0", (6,), "oil1"),
        ("oil0 rice0 rice1", (6, 6), "rice1"),
    ],
)
def test_best_or_second_best_deed_by_the_die(offer, faces, deed):
    position = buying(offer, company("shipping1", HUMAN, "s1"), cities="d1")
    assert decided(position, *faces).deed == deed


def test_production_starts_where_most_demand_is_connected_then_on_most_seas():
    assert always(buying("rice1"), 1).area == "b1"
    position = buying(
        "rice1", company("oil1", ALLY, "b1"), company("shipping1", HUMAN, "s1"), cities="d1"
    )
    assert always(position).area == "a1"


def test_production_starts_closest_to_a_ship_then_to_where_a_line_can_expand():
    position = buying("rice5", company("shipping1", HUMAN, "s1"))
    assert line_of("acquisition.area.near-ship", position).text.endswith("(4)")
    assert line_of("acquisition.area.near-expansion", position).text.endswith("(2)")
    assert [always(position, face).area for face in (1, 6)] == ["a5", "b5"]


def test_shipping_starts_where_its_best_route_can_be_built():
    assert always(buying("shipping2", company("rice0", HUMAN, "a0"), cities="d2")).area == "s2"


def test_shipping_beside_its_production_starts_on_the_route_that_it_valued():
    assert always(buying("shipping2", company("rice2", ME, "b2"), cities="d0"), 6).area == "s2"
    assert always(buying("shipping2", company("rice2", ME, "b2"), cities="d5"), 1).area == "s3"


def test_a_city_without_a_producer_is_no_connection_for_the_first_ship():
    position = buying("shipping4", cities="d5")
    assert [always(position, face).area for face in (1, 6)] == ["s4", "s5"]


def test_a_producer_without_a_city_is_no_connection_either():
    position = buying("shipping4", company("rice5", HUMAN, "a5"))
    assert [always(position, face).area for face in (1, 6)] == ["s4", "s5"]


def test_a_search_that_is_complete_reports_no_limit():
    position = buying("shipping2", company("rice0", HUMAN, "a0"), cities="d2")
    assert not line_of("search.limit", position)


def test_shipping_then_starts_where_the_first_ship_connects_most():
    assert always(buying("shipping1", company("rice0", HUMAN, "b0"), cities="d1 d3")).area == "s1"


def test_shipping_then_starts_where_one_expansion_connects_most():
    assert always(buying("shipping1", company("rice0", HUMAN, "a0"), cities="d1 d2")).area == "s1"


def test_first_ship_by_its_route_before_what_it_connects_at_once():
    producers = company("rice0", HUMAN, "a0"), company("oil3", HUMAN, "a3")
    assert always(buying("shipping0", *producers, cities="d0 d4 a4"), p0="a0 a3").area == "s3"


def test_first_ship_by_what_it_connects_at_once_before_one_expansion():
    producers = company("rice0", HUMAN, "a0"), company("oil4", HUMAN, "a4")
    move, trace = traced(buying("shipping0", *producers, cities="d0 d4 b3"), p0="a0 a5")
    assert (move.area, trace.decided[-1]) == ("s0", "acquisition.sea.first-ship")


def test_shipping_beside_its_production_takes_the_route_with_the_most_cities():
    assert worth("shipping2", company("rice2", ME, "a2"), cities="d0:3 d4 a4", hull=3) == 2


def test_the_longest_route_for_others_does_not_start_at_its_own_production():
    assert worth("shipping0", company("rice2", ME, "a2"), cities="d0") == 0


def test_a_planned_line_is_in_one_piece_whichever_sea_it_starts_in():
    plans, _ = extensions(strait().isles, Reach(frozenset(), frozenset({"s0", "s4"}), room=2))
    assert sorted(" ".join(sorted(p)) for p in plans) == ["s0", "s0 s1", "s3 s4", "s4", "s4 s5"]


@pytest.mark.parametrize(
    ("areas", "line", "cities", "chosen"),
    [
        ("a0 b3", "s0", "d0", "a0"),
        ("a0 b3", "s0", "", "b3"),
        ("a0 a4", "s0 s0 s0", "", "a0"),
        ("a1 a4", "s2", "", "a1"),
    ],
)
def test_starting_area_by_demand_then_seas_then_the_nearest_ship(areas, line, cities, chosen):
    assert starts(areas, company("shipping0", HUMAN, line), cities=cities) == {chosen}


def test_starting_area_as_near_to_a_ship_prefers_a_line_that_can_still_expand():
    full, young = company("shipping0", HUMAN, "s0 s0 s0"), company("shipping5", ALLY, "s5")
    assert starts("a1 a4", full, young) == {"a4"}
    assert starts("a0 a4", full, young) == {"a0"}


def starts(areas, *companies, **more):
    return {always(buying("rice0", *companies, **more), face, p0=areas).area for face in (1, 6)}


@pytest.mark.parametrize(("hull", "uses"), [(1, 1), (2, 1 + 2)])
def test_worked_example_a_second_good_goes_to_the_next_city(hull, uses):
    rice = company("rice0", HUMAN, "a0 c0")
    assert worth("shipping0", rice, cities="d0 d1", hull=hull) == uses


def test_why_shows_each_deeds_working_and_routes_and_marks_the_one_taken():
    position = buying("oil0 rice0", company("shipping1", HUMAN, "s1 s2"), cities="d2:2")
    best, second = line_of("deed-value.values", position, 5).rows
    assert best.cells == ("Coast 0 oil", "10", "Could sell to Isle 2")
    assert best.marks[1:] == ("b0", "s1", "s2", "d2")
    assert (best.is_chosen, second.is_chosen) == (False, True)


def test_the_nearest_cities_shortcut_agrees_with_the_flow():
    isles, random = strait().isles, Random(2)
    for _ in range(200):
        seas = frozenset(isles.seas[: random.randint(1, 5)])
        cities = [(f"{random.choice('bd')}{n}", random.randint(1, 3)) for n in range(len(seas))]
        line = traffic._Line(seas, random.randint(1, 3), (*cities,))
        goods, shore = random.randint(1, 6), frozenset(random.choices(sorted(seas), k=2))
        # A second, empty zone leaves the sale to the flow.
        sales = (traffic._sale(isles, line, ((goods, shore), *z)) for z in ([], [(0, shore)]))
        assert len({(len(sale), sum(len(good.via) for good in sale)) for sale in sales}) == 1


def test_why_spells_out_the_points_of_the_deed_taken():
    line = company("shipping1", HUMAN, "s1 s2")
    position = position_in("acquisitions", line, cities="d2:2", offer="oil0")
    (row,) = line_of("deed-value.method.production", position).rows
    assert row.cells == ("Isle 2 (size 2) gives 10 points: it is 2 seas away",)
