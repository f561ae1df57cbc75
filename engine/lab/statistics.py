"""Estimates with their 95% confidence intervals."""

import math
from collections import Counter

_Z = 1.959964


def rate(successes: int, trials: int) -> dict[str, float]:
    """With Wilson's interval, which holds near 0 and 1 too."""
    if not trials:
        return {"rate": 0.0, "low": 0.0, "high": 1.0}
    share, pull = successes / trials, _Z**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low, high = max(0.0, centre - reach), min(1.0, centre + reach)
    return {"rate": round(share, 4), "low": round(low, 4), "high": round(high, 4)}


def rate_difference(changes: Counter[int]) -> dict[str, float]:
    """Of paired outcomes, each -1, 0 or 1. Agresti and Min's interval is never empty."""
    pairs, gain = changes.total() + 2, changes[1] - changes[-1]
    reach = _Z * math.sqrt(changes[1] + changes[-1] + 1 - gain**2 / pairs) / pairs
    low, high = max(-1.0, gain / pairs - reach), min(1.0, gain / pairs + reach)
    return {"mean": round(mean(changes), 4), "low": round(low, 4), "high": round(high, 4)}


def mean(counts: Counter[int]) -> float:
    return sum(value * times for value, times in counts.items()) / max(counts.total(), 1)


def mean_difference(counts: Counter[int]) -> dict[str, float | None]:
    """Of paired differences, with the normal interval; one pair has none."""
    pairs, centre = counts.total(), mean(counts)
    if pairs < 2:
        return {"mean": centre, "low": None, "high": None}
    squares = sum((value - centre) ** 2 * times for value, times in sorted(counts.items()))
    reach = _Z * math.sqrt(squares / (pairs - 1) / pairs)
    low, high = round(centre - reach, 4), round(centre + reach, 4)
    return {"mean": round(centre, 4), "low": low, "high": high}
