"""The clock is on house, and next round's destination is the office."""

from tests.engine.games.bus.tables import decide, outcomes, places, table

LINE = "10 16 20 25 30"


def picks_up(buildings=None, **given):
    built = {"1B": "house"} | (buildings or {})
    return outcomes(table("vroom", green=LINE, buildings=built, **given), "start")


def delivers(houses, others="", **given):
    built = dict.fromkeys(houses.split(), "house") | dict.fromkeys(others.split(), "pub")
    return outcomes(table("vroom", green=LINE, buildings=built, passengers="20", **given), "to")


def test_passenger_first_one_whom_a_human_can_reach():
    given = {"passengers": "10 30", "red": "10 8", "blue": "10 6"}
    assert picks_up({"1D": "office"}, **given) == places("10")


def test_passenger_second_one_at_next_rounds_destination():
    assert picks_up({"1D": "office", "1H": "pub"}, passengers="10 30", red="8 5") == places("30")


def test_ruling_that_passenger_must_be_out_of_reach_of_other_automas():
    given = {"passengers": "10 30", "red": "29 36", "blue": "30 35"}
    assert picks_up({"1D": "office"}, **given) == places("10")


def test_passenger_third_one_whom_no_other_automa_can_reach():
    assert picks_up(passengers="10 30", red="8 5", blue="10 6") == places("30")


def test_passenger_fourth_the_closest_to_a_humans_line():
    assert picks_up(passengers="10 16 30", red="8 5") == places("10")


def test_ruling_preferences_are_filters():
    given = {"passengers": "10 16 30", "red": "6 10 16", "blue": "10 8"}
    assert picks_up(**given) == places("16")


def test_ruling_a_last_tie_is_broken_at_random():
    assert picks_up(passengers="10 16", red="6 10 16") == places("10 16")


def test_destination_first_one_that_a_human_can_reach():
    assert delivers("1F 1D", "1I", red="16 11") == places("16")


def test_ruling_destination_second_one_that_no_other_seat_reaches():
    assert delivers("1F 1D", "1I", red="8 5", blue="30 35") == places("16")


def test_ruling_destination_third_the_fewest_buildings_at_the_junction():
    assert delivers("1H 1E", "1G", red="8 5") == places("10")


def test_destination_fourth_the_farthest_from_any_human():
    assert delivers("1H 1D", red="8 5") == places("30")


def test_lines_that_rest_on_a_ruling_say_so():
    position = table("vroom", green=LINE, buildings={"1B": "house"}, passengers="10 30")
    flagged = [str(reason) for reason in decide(position).reasons if reason.ruling]
    assert any("no other automa" in text and text.endswith("[our ruling]") for text in flagged)
