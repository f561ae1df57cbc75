import re
from contextlib import suppress
from random import Random

import pytest

from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from engine.errors import IllegalMoveError, MalformedError
from engine.games.bus.corrections import (
    set_building,
    set_marker,
    set_phase,
    set_turn,
    toggle_street,
)
from engine.games.bus.terms import ACTIONS, BUILDINGS, PHASE_NAMES
from tests.engine.games.bus.tables import CITY, GAME, decide, junctions, table

LINES = {"red": "16 21", "green": "16 20", "blue": "8 10", "yellow": "29 30"}


def test_a_building_is_set_changed_and_removed():
    position = set_building(table("choosing", new_spots=("1A",)), "1A", "pub")
    assert set_building(position, "1A", "house").buildings == {"1A": "house"}
    assert set_building(position, "1A", None) == table("choosing")


@pytest.mark.parametrize(
    ("line", "toggled", "result"),
    [
        ("", "16 20", "16 20"),
        ("16 20", "20 25", "16 20 25"),
        ("16 20", "10 16", "10 16 20"),
        ("16 20", "16 20", ""),
        ("10 16 20 25 30", "16 20", "20 25 30"),
        ("10 16 20 25 30", "25 30", "10 16 20 25"),
    ],
)
def test_toggling_a_street_grows_or_cuts_a_line(line, toggled, result):
    (street,) = CITY.streets_of(junctions(toggled))
    position = toggle_street(CITY, table("choosing", green=line), "green", street)
    assert position.line("green") == junctions(result)


def test_a_street_away_from_the_ends_is_refused():
    with pytest.raises(IllegalMoveError, match="can grow only at an end"):
        toggle_street(CITY, table("choosing", green="16 20"), "green", "S01")


def test_markers_come_from_and_go_back_to_stock():
    position = set_marker(table("choosing"), "vroom", 0, "red")
    position = set_marker(set_marker(position, "vroom", 1, "blue"), "vroom", 0, "green")
    assert position.on("vroom") == ("green", "blue")
    position = set_marker(position, "vroom", 0, None)
    assert position.on("vroom") == ("blue",)
    assert [company.markers for company in position.companies.values()] == [20, 20, 19, 20]


def test_a_phase_begins_with_the_slot_that_resolves_first():
    position = set_phase(table("choosing", slots={"line": "red blue"}, buses={"red": 3}), "line")
    assert (position.turn, position.slot, position.left) == ("blue", 1, 2)


def test_a_setup_phase_goes_back_to_round_zero():
    position = set_phase(table("vroom", round=5), "second-streets")
    assert (position.round, position.turn, position.left) == (0, "yellow", 1)


def test_a_seat_given_the_move_gets_its_whole_slot():
    position = table("vroom", slots={"vroom": "green red"}, buses={"red": 3})
    position = set_turn(position, "red")
    assert (position.turn, position.slot, position.left) == ("red", 1, 3)


def test_a_seat_given_the_move_has_not_passed():
    position = set_turn(table("choosing", passed={"red": True}), "red")
    assert GAME.resume(position).position.turn == "red"


@pytest.mark.parametrize(
    ("given", "text"),
    [
        ({"buses": {"red": 6}}, "Red has 6 buses"),
        ({"slots": {"bus": "red"}}, "Red has more than 20 action markers"),
        ({"red": "16 20 16"}, "Red uses a street twice"),
        ({"red": ""}, "Red has no line"),
        ({"red": "16 20 " * 14}, "more than 25 line markers"),
        ({"passengers": "16 " * 16}, "16 passengers"),
        ({"stones": 4}, "4 time stones in all, not 5"),
        ({"stones": 0, "held": {"red": 5}}, "last time stone is gone"),
        ({"buildings": {"2A": "pub"}}, "zone 1 has an empty spot"),
        ({"round": 0}, "Round 0 is the setup"),
    ],
)
def test_an_odd_position_is_warned_of_and_still_played(given, text):
    assert GAME.oddities(table("choosing", **LINES)) == []
    position = table("choosing", **LINES | given)
    assert text in GAME.oddities(position)[0]
    assert decide(position).move.seat == "green"


def test_moving_without_a_marker_is_odd():
    position = table("line", slots={"line": "red"}, markers={"red": 19}, **LINES)
    assert GAME.oddities(position) == ["Green is to move without a marker on this action."]


@pytest.mark.parametrize(
    ("given", "text"),
    [
        ({"turn": "purple"}, "the seat 'purple'"),
        ({"slots": {"vroom": "pink"}}, "the seat 'pink'"),
        ({"scoring_order": ("red",)}, "place in the scoring order"),
        ({"buildings": {"9Z": "pub"}}, "the spot '9Z'"),
        ({"passengers": "99"}, "the junction 'J99'"),
        ({"red": "1 36"}, "a street from 'J01' to 'J36'"),
        ({"red": "1"}, "a street from 'J01' to 'J01'"),
        ({"slots": {"bus": "red blue"}}, "slot 2 of Buses"),
    ],
)
def test_unknown_ids_are_refused(given, text):
    with pytest.raises(MalformedError, match=text):
        table("choosing", **given)


@pytest.mark.parametrize("position", [table("over"), table("vroom"), table("line", left=0)])
def test_an_automa_with_nothing_to_do_says_so(position):
    with pytest.raises(IllegalMoveError, match="no legal move"):
        decide(position)


def corrected(position, random):
    pick, seat = random.choice, random.choice(position.colours)
    number = {pick(["buses", "markers", "score", "stones"]): random.randrange(7)}
    changes = [
        lambda: set_building(position, pick([*CITY.spots]), pick([*BUILDINGS, None])),
        lambda: toggle_street(CITY, position, seat, pick([*CITY.atlas.links])),
        lambda: set_marker(position, pick(ACTIONS), random.randrange(6), pick([seat, None])),
        lambda: set_phase(position, pick([*PHASE_NAMES])),
        lambda: set_turn(position, seat),
        lambda: position.with_passengers(pick(CITY.junctions), pick([-1, 1, 3])),
        lambda: position.with_company(seat, **number),
        lambda: position.with_company(seat, line=()),
        lambda: position.but(stones=random.randrange(6), clock=pick(BUILDINGS), start=seat),
    ]
    with suppress(IllegalMoveError):
        return pick(changes)()
    return position


@pytest.mark.parametrize("seed", range(12))
def test_after_random_corrections_the_automa_answers_legally_and_without_ids(seed):
    random = Random(seed)
    position = table("first-buildings", seats=3 + seed % 3, humans="red" * (seed % 2), round=0)
    decisions = 0
    for step in range(150):
        while random.random() < 0.4 or position.phase == "over":
            position = corrected(position, random)
            position = GAME.resume(GAME.read_position(position.model_dump(mode="json"))).position
        if position.turn in position.humans:
            move = GAME.stand_in(position, random)
        else:
            trace = Trace(GAME.settings, Chance(f"{seed}/{step}"))
            move, decisions = GAME.decide(position, trace), decisions + 1
            said = [*trace.reasons, *GAME.oddities(position), GAME.narrate(position, move)]
            assert not re.search(r"\b([JS]\d\d|[1-4][A-O])\b", " ".join(map(str, said)))
        position = GAME.play(position, move).position
    assert decisions > 50
