"""With rules that change nothing, at most one run in twenty may say that they do."""

from collections import Counter
from math import comb, sqrt
from random import Random
from statistics import stdev

import pytest

from engine.lab.statistics import mean_difference, rate, rate_difference


def is_verdict(change):
    return change["low"] is not None and (change["low"] > 0 or change["high"] < 0)


def test_intervals_match_the_textbooks():
    assert rate(81, 263) == {"rate": 0.308, "low": 0.2553, "high": 0.3662}
    assert rate(0, 20) == {"rate": 0, "low": 0, "high": 0.1611}
    assert mean_difference(Counter([1, 2, 3, 4, 5])) == {"mean": 3, "low": 1.0368, "high": 4.9632}
    assert rate_difference(Counter({0: 18})) == {"mean": 0, "low": -0.098, "high": 0.098}


@pytest.mark.parametrize(
    ("freedom", "t"),
    [(1, 12.7062), (2, 4.3027), (9, 2.2622), (10, 2.2281), (30, 2.0423), (1000, 1.9623)],
)
def test_the_paired_interval_is_students(freedom, t):
    leads = [-1000, 1000, *[0] * (freedom - 1)]
    error = stdev(leads) / sqrt(len(leads))
    assert mean_difference(Counter(leads))["high"] / error == pytest.approx(t, abs=1e-4)


@pytest.mark.parametrize("pairs", [2, 5, 12])
def test_a_lead_that_is_only_chance_gets_a_verdict_once_in_twenty(pairs):
    random = Random(pairs)
    runs = [Counter(round(random.gauss(0, 30)) for _ in range(pairs)) for _ in range(3000)]
    assert 0.035 < sum(is_verdict(mean_difference(run)) for run in runs) / len(runs) < 0.06


def test_a_few_equal_differences_prove_nothing():
    assert mean_difference(Counter({3: 5})) == {"mean": 3, "low": None, "high": None}
    assert mean_difference(Counter({3: 6})) == {"mean": 3, "low": 3, "high": 3}


@pytest.mark.parametrize("unchanged", [0, 2, 100])
def test_wins_that_are_only_chance_get_a_verdict_at_most_once_in_twenty(unchanged):
    for changed in range(1, 40):
        runs = [Counter({1: n, -1: changed - n, 0: unchanged}) for n in range(changed + 1)]
        false = sum(comb(changed, run[1]) for run in runs if is_verdict(rate_difference(run)))
        assert false / 2**changed <= 0.05


@pytest.mark.parametrize("changes", [{1: 6}, {-1: 9, 1: 1, 0: 30}, {1: 5200, -1: 4800}])
def test_a_real_change_of_wins_gets_its_verdict(changes):
    assert is_verdict(rate_difference(Counter(changes)))
