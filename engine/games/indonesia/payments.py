"""The payments that one step of a game's history made, as far as the rules account for them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.core.words import count
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import Bid, IndonesiaMove, Merge, Operate, Raise
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import difficulty
from engine.games.indonesia.rules.deliveries import fees
from engine.games.indonesia.rules.mergers import Merger
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import FEE, VALUES

Purse = Literal["cash", "earnings", "bank"]
PURSES: tuple[Purse, ...] = ("cash", "earnings", "bank")


class Account(NamedTuple):
    seat: str
    purse: Purse = "cash"


class Payment(NamedTuple):
    payer: Account | None
    """None is the supply, here and as the payee."""
    payee: Account | None
    amount: int
    cause: str
    is_income: bool = False
    """Whether it counts towards the round's earnings."""

    def forwards(self) -> "Payment":
        """Return the same payment with an amount that is not negative."""
        if self.amount >= 0:
            return self
        return self._replace(payer=self.payee, payee=self.payer, amount=-self.amount)


def of_move(
    isles: Archipelago, before: IndonesiaPosition, move: IndonesiaMove, after: IndonesiaPosition
) -> Iterator[Payment]:
    if isinstance(move, Bid):
        yield Payment(Account(move.seat), Account(move.seat, "bank"), move.amount, "Turn order bid")
    elif isinstance(move, Operate):
        yield from _operation(isles, before, move)
    elif isinstance(move, Merge):
        yield from _merger(isles, before, move.companies, move.bid, after)
    elif auction := before.auction:
        bid = move.bid if isinstance(move, Raise) else auction.bid
        yield from _merger(isles, before, auction.companies, bid, after)


def of_rounds_end(earnings: dict[str, int], is_last: bool) -> Iterator[Payment]:
    for seat, earned in earnings.items():
        yield Payment(Account(seat, "earnings"), Account(seat), earned, "The round is over")
        if is_last:
            yield Payment(None, Account(seat), earned, "The last earnings count twice", True)


def subsidies(settings: IndonesiaSettings, position: IndonesiaPosition) -> list[Payment]:
    paid = difficulty.subsidies(settings, position)
    return [Payment(None, Account(seat), amount, "Subsidy") for seat, amount in paid.items()]


def _operation(isles: Archipelago, before: IndonesiaPosition, move: Operate) -> Iterator[Payment]:
    company, shipped = before.company_of(move.company), move.ship or ()
    if company is None or company.is_shipping:
        return
    purse: Purse = "earnings" if before.era == "C" else "cash"
    name, price, owner = isles.company_name(company), VALUES[company.kind], company.owner
    sale = f"{name} sells {count(len(shipped), 'good')} at {price}"
    yield Payment(None, Account(owner, purse), price * len(shipped), sale, is_income=True)
    for seat, fee in fees(before, shipped).items():
        if seat != owner:
            cause = f"{count(fee // FEE, 'shipping fee')} for {name}"
            yield Payment(Account(owner, purse), Account(seat, purse), fee, cause, is_income=True)
    if len(shipped) < company.size:
        cause = f"{name} buys {count(len(move.expand), 'area')}"
        yield Payment(Account(owner), None, price * len(move.expand), cause)


def _merger(
    isles: Archipelago,
    before: IndonesiaPosition,
    deeds: tuple[str, str],
    bid: int,
    after: IndonesiaPosition,
) -> Iterator[Payment]:
    first, second = map(before.company_of, deeds)
    merged = after.company_of(deeds[0])
    if first and second and merged and deeds[1] in merged.deeds:
        share = bid // Merger(first, second).step
        for company in (first, second):
            cause = f"Merger at {bid}: the share of {isles.company_name(company)}"
            yield Payment(
                Account(merged.owner), Account(company.owner), share * company.size, cause
            )
