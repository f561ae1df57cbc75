import pytest

from engine.games.bus.moves import Pass
from tests.engine.games.bus.tables import decide, table, zones

FULL = "red " * 6
TWO_BUSES = {"red": 2, "green": 2}


def choosing(slots=None, **more):
    """With two buses and a station of its own, Green has a use for every action."""
    more = {"green": "29 23", "buses": TWO_BUSES} | more
    return table("choosing", slots=slots, **more)


def actions(position, **house_rules):
    return [decide(position, face, 6, **house_rules).move.action for face in range(1, 7)]


def objections(slots=None, **more):
    """What a later choice holds against each action that is not simply taken."""
    decision = decide(choosing({"clock": "green"} | (slots or {}), **more), 1, 1)
    return {
        reason.marks[0].removeprefix("action:"): (reason.clause.rpartition(".")[2], reason.ruling)
        for reason in decision.reasons
        if reason.clause.startswith("no-use.action.") and not reason.clause.endswith(".taken")
    }


@pytest.mark.parametrize("round_", [1, 3])
def test_first_action_in_rounds_one_to_three(round_):
    expected = ["line", "bus", "start", "buildings", "vroom", "clock"]
    assert actions(choosing(round=round_)) == expected


def test_first_action_from_round_four():
    expected = ["vroom", "start", "line", "buildings", "clock", "passengers"]
    assert actions(choosing(round=4)) == expected


def test_house_rule_early_rounds():
    assert actions(choosing(round=4), early_rounds=4)[0] == "line"


@pytest.mark.parametrize("dice", [(2, 5), (5, 2)])
def test_first_action_uses_the_smaller_die(dice):
    assert decide(choosing(), *dice).move.action == "bus"


@pytest.mark.parametrize(
    ("slots", "action"),
    [
        ({"start": "red"}, "bus"),
        ({"start": "red", "bus": "blue"}, "line"),
        ({"start": "red", "bus": "blue", "line": "red red"}, "buildings"),
        ({"start": "red", "bus": "blue", "line": "red red", "buildings": FULL}, "vroom"),
    ],
)
def test_first_action_falls_back_descending_then_ascending(slots, action):
    assert decide(choosing(slots), 3, 3).move.action == action


def test_ruling_the_late_table_has_no_buses():
    slots = dict.fromkeys(["vroom", "line", "buildings"], FULL) | {"start": "red", "clock": "red"}
    assert decide(choosing(slots, round=4), 1, 1).move.action == "passengers"


def test_ruling_the_early_table_has_no_passengers():
    slots = dict.fromkeys(["line", "buildings"], FULL) | {"start": "red", "bus": "red"}
    assert decide(choosing(slots), 1, 1).move.action == "vroom"


def test_later_action_counts_relevant_actions_from_the_top():
    expected = ["line", "bus", "passengers", "buildings", "vroom", "start"]
    assert actions(choosing({"clock": "green"})) == expected


def test_later_action_skips_passengers_when_all_are_relevant():
    expected = ["line", "bus", "buildings", "clock", "vroom", "start"]
    assert actions(choosing({"line": "green"})) == expected


def test_example_later_action():
    position = choosing({"line": "green", "bus": "red", "start": "blue"}, buses={})
    picked = [decide(position, face, 6).move.action for face in range(1, 5)]
    assert picked == ["passengers", "buildings", "clock", "vroom"]
    assert "fallback" in decide(position, 5, 6).clauses


def test_later_action_uses_the_secondary_die_when_the_primary_is_out_of_range():
    assert decide(choosing({"clock": "green", "start": "red"}), 6, 3).move.action == "passengers"


@pytest.mark.parametrize(
    ("slots", "action"),
    [({}, "vroom"), ({"vroom": "green"}, "line"), ({"vroom": "green", "line": "green"}, "bus")],
)
def test_both_out_of_range_takes_vroom_then_line_expansion_then_buses(slots, action):
    position = choosing({"clock": "green", "start": "red"} | slots)
    assert decide(position, 6, 6).move.action == action


def test_drops_out_when_those_three_have_its_marker_or_are_irrelevant():
    position = choosing({"vroom": "green", "line": "green", "bus": "red"})
    assert decide(position, 6, 6).move == Pass(seat="green")


def test_ruling_before_its_second_marker_it_takes_the_first_relevant_action():
    decision = decide(choosing({"vroom": "green", "line": "red red", "bus": "red"}), 6, 6)
    assert decision.move.action == "passengers"
    assert decision.reason("two-markers").ruling


def test_ruling_before_its_second_marker_it_takes_any_free_slot():
    slots = dict.fromkeys(["line", "passengers", "buildings"], "blue blue blue")
    slots |= dict.fromkeys(["bus", "clock", "start"], "red") | {"vroom": "green"}
    assert decide(choosing(slots), 1, 1).move.action == "line"


