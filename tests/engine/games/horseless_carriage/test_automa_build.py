"""Build: a position for each clause."""

import pytest

from engine.games.horseless_carriage.position import Dealership, Factory
from tests.engine.games.horseless_carriage.tables import (
    CARS_ONLY,
    GAME,
    Decision,
    buyers,
    game_with,
    owning,
    shop,
    steps,
    table,
)


def building(*shops, **departments):
    """A larger window would help a plain dealership."""
    return owning(buyers(table("build"), x0y0=1, x1y1=1), "green", *shops, **departments)


def bowl(position, game=CARS_ONLY):
    return Decision(position, game=game).bowls[0]


def built(position, *draws, game=CARS_ONLY):
    return Decision(position, *draws, game=game).move.factory


def marketing(position, *draws, game=CARS_ONLY):
    return [d.marketing for d in built(position, "green", *draws, game=game).dealerships]


def test_the_build_bowl_has_three_purple_two_green_and_two_red():
    assert bowl(building(shop())) == {"purple": 3, "green": 2, "red": 2}


def test_three_mainlines_keep_the_purple_cubes_out():
    assert "purple" not in bowl(building(shop(), shop(), shop()))


def test_by_house_rule_the_mainlines_end_before_the_dealerships():
    game = game_with(trucks_and_sports_cars=False, most_mainlines=2)
    assert "purple" not in bowl(building(shop(), shop()), game)


def test_with_no_dealership_left_the_mainline_cubes_stay_out():
    position = building(shop())
    factory = position.factory("green")
    twins = [Dealership(name=name, mainlines=[0]) for name in GAME.box.sheet.dealerships["green"]]
    decision = Decision(position.with_company("green", factory=factory.but(dealerships=(*twins,))))
    assert set(decision.bowls[0]) == {"green", "red"}
    assert "build.bowl.no-dealership" in decision.clauses


@pytest.mark.parametrize(("research", "red"), [(3, 2), (4, 1), (5, 1), (6, 0)])
def test_red_cubes_dwindle_with_research_departments(research, red):
    assert bowl(building(shop(), research=research)).get("red", 0) == red


def test_one_green_cube_stays_out_if_a_larger_window_covers_no_more_of_its_buyers():
    position = owning(buyers(table("build"), x0y0=1, x1y0=1, x2y1=1), "green", shop())
    assert bowl(buyers(position, "truck", x1y1=1))["green"] == 1


def test_one_dealership_that_would_benefit_keeps_both_green_cubes_in():
    assert bowl(building(shop("truck"), shop()), GAME)["green"] == 2


def test_a_dealership_below_a_minimum_would_not_benefit():
    assert bowl(building(shop()).but(minimums={"design": 1}))["green"] == 1


@pytest.mark.parametrize(("niches", "green"), [("x0y0 x2y2", 1), ("x0y0 x3y3 x4y4", 2)])
def test_the_benefit_is_that_of_the_next_window_size_at_its_best_place(niches, green):
    position = buyers(table("build"), **dict.fromkeys(niches.split(), 1))
    assert bowl(owning(position, "green", shop(speed=2, range=2)))["green"] == green


@pytest.mark.parametrize("departments", [(2,), (2, 1, 1)])
def test_no_green_cube_when_no_window_can_grow_or_all_four_departments_are_built(departments):
    assert "green" not in bowl(building(*(shop(marketing=n) for n in departments)))


def test_an_empty_bowl_leaves_only_the_free_planning_department():
    position = building(shop(marketing=2), shop(marketing=2), shop(), research=6)
    assert built(position) == position.factory("green").but(planning=2)


def test_purple_builds_a_mainline_with_a_dealership_and_equips_it_at_once():
    factory = built(steps(building(shop(speed=1)), speed=(0, 1)), "purple")
    assert factory.dealerships[1] == Dealership(name="Dunstable", mainlines=[1])
    assert factory.mainlines[1].specs == {"speed": 1}


def test_red_builds_a_research_and_a_second_planning_department():
    factory = built(building(shop(), research=2), "red")
    assert (factory.research, factory.planning) == (3, 3)


def test_green_goes_to_the_dealership_with_most_value_ignoring_its_reach():
    position = buyers(building(shop(speed=1), shop("truck")), "truck", x4y4=1, x5y5=1)
    assert marketing(position, game=GAME) == [0, 1]


