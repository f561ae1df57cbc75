"""Phase 6: a sale that the player is still putting together, one good and one ship at a time."""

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
class DraftSale:
    """The goods that have a route, and at most one more whose route is being chosen."""

    isles: Archipelago
    position: IndonesiaPosition
    company: Company
    shipped: tuple[Shipment, ...] = ()
    held: str | None = None
    """The area of the good that waits for its route."""
    line: str | None = None
    """The shipping company that is to carry the held good, once one is chosen."""
    via: tuple[str, ...] = ()
    """The seas of the held good's route that are chosen so far."""

    def with_goods(self, shipped: Sequence[Shipment], held: str | None = None) -> Self:
        return replace(self, shipped=(*shipped,), held=held, line=None, via=())

    def completed(self) -> Self:
        """Return the best sale that keeps these goods, or the best of all if that sells more."""
        sale = self.with_goods(deliveries.best_delivery(*self._seller, self.shipped))
        return self.with_goods(deliveries.best_delivery(*self._seller)) if sale.shortfall else sale

    @cached_property
    def shortfall(self) -> int:
        """The number of further goods that the best arrangement would sell."""
        return deliveries.shortfall(*self._seller, self.shipped)

    @property
    def fees_paid(self) -> dict[str, int]:
        """The fees that go to each other seat."""
        fees = deliveries.fees(self.position, self.shipped)
        return {seat: fee for seat, fee in fees.items() if seat != self.company.owner}

    @property
    def earnings(self) -> int:
        """The owner's gain, after the fees."""
        return deliveries.earnings(self.position, self.company, self.shipped)[self.company.owner]

    @property
    def revenue(self) -> int:
        """The owner's gain, before the fees."""
        return self.earnings + sum(self.fees_paid.values())

    @cached_property
    def further_shipments(self) -> list[Shipment]:
        """The ways to send one more good, the cheapest for its owner first."""
        if len(self.shipped) >= self.company.size:
            return []
        found = deliveries.further_shipments(*self._seller, self.shipped)
        return sorted(found, key=lambda good: sum(self.with_goods([good]).fees_paid.values()))

    @cached_property
    def routes(self) -> list[Shipment]:
        """The ways to send the held good that agree with its line and its seas so far."""
        return [
            good.but(start=self.held)
            for good in self.further_shipments
            if self.held in self._zone_of(good.start).areas
            and self.line in (None, good.line)
            and good.via[: len(self.via)] == self.via
        ]

    @cached_property
    def next_ships(self) -> list[tuple[str, str]]:
        """Each line and sea with room for the held good's next step."""
        if self.held is None:
            return []
        seas = self.isles.water[self.via[-1]] if self.via else self._zone_of(self.held).seas
        room = deliveries.room_left(*self._seller, self.shipped)
        return [
            (line.id, sea)
            for line in self.position.lines
            if not self.via or line.id == self.line
            for sea in sorted(set(seas) - set(self.via))
            if room.get((line.id, sea), 0) > 0
        ]

    @cached_property
    def destinations(self) -> set[str]:
        """The cities to which the held good can go from here."""
        beside = (city for city, left in self._demand.items() if left > 0 and self._reaches(city))
        return {*beside, *(good.to for good in self.routes)}

    def taking_off(self, good: Shipment) -> Self:
        """Return the sale with one of its goods held again."""
        return self.with_goods([other for other in self.shipped if other != good], good.start)

    def holding(self, area: str) -> Self:
        """Hold an area's good. Those of a zone are alike, so an unsent one is taken first."""
        sent = {good.start: good for good in self.shipped}
        unsent = [other for other in (area, *self._zone_of(area).areas) if other not in sent]
        return self.with_goods(self.shipped, unsent[0]) if unsent else self.taking_off(sent[area])

    def aboard(self, line: str, sea: str) -> Self:
        """Add a ship to the held good's route. One that cannot come next only names the line."""
        if (line, sea) in self.next_ships:
            return replace(self, line=line, via=(*self.via, sea))
        return replace(self, line=line, via=())

    def sent_to(self, city: str) -> Self:
        """Send the held good by the chosen seas, or else by the cheapest route that fits them."""
        if self.held and self.line and self._reaches(city):
            return self.sent(Shipment(start=self.held, line=self.line, via=self.via, to=city))
        if good := next((good for good in self.routes if good.to == city), None):
            return self.sent(good)
        name = self.isles.city_name(city)
        if self._demand[city] <= 0:
            raise IllegalMoveError(f"The city in {name} buys no more of this good in this round.")
        if self.line is None:
            raise IllegalMoveError(
                f"No chain of ships of one line has room to take this good to {name}."
            )
        owner = capital(self.position.companies[self.line].owner)
        raise IllegalMoveError(
            f"No chain of ships of {owner}’s line has room to take this good to {name}."
        )

    def sent(self, good: Shipment) -> Self:
        shipped = (*self.shipped, good)
        deliveries.check_shipments(*self._seller, shipped)
        return self.with_goods(shipped)

    @property
    def _seller(self) -> tuple[Archipelago, IndonesiaPosition, Company]:
        return self.isles, self.position, self.company

    @cached_property
    def _demand(self) -> dict[str, int]:
        return deliveries.demand_left(*self._seller, self.shipped)

    def _reaches(self, city: str) -> bool:
        return bool(self.via) and self.via[-1] in self.isles.coast[city]

    def _zone_of(self, area: str) -> Zone:
        return next(zone for zone in self.isles.zones(self.company.places) if area in zone.areas)
