"""How far to trust the coach: `python -m tests.coaching MEASURE FOLDER…`.

The folders hold one game's records, from `emptychair simulate --records` or from `handovers`.
"""

import argparse
import time
from pathlib import Path
from random import Random
from statistics import fmean

from engine.coach.reviewing import review
from tests.coaching import calibration
from tests.coaching.blunders import KINDS, blunders
from tests.coaching.games import recorded
from tests.coaching.handovers import write_handovers
from tests.playing import game_of

TOP = 3


def hand_over(arguments):
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    write_handovers(game_of(arguments.game), arguments.rivals.split(","), seeds, arguments.folder)


def calibrate(arguments):
    rows = []
    for each in recorded(arguments.folders, arguments.games, arguments.skip):
        judge = each.game.make_judge()
        for seat in each.experts:
            found = calibration.chances(each, judge, seat, arguments.positions)
            rows += [(chance, seat in each.winners, f"{each.name}/{seat}") for chance in found]
    print(*calibration.table(rows), sep="\n")


def plant(arguments):
    """Plant one blunder in each game, play on to the end, and review the whole of it."""
    places, by_loss, costs = [], [], []
    for each in recorded(arguments.folders, None, arguments.skip):
        seat = each.experts[0]
        if not (possible := [*blunders(each, seat, arguments.kind)]):
            continue
        index, bad = Random(each.name).choice(possible)
        session = each.session(upto=index)
        session.replay(bad)
        each.play_on(session)
        made = _timed_review(session, seat, costs)
        lossy = sorted((v for v in made.verdicts if v.loss), key=lambda verdict: -verdict.loss)
        places.append(_place(index + 1, made.mistakes))
        by_loss.append(_place(index + 1, lossy))
        losses = {mistake.number: mistake.loss for mistake in made.mistakes}
        print(f"{each.name}: move {index + 1} came in place {places[-1]}; {losses}", flush=True)
        if len(places) == arguments.games:
            break
    for order, found in (("As listed", places), ("By loss of chance alone", by_loss)):
        high = sum(place is not None and place <= TOP for place in found)
        print(f"{order}: among the top three in {high} of {len(found)}; first in {found.count(1)}")
    _print_costs(costs)


def count_marks(arguments):
    """Review the Expert's own games."""
    marks, decisions, costs = [], [], []
    for each in recorded(arguments.folders, arguments.games, arguments.skip):
        made = _timed_review(each.session(), each.experts[0], costs)
        losses = [verdict.loss for verdict in made.verdicts if verdict.better]
        marks.append(len(losses))
        decisions.append(len(made.verdicts))
        print(f"{each.name}: {losses} in {decisions[-1]} decisions", flush=True)
    print(f"{len(marks)} games: {fmean(marks):.1f} marks in {fmean(decisions):.0f} decisions")
    _print_costs(costs)


def _timed_review(session, seat, costs):
    session.game.opponents.warm_up()
    began = time.process_time()
    made = review(session, seat)
    costs.append(time.process_time() - began)
    return made


def _print_costs(costs):
    print(f"Core-seconds of a review: {fmean(costs):.1f} on average, {max(costs):.1f} at most")


def _place(number, verdicts):
    return next((place for place, v in enumerate(verdicts, 1) if v.number == number), None)


def _parser():
    parser = argparse.ArgumentParser(prog="python -m tests.coaching", description=__doc__)
    commands = parser.add_subparsers(required=True)
    for name, run in {"calibration": calibrate, "blunders": plant, "marks": count_marks}.items():
        measure = commands.add_parser(name)
        measure.set_defaults(run=run)
        measure.add_argument("folders", nargs="+", type=Path)
        measure.add_argument("--games", type=int, help="of each folder; for blunders, in all")
        measure.add_argument("--skip", type=int, default=0, help="the first games of each folder")
        if run is calibrate:
            measure.add_argument("--positions", type=int, default=6, help="of each seat's game")
        if run is plant:
            measure.add_argument("--kind", choices=KINDS, help="default: the game's clearest")
    handovers = commands.add_parser("handovers")
    handovers.set_defaults(run=hand_over)
    handovers.add_argument("game")
    handovers.add_argument("folder", type=Path)
    handovers.add_argument("--rivals", default="published,published,published")
    handovers.add_argument("--games", type=int, default=20)
    handovers.add_argument("--seed", type=int, default=1)
    return parser


if __name__ == "__main__":
    parsed = _parser().parse_args()
    parsed.run(parsed)
