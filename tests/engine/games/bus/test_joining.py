"""Entering a game that is under way, and where its passengers stand."""

from engine.games.bus import joining
from engine.games.bus.rules.passengers import passengers_outside, vacant_spots
from tests.engine.games.bus.tables import CITY, table


def test_only_the_setup_is_skipped():
    assert joining.past_setup(table("first-streets")).phase == "choosing"
    assert joining.past_setup(table("vroom")) == table("vroom")


def test_the_start_bus_moves_first_unless_an_action_has_been_chosen():
    assert joining.with_first_turn(table("choosing", start="blue")).turn == "blue"
    for begun in (table("choosing", start="blue", slots={"line": "blue"}), table("vroom")):
        assert joining.with_first_turn(begun) == begun


def test_passengers_fill_the_buildings_of_the_clocks_type_and_the_rest_stand_outside():
    junction = next(junction for junction, spots in CITY.spots_at.items() if len(spots) > 1)
    house, pub, *_ = CITY.spots_at[junction]
    position = table("vroom", buildings={house: "house", pub: "pub"})
    assert vacant_spots(CITY, position, junction) == [house]
    position = position.with_passengers(junction, 3)
    assert vacant_spots(CITY, position, junction) == []
    assert passengers_outside(CITY, position, junction) == 2