def test_the_value_for_marketing_is_under_the_next_window_size_and_no_larger():
    position = buyers(buyers(table("build"), x0y0=5), "truck", x0y0=2, x2y2=2)
    assert marketing(owning(position, "green", shop("truck"), shop()), game=GAME) == [0, 1]


def test_a_marketing_tie_goes_to_higher_active_specs_and_then_the_oldest():
    assert marketing(building(shop(design=3), shop(range=1), shop(speed=1))) == [0, 1, 0]


def test_a_dealership_with_marketing_needs_a_second_green_from_the_same_bowl():
    position = building(shop(marketing=1), shop())
    decision = Decision(position, "green", "green", game=CARS_ONLY)
    assert decision.bowls[0] == decision.bowls[1]
    assert marketing(position, "green") == [2, 0]
    assert marketing(position, "red") == [1, 1]


def test_the_next_dealership_is_checked_likewise_and_the_last_takes_it_without_a_draw():
    position = building(*[shop(marketing=1)] * 3)
    assert marketing(position, "red", "green") == [1, 2, 1]
    assert marketing(position, "red", "red") == [1, 1, 2]


def test_example_access_to_step_four_with_one_cube_puts_in_three():
    position = steps(building(shop(speed=1)), speed=(0, 4))
    decision = Decision(position, "red", game=CARS_ONLY)
    assert decision.bowls[1] == {"red": 3}
    assert decision.move.factory.mainlines[0].specs == {"speed": 3}


def test_access_comes_through_engineering_focus_too():
    position = steps(building(shop()), speed=(5, 1, 3))
    assert Decision(position, "red", game=CARS_ONLY).bowls[1] == {"red": 3}


def test_an_inactive_track_puts_in_half_rounded_up_less_the_cubes_there():
    position = building(shop(reliability=1, safety=2))
    position = steps(position, design=(0, 3), reliability=(0, 5), safety=(0, 2))
    assert Decision(position, "red", game=CARS_ONLY).bowls[1] == {"purple": 2, "blue": 2}


def test_a_third_of_the_cubes_rounded_down_is_removed_from_each_mainlines_own_bowl():
    position = steps(building(shop(), shop(speed=3, range=3)), speed=(0, 4), range=(0, 4))
    first, second = built(position, "red", ("red", "green")).mainlines
    assert (first.specs, second.specs) == ({"speed": 3, "range": 3}, {"speed": 4, "range": 4})


def test_the_removal_can_leave_a_dealership_below_a_minimum_and_it_says_so():
    position = steps(building(shop()).but(minimums={"design": 1}), speed=(0, 2), design=(0, 1))
    assert "equipping.below-minimum" in Decision(position, "red", "purple", game=CARS_ONLY).clauses
    assert "equipping.below-minimum" not in Decision(position, "red", "red", game=CARS_ONLY).clauses


def waiting(position):
    return position.with_company("green", factory=Factory(dealerships=[Dealership(name="Luton")]))


def test_the_free_mainline_is_drawn_before_the_build_bowl_is_filled():
    position = waiting(buyers(buyers(table("build"), x0y0=3), "truck", x0y0=1))
    decision = Decision(position, "yellow", "purple")
    assert decision.bowls[:2] == [{"purple": 2, "yellow": 2}, {"purple": 2, "green": 1, "red": 2}]
    assert [mainline.type for mainline in decision.move.factory.mainlines] == ["truck", "car"]
    assert [d.mainlines for d in decision.move.factory.dealerships] == [(0,), (1,)]


def test_every_dealership_without_a_mainline_gets_a_free_one():
    position = building(shop())
    factory = position.factory("green")
    factory = factory.but(dealerships=(*factory.dealerships, Dealership(name="Dunstable")))
    after = built(position.with_company("green", factory=factory), "red")
    assert [d.mainlines for d in after.dealerships] == [(0,), (1,)]


def test_with_no_type_cube_the_free_mainline_makes_standard_cars():
    assert built(waiting(table("build")), (), "red", game=GAME).types == {"car"}


@pytest.mark.parametrize(("wanted", "blue"), [(2, 0), (3, 1)])
def test_example_a_second_sports_car_mainline_needs_a_third_buyer(wanted, blue):
    position = buyers(building(shop("sports")), "sports", x3y3=wanted)
    assert bowl(position, GAME).get("blue", 0) == blue


def test_three_mainlines_keep_every_type_cube_out():
    position = buyers(building(shop(), shop(), shop()), "sports", x3y3=5)
    assert set(bowl(position, GAME)) == {"green", "red"}
