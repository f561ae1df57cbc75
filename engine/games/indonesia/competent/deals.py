"""What deeds and mergers are worth to the seat to move."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from engine.games.indonesia.archipelago import Archipelago, spread
from engine.games.indonesia.competent.forecast import Forecast
from engine.games.indonesia.moves import Acquire, Merge, Pass, Raise
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import acquisitions, mergers, siap_faji
from engine.games.indonesia.rules.mergers import Merger

_NEW_COMPANY = 38
"""What a free slot is hoped to bring in each round, once it holds a company."""
_JUMP = 3
"""The steps by which it raises, if it can afford to, since a bold raise may end an auction."""
_WORTH_ANNOUNCING = 10


class Deals:
    def __init__(self, isles: Archipelago, position: IndonesiaPosition) -> None:
        self._isles, self._position, self._seat = isles, position, position.turn
        self.forecast = Forecast(isles, position)

    def worth(self, position: IndonesiaPosition) -> float:
        """Return the wealth to come, with what the free slots may add, each less than the last."""
        slots = 2 - 2 * 0.5 ** position.free_slots(self._seat)
        return self.forecast.wealth(position) + slots * self._slot

    def acquisitions(self) -> Iterator[tuple[Acquire, IndonesiaPosition]]:
        isles, position = self._isles, self._position
        for deed in position.offer:
            for area in acquisitions.starting_places(isles, position, deed):
                move = Acquire(seat=self._seat, deed=deed, area=area)
                yield move, acquisitions.acquire(isles, position, move)

    def best_merger(self, position: IndonesiaPosition) -> tuple[float, Merge | Pass]:
        """Return the announcement that gains most, allowing that a richer rival may outbid it."""
        seat, now = self._seat, self.worth(position)
        best: tuple[float, Merge | Pass] = (0, Pass(seat=seat))
        for merger in mergers.legal_mergers(position, seat):
            bids = mergers.legal_bids(position, merger, seat)
            # All of a bid for two of its own companies comes back.
            bid = bids[-1] if merger.owners == {seat} else bids[: _JUMP + 1][-1]
            gain = self._outcome(position, merger, seat, bid) - now
            if gain > _WORTH_ANNOUNCING and (
                rival := self._richest_rival(position, merger, bids[-1])
            ):
                gain = (gain + self._outcome(position, merger, rival, bid + merger.step) - now) / 2
            if gain > max(best[0], _WORTH_ANNOUNCING):
                best = gain, Merge(seat=seat, companies=merger.ids, bid=bid)
        return best

    def call(self) -> Raise | Pass:
        """Raise while winning at that price is better than being paid out now."""
        position, seat = self._position, self._seat
        auction, merger = mergers.under_auction(position)
        losing = self._outcome(position, merger, auction.bidder, auction.bid)
        for bid in reversed(mergers.legal_bids(position, merger, seat)[:_JUMP]):
            if self._outcome(position, merger, seat, bid) > losing:
                return Raise(seat=seat, bid=bid)
        return Pass(seat=seat)

    @cached_property
    def _slot(self) -> float:
        position, rounds = self._position, self.forecast.rounds
        if position.phase in ("mergers", "auction") and position.offer:
            return _NEW_COMPANY * (rounds + 1)
        return _NEW_COMPANY * rounds

    def _outcome(self, position: IndonesiaPosition, merger: Merger, winner: str, bid: int) -> float:
        company = merger.result(winner)
        if merger.makes_siap_faji:
            kept = _by_sea_access(self._isles, company.places)[: company.size // 2]
            company = company.but(places=(*kept,))
        paid = merger.payouts(bid).get(self._seat, 0) - bid * (winner == self._seat)
        return self.worth(position.with_company(company)) + paid

    def _richest_rival(self, position: IndonesiaPosition, merger: Merger, bid: int) -> str | None:
        """Return the richest of the seats that could beat a bid."""
        cash = {
            seat: position.players[seat].cash
            for seat in position.order
            if seat != self._seat and mergers.could_hold(position, merger, seat)
        }
        able = (seat for seat in cash if cash[seat] >= bid + merger.step)
        return max(able, key=cash.__getitem__, default=None)


def _by_sea_access(isles: Archipelago, areas: Sequence[str]) -> list[str]:
    """Return the areas zone by zone, each from its best coast inland."""
    ordered: list[str] = []
    for zone in sorted(isles.zones((*areas,)), key=lambda zone: -len(zone.areas)):
        ordered += spread(
            isles.land, [max(zone.areas, key=lambda a: len(isles.coast[a]))], zone.areas
        )
    return ordered


def removals(isles: Archipelago, position: IndonesiaPosition) -> tuple[str, ...]:
    """Return the siap faji areas to give up: one at a time, whichever costs least."""
    forecast, areas = Forecast(isles, position), list[str]()

    def wealth_without(area: str) -> float:
        return forecast.wealth(siap_faji.partly_removed(isles, position, [*areas, area]))

    while legal := siap_faji.legal_removals(isles, position, areas):
        areas.append(max(legal, key=wealth_without))
    return (*areas,)
