"""A delivery in the making: the app's proposal, and the player's changes to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago, Zone
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules import deliveries


@dataclass(frozen=True)
class Sale:
    isles: Archipelago
    position: IndonesiaPosition
    company: Company
    shipped: tuple[Shipment, ...] = ()
    held: str | None = None
    """The area of a good that waits for its route."""
    line: str | None = None
    via: tuple[str, ...] = ()
    """As much of the held good's route as the player has spelt out."""

    def with_goods(self, shipped: Sequence[Shipment], held: str | None = None) -> Self:
        return replace(self, shipped=(*shipped,), held=held, line=None, via=())

    def completed(self) -> Self:
        """The best sale that keeps these goods, or else the best of all."""
        where = self.isles, self.position, self.company
        sale = self.with_goods(deliveries.best_delivery(*where, self.shipped))
        return self.with_goods(deliveries.best_delivery(*where)) if sale.shortfall else sale

    @cached_property
    def shortfall(self) -> int:
        return deliveries.shortfall(self.isles, self.position, self.company, self.shipped)

    @cached_property
    def further(self) -> list[Shipment]:
        """The ways to send one more good, the cheapest for its owner first."""
        if len(self.shipped) >= self.company.size:
            return []
        found = deliveries.further_shipments(self.isles, self.position, self.company, self.shipped)
        return sorted(found, key=lambda way: len(way.via) * (not self._is_own(way)))

    @cached_property
    def ways(self) -> list[Shipment]:
        """Those for the held good that agree with its route so far."""
        return [
            way.but(start=self.held)
            for way in self.further
            if self.held in self._zone_of(way.start).areas
            and self.line in (None, way.line)
            and way.via[: len(self.via)] == self.via
        ]

    @cached_property
    def next_ships(self) -> list[tuple[str, str]]:
        """The lines and seas with room for the held good's next step."""
        if self.held is None:
            return []
        seas = self.isles.water[self.via[-1]] if self.via else self._zone_of(self.held).seas
        return [
            (line.id, sea)
            for line in self.position.lines
            if not self.via or line.id == self.line
            for sea in sorted(set(seas) - set(self.via))
            if line.places.count(sea) * self.position.players[line.owner].hull
            > sum(good.line == line.id and sea in good.via for good in self.shipped)
        ]

    @cached_property
    def destinations(self) -> set[str]:
        wanted = self.position.demand(self.company.kind)
        beside = (c for c in wanted if self.via and self.via[-1] in self.isles.coast[c])
        hungry = (c for c in beside if wanted[c] > sum(good.to == c for good in self.shipped))
        return {*hungry, *(way.to for way in self.ways)}

    def _zone_of(self, area: str) -> Zone:
        return next(zone for zone in self.isles.zones(self.company.places) if area in zone.areas)

    def taking_off(self, good: Shipment) -> Self:
        return self.with_goods([other for other in self.shipped if other != good], good.start)

    def holding(self, area: str) -> Self:
        """The goods of a zone are alike, so one that is not yet sent is taken before any other."""
        sent = {good.start: good for good in self.shipped}
        idle = [other for other in (area, *self._zone_of(area).areas) if other not in sent]
        return self.with_goods(self.shipped, idle[0]) if idle else self.taking_off(sent[area])

    def aboard(self, line: str, sea: str) -> Self:
        """A ship that is the good's next adds to its route. Any other only names the line."""
        if (line, sea) in self.next_ships:
            return replace(self, line=line, via=(*self.via, sea))
        return replace(self, line=line, via=())

    def sent_to(self, city: str) -> Self:
        if self.held and self.line and self.via and self.via[-1] in self.isles.coast[city]:
            return self.sent(Shipment(start=self.held, line=self.line, via=self.via, to=city))
        if way := next((way for way in self.ways if way.to == city), None):
            return self.sent(way)
        name, landed = self.isles.city_name(city), sum(good.to == city for good in self.shipped)
        if landed >= self.position.demand(self.company.kind)[city]:
            raise IllegalMoveError(f"The city in {name} buys no more of this good in this round.")
        ships = "of one line"
        if self.line:
            ships = f"of {capital(self.position.companies[self.line].owner)}’s line"
        raise IllegalMoveError(f"No chain of ships {ships} has room to take this good to {name}.")

    def sent(self, good: Shipment) -> Self:
        shipped = (*self.shipped, good)
        deliveries.check_shipments(self.isles, self.position, self.company, shipped)
        return self.with_goods(shipped)

    def _is_own(self, good: Shipment) -> bool:
        return deliveries.line_of(self.position, good).owner == self.company.owner
