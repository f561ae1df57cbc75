"""Estimates with their 95% confidence intervals."""

import math
from collections import Counter

_RISK = 0.05
Z_95 = 1.959964
# Student's t for 1 to 9 degrees of freedom, which are too few for the series.
_T = (12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157)


def rate(successes: int, trials: int) -> dict[str, float]:
    """Return a rate with Wilson's interval, which holds near 0 and 1 too."""
    if not trials:
        return {"rate": 0.0, "low": 0.0, "high": 1.0}
    share, pull = successes / trials, Z_95**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low, high = max(0.0, centre - reach), min(1.0, centre + reach)
    return {"rate": round(share, 4), "low": round(low, 4), "high": round(high, 4)}


def stands_out(successes: int, trials: int, share: float, among: int = 1) -> bool:
    """Return whether a count is too far from its expected share to be chance (exact binomial).

    The risk of one in twenty is shared `among` the counts that are looked at together.
    """
    if not 0 < share < 1:
        return False
    is_high = successes > share * trials
    as_far = range(successes, trials + 1) if is_high else range(successes + 1)
    tail = math.fsum(_binomial(n, trials, share) for n in as_far)
    return 2 * tail * among <= _RISK


def rate_difference(changes: Counter[int]) -> dict[str, float]:
    """Return the mean of paired outcomes, each -1, 0 or 1, with Agresti and Min's interval.

    With few games that interval is too sure, so it keeps zero until the exact sign test agrees.
    """
    pairs, gain = changes.total() + 2, changes[1] - changes[-1]
    reach = Z_95 * math.sqrt(changes[1] + changes[-1] + 1 - gain**2 / pairs) / pairs
    low, high = max(-1.0, gain / pairs - reach), min(1.0, gain / pairs + reach)
    if _may_be_chance(changes[1], changes[-1]):
        low, high = min(low, 0.0), max(high, 0.0)
    return {"mean": round(mean(changes), 4), "low": round(low, 4), "high": round(high, 4)}


def mean(counts: Counter[int]) -> float:
    return sum(value * times for value, times in counts.items()) / max(counts.total(), 1)


def mean_difference(counts: Counter[int]) -> dict[str, float | None]:
    """Return the mean of paired differences, with Student's interval if there is one.

    One pair has none. Nor have a few that agree by luck, since they show no spread.
    """
    pairs, centre = counts.total(), mean(counts)
    if pairs < 2 or (len(counts) == 1 and centre and _may_be_chance(pairs, 0)):
        return {"mean": centre, "low": None, "high": None}
    squares = sum((value - centre) ** 2 * times for value, times in sorted(counts.items()))
    reach = _student(pairs - 1) * math.sqrt(squares / (pairs - 1) / pairs)
    low, high = round(centre - reach, 4), round(centre + reach, 4)
    return {"mean": round(centre, 4), "low": low, "high": high}


def unpaired_difference(
    first: tuple[float, float, float], second: tuple[float, float, float]
) -> dict[str, float]:
    """Return second less first, from each estimate with its low and high end (Newcombe)."""
    (one, one_low, one_high), (other, other_low, other_high) = first, second
    gap = other - one
    below = math.hypot(other - other_low, one_high - one)
    above = math.hypot(other_high - other, one - one_low)
    return {"mean": round(gap, 4), "low": round(gap - below, 4), "high": round(gap + above, 4)}


def _student(freedom: int) -> float:
    """Return the t that leaves 2.5% above it: from the table, or by Fisher's series."""
    if freedom <= len(_T):
        return _T[freedom - 1]
    terms = (
        Z_95,
        (Z_95**3 + Z_95) / 4,
        (5 * Z_95**5 + 16 * Z_95**3 + 3 * Z_95) / 96,
        (3 * Z_95**7 + 19 * Z_95**5 + 17 * Z_95**3 - 15 * Z_95) / 384,
        (79 * Z_95**9 + 776 * Z_95**7 + 1482 * Z_95**5 - 1920 * Z_95**3 - 945 * Z_95) / 92160,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


def _may_be_chance(ups: int, downs: int) -> bool:
    """Return whether a fair coin falls this unevenly in more than one run of twenty."""
    return not stands_out(min(ups, downs), ups + downs, 0.5)


def _binomial(successes: int, trials: int, share: float) -> float:
    # In logarithms, since the counts of ways soon outgrow a float.
    failures = trials - successes
    ways = math.lgamma(trials + 1) - math.lgamma(successes + 1) - math.lgamma(failures + 1)
    return math.exp(ways + successes * math.log(share) + failures * math.log(1 - share))


def roughly(number: int) -> int:
    """Return an estimate to two figures, which is more than it deserves."""
    return round(number, 2 - len(str(number)))
