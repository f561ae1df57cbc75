from tests.engine.games.bus.tables import decide, play, table

SOUTH_WEST, NORTH_EAST = "J08", "J29"


def stations(**given):
    return {decide(table("passengers", **given), face).move.station for face in range(1, 7)}


def test_first_a_station_that_it_reaches():
    assert stations(green="8 10", red="8 15", blue="29 30", yellow="29 22") == {SOUTH_WEST}


def test_second_the_station_farthest_from_any_human():
    assert stations(green="16 20", red="23 30", blue="29 22") == {SOUTH_WEST}


def test_ruling_the_distance_is_that_of_the_nearest_human():
    assert stations(humans="red blue", green="16 20", red="2 7", blue="23 30") == {SOUTH_WEST}
    assert stations(humans="red blue", green="16 20", red="17 20", blue="10 6") == {NORTH_EAST}
    # Blue is two streets from the north-east station, and nobody is that near to the other.
    assert stations(humans="red blue", green="3 9", red="2 4", blue="20 17") == {SOUTH_WEST}


def test_with_no_human_no_station_is_farther_than_another():
    assert stations(humans="", green="21 25", red="16 20", blue="29 22") == {NORTH_EAST}


def test_third_the_station_that_most_automas_reach():
    assert stations(green="21 25", red="16 20", blue="29 22") == {NORTH_EAST}


def test_last_a_die():
    position = table("passengers", green="21 25", red="16 20")
    picked = [decide(position, face).move.station for face in range(1, 7)]
    assert picked == [SOUTH_WEST] * 3 + [NORTH_EAST] * 3


def test_ruling_stations_are_ranked_afresh_for_each_passenger():
    position = table("passengers", green="21 25", red="16 20", left=2)
    position = play(position, decide(position, 1).move)
    assert play(position, decide(position, 6).move).passengers == {SOUTH_WEST: 1, NORTH_EAST: 1}
