"""Whole games from an independent engine."""

import json
from functools import cache
from pathlib import Path

import pytest

from engine.errors import IllegalMoveError
from engine.games.indonesia.rules.deliveries import best_delivery, fees, market
from engine.storage.records import open_record, read_record

RECORDS = Path(__file__).parent / "records"


def cases(name):
    return json.loads((RECORDS / f"{name}.json").read_text())


@cache
def played(name):
    """The game, and its position after each number of moves."""
    record = read_record(RECORDS / f"{name}.json")
    session = open_record(record)
    game, positions = session.game, [session.position]
    for move in record.moves:
        positions.append(game.play(positions[-1], game.read_move(move)).position)
    return game, positions


@pytest.mark.parametrize("name", [f"{number:02}" for number in range(1, 9)])
def test_every_checkpoint_holds(name):
    game, positions = played(name)
    for checkpoint in cases(f"{name}.expected"):
        assert game.summary(positions[checkpoint["after"]]) == checkpoint["summary"]
    assert game.to_move(positions[-1]) is None
    assert not any(game.oddities(position) for position in positions[::5])


@pytest.mark.parametrize("case", cases("illegal"), ids=lambda case: case["why"])
def test_an_illegal_move_is_refused(case):
    game, positions = played(case["record"])
    with pytest.raises(IllegalMoveError):
        game.play(positions[case["after"]], game.read_move(case["move"]))


@pytest.mark.parametrize("case", cases("deliveries"), ids=lambda c: f"{c['record']}-{c['after']}")
def test_the_best_delivery_is_found(case):
    game, positions = played(case["record"])
    position = positions[case["after"]]
    company = position.company_of(case["company"])
    shortest = market(game.isles, position, company).shortest()
    cheapest = best_delivery(game.isles, position, company)
    paid = sum(fee for seat, fee in fees(position, cheapest).items() if seat != company.owner)
    assert len(shortest) == len(cheapest) == case["goods"]
    assert sum(len(good.via) for good in shortest) == case["ship_uses"]
    assert paid == 5 * case["rival_ship_uses"]
