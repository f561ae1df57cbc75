"""The clock is on house: offices if time runs, houses if it stops."""

from engine.games.bus.moves import StopTime
from tests.engine.games.bus.tables import decide, table


def clock(vroom="", **given):
    return table("clock", slots={"vroom": vroom}, **given)


def modifier(position, **house_rules):
    """Read off the faces that stop time."""
    moves = [decide(position, face, **house_rules).move for face in range(1, 7)]
    stops = [isinstance(move, StopTime) for move in moves]
    assert stops == sorted(stops, reverse=True)
    return 3 - sum(stops)


def one_ride(seat, kind):
    return clock(seat, passengers="16", buildings={"1B": kind}, **{seat: "16 20"})


def test_one_to_three_stops_time():
    assert modifier(clock()) == 0


def test_house_rule_highest_total_that_stops_time():
    assert modifier(clock(), stop_time_up_to=1) == 2


def test_house_rule_clock_modifier_for_each_ride():
    assert modifier(one_ride("blue", "office"), clock_per_ride=2) == 2


def test_if_time_runs_an_automas_ride_adds_one_and_a_humans_takes_one():
    assert modifier(one_ride("blue", "office")) == 1
    assert modifier(one_ride("red", "office")) == -1


def test_if_time_stops_an_automas_ride_takes_one_and_a_humans_adds_one():
    assert modifier(one_ride("blue", "house")) == -1
    assert modifier(one_ride("red", "house")) == 1


def test_only_seats_on_vroom_count():
    assert modifier(one_ride("blue", "office").but(slots={"clock": ("green",)})) == 0


def test_filled_buildings_do_not_count():
    assert modifier(one_ride("blue", "office").with_passengers("J20", 1)) == 0


def test_rides_are_limited_by_passengers_and_by_buses():
    given = {"blue": "16 20", "buildings": {"1B": "office", "1C": "office"}}
    assert modifier(clock("blue", passengers="16 16", buses={"blue": 3}, **given)) == 2
    assert modifier(clock("blue", passengers="16", buses={"blue": 3}, **given)) == 1
    assert modifier(clock("blue", passengers="16 16", **given)) == 1


def test_buildings_counted_for_an_earlier_marker_are_ignored():
    given = {"blue": "16 20", "red": "25 20", "passengers": "16 25", "buildings": {"1B": "office"}}
    assert modifier(clock("blue red", **given)) == 1
    assert modifier(clock("red blue", **given)) == -1


def test_ruling_passengers_are_used_up_too():
    built = {"1B": "office", "1J": "office"}
    position = clock("blue red", blue="16 20", red="16 21", passengers="16", buildings=built)
    assert modifier(position) == 1
    assert decide(position).reason("counting-rides").ruling


def test_ruling_every_marker_counts():
    built = {"1B": "office", "1C": "office"}
    assert modifier(clock("red red", red="16 20", passengers="16 16", buildings=built)) == -2


def test_ruling_a_seat_first_uses_what_the_fewest_later_markers_reach():
    given = {"blue": "16 20 25", "red": "10 16", "passengers": "20 10"}
    assert modifier(clock("blue red", buildings={"1F": "office", "1E": "office"}, **given)) == 0
    given = {"blue": "16 20 25", "red": "10 16", "passengers": "16 25"}
    assert modifier(clock("blue red", buildings={"1B": "office", "1H": "office"}, **given)) == 0


def test_ruling_the_first_marker_spares_the_building_that_the_second_reaches():
    given = {"blue": "16 21 24", "red": "16 20", "yellow": "17 13", "passengers": "20 24"}
    position = clock("blue red yellow", buildings={"1F": "office", "1J": "office"}, **given)
    assert modifier(position) == 0


def test_ruling_then_the_westernmost():
    given = {"blue": "16 20 25", "red": "10 16", "yellow": "25 30", "passengers": "20 10 30"}
    position = clock("blue red yellow", buildings={"1F": "office", "1E": "office"}, **given)
    assert modifier(position) == 2


def test_example_clock():
    offices = dict.fromkeys(["1F", "1I", "1B", "1L", "1A", "1D", "1E"], "office")
    position = clock(
        "green purple red",
        seats=5,
        green="11 16 20",
        purple="8 15",
        red="20 23 29 30 25",
        buses={"green": 3, "purple": 3, "red": 3},
        buildings=offices | {"2E": "house"},
        passengers="11 11 11 8 29 29 29 25",
    )
    runs, stops = (reason for reason in decide(position).reasons if reason.rows)
    assert [row.cells[2] for row in runs.rows] == ["+3", "+1", "-2"]
    assert [row.cells[2] for row in stops.rows] == ["+0"] * 3
    assert modifier(position) == 2


def test_ruling_it_takes_the_last_stone_even_to_lose():
    decision = decide(clock(stones=1, score={"red": 5}), 1)
    assert isinstance(decision.move, StopTime)
    assert decision.reason("last-stone").ruling


def test_switch_it_takes_the_last_stone_only_if_an_automa_then_wins():
    def stops(stones=1, **score):
        move = decide(clock(stones=stones, score=score), 1, last_stone_only_to_win=True).move
        return isinstance(move, StopTime)

    assert not stops(red=5)
    assert not stops(red=5, green=5)
    assert stops(red=5, green=6)
    assert stops(red=5, blue=6)
    assert stops(stones=2, red=5)
