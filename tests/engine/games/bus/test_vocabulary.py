"""The value of each word on a small position. The clock is on house, so offices are next."""

import pytest

from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.vocabulary.actions import ACTION_WORDS
from engine.games.bus.automa.vocabulary.places import junction_words, street_words
from engine.games.bus.automa.vocabulary.situations import CLOCK_WORDS, SITUATIONS
from tests.engine.games.bus.tables import CITY, GAME, junctions, street, table, zones

POSITION = table(
    "choosing",
    round=3,
    green="16 20 25",
    red="25 30 29",
    blue="8 10 16",
    passengers="16 16 16 29 25",
    buildings={"1F": "office", "1I": "pub", "1B": "office", "1C": "office", "1D": "house"},
    slots={"vroom": "red green blue", "line": "red", "clock": "green", "buildings": "blue blue"},
    buses={"green": 2, "red": 3},
    markers={"green": 11},
    score={"green": 4, "red": 5, "blue": 7},
    held={"green": 1},
    stones=4,
)
OTHER = table(
    "choosing",
    seats=3,
    start="green",
    green="29 23",
    red="16 20",
    passengers="16",
    buildings=zones(1) | {"1B": "office"},
    slots={"clock": "red", "vroom": "green"},
    passed={"red": True},
)


def outlook(position=POSITION):
    return Outlook(CITY, GAME.settings, position)


def worked_out(words, ask):
    return {word.name: ask(word) for word in words}


def number(value):
    return value if isinstance(value, int | float) else bool(value)


def test_words_about_a_junction():
    asked = junctions("16 20 25 29")
    assert worked_out(
        junction_words(), lambda w: [number(w.value(outlook(), j)) for j in asked]
    ) == {
        "own-line": [1, 1, 1, 0],
        "human-reaches": [0, 0, 1, 1],
        "other-automa-reaches": [1, 0, 0, 0],
        "human-to-ride": [0, 0, 1, 1],
        "automa-to-ride": [1, 0, 0, 0],
        "human-end": [0, 0, 1, 1],
        "station": [0, 0, 0, 1],
        "passengers": [3, 0, 1, 1],
        "free-passengers": [2, 0, 1, 1],
        "buildings": [2, 2, 0, 0],
        "empty-destinations": [0, 2, 0, 0],
        "next-destinations": [1, 0, 0, 0],
        "empty-spots": [0, 0, 2, 0],
        "automa-lines": [2, 1, 1, 0],
        "streets-from-own-line": [0, 0, 0, 3],
        "streets-from-humans": [2, 1, 0, 0],
    }


def test_a_marker_that_has_resolved_is_not_still_to_ride():
    words = {word.name: word for word in junction_words()}
    it = outlook(POSITION.but(phase="vroom", slot=1))
    assert not words["human-to-ride"].value(it, "J25")
    assert words["automa-to-ride"].value(it, "J16")
    assert not words["human-end"].value(it, "J30")


def test_words_about_a_street():
    asked = street(25, 30), street(16, 11)
    found = worked_out(street_words(), lambda w: [number(w.value(outlook(), s)) for s in asked])
    assert found["human-reaches"] == [1, 0]
    assert found["empty"] == [0, 1]
    assert found["streets-to-a-station"] == [2, 3]


def test_the_legal_streets_afterwards():
    exits = next(word for word in street_words() if word.name == "exits")
    it = outlook(table("line", green="16 20"))
    assert exits.value(it, street(20, 23)) == len(CITY.exits["J16"]) + len(CITY.exits["J23"]) - 2


def test_words_about_an_action():
    asked = "line", "buildings", "clock", "vroom"
    found = worked_out(ACTION_WORDS, lambda word: [word.value(outlook(), a) for a in asked])
    assert found == dict.fromkeys(["is-bus", "is-passengers", "is-start"], [0] * 4) | {
        "is-line": [1, 0, 0, 0],
        "is-buildings": [0, 1, 0, 0],
        "is-clock": [0, 0, 1, 0],
        "is-vroom": [0, 0, 0, 1],
        "one-slot": [0, 0, 1, 0],
        "markers": [1, 2, 1, 3],
        "own-markers": [0, 0, 1, 1],
        "human-markers": [1, 0, 0, 1],
        "automa-markers": [0, 2, 1, 2],
        "pieces": [2, 1, 0, 0],
    }


def test_situations():
    both = outlook(), outlook(OTHER)
    assert worked_out(
        SITUATIONS.words.values(), lambda w: [number(w.value(it)) for it in both]
    ) == {
        "round": [3, 1],
        "seats": [4, 3],
        "lead": [-4, 0],
        "automas-lead": [2, 0],
        "markers-placed": [2, 1],
        "markers-left": [11, 20],
        "buses": [2, 1],
        "bus-maximum": [3, 1],
        "free-passengers": [3, 0],
        "empty-destinations": [2, 0],
        "passengers-over": [1, 0],
        "rides": [2, 0],
        "human-rides": [0, 1],
        "stones": [4, 4],
        "supply": [10, 14],
        "zone": [1, 2],
        "at-a-station": [0, 1],
        "start-bus": [0, 1],
        "human-choosing": [1, 0],
        "on-vroom": [1, 1],
        "on-clock": [1, 0],
        "human-on-vroom": [1, 0],
        "human-on-clock": [0, 1],
    }


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("own-rides-if-time-runs", 2),
        ("automa-rides-if-time-runs", 2),
        ("human-rides-if-time-runs", 0),
        ("own-rides-if-time-stops", 0),
        ("automa-rides-if-time-stops", 0),
        ("human-rides-if-time-stops", 1),
        ("own-stones", 1),
    ],
)
def test_words_for_the_clock(name, value):
    assert CLOCK_WORDS.words[name].value(outlook()) == value
