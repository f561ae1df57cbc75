"""Phase 6: one company's operation, piece by piece."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.words import capital, count
from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import Operate, Shipment
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.deliveries import best_delivery, sell
from engine.games.indonesia.rules.land import check_open, open_land
from engine.games.indonesia.terms import VALUES


def yet_to_operate(position: IndonesiaPosition, seat: str) -> list[Company]:
    return [company for company in position.owned_by(seat) if not company.has_operated]


def frontier(isles: Archipelago, position: IndonesiaPosition, company: Company) -> list[str]:
    """Return where the map has room for the company's next area or ship."""
    if company.is_shipping:
        beside = {beyond for sea in company.places for beyond in isles.water[sea]}
        return isles.west_to_east(beside.union(company.places))
    beside = {beyond for area in company.places for beyond in isles.land[area]}
    return isles.west_to_east(beside & open_land(isles, position, company.kind, company.deeds))


def ships_to_spare(isles: Archipelago, position: IndonesiaPosition, line: Company) -> int:
    return max(0, isles.ship_limit(line.deeds, position.era) - line.size)


@dataclass(frozen=True)
class Operation:
    """An operation whose goods are sold and whose expansion is under way."""

    isles: Archipelago
    position: IndonesiaPosition
    """The position as it now stands."""
    company: Company
    move: Operate
    """What has been done so far."""
    price: int
    """The price of each new area or ship."""

    @classmethod
    def begin(
        cls,
        isles: Archipelago,
        position: IndonesiaPosition,
        deed: str,
        ship: tuple[Shipment, ...] | None = None,
    ) -> Self:
        company, seat = position.company_of(deed), position.turn
        if company is None or company.owner != seat:
            raise IllegalMoveError(f"{capital(seat)} does not own that company.")
        if company.has_operated:
            raise IllegalMoveError(f"{isles.company_name(company)} has operated in this round.")
        if company.is_shipping:
            if ship:
                raise IllegalMoveError("A shipping company has no goods to sell.")
            return cls(isles, position, company, Operate(seat=seat, company=deed), price=0)
        ship = ship or ()
        price = 0 if len(ship) == company.size else VALUES[company.kind]
        move = Operate(seat=seat, company=deed, ship=ship)
        return cls(isles, sell(isles, position, company, ship), company, move, price)

    @classmethod
    def of(cls, isles: Archipelago, position: IndonesiaPosition, move: Operate) -> Self:
        """Follow a move, finished or not, as far as it goes."""
        operation = cls.begin(isles, position, move.company, move.ship)
        for place in move.expand:
            operation = operation.expanded(place)
        return operation

    @property
    def pieces_left(self) -> int:
        """How many more the expansion level, the ship limit and the cash allow."""
        player = self.position.players[self.company.owner]
        left = player.expansion - len(self.move.expand)
        if self.company.is_shipping:
            return min(left, ships_to_spare(self.isles, self.position, self.company))
        return min(left, max(0, player.cash) // self.price) if self.price else left

    @property
    def targets(self) -> list[str]:
        """Where the next piece may go."""
        return frontier(self.isles, self.position, self.company) if self.pieces_left else []

    @property
    def must_expand(self) -> bool:
        return not (self.company.is_shipping or self.price) and bool(self.targets)

    def expanded(self, place: str) -> Self:
        self._check(place)
        company = self.company.but(places=(*self.company.places, place))
        position = self.position.with_company(company)
        if self.price:
            position = position.with_cash(company.owner, -self.price)
        move = self.move.but(expand=(*self.move.expand, place))
        return replace(self, position=position, company=company, move=move)

    def check_may_stop(self) -> None:
        if self.must_expand:
            more = count(self.pieces_left, "more area")
            raise IllegalMoveError(f"A company that sold every good must expand, by {more}.")

    def finished(self) -> IndonesiaPosition:
        self.check_may_stop()
        position = self.position.with_company(self.company.but(has_operated=True))
        return position.but(turn=position.after(self.company.owner))

    def _check(self, place: str) -> None:
        isles, company = self.isles, self.company
        player, who = self.position.players[company.owner], capital(company.owner)
        if len(self.move.expand) >= player.expansion:
            raise IllegalMoveError(f"{who}’s Expansion level allows only {player.expansion}.")
        if company.is_shipping:
            if not self.pieces_left:
                limit = count(isles.ship_limit(company.deeds, self.position.era), "ship")
                raise IllegalMoveError(f"This company may have only {limit} in this era.")
            if place not in self.targets:
                raise IllegalMoveError(
                    "A new ship goes in or next to a sea that its company is in."
                )
            return
        if not self.pieces_left:
            raise IllegalMoveError(f"An area costs {self.price}, and {who} has {player.cash}.")
        if set(company.places).isdisjoint(isles.land.get(place, ())):
            raise IllegalMoveError("A new area is a neighbour of one that the company has.")
        check_open(isles, self.position, place, company.kind, company.deeds)


def idle_operation(isles: Archipelago, position: IndonesiaPosition) -> Operate | None:
    """Return the move of a seat whose last company can neither sell nor expand."""
    company, *others = yet_to_operate(position, position.turn)
    if others or (not company.is_shipping and best_delivery(isles, position, company)):
        return None
    operation = Operation.begin(isles, position, company.id)
    return None if operation.targets else operation.move
