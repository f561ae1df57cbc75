"""What each company and each merger earned, read from a game's stored steps."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from engine.core.story import transitions
from engine.core.timeline import Timeline
from engine.games.indonesia import payments
from engine.games.indonesia.game import Indonesia
from engine.games.indonesia.moves import IndonesiaMove, Merge, Operate, Raise
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.mergers import Merger
from engine.games.indonesia.terms import FEE, VALUES


@dataclass(eq=False)
class Holding:
    """One company in one seat's hands, until it merges. What it pays out is negative."""

    owner: str
    name: str
    is_shipping: bool
    sales: Counter[int] = field(default_factory=Counter)
    """By round, as are the fees and the land."""
    fees: Counter[int] = field(default_factory=Counter)
    land: Counter[int] = field(default_factory=Counter)
    doubled: int = 0
    """The second count of the last round's sales and fees."""
    merged_in: "Deal | None" = None

    @property
    def rounds(self) -> list[int]:
        """Those in which it operated or carried goods."""
        return sorted({*self.sales, *self.fees})

    @property
    def income(self) -> int:
        return self.sales.total() + self.fees.total() + self.land.total() + self.doubled

    def income_in(self, number: int) -> int:
        return self.sales[number] + self.fees[number] + self.land[number]

    @property
    def proceeds(self) -> Fraction:
        """All that it has brought its owner: its income, and then its part of a later merger."""
        if (deal := self.merged_in) is None:
            return Fraction(self.income)
        is_kept = deal.result.owner == self.owner
        return self.income + deal.parts[self] * (deal.result.proceeds if is_kept else deal.bid)


@dataclass(eq=False)
class Deal:
    """A merger that has been settled."""

    round: int
    bid: int
    parts: dict[Holding, Fraction]
    """Each old company's part of the new one, by its areas or ships, as the bid is shared."""
    result: Holding

    def part_gained(self, seat: str) -> Fraction:
        """Return the part of the new company that a seat bought; negative if it sold."""
        held = sum((part for old, part in self.parts.items() if old.owner == seat), Fraction())
        return (seat == self.result.owner) - held

    def cash(self, seat: str) -> int:
        """Return a seat's share of the bid, less the bid if it won."""
        return round(-self.part_gained(seat) * self.bid)

    def earned(self, seat: str) -> int:
        return self.cash(seat) + round(self.part_gained(seat) * self.result.proceeds)


class CompanyBooks:
    def __init__(self, game: Indonesia, timeline: Timeline) -> None:
        self._isles = game.isles
        self._present: dict[tuple[str, frozenset[str]], Holding] = {}
        self.holdings: list[Holding] = []
        self.deals: list[Deal] = []
        start = timeline.position_at(0)
        self.subsidies: Counter[str] = Counter()
        self._subsidise(game, start)
        self.opening = {s.seat: s.total - self.subsidies[s.seat] for s in game.standings(start)}
        for before, _, move, after in transitions(timeline):
            if isinstance(move, Operate):
                self._operate(before, move)
            elif move:
                self._merge(before, move, after)
            if move and after.round > before.round:
                self._subsidise(game, after)
        if timeline.is_over:
            last = timeline.position.round
            for each in self.holdings:
                each.doubled = each.sales[last] + each.fees[last]
            if start.round == last:
                # A game that was taken up in its last round has earnings to double already.
                self.opening = {s: n + start.players[s].earnings for s, n in self.opening.items()}

    def of(self, seat: str) -> list[Holding]:
        return [each for each in self.holdings if each.owner == seat and each.rounds]

    def _holding(self, company: Company) -> Holding:
        key = company.owner, frozenset(company.deeds)
        if key not in self._present or self._present[key].merged_in:
            name = self._isles.company_name(company)
            self._present[key] = Holding(company.owner, name, company.is_shipping)
            self.holdings.append(self._present[key])
        return self._present[key]

    def _subsidise(self, game: Indonesia, position: IndonesiaPosition) -> None:
        for payment in payments.subsidies(game.settings, position):
            if payment.payee:
                self.subsidies[payment.payee.seat] += payment.amount

    def _operate(self, before: IndonesiaPosition, move: Operate) -> None:
        if (company := before.company_of(move.company)) is None:
            return
        holding, shipped, price = self._holding(company), move.ship or (), VALUES[company.kind]
        holding.sales[before.round] += price * len(shipped)
        for shipment in shipped:
            if line := before.company_of(shipment.line):
                holding.fees[before.round] -= FEE * len(shipment.via)
                self._holding(line).fees[before.round] += FEE * len(shipment.via)
        if not company.is_shipping and len(shipped) < company.size:
            holding.land[before.round] -= price * len(move.expand)

    def _merge(
        self, before: IndonesiaPosition, move: IndonesiaMove, after: IndonesiaPosition
    ) -> None:
        """Enter the merger that a move settles, if any."""
        if isinstance(move, Merge):
            deeds, bid = move.companies, move.bid
        elif auction := before.auction:
            deeds, bid = auction.companies, move.bid if isinstance(move, Raise) else auction.bid
        else:
            return
        first, second = map(before.company_of, deeds)
        merged = after.company_of(deeds[0])
        if first and second and merged and deeds[1] in merged.deeds:
            whole = Merger(first, second).step
            parts = {self._holding(old): Fraction(old.size, whole) for old in (first, second)}
            self.deals.append(Deal(before.round, bid, parts, self._holding(merged)))
            for old in parts:
                old.merged_in = self.deals[-1]
