"""Chances, as the player reads them."""


def percent(chance: float) -> str:
    """Return a chance in percent. An estimate never claims that a game is decided."""
    if chance < 0.005:
        return "under 1%"
    return "over 99%" if chance >= 0.995 else f"{chance:.0%}"


def signed(change: float) -> str:
    """Return a change of the chance, in percentage points."""
    points = round(100 * change)
    return f"{points:+}".replace("-", "−") if points else "0"