@pytest.mark.parametrize("action", ["line", "passengers", "buildings"])
def test_null_actions_are_irrelevant(action):
    assert objections({action: "red", "bus": "blue"}) == {}
    assert objections({action: "red red red"}) == {action: ("null-slot", False)}


@pytest.mark.parametrize("action", ["passengers", "buildings"])
def test_it_assumes_that_the_bus_maximum_will_increase(action):
    assert objections({action: "red red"}) == {}
    assert "new-bus" in decide(choosing({action: "red red", "clock": "green"})).clauses
    assert "new-bus" not in decide(choosing({action: "red", "clock": "green"})).clauses


def test_ruling_no_new_bus_lengthens_line_expansion():
    assert objections({"line": "red red"}) == {"line": ("null-line", True)}


def test_five_seats_have_one_more_useful_line_slot():
    assert objections({"line": "red red"}, seats=5) == {}


def test_ruling_once_buses_is_taken_it_uses_what_that_will_do():
    assert objections({"buildings": "red red", "bus": "red"}) == {}
    assert "buildings" in objections({"buildings": "red red", "bus": "blue"})


def test_it_assumes_no_increase_that_cannot_come():
    assert "buildings" in objections({"buildings": "red " * 5}, buses={"red": 5})
    assert "buildings" in objections({"buildings": "red red"}, buses={"red": 2}, passed={"red": 1})
    assert "buildings" in objections({"buildings": "red " * 5, "bus": "red"}, buses={"red": 5})


def test_one_leader_who_can_still_choose_buses_may_raise_the_maximum():
    assert objections({"buildings": "red red"}, passed={"red": True}) == {}


def test_buses_is_irrelevant_with_more_buses_than_all_others():
    assert objections(buses={"green": 2}) == {"bus": ("most-buses", False)}
    assert objections(buses={"green": 2, "blue": 2}) == {}


def test_ruling_buses_is_null_at_five_buses():
    assert objections(buses={"green": 5, "red": 5}) == {"bus": ("no-bus", True)}


def test_ruling_line_expansion_is_null_without_a_legal_street():
    assert objections(green="1 5 8 1")["line"] == ("no-street", True)


@pytest.mark.parametrize(
    ("given", "objection"),
    [
        ({"slots": {"passengers": "blue"}}, ("automa-on-passengers", False)),
        ({"slots": {"passengers": "red"}}, None),
        ({"green": "20 23"}, ("no-station", False)),
        ({"green": "20 23", "blue": "8 10"}, None),
        ({"red": "8 10 16 20 23 29"}, ("humans-at-stations", False)),
        ({"red": "29 30"}, ("shared-stations", True)),
        ({"passengers": "29"}, ("stations-stocked", False)),
        ({"passengers": "29", "blue": "29 30"}, None),
        ({"passengers": "29", "blue": "8 10"}, None),
        ({"passengers": "29", "blue": "8 10", "red": "8 15"}, ("stations-stocked", False)),
        ({"passengers": "16 " * 15}, ("no-supply", True)),
        ({"passengers": "16 " * 13, "slots": {"passengers": "red"}}, ("no-supply", True)),
        ({"passengers": "16 " * 12, "slots": {"passengers": "red"}}, None),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_when_passengers_is_irrelevant(given, objection):
    assert objections(**given).get("passengers") == objection


def test_vroom_is_irrelevant_with_its_own_marker_there():
    assert objections({"vroom": "green"}) == {"vroom": ("second-vroom", False)}
    assert objections({"vroom": "blue"}) == {}


def test_ruling_starting_player_is_irrelevant_when_at_most_one_seat_keeps_markers():
    last = {"green": 1, "blue": 2, "yellow": 0}
    assert objections(markers=last) == {"start": ("markers-run-out", True)}
    assert objections(markers=last | {"blue": 3}) == {}
    assert objections(markers=last | {"green": 2}) == {}
    assert objections({"vroom": "blue blue"}, markers=last, passed={"blue": True}) == {}


def test_ruling_a_last_marker_is_kept_by_a_seat_that_has_passed_or_need_not_place_it():
    last = {"green": 1, "blue": 1, "yellow": 0}
    assert objections(markers=last, passed={"blue": True}) == {}
    assert objections({"vroom": "blue blue"}, markers=last) == {}
    assert "start" in objections({"vroom": "green"}, markers=last)


def test_ruling_starting_player_is_irrelevant_when_chosen_buildings_fill_the_board():
    slots = {"buildings": "red"}
    assert "start" in objections(slots, buildings=zones(1, 2, 3, 4, but="4A 4B"))
    three_left = zones(1, 2, 3, 4, but="4A 4B 4C")
    assert "start" not in objections(slots, buildings=three_left)
    assert "start" in objections(slots | {"bus": "red"}, buildings=three_left)
