"""The speed of Bus's whole playouts: `python -m tests.benchmarks.bus_speed`."""

import time

from engine.core.position import Seat
from engine.games.bus.opponents.encoding import Encoding
from engine.games.bus.opponents.race import Race, Sight
from engine.games.bus.opponents.weights import load_weights
from tests.playing import game_of

WHOLE_GAMES = Sight(rounds=20, steps=30_000_000)


def measure():
    game = game_of("bus")
    game.opponents.warm_up()
    encoding, weights, rows = Encoding(game.city, game.settings), load_weights(), {}
    start = game.start([Seat(colour=colour) for colour in game.colours[:4]], {})
    others = start.colours[1:]
    rivals = {
        "levels": {},
        "humans": {"humans": others},
        "published automas": {"published": others},
    }
    for name, seats in rivals.items():
        table = encoding.table(start, **seats)
        race = Race(encoding.streets, table, encoding.snapshot(table), weights, WHOLE_GAMES, "0")
        began = time.process_time()
        race.explore(runner := race.runner(min(race.usual)), race.playouts_in(WHOLE_GAMES.steps))
        speed = runner.playouts / (time.process_time() - began)
        rows[f"Whole playouts a second, against three {name}"] = f"{speed:,.0f}"
    return rows


if __name__ == "__main__":
    for row, figure in measure().items():
        print(f"| {row} | {figure} |")
