"""Phase 3: announcing a merger, its auction and its pay-out."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, count
from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.money import pay_out
from engine.games.indonesia.moves import Merge, Pass, Raise
from engine.games.indonesia.position import Auction, Company, IndonesiaPosition, Removal
from engine.games.indonesia.rules import siap_faji
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import VALUES, kind_name


class Merger(NamedTuple):
    first: Company
    second: Company

    @property
    def ids(self) -> tuple[str, str]:
        return self.first.id, self.second.id

    @property
    def owners(self) -> set[str]:
        return {self.first.owner, self.second.owner}

    @property
    def deeds(self) -> tuple[str, ...]:
        return (*sorted(self.first.deeds + self.second.deeds),)

    @property
    def places(self) -> tuple[str, ...]:
        return self.first.places + self.second.places

    @property
    def makes_siap_faji(self) -> bool:
        return {self.first.kind, self.second.kind} == {"rice", "spice"}

    @property
    def is_compatible(self) -> bool:
        return self.first.kind == self.second.kind or self.makes_siap_faji

    @property
    def step(self) -> int:
        return max(1, len(self.places))

    @property
    def price(self) -> int:
        return VALUES["spice" if self.makes_siap_faji else self.first.kind]

    @property
    def nominal(self) -> int:
        return len(self.places) * self.price

    def result(self, owner: str) -> Company:
        """Return the new company, before any siap faji area is given up."""
        kind = "siap-faji" if self.makes_siap_faji else self.first.kind
        return Company(deeds=self.deeds, owner=owner, kind=kind, places=self.places, is_merged=True)

    def name(self, isles: Archipelago) -> str:
        return " with ".join(map(isles.owned_name, self))

    def payouts(self, bid: int) -> dict[str, int]:
        """Return what each old owner receives of a winning bid."""
        shares: Counter[str] = Counter()
        for company in self:
            shares[company.owner] += bid // self.step * company.size
        return dict(shares)


def compatible_pairs(position: IndonesiaPosition) -> Iterator[Merger]:
    companies = (company for _, company in sorted(position.companies.items()))
    return (m for m in map(Merger._make, combinations(companies, 2)) if m.is_compatible)


def could_hold(position: IndonesiaPosition, merger: Merger, seat: str) -> bool:
    return seat in merger.owners or position.free_slots(seat) > 0


def objection(position: IndonesiaPosition, merger: Merger, seat: str) -> str | None:
    """Return why the seat may not announce this merger, if it may not."""
    player, deeds = position.players[seat], len(merger.first.deeds) + len(merger.second.deeds)
    if merger.first.id == merger.second.id:
        return "a merger needs two different companies"
    if not merger.is_compatible:
        return f"{kind_name(merger.first.kind)} does not merge with {kind_name(merger.second.kind)}"
    if merger.makes_siap_faji and position.era == "A":
        return "there is no siap faji in era A"
    if merger.first.is_merged or merger.second.is_merged:
        return "a company merges only once in a round"
    if deeds > player.mergers:
        return f"{deeds} deeds are beyond Mergers level {player.mergers}"
    if not could_hold(position, merger, seat):
        return "the announcer owns neither company and has no free slot"
    if merger.nominal > player.cash:
        return f"the lowest bid is {merger.nominal}, and the announcer has {player.cash}"
    return None


def check_allowed(position: IndonesiaPosition, merger: Merger, seat: str) -> None:
    if why := objection(position, merger, seat):
        raise IllegalMoveError(f"This merger is not allowed: {why}.")


def legal_mergers(position: IndonesiaPosition, seat: str) -> list[Merger]:
    if position.players[seat].mergers == 1:
        return []
    return [m for m in compatible_pairs(position) if objection(position, m, seat) is None]


def merger_of(position: IndonesiaPosition, deeds: tuple[str, str]) -> Merger:
    first, second = (position.company_of(deed) for deed in deeds)
    if first is None or second is None:
        raise IllegalMoveError("Only companies that have been started can merge.")
    return Merger(first, second)


def under_auction(position: IndonesiaPosition) -> tuple[Auction, Merger]:
    if position.auction is None:
        raise IllegalMoveError("No auction is under way.")
    return position.auction, merger_of(position, position.auction.companies)


def legal_bids(position: IndonesiaPosition, merger: Merger, seat: str) -> range:
    """Return the seat's opening bids; in an auction, its raises."""
    lowest = position.auction.bid + merger.step if position.auction else merger.nominal
    return range(lowest, position.players[seat].cash + 1, merger.step)


