import time


def seconds(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def milliseconds(samples, *shares):
    """The samples below which the given shares lie, such as 0.5 for the median."""
    ranked = sorted(samples)
    picked = (ranked[min(len(ranked) - 1, int(share * len(ranked)))] * 1000 for share in shares)
    return " / ".join(f"{value:.1f}" if value < 10 else f"{value:.0f}" for value in picked)
