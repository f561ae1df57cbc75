"""Green's line runs along the park, from the west roundabout to the north one."""

from tests.engine.games.bus.tables import decide, junctions, outcomes, places, play, table, zones


def expanding(left=1, **more):
    return table("line", left=left, **{"green": "16 20"} | more)


def heads_for(position):
    return outcomes(position, "to")


def test_first_an_empty_building_of_the_current_destination():
    position = expanding(buildings={"2E": "office", "2C": "house"}, passengers="25")
    assert heads_for(position) == places("11")


def test_a_building_that_a_passenger_there_will_fill_does_not_count():
    assert heads_for(expanding(buildings={"2E": "office"}, passengers="11 25")) == places("25")


def test_second_a_free_passenger():
    assert heads_for(expanding(passengers="17")) == places("17")


def test_ruling_a_passenger_is_free_by_the_coming_clock_not_the_present_one():
    position = expanding(buildings={"2E": "office", "2C": "house"}, passengers="11 17")
    assert heads_for(position) == places("17")


def test_preferably_a_free_passenger_on_a_humans_line():
    position = expanding(passengers="11 17", red="17 22", blue="11 4")
    assert heads_for(position) == places("17")


def test_a_passenger_on_a_humans_line_beats_a_nearer_one_only_within_reach():
    given = {"passengers": "11 30", "red": "30 35"}
    assert heads_for(expanding(2, **given)) == places("23 25")
    assert heads_for(expanding(1, **given)) == places("11")


def test_third_a_free_spot_of_the_current_phase():
    assert heads_for(expanding(2, buildings=zones(1, but="1K"))) == places("21")


def test_a_spot_of_the_next_phase_once_it_reaches_all_of_the_current_one():
    assert heads_for(expanding(buildings=zones(1, but="1F"))) == places("11 17")


def test_a_spot_of_the_next_phase_waits_while_one_of_the_current_is_off_its_line():
    assert heads_for(expanding(2, buildings=zones(1, but="1D"))) == places("23 25")


def test_a_spot_two_phases_ahead_is_no_target():
    built = zones(1, 2, 3, 4, but="1F 2E 3C")
    assert heads_for(expanding(green="11 16 20", buildings=built)) == places("23")


def test_a_free_spot_comes_before_a_station():
    assert heads_for(expanding(green="20 23", buildings=zones(1, but="1D"))) == places("30")


def test_fourth_a_station_that_it_does_not_reach():
    position = expanding(3, green="29 23 20", buildings=zones(1, 2, 3, 4))
    assert heads_for(position) == places("16")


def test_ruling_the_highest_preference_within_the_streets_left():
    given = {"buildings": {"2D": "office"}, "passengers": "25"}
    assert heads_for(expanding(2, **given)) == places("11 17")
    assert heads_for(expanding(1, **given)) == places("25")


def test_it_uses_the_fewest_streets():
    assert heads_for(expanding(3, buildings={"2D": "office", "1K": "office"})) == places("21")
    assert heads_for(expanding(3, passengers="13 21")) == places("21")


def test_ruling_if_none_is_within_reach_it_heads_for_the_nearest_of_any_kind():
    built = zones(1, 2, 3, 4) | {"4A": "office"}
    assert heads_for(expanding(buildings=built)) == places("10 23")


def test_ruling_of_equally_near_targets_it_heads_for_the_preferred():
    built = zones(1, 2, 3, 4) | {"2D": "office"}
    assert heads_for(expanding(buildings=built)) == places("11 17")


def test_ruling_targets_on_its_line_do_not_count():
    position = expanding(buildings={"1F": "office"}, passengers="20 17")
    assert heads_for(position) == places("17")


def test_ruling_distances_count_legal_streets_only():
    position = expanding(2, buildings={"1A": "office"}, red="17 20 23 29")
    assert decide(position).move.to != "J23"
    assert heads_for(position.but(left=3)) == places("25")


def test_every_street_that_begins_a_long_shortest_way_can_be_picked():
    position = expanding(6, green="2 7", buildings=zones(1, 2, 3, 4) | {"4N": "office"})
    offered = next(r for r in decide(position).reasons if r.clause == "line.street")
    assert offered.options == ("Longest Road", "Combat Street", "Woerden Road")


def test_either_end_can_take_the_last_street_to_a_target():
    position = expanding(green="14 15", buildings={"2I": "house", "4O": "office"})
    assert outcomes(position, "start") == places("14 15")


def test_with_six_streets_it_finds_a_way_that_first_uses_up_the_empty_streets():
    # Red's street from J06 to J05 opens once Green has taken all the others at J06.
    given = {"green": "2 7", "red": "8 1 5 8 10 6 5", "buildings": {"4I": "office"}}
    for seed in range(4):
        position = expanding(6, **given)
        for _ in range(6):
            position = play(position, decide(position, seed=seed).move)
        assert "J05" in position.line("green")


def test_remaining_streets_repeat_the_whole_process():
    position = expanding(3, buildings={"1D": "office"}, passengers="11", red="22 23 20 17")
    for _ in range(3):
        position = play(position, decide(position).move)
    assert position.line("green") == junctions("11 16 20 25 30")


def test_it_counts_only_the_line_markers_that_it_has():
    line = "1 5 6 4 2 7 13 12 22 28 34 36 29 35 32 33 31 24 18 14 9 8 10 16 20"
    position = expanding(3, green=line, buildings={"2G": "office"}, passengers="17")
    assert heads_for(position) == places("17")


def test_ruling_without_a_target_it_builds_and_avoids_boxing_itself_in():
    line = "5 1 8 5 6 10 16 20 23 29 22 12 2 7 13 11 4"
    decision = decide(expanding(green=line, buildings=zones(1, 2, 3, 4)))
    assert decision.reason("room").ruling
    kept = decision.reason("room").options
    assert (decision.move.to, kept) == ("J06", ("Longest Road",))


def test_ruling_without_a_target_it_then_keeps_the_most_legal_streets():
    line = "36 34 29 23 20 16 10 8 1 5 6 4 2 7"
    assert heads_for(expanding(green=line, buildings=zones(1, 2, 3, 4))) == places("29")
