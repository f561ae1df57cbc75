import pytest

from engine.core.chance import Chance, Unanswered
from engine.core.rule_sheet import Trace
from engine.errors import IllegalMoveError
from tests.engine.games.bus.tables import GAME, decide, outcomes, places, table

WEST, EAST = ["1B", "1F", "1H", "1I", "1J", "1L"], ["1A", "1C", "1D", "1E", "1G", "1K"]
ONE_OF_EACH = {"1A": "house", "1H": "office", "1L": "pub"}


def building(built=(), **more):
    return table("first-buildings", buildings=dict.fromkeys(built, "pub"), **more)


@pytest.mark.parametrize(("primary", "half"), [(1, WEST), (3, WEST), (4, EAST), (6, EAST)])
def test_primary_die_picks_the_half_and_secondary_counts_from_the_north(primary, half):
    assert [decide(building(), primary, face).move.spot for face in range(1, 7)] == half


def test_ruling_built_spots_keep_their_numbers():
    decision = decide(building(["1B"]), 1, 3)
    assert decision.move.spot == "1H"
    assert decision.reason("spot").ruling


def test_a_filled_spot_gives_way_to_the_next():
    decision = decide(building(["1F", "1H"]), 1, 2)
    assert decision.move.spot == "1I"
    assert not decision.reason("next-spot").ruling


def test_ruling_the_count_wraps_round():
    decision = decide(building(["1L"]), 1, 6)
    assert decision.move.spot == "1B"
    assert decision.reason("next-spot").ruling


def test_ruling_a_full_half_gives_way_to_the_other():
    decision = decide(building(WEST), 1, 2)
    assert decision.move.spot == "1C"
    assert decision.reason("half-full").ruling


def test_ruling_the_other_half_keeps_its_numbers_too():
    assert decide(building([*WEST, "1A"]), 1, 2).move.spot == "1C"


def test_ruling_with_both_halves_full_it_builds_in_the_next_zone():
    assert decide(building([*WEST, *EAST]), 1, 2).move.spot.startswith("2")


def test_an_emptied_bowl_gives_any_building():
    draws = tuple(("green", kind) for kind in ("house", "office", "pub") * 3)
    assert outcomes(building(bowl_draws=draws), "type") == {"house", "office", "pub"}


def test_the_bowl_holds_one_of_each_type_for_each_automa():
    bowl = decide(building()).reason("bowl").bowl
    assert {choice.value: choice.count for choice in bowl} == {"house": 3, "office": 3, "pub": 3}


def test_ruling_drawn_buildings_are_not_put_back_and_humans_draw_none():
    draws = (("blue", "house"), ("blue", "office"), ("red", "pub"), ("red", "pub"))
    position = building(seats=3, bowl_draws=(*draws, ("green", "house")))
    assert outcomes(position, "type") == {"office", "pub"}


def test_own_dice_are_asked_for_together():
    with pytest.raises(Unanswered) as pause:
        GAME.decide(building(), Trace(GAME.settings, Chance("", own_dice=True)))
    assert pause.value.question.blanks == ("Primary die", "Secondary die")


@pytest.mark.parametrize(
    ("primary", "start"), [(1, "J23"), (2, "J10"), (3, "J15"), (4, "J25"), (5, "J20"), (6, "J29")]
)
def test_first_street_primary_die_picks_what_it_starts_at(primary, start):
    position = table("first-streets", buildings=ONE_OF_EACH, passengers="25")
    assert decide(position, primary, 1).move.start == start


def test_first_street_secondary_die_picks_among_them():
    position = table("first-streets", buildings=dict.fromkeys(ONE_OF_EACH, "pub"))
    starts = [decide(position, 3, face).move.start for face in range(1, 7)]
    assert starts == ["J23", "J23", "J10", "J10", "J15", "J15"]


def test_ruling_first_street_rolls_again_without_such_a_target():
    decision = decide(table("first-streets"), 1, 1, 6, 6)
    assert decision.move.start == "J08"
    assert decision.reason("roll-again").ruling


