"""The compiled copy of the rules against the referee, and its likeness of the published automa."""

import numpy as np
import pytest

from engine.games.bus.fast import layout
from engine.games.bus.fast.flow import winner
from engine.games.bus.fast.playouts import pick
from engine.games.bus.fast.rules import list_moves, play
from engine.games.bus.opponents.encoding import Encoding
from engine.games.bus.opponents.weights import load_weights
from engine.storage.records import open_record, read_record
from tests.engine.games.bus.opponents.games import GAMES, turns_of
from tests.engine.games.bus.tables import GAME, decide
from tests.engine.games.bus.test_records import RECORDS

NUMBERS = (
    *("round_number", "phase", "turn", "slot", "left", "start", "clock", "stones", "supply"),
    *("bus_maximum", "passed", "open_spots", "empty_spots", "buses", "markers", "placed"),
    *("score", "held", "length", "stop_count", "ends", "waiting", "vacant", "taken", "on"),
)
PLACES = (
    *("surplus", "passengers", "lines_at", "open_at", "empty_at", "empty_exits", "users"),
    *("ending", "is_built"),
)


def facts(table):
    """All that the rules read, but for the order of a line's stops."""
    found = {name: table[name].tolist() for name in NUMBERS}
    found |= {name: table[name][:200].tobytes() for name in PLACES}
    found["slots"] = [row[:n].tolist() for row, n in zip(table.slots, table.taken, strict=True)]
    found["stops"] = [{*table.stops[:n, seat]} for seat, n in enumerate(table.stop_count)]
    return found | {"scoring order": np.argsort(table.scored_at[: table.seats]).tolist()}


def up_to_spot(game, move):
    """The open spots of one junction are alike."""
    return (game.city.spots[move.spot].node, move.type) if move.do == "build" else move


def follow(game, position, moves):
    encoding, listed = Encoding(game.city, game.settings), layout.blank(layout.Options)
    table = encoding.table(position)
    for move in moves:
        list_moves(encoding.streets, table, listed)
        fast = [encoding.move(position, n) for n in listed.moves[: listed.count].tolist()]
        legal = game.legal_moves(position)
        assert {*fast} <= {*legal}
        assert {up_to_spot(game, m) for m in fast} == {up_to_spot(game, m) for m in legal}
        play(encoding.streets, table, encoding.number(position, move))
        position = game.play(position, move).position
        assert facts(table) == facts(encoding.table(position))
    assert table.phase == layout.OVER
    assert position.colours[winner.py_func(table, layout.NONE)] == game.standings(position)[0].seat


@pytest.mark.parametrize("seats", [3, 4, 5])
@pytest.mark.parametrize("name", GAMES)
def test_it_follows_the_referee_move_for_move(name, seats):
    turns = turns_of(name, seats)
    follow(GAMES[name], turns[0].before, [turn.move for turn in turns])


@pytest.mark.parametrize("number", ["03", "08", "12"])
def test_it_follows_a_recorded_game(number):
    record = read_record(RECORDS / f"{number}.json")
    follow(GAME, open_record(record).position, map(GAME.read_move, record.moves))


@pytest.mark.parametrize("phase", ["line", "buildings", "vroom", "choosing"])
def test_the_likeness_makes_moves_that_the_published_automa_makes(phase):
    encoding, weights = Encoding(GAME.city, GAME.settings), load_weights()
    listed, agreed = layout.blank(layout.Options), []
    positions = [turn.before for seed in range(3) for turn in turns_of("usual", 4, seed)]
    for position in [p for p in positions if p.phase == phase and p.turn in p.automas][:30]:
        table = encoding.table(position, position.automas)
        listed.seed += 1 << 32
        index = pick(encoding.streets, table, listed, weights)
        move = up_to_spot(GAME, encoding.move(position, int(listed.moves[index])))
        real = (up_to_spot(GAME, decide(position, seed=seed).move) for seed in range(60))
        agreed.append(move in real)
    assert np.mean(agreed) >= 0.9
