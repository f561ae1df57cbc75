"""Setup, Research and Set Focus: a position for each clause."""

import pytest

from engine.core.position import Seat
from engine.games.horseless_carriage.moves import Pass, TakeSlot
from engine.games.horseless_carriage.position import Mainline
from engine.games.horseless_carriage.terms import COLOURS, DIMENSIONS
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

SEATS = [Seat(colour="red"), Seat(colour="green", automa=True), Seat(colour="blue", automa=True)]


def test_an_automa_starts_with_a_mainline_a_dealership_and_three_departments():
    factory = CARS_ONLY.start(SEATS, {}).factory("green")
    assert (factory.mainlines, factory.research, factory.planning) == ((Mainline(),), 2, 1)
    assert [dealership.mainlines for dealership in factory.dealerships] == [(0,)]


def test_with_trucks_an_automa_starts_with_only_the_dealership():
    factory = GAME.start(SEATS, {}).factory("green")
    assert (factory.mainlines, len(factory.dealerships)) == ((), 1)


def researching(departments, **more):
    return owning(table("research", **more), "green", research=departments)


def moved(position, *draws):
    return {f"{seat} {track}" for seat, track in Decision(position, *draws).move.markers}


def test_the_research_bowl_favours_the_newest_the_outgoing_and_the_incoming_track():
    position = steps(researching(1), safety=(1,))
    assert Decision(position).bowls == [{"red": 4, "green": 5, "purple": 1, "blue": 1, "yellow": 3}]
    turned = Decision(position.but(obsolescence="vertical")).bowls[0]
    assert (turned["red"], turned["green"]) == (5, 4)


def test_it_draws_a_cube_per_research_department():
    found = moved(researching(3), ("red", "green", "blue"))
    assert found == {"green speed", "green range", "green reliability"}


def test_in_the_first_year_it_draws_one_cube():
    assert moved(researching(2, year=1), "green") == {"green range"}


def test_an_inactive_track_takes_one_cube_and_rejected_cubes_stay_out():
    decision = Decision(researching(2), ("purple", "purple"), "red")
    assert {marker.track for marker in decision.move.markers} == {"design", "speed"}
    assert decision.bowls[1]["purple"] == 1


def test_an_active_track_takes_two_cubes_and_the_second_helps_another_automa():
    found = moved(researching(4), ("red", "red", "red", "green"), "blue")
    assert found == {"green speed", "purple speed", "green range", "green reliability"}


@pytest.mark.parametrize(("blue", "helped"), [(1, "purple"), (3, "blue"), (6, "purple")])
def test_the_second_cube_moves_the_furthest_other_automa_that_can_move(blue, helped):
    position = researching(3, seats=COLOURS[:4], automas=COLOURS[1:4])
    position = steps(position, speed=(5, 4, 2, blue))
    assert f"{helped} speed" in moved(position, ("red", "red", "green"))


def test_two_cubes_for_one_active_track_and_none_for_the_other_move_one_on_each():
    assert moved(researching(2), ("red", "red")) == {"green speed", "green range"}


def test_the_exception_needs_its_other_marker_to_be_able_to_move():
    position = steps(researching(2), range=(0, 6))
    assert moved(position, ("red", "red")) == {"green speed", "purple speed"}


def test_the_exception_waits_until_the_draw_is_complete():
    found = moved(researching(4), ("red", "red", "purple", "purple"), "green")
    assert found == {"green speed", "purple speed", "green range", "green design"}


def test_a_lone_automa_applies_the_exception_first_and_else_redraws_a_second_cube():
    assert moved(researching(2, automas=["green"]), ("red", "red")) == {
        "green speed",
        "green range",
    }
    found = moved(researching(3, automas=["green"]), ("red", "red", "green"), "yellow")
    assert found == {"green speed", "green range", "green safety"}


