"""Rides by round, and the buses that stayed empty."""

from collections import Counter

import pytest

from engine.core.session import Session
from engine.games.bus.moves import AdvanceTime, Choose, Pass, Ride, StopTime
from engine.games.bus.ride_log import ride_log
from engine.storage.records import open_record, read_record
from tests.engine.games.bus.tables import CITY, GAME, table
from tests.engine.games.bus.test_records import RECORDS
from tests.engine.test_stories import chapter, check_agrees_with_score_sheet, told_score

EVERYONE = "red green blue yellow"
HOME = next(junction for junction in CITY.junctions if CITY.spots_at[junction])
SPOT = CITY.spots_at[HOME][0]
STOP = min(CITY.exits[HOME])
RIDE = Ride(seat="green", start=STOP, to=HOME)


def green_line(phase, waiting, **given):
    """Green has three buses, and a line from a stop to one vacant house."""
    position = table(phase, humans=EVERYONE, buses={"green": 3}, **given)
    position = position.with_company("green", line=(STOP, HOME))
    return Session(GAME, position.but(passengers={STOP: waiting}, buildings={SPOT: "house"}))


@pytest.mark.parametrize("number", range(1, 13))
def test_every_bus_of_a_recorded_game_is_counted_once(number):
    record = read_record(RECORDS / f"{number:02}.json")
    session, markers, rides, room = open_record(record), Counter(), Counter(), Counter()
    for move in map(session.game.read_move, record.moves):
        now = session.position.round
        session.replay(move)
        rides[now, move.seat] += isinstance(move, Ride)
        markers[now, move.seat] += isinstance(move, Choose) and move.action == "vroom"
        for seat, company in session.position.companies.items():
            room[now, seat] = markers[now, seat] * company.buses
    log = ride_log(session.game.city, session)
    assert Counter({(r.number, s): n for r in log for s, n in r.rides.items()}) == rides
    empty = {(r.number, s): r.empty(s) for r in log for s in session.position.colours}
    assert Counter(empty) == room - rides
    assert told_score(session, seat) == company.score - company.stones


@pytest.mark.parametrize(
    ("waiting", "row", "why"),
    [(1, (1, 0, 1, 2, 0), "a waiting passenger"), (2, (1, 0, 1, 0, 2), "a vacant building")],
)
def test_an_empty_bus_has_its_cause(waiting, row, why):
    session = green_line("vroom", waiting, left=3)
    session.play(RIDE)
    buses = chapter(session, "green", "buses")
    assert buses.table.rows == (row,)
    assert f"had room for 3 rides, and gave 1. It lost 2 for want of {why}." in buses.text


def test_a_marker_that_gives_no_ride_at_all_is_counted():
    passed = dict.fromkeys(["red", "blue", "yellow"], True)
    session = green_line("choosing", 1, slots={"vroom": "green green"}, passed=passed)
    session.play(Pass(seat="green"))  # The clock goes on to offices, and there is none.
    assert chapter(session, "green", "buses").table.rows == ((1, 0, 0, 0, 6),)


def test_the_last_time_stone_cuts_the_buses_off():
    session = green_line("clock", 1, slots={"vroom": "green"}, stones=1)
    session.play(StopTime(seat="green"))
    assert "It lost 3 because the last time stone" in chapter(session, "green", "buses").text
    assert chapter(session, "green", "rides").table.rows[-1] == ("Time stones", -1, 0, 0, 0)


def test_a_corrected_score_has_its_own_row_and_an_undone_ride_has_none():
    session = green_line("vroom", 1, left=3)
    session.play(RIDE)
    session.correct(session.position.with_company("red", score=4))
    rides = chapter(session, "green", "rides")
    assert rides.table.rows == ((1, 1, 0, 0, 0), ("Entered by hand", 0, 4, 0, 0))
    check_agrees_with_score_sheet(session)
    session.undo()
    session.undo()
    assert chapter(session, "green", "rides").text == "Nobody has given a ride."


def test_an_amended_move_replaces_the_old_one_in_the_story():
    session = green_line("clock", 1, slots={"vroom": "green"})
    session.play(AdvanceTime(seat="green"))
    assert chapter(session, "green", "buses").table.rows == ((1, 0, 0, 0, 3),)
    session.amend(0, StopTime(seat="green"))  # The one ride is forced.
    assert chapter(session, "green", "buses").table.rows == ((1, 0, 1, 2, 0),)
    check_agrees_with_score_sheet(session)
