"""The result."""

from engine.core.position import Standing
from engine.games.bus.position import BusPosition


def standings(position: BusPosition) -> list[Standing]:
    def rank(seat: str) -> tuple[int, int]:
        company = position.companies[seat]
        return company.stones - company.score, -company.stones

    # The sort is stable, so who reached their score first breaks what ties remain.
    ranked = sorted(position.scoring_order, key=rank)
    best, second = rank(ranked[0]), rank(ranked[1])
    note = ""
    if best[0] == second[0]:
        scored = position.companies[ranked[0]].score > 0
        earlier = "reached the score first" if scored else "sits earliest from the first start seat"
        note = f"Wins the tie: {earlier if best == second else 'holds more time stones'}."
    return [
        Standing(
            seat=seat,
            total=(company := position.companies[seat]).score - company.stones,
            parts={"Rides": company.score, "Time stones": -company.stones},
            is_winner=seat == ranked[0],
            note=note if seat == ranked[0] else "",
        )
        for seat in ranked
    ]
