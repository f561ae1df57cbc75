"""The operations that are worth trying."""

from collections.abc import Iterator, Sequence
from random import Random

from pydantic import JsonValue

from engine.games.indonesia import parts
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import Operate, Shipment
from engine.games.indonesia.opponents.likeness import Likeness
from engine.games.indonesia.opponents.model.learned import Habits
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.deliveries import best_delivery, market
from engine.games.indonesia.rules.operations import Operation, frontier, yet_to_operate

_PLANS = 8
"""The ways to expand that are tried, over all of a seat's companies."""
_WHIM = 0.6
"""How far chance may raise the rating of a place, in all plans but the first."""
_FEE, _UNCONTESTED = 4, 9
"""What a spoiling delivery counts for a rival's ship, and for a city that no rival could reach."""


def waiting_rivals(position: IndonesiaPosition, company: Company) -> list[Company]:
    """Return the other seats' companies that have still to sell the same good."""
    others = (c for c in position.producers if c.kind == company.kind and not c.has_operated)
    return [other for other in others if other.owner != company.owner]


def contested_cities(isles: Archipelago, position: IndonesiaPosition, company: Company) -> set[str]:
    rivals = waiting_rivals(position, company)
    return {city for rival in rivals for city in market(isles, position, rival).city_arcs}


def _deliveries(
    isles: Archipelago, position: IndonesiaPosition, company: Company
) -> Iterator[tuple[Shipment, ...]]:
    """Yield the cheapest delivery, and any that takes more of the rivals' buyers."""
    yield (cheapest := best_delivery(isles, position, company))
    contested = contested_cities(isles, position, company) if cheapest else set()
    if not contested or all(good.to in contested for good in cheapest):
        return
    sale = market(isles, position, company)
    costs = sale.ship_uses() + _FEE * sale.rival_ship_uses(company.owner)
    costs += sale.landings(lambda _, city: _UNCONTESTED * (city not in contested))
    spoiling = sale.shipments(sale.network.cheapest(costs + (costs.sum() + 1) * sale.unsold()))
    if sum(g.to in contested for g in spoiling) > sum(g.to in contested for g in cheapest):
        yield spoiling


class Operations:
    def __init__(self, isles: Archipelago, now: Likeness, habits: Habits, random: Random) -> None:
        self._isles, self._now, self._habits, self._random = isles, now, habits, random

    def worth_trying(
        self, position: IndonesiaPosition, placed: Sequence[JsonValue]
    ) -> list[Operate]:
        """Return operations that begin with the placed parts, the likeliest first."""
        isles = self._isles
        if placed:
            begun, is_stopped = parts.operation_so_far(isles, position, placed)
            return [begun.move] if is_stopped else self._endings(begun, _PLANS)
        companies = sorted(yet_to_operate(position, position.turn), key=self._urgency, reverse=True)
        found, plans = [], max(2, _PLANS // len(companies))
        for company in companies:
            sales = [None] if company.is_shipping else [*_deliveries(isles, position, company)]
            endings = self._endings(Operation.begin(isles, position, company.id, sales[0]), plans)
            found.append(endings + [self._resold(position, endings[0], s) for s in sales[1:]])
        # One for each company comes first, since a lower level tries only the first few.
        return [moves[0] for moves in found] + [move for moves in found for move in moves[1:]]

    def _urgency(self, company: Company) -> float:
        return self._now.liking(self._habits, Operate(seat=company.owner, company=company.id))

    def _resold(
        self, position: IndonesiaPosition, move: Operate, sale: tuple[Shipment, ...] | None
    ) -> Operate:
        """Return the move with another delivery, and only the areas that it can then pay for."""
        most = Operation.begin(self._isles, position, move.company, sale).pieces_left
        return move.but(ship=sale, expand=move.expand[:most])

    def _endings(self, begun: Operation, plans: int) -> list[Operate]:
        now = self._now
        for place in begun.move.expand:
            now = now.with_piece(begun.company.id, place)
        firsts = self._ranked(now, begun.company, begun.targets, 0)[:plans]
        endings = [self._plan(begun, now, first, _WHIM * bool(n)) for n, first in enumerate(firsts)]
        if begun.price:
            # Areas that cost money are bought sparingly, and never when they cannot yield.
            bought = [each[:1] for each in endings[:2]] + endings[:2]
            endings = [(), *bought] if now.state.future else [()]
        elif begun.company.is_shipping and not now.state.future:
            endings.append(())
        distinct = {(*sorted(ending),): ending for ending in endings or [()]}
        return [begun.move.but(expand=begun.move.expand + each) for each in distinct.values()]

    def _plan(self, begun: Operation, now: Likeness, first: str, whim: float) -> tuple[str, ...]:
        """Return as many new places as the company may take, beginning with `first`."""
        company, plan = begun.company, [first]
        for _ in range(begun.pieces_left - 1):
            now = now.with_piece(company.id, plan[-1])
            company = company.but(places=(*company.places, plan[-1]))
            targets = frontier(self._isles, begun.position, company)
            targets = [place for place in targets if company.is_shipping or place not in plan]
            if not targets:
                break
            plan.append(self._ranked(now, company, targets, whim)[0])
        return (*plan,)

    def _ranked(
        self, now: Likeness, company: Company, places: Sequence[str], whim: float
    ) -> list[str]:
        def rating(place: str) -> float:
            liking = now.place_liking(self._habits, place, company.id)
            return liking * (1 + whim * self._random.random())

        return sorted(places, key=rating, reverse=True)
