"""Who has won, in words."""

from collections.abc import Iterable

from engine.core.position import Standing
from engine.core.words import capital, listed


def verdict(standings: Iterable[Standing]) -> str:
    winners = [capital(standing.seat) for standing in standings if standing.is_winner]
    if not winners:
        return "No result"
    return f"{listed(winners)} {'win' if len(winners) > 1 else 'wins'}"
