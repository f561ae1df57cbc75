"""Proposes Bus cities for seeded made-up networks, and plays a game on each.

Run with `python -m tests.proposed_cities [SEEDS]`. It exits 1 if any has a problem or stalls.
"""

import sys
import time
from itertools import product
from random import Random

from engine.geometry.edits.features import change, delete
from engine.lab.board_test import BoardTest
from engine.lab.running import trials
from engine.mapmaking.playable import make_playable
from engine.storage.boards import problems
from tests.engine.games.bus.networks import KINDS, network

SIZES = (2, 4, 9, 16, 36, 70)


def half_drawn(board, random):
    """A finished city that has lost some of everything."""
    board, share = make_playable(board, 0).board, random.random()

    def some(features, share=share):
        return [feature.id for feature in features if random.random() < share]

    board = delete(board, some([*board.spots, *board.regions]) + some(board.links, 0.15))
    board = change(board, some(board.nodes), kind="crossing", name="")
    return change(board, some(board.links), name="")


def main(seeds=12):
    cases, faults, slowest = [*product(range(seeds), KINDS, SIZES)], 0, 0
    for seed, kind, size in cases:
        board, random = network(kind, size, seed), Random(f"{seed}/{kind.__name__}/{size}")
        if seed % 3 == 2:
            board = half_drawn(board, random)
        began = time.process_time()
        board = make_playable(board, seed).board
        slowest = max(slowest, time.process_time() - began)
        if not (found := [problem.text for problem in problems(board)]):
            ((trial,),) = trials(BoardTest(board, 1, seed, random.randint(3, 5)).experiment)
            found = [trial.failure] if trial.failure else []
        if found:
            faults += 1
            print(f"{kind.__name__}, size {size}, seed {seed}: {found[0]}")
    print(f"{len(cases)} cities, {faults} with a fault; the slowest proposal took {slowest:.2f} s.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
