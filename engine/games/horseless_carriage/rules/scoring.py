"""Phase 6: the end of the game, and the winner."""

from engine.core.position import Standing
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import LAST_YEAR


def ending(position: CarriagePosition) -> str | None:
    """Return why the game ends after this year's selling, if it does."""
    if position.clock == 0:
        return "the clock has run out"
    return f"year {LAST_YEAR} is the last" if position.year >= LAST_YEAR else None


def by_wealth(position: CarriagePosition) -> list[str]:
    """Return the seats, richest first. A tie goes by sales order."""
    return sorted(position.sales_order, key=lambda seat: -position.companies[seat].wealth)


def standings(position: CarriagePosition) -> list[Standing]:
    wealth = {seat: position.companies[seat].wealth for seat in by_wealth(position)}
    totals = list(wealth.values())
    return [
        Standing(
            seat=seat,
            total=total,
            parts={"Wealth": total},
            is_winner=place == 0 and position.phase == "over",
            note="The tie goes by sales order" if totals.count(total) > 1 else "",
        )
        for place, (seat, total) in enumerate(wealth.items())
    ]
