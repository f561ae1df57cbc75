from random import Random

import numpy as np
import pytest

from engine.lab.sequential import OUTCOMES, RESULTS, SequentialTest, Stopping
from tests.error_rates import made_up_runs, shares_of


def run(shares, seed):
    """Return the finished test, and its forecast of the whole length after each pair."""
    random, test, forecasts = Random(seed), SequentialTest(Stopping()), []
    while test.outcome == "undecided":
        test.add(random.choices(RESULTS, shares)[0])
        forecasts.append(test.pairs + (test.pairs_needed() or 0))
    return test, forecasts


@pytest.mark.parametrize("shares", [shares_of(0, 0.5), [0.05, 0.2, 0.5, 0.2, 0.05]])
def test_equal_sides_are_told_apart_in_under_one_run_of_twenty(shares):
    ends, _ = made_up_runs(shares, runs=2000)
    assert 0.005 < ends["stronger"] + ends["weaker"] < 0.05
    assert ends["undecided"] == 0


@pytest.mark.parametrize(("edge", "outcome"), [(0.1, "stronger"), (-0.1, "weaker")])
def test_an_edge_as_large_as_the_margin_is_found(edge, outcome):
    ends, _ = made_up_runs(shares_of(edge, 0.5), runs=1000)
    assert ends[outcome] > 0.95


def test_pair_by_pair_it_stops_where_the_made_up_runs_do_and_its_interval_agrees():
    test, _ = run(shares_of(0.4, 0.2), seed=1)
    drawn = Random(1).choices(range(5), shares_of(0.4, 0.2), k=test.pairs)
    outcomes = test.outcomes(np.eye(5)[drawn].cumsum(axis=0))
    assert [OUTCOMES[n] for n in outcomes] == ["undecided"] * (test.pairs - 1) + ["stronger"]
    *earlier, last = test.figures()["path"]
    assert all(point["low"] <= 0 for point in earlier)
    assert 0 < last["low"] < 0.4 < last["high"]


def test_sides_that_always_play_alike_are_soon_called_equal():
    test, forecasts = run(shares_of(0, 1), seed=0)
    assert (test.outcome, test.pairs < 70) == ("equal", True)
    assert forecasts[20] == pytest.approx(test.pairs, abs=2)


def test_the_forecast_is_about_right_half_way():
    runs = (run(shares_of(0.4, 0), seed) for seed in range(11))
    ratios = sorted(forecasts[test.pairs // 2] / test.pairs for test, forecasts in runs)
    assert 0.6 < ratios[5] < 1.6
