"""Whole games, and refused moves, from an independent engine."""

import json
from functools import cache
from pathlib import Path

import pytest

from engine.errors import EmptyChairError
from engine.storage.records import open_record, read_record
from tests.engine.games.bus.tables import GAME

RECORDS = Path(__file__).parent / "records"

# For each record's own explanation, what our refusal must say.
RULES = {
    "already built on": "A spot holds one building",
    "a third building": "each seat places two buildings",
    "last time stone": "the last time stone has been taken",
    "Passengers resolves before": "Passengers resolves before Buildings",
    "the game is over": "The game is over",
    "must be an empty one": "is taken and an empty street leaves this end",
    "an empty street is available": "is taken and an empty street leaves this end",
    "more than the slot gives": "its amount",
    "Clock resolves before": "Clock resolves before Vroom",
    "Vroom slots are taken": "all its slots are taken",
    "is taken": "its one slot is taken",
    "more than the seat has buses": "one ride for each of its buses",
    "not of the type on the clock": "a building of the clock’s type",
    "no building at the junction": "a building of the clock’s type",
    "may not branch": "never branches",
    "no such building type": "'house', 'office' or 'pub'",
    "without a marker on Clock": "Only the seat with a marker on the Clock",
    "only the seat on Clock": "Only the seat with a marker on the Clock",
    "a street twice": "never uses a street twice",
    "passing after only one": "only after placing two markers",
    "passing before any": "only after placing two markers",
    "last marker must still": "only after placing two markers",
    "seat has passed": "has passed, which holds for the rest of the round",
    "is occupied": "A building holds one passenger",
    "no street before": "Setup comes first",
    "passing is not possible": "with no passing",
    "no street joins": "No street joins",
    "only at stations": "only at a train station",
    "supply is empty": "supply of passengers is empty",
    "Line Expansion slot A": "Line Expansion resolves from slot F to slot A",
    "Buildings slot A": "Buildings resolves from slot F to slot A",
    "Passengers slots resolve": "Passengers resolves from slot A to slot F",
    "Vroom slots resolve": "Vroom resolves from slot A to slot F",
    "out of turn": "Seats choose in turn",
    "is not on the line": "A ride stays on the seat’s own line",
    "reverse order": "reverse order",
    "does not touch the line": "one continuous route",
    "no passenger at": "needs a waiting passenger",
    "already inside": "inside a building stays there",
    "25 line markers": "line markers are on the board",
    "no action markers": "has no action markers left",
    "everyone has passed": "only once everyone has passed",
    "still has an empty spot": "lowest zone that has an empty spot",
    "go in zone 1": "zone 1 still has one",
    "carried out in full": "must be carried out in full",
    "ride must be given": "Vroom must be carried out in full",
}


def read(name):
    return json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8"))


@cache
def positions(name):
    """The position after each number of moves."""
    record = read_record(RECORDS / f"{name}.json")
    found = [open_record(record).position]
    for move in record.moves:
        found.append(GAME.play(found[-1], GAME.read_move(move)).position)
    return found


NAMES = [f"{number:02}" for number in range(1, 13)]


@pytest.mark.parametrize("name", NAMES)
def test_a_record_reaches_every_checkpoint(name):
    checkpoints = read(f"{name}.expected")
    for checkpoint in checkpoints:
        assert GAME.summary(positions(name)[checkpoint["after"]]) == checkpoint["summary"]
    assert checkpoints[-1]["after"] == len(positions(name)) - 1


@pytest.mark.parametrize("name", NAMES)
def test_every_recorded_move_is_offered_and_leaves_nothing_odd(name):
    for position, data in zip(positions(name), read(name)["moves"], strict=False):
        move, offered = GAME.read_move(data), GAME.legal_moves(position)
        if position.phase == "first-streets" and move.start > move.to:
            move = move.but(start=move.to, to=move.start)
        assert move in offered
        assert GAME.oddities(position) == []


@pytest.mark.parametrize(
    "case", read("illegal") + read("illegal-by-rule"), ids=lambda case: case["why"]
)
def test_an_illegal_move_is_refused_with_its_rule(case):
    position = positions(case["record"])[case["after"]]
    before = position.model_dump()
    with pytest.raises(EmptyChairError) as refusal:
        GAME.play(position, GAME.read_move(case["move"]))
    assert next(rule for why, rule in RULES.items() if why in case["why"]) in str(refusal.value)
    assert position.model_dump() == before