@pytest.mark.parametrize("primary", [4, 5])
def test_ruling_passenger_and_park_are_the_same_four_junctions_chosen_evenly(primary):
    position = table("first-streets", passengers="16 20 21 25")
    starts = [decide(position, primary, face).move.start for face in range(1, 5)]
    assert starts == ["J20", "J25", "J16", "J21"]
    assert outcomes(position, "start", primary, 5) == set(starts)


def test_first_street_connects_the_most_buildings_and_passengers_together():
    built = {"1A": "house", "1B": "pub", "1D": "pub", "3D": "pub"}
    position = table("first-streets", buildings=built, passengers="20 20 22 22")
    assert outcomes(position, "to", 1, 1) == places("20")


def test_first_street_then_shortens_the_way_to_a_station():
    assert outcomes(table("first-streets", buildings={"1F": "pub"}), "to", 3, 1) == places("10")


@pytest.mark.parametrize("line", ["16 20", "20 16"])
def test_ruling_second_street_low_primary_is_the_north_end(line):
    position = table("second-streets", green=line)
    ends = [decide(position, face, 1).move.start for face in range(1, 7)]
    assert ends == ["J20"] * 3 + ["J16"] * 3


@pytest.mark.parametrize(("secondary", "to"), [(1, "J26"), (2, "J32"), (3, "J35"), (6, "J29")])
def test_second_street_secondary_die_picks_what_it_connects_to(secondary, to):
    built = {"2G": "house", "4H": "office", "4G": "pub"}
    position = table("second-streets", green="23 30", buildings=built, passengers="25 25")
    assert outcomes(position, "to", 4, secondary) == {to}


@pytest.mark.parametrize(("secondary", "to"), [(4, "J26"), (5, "J25")])
def test_second_street_connects_to_a_passenger_or_the_park(secondary, to):
    built = {"4H": "pub", "4G": "pub"}
    position = table("second-streets", green="23 30", buildings=built, passengers="26")
    assert outcomes(position, "to", 4, secondary) == {to}


def test_ruling_second_street_has_no_preference_unless_the_far_junction_has_the_item():
    position = table("second-streets", green="16 20", buildings={"1D": "house", "2E": "pub"})
    assert outcomes(position, "to", 1, 1) == places("11")


def test_second_street_ties_go_to_the_largest_sum_and_then_towards_a_station():
    position = table("second-streets", green="16 20", buildings={"1A": "pub", "2E": "pub"})
    assert outcomes(position, "to", 1, 3) == places("23")
    assert outcomes(position.with_passengers("J11", 1), "to", 1, 3) == places("11")


def test_second_street_obeys_the_rules_for_taken_streets():
    position = table("second-streets", green="16 20", red="29 23 20 17", buildings={"1A": "pub"})
    assert outcomes(position, "to", 1, 3) == places("25")


def test_example_second_street_towards_a_house_with_its_two_read_as_north():
    built = {"1E": "house", "1H": "house", "1A": "pub"}
    decision = decide(table("second-streets", green="16 20", buildings=built), 2, 1)
    assert (decision.move.start, decision.move.to) == ("J20", "J25")


def test_ruling_second_street_uses_the_other_end_if_the_rolled_one_is_stuck():
    decision = decide(table("second-streets", green="5 1 8 5 6"), 4, 1)
    assert decision.move.start == "J06"
    assert decision.reason("other-end").ruling


def test_second_street_of_a_corrected_longer_line_starts_at_one_of_its_ends():
    position = table("second-streets", green="16 20 23")
    assert [decide(position, face, 1).move.start for face in (1, 4)] == ["J23", "J16"]


def test_ruling_the_way_to_a_station_counts_from_the_new_end_though_its_line_has_one():
    assert outcomes(table("second-streets", green="3 8 14"), "to", 4, 1) == places("9 15")


def test_second_street_is_laid_though_no_station_is_within_reach():
    line = "1 5 6 4 2 7 13 12 22 28 34 36 29 35 32 33 31 24 18 14 9 8 10 16 20"
    assert decide(table("second-streets", green=line), 1, 1).move.start == "J20"


def test_the_automa_has_no_move_once_the_game_is_over():
    with pytest.raises(IllegalMoveError, match="no legal move"):
        decide(table("over"))