def test_a_cube_for_a_marker_on_step_six_is_redrawn():
    assert moved(steps(researching(1), speed=(0, 6)), "red", "blue") == {"green reliability"}


def test_moves_left_when_the_bowl_is_empty_are_lost():
    decision = Decision(steps(researching(3), **dict.fromkeys(DIMENSIONS[:4], (0, 6))))
    assert decision.move.markers == (("green", "safety"),)
    assert decision.after.turn != "green"


def test_capacity_rises_for_free_from_the_second_year_up_to_five_and_moves_the_clock():
    assert Decision(table("first-buyers", "table", year=1)).after.step("green", "capacity") == 1
    after = Decision(steps(table("neutral", "table", year=1), capacity=(1, 4, 5))).after
    assert [after.step(seat, "capacity") for seat in after.colours] == [1, 5, 5]
    assert after.clock == 23


def focus_bowl(position, game=GAME):
    return Decision(position, game=game).bowls[0]


def test_the_focus_bowl_starts_with_one_red_four_yellow_and_one_green():
    assert focus_bowl(table("focus")) == {"red": 1, "yellow": 4, "green": 1}


@pytest.mark.parametrize(("cubes", "red"), [(0, 5), (3, 3), (4, 1)])
def test_example_second_slot_opens_step_four_from_step_two(cubes, red):
    position = steps(table("focus", claims={"red": 1}), speed=(5, 2, 4))
    assert focus_bowl(owning(position, "green", shop(speed=cubes)))["red"] == red


def test_an_inactive_track_adds_one_red_cube_per_step():
    assert focus_bowl(steps(table("focus"), design=(3, 1), safety=(0, 0, 1)))["red"] == 4


def test_gain_is_measured_by_the_weakest_dealership_or_by_house_rule_the_best():
    position = owning(steps(table("focus"), speed=(3, 1)), "green", shop(speed=3), shop(speed=2))
    assert focus_bowl(position)["red"] == 3
    assert focus_bowl(position, game_with(focus_on_best_dealership=True))["red"] == 1


@pytest.mark.parametrize(("gantt", "yellow"), [(3, 4), (4, 3), (15, 1), (16, 0), (20, 0)])
def test_every_four_gantt_charts_take_out_a_yellow_cube(gantt, yellow):
    assert focus_bowl(table("focus").with_company("green", gantt=gantt)).get("yellow", 0) == yellow


def test_example_reaching_the_four_dollar_level_and_not_the_six_adds_one_green():
    position = buyers(table("focus"), x0y0=1, x3y1=1, x2y2=1, x5y5=1)
    assert focus_bowl(owning(position, "green", shop(speed=1, range=1)))["green"] == 2
    assert focus_bowl(owning(position, "green", shop("truck", speed=1, range=1)))["green"] == 1


@pytest.mark.parametrize(("blue_cubes", "green"), [(2, 1), (3, 2)])
def test_example_of_the_green_automa_with_two_blue_cubes(blue_cubes, green):
    position = table("focus", tracks=("reliability", "design", "speed", "range", "safety"))
    position = buyers(steps(position, reliability=(2, 1, 1), design=(1, 1, 1)), x6y0=1, x5y5=1)
    bowl = focus_bowl(owning(position, "green", shop(reliability=blue_cubes, design=1)))
    assert (bowl["red"], bowl["green"]) == (1, green)


@pytest.mark.parametrize(
    ("cube", "move", "gantt"),
    [
        ("red", TakeSlot(seat="green", slot=2), 0),
        ("green", TakeSlot(seat="green", slot=4), 0),
        ("yellow", Pass(seat="green"), 3),
    ],
)
def test_the_cube_takes_the_best_free_slot_for_all_its_gantt_or_passes(cube, move, gantt):
    position = table("focus", seats=COLOURS, claims={"red": 1, "blue": 5})
    decision = Decision(position.with_company("green", gantt=3), cube)
    assert (decision.move, decision.after.companies["green"].gantt) == (move, gantt)
