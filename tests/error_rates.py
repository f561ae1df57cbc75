"""Measure how often the lab's sequential test errs: `python -m tests.error_rates [--pairs N]`."""

import argparse
from collections import Counter

import numpy as np

from engine.core.rule_sheet import DiceTable
from engine.games import game_type
from engine.lab.experiment import Experiment
from engine.lab.running import trials
from engine.lab.selfplay import self_play_board
from engine.lab.sequential import OUTCOMES, RESULTS, SequentialTest, Stopping
from engine.storage.presets import new_preset
from engine.workshop.draft import Draft

_CHUNK = 100
_SETUP = ("first-building", "first-street", "second-street")


def shares_of(edge, ties):
    """The chance of each of the `RESULTS`, where a pair is only won, tied or lost."""
    return [(1 - ties - edge) / 2, 0, ties, 0, (1 - ties + edge) / 2]


def made_up_runs(shares, runs, seed=0, most_pairs=5000):
    """Return the share of each outcome, and the pairs of each run. It looks after every pair."""
    random, test = np.random.default_rng(seed), SequentialTest(Stopping())
    counts, ends, lengths = np.zeros((runs, len(RESULTS))), Counter(), []
    for played in range(0, most_pairs, _CHUNK):
        drawn = random.choice(len(RESULTS), (len(counts), _CHUNK), p=shares)
        path = counts[:, None] + np.eye(len(RESULTS))[drawn].cumsum(axis=1)
        outcomes = test.outcomes(path)
        is_over, first = outcomes.any(axis=1), (outcomes > 0).argmax(axis=1)
        ends.update(OUTCOMES[n] for n in outcomes[is_over, first[is_over]])
        lengths += [*(played + 1 + first[is_over])]
        if not len(counts := path[~is_over, -1]):
            break
    ends["undecided"] = len(counts)
    return {outcome: ends[outcome] / runs for outcome in OUTCOMES}, lengths


def upside_down_tables():
    """Bus with its setup tables in reverse: the odds are the same, and the games are not."""
    draft = Draft(game_type("bus"))
    for table in [*draft.clauses.values()]:
        if isinstance(table, DiceTable) and table.id.startswith(_SETUP):
            draft = draft.with_faces(table.id, [*map(str, table.faces(draft.settings))][::-1])
    return new_preset("bus", "Upside down", draft.variant.rules())


def real_results(pairs):
    presets = new_preset("bus", "Published rules", {}), upside_down_tables()
    print("Reversed:", *presets[1].changes)
    for old, new in trials(Experiment(self_play_board("bus"), presets, pairs, seed=1, seats=3)):
        assert (old.failure, new.failure) == ("", "")
        yield (new.lead > old.lead) - (new.lead < old.lead), old.record.moves == new.record.moves


def report(title, shares, runs):
    ends, lengths = made_up_runs(shares, runs)
    outcomes = ", ".join(f"{outcome} {share:.2%}" for outcome, share in ends.items())
    print(f"{title}: {outcomes}; median {np.median(lengths):.0f} pairs", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--runs", type=int, default=10_000)
    parser.add_argument("--pairs", type=int, default=0, help="real pairs of games to play")
    arguments = parser.parse_args()
    for edge, ties in ((0, 0), (0, 0.5), (0, 0.9), (0.05, 0), (0.1, 0), (0.2, 0), (0.4, 0)):
        report(f"Edge {edge}, ties {ties}", shares_of(edge, ties), arguments.runs)
    if not arguments.pairs:
        return
    test, first, alike = SequentialTest(Stopping()), None, 0
    for result, is_alike in real_results(arguments.pairs):
        test.add(result)
        alike += is_alike
        if not first and test.outcome != "undecided":
            first = test.outcome, test.pairs
    figures = test.figures()
    del figures["path"]
    print(f"Real games: {figures}; first decided: {first}; move for move alike: {alike}")
    better, same, worse = (figures[key] / test.pairs for key in ("better", "same", "worse"))
    report("Resampled as played", [worse, 0, same, 0, better], arguments.runs)
    # The pool has an edge of its own, by chance. Equal sides may swap names, which removes it.
    report("Resampled, sides swapped at random", shares_of(0, same), arguments.runs)


if __name__ == "__main__":
    main()