def challengers(position: IndonesiaPosition) -> list[str]:
    """Return the seats that could still outbid the high bidder, from the seat to move."""
    auction, merger = under_auction(position)
    return [
        seat
        for seat in position.order_from(position.turn)
        if seat != auction.bidder
        and seat not in auction.out
        and could_hold(position, merger, seat)
        and legal_bids(position, merger, seat)
    ]


def announce(position: IndonesiaPosition, move: Merge) -> IndonesiaPosition:
    merger = merger_of(position, move.companies)
    check_allowed(position, merger, move.seat)
    auction = Auction(
        companies=merger.ids,
        announcer=move.seat,
        step=merger.step,
        bid=move.bid,
        bidder=move.seat,
        calls=((move.seat, _steps_above_lowest(position, merger, move)),),
    )
    return position.but(phase="auction", auction=auction, turn=position.after(move.seat), done=())


def call(position: IndonesiaPosition, move: Raise | Pass) -> IndonesiaPosition:
    auction, merger = under_auction(position)
    if isinstance(move, Raise):
        steps = _steps_above_lowest(position, merger, move) + 1
        auction = auction.but(bid=move.bid, bidder=move.seat)
    else:
        steps, scared = 0, auction.is_intimidated or bool(move.intimidated)
        auction = auction.but(out=(*auction.out, move.seat), is_intimidated=scared)
    auction = auction.but(calls=(*auction.calls, (move.seat, steps)))
    return position.but(auction=auction, turn=position.after(move.seat))


def is_upset(position: IndonesiaPosition) -> bool:
    """Return whether a correction has taken the ground from under the standing bid."""
    auction = position.auction
    if auction is None or not all(map(position.company_of, auction.companies)):
        return True
    merger = merger_of(position, auction.companies)
    return not (
        merger.is_compatible
        and merger.first != merger.second
        and merger.step == auction.step
        and merger.nominal <= auction.bid <= position.players[auction.bidder].cash
        and auction.bid % merger.step == 0
        and could_hold(position, merger, auction.bidder)
    )


def settle(
    isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition
) -> Outcome[IndonesiaPosition]:
    auction, merger = under_auction(position)
    winner, company = auction.bidder, merger.result(auction.bidder)
    gains = merger.payouts(auction.bid)
    gains[winner] = gains.get(winner, 0) - auction.bid
    for seat, gain in gains.items():
        position = position.with_cash(seat, gain)
    won = f"{capital(winner)} wins {isles.company_name(company)}."
    events = [
        Event(
            text=f"{won} Stack its {count(len(company.deeds), 'deed')} in one {winner} slot.",
            detail="" if merger.makes_siap_faji else _pieces_stay(position, company),
            hands=True,
            marks=company.places,
        ),
        pay_out(settings, position, winner, auction.bid, merger.payouts(auction.bid)),
    ]
    position = position.with_new_company(company).but(auction=None)
    if not merger.makes_siap_faji:
        position = position.but(phase="mergers", turn=position.after(auction.announcer))
        return Outcome(position, (*events,))
    removal = Removal(company=company.id, keep=company.size // 2, announcer=auction.announcer)
    position = position.but(phase="removal", removal=removal, turn=winner)
    position, cleared = siap_faji.clear_borders(isles, position, position.companies[company.id])
    return Outcome(position, (*events, *cleared))


def _pieces_stay(position: IndonesiaPosition, company: Company) -> str:
    owner = capital(company.owner)
    if not company.is_shipping:
        return f"Leave its goods where they are: the areas are all {owner}’s now."
    hull = position.players[company.owner].hull
    return f"Leave its ships where they are: they are one line of {owner}’s now, with hull {hull}."


def _steps_above_lowest(position: IndonesiaPosition, merger: Merger, move: Merge | Raise) -> int:
    bids, cash = legal_bids(position, merger, move.seat), position.players[move.seat].cash
    if move.bid > cash:
        raise IllegalMoveError(
            f"The whole bid must be in cash, and {capital(move.seat)} has {cash}."
        )
    if move.bid not in bids:
        raise IllegalMoveError(f"Bids start at {bids.start} and rise in steps of {bids.step}.")
    return bids.index(move.bid)
