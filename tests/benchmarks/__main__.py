"""Measures every budget of the design: `python -m tests.benchmarks [GAME ...]`.

It prints Markdown. Give it a display (Xvfb will do) to time the real window.
"""

import argparse
import os
import sys
import tempfile

from engine.games import game_ids
from tests.benchmarks import engine_speed, expert_speed, expert_window, memory, start_up


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=game_ids(), metavar="GAME")
    parser.add_argument("--rounds", type=int, default=30, help="self-played games of each")
    arguments = parser.parse_args()
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EMPTYCHAIR_HOME"] = folder
        from tests.benchmarks import (
            bus_speed,
            editor_speed,
            indonesia_speed,
            log_speed,
            window_speed,
        )

        columns = {}
        for game in arguments.games:
            print(f"Measuring {game}", file=sys.stderr)
            columns[game] = engine_speed.measure(game, arguments.rounds, folder)
            columns[game] |= expert_speed.measure(game)
            columns[game] |= window_speed.measure(game)
            columns[game] |= start_up.memory(f"{folder}/{game}.emptychair")
            columns[game] |= expert_window.measure(game)
        print("| What |", " | ".join(columns), "|")
        print("|---" * (len(columns) + 1) + "|")
        for row in next(iter(columns.values())):
            print(f"| {row} |", " | ".join(column[row] for column in columns.values()), "|")
        print()
        if "bus" in columns:
            print("| What | bus |\n|---|---|")
            for row, figure in bus_speed.measure().items():
                print(f"| {row} | {figure} |")
            print()
        if "indonesia" in columns:
            print("| What | indonesia |\n|---|---|")
            rows = indonesia_speed.measure() | editor_speed.measure("indonesia", folder)
            for row, figures in rows.items():
                print(f"| {row} | {figures} |")
            print()
        print(log_speed.measure())
        print(start_up.first_window())
        print(memory.over_many_games(arguments.games))


main()
