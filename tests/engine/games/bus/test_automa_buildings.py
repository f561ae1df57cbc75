"""The clock is on house: the destination is the office, and next round's is the pub."""

from tests.engine.games.bus.tables import decide, outcomes, table, zones


def builds(**given):
    position = table("buildings", **given)
    return outcomes(position, "spot"), *outcomes(position, "type")


def test_first_its_own_line_with_the_current_destination():
    given = {"green": "23 29", "blue": "10 8", "red": "25 30", "passengers": "25"}
    assert builds(**given) == ({"1A"}, "office")


def test_not_where_a_human_reaches():
    assert builds(green="10 15", red="15 8") == ({"1H"}, "office")


def test_not_where_a_passenger_would_fill_it():
    assert builds(green="10 15", passengers="10") == ({"1L"}, "office")


def test_a_passenger_who_has_a_building_already_would_not_fill_it():
    given = {"green": "16 11", "passengers": "16", "buildings": {"1F": "office"}}
    assert builds(**given) == ({"1I"}, "office")


def test_with_an_empty_destination_already_it_builds_for_stopped_time():
    assert builds(green="10 15", buildings={"1L": "office"}) == ({"1H"}, "house")


def test_ruling_an_empty_destination_off_that_line_does_not_count():
    assert builds(green="10 8", blue="23 29", buildings={"1A": "office"}) == ({"1H"}, "office")


def test_second_another_automas_line():
    given = {"green": "2 4", "blue": "10 8", "red": "25 30", "passengers": "25"}
    assert builds(**given) == ({"1H"}, "office")


def test_on_another_automas_line_the_empty_destination_is_that_lines():
    assert builds(green="2 4", blue="10 15", buildings={"1L": "office"}) == ({"1H"}, "house")
    assert builds(green="23 29", blue="10 8", buildings={"1A": "office"}) == ({"1H"}, "office")


def test_ruling_on_a_shared_junction_it_helps_the_line_that_lacks_a_destination():
    given = {"green": "2 4", "blue": "10 15", "yellow": "10 8", "buildings": {"1L": "office"}}
    assert builds(**given) == ({"1H"}, "office")
    assert decide(table("buildings", **given)).reason("for-a-ride").ruling


def test_third_it_locks_in_a_free_passenger_on_a_humans_line():
    assert builds(green="6 11", red="23 30", passengers="30 10") == ({"1D"}, "office")


def test_a_passenger_who_is_not_free_needs_no_locking_in():
    given = {"green": "5 8", "red": "25 30", "passengers": "25", "buildings": {"1E": "office"}}
    assert builds(**given)[1] == "pub"


def test_fourth_the_closest_spot_with_next_rounds_destination():
    assert builds(green="5 6", red="8 14") == ({"1H"}, "pub")


def test_a_spot_on_its_line_is_closer_than_one_a_street_away():
    assert builds(green="18 19 15", red="10 15") == ({"1L"}, "pub")


def test_ties_go_to_the_spot_farthest_from_any_human():
    assert builds(green="10 16 20 23", red="29 34") == ({"1H"}, "office")
    assert builds(green="1 8", red="14 18") == ({"1H"}, "pub")


def test_ruling_only_spots_of_the_lowest_open_zone_count():
    assert builds(green="6 11", buildings=zones(1, but="1D")) == ({"1D"}, "pub")
