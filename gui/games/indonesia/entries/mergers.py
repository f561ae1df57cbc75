"""Announcing a merger, its auction, and the areas that siap faji gives up."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, partial

from engine.core.speech import Piece
from engine.core.words import capital, count, listed
from engine.games.indonesia import parts
from engine.games.indonesia.merger_sums import MergerSums
from engine.games.indonesia.moves import Merge, Raise, Remove
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules import mergers, siap_faji
from engine.games.indonesia.rules.mergers import Merger
from gui.forms.controls import Button, Control, Note, Pick
from gui.game_kit.entry import Click, Part, Pieces, Result
from gui.games.indonesia.entries.base import PhaseEntry, company_at
from gui.games.indonesia.marks import company_mark, ship_mark

_MOST_LISTED = 400


class _BiddingEntry(PhaseEntry):
    _bid = 0
    _sums: MergerSums | None = None
    _shows_working = False

    def bid_controls(self, merger: Merger, make: Callable[[int], Result]) -> list[Control]:
        bids = mergers.legal_bids(self.position, merger, self.seat)
        if not bids:
            return []
        bid, step = self._bid if self._bid in bids else bids[0], merger.step
        amounts = bids[: bids.index(bid) + _MOST_LISTED]
        change = partial(setattr, self, "_bid")
        if self._sums is None or self._sums.merger != merger:
            self._sums = MergerSums(self.isles, self.drawing.game.settings, self.position, merger)
        working = self._sums.working(bid) if self._shows_working else []
        unfold = partial(setattr, self, "_shows_working", not self._shows_working)
        return [
            Pick("Bid", bid, change, [(amount, str(amount)) for amount in amounts]),
            Note("\n".join([*self._sums.brief(bid), *working])),
            Button(f"Bid {bid}", partial(make, bid), "B"),
            *(
                Button(label, partial(change, to), key, enabled=to in bids, is_counter=True)
                for label, key, to in (("More", "M", bid + step), ("Less", "L", bid - step))
            ),
            Button("Sums", unfold, "S", checked=self._shows_working),
        ]


class AnnouncementEntry(_BiddingEntry):
    def begin(self) -> None:
        self._picked: list[Company] = []

    @cached_property
    def _legal(self) -> list[Merger]:
        return mergers.legal_mergers(self.position, self.seat)

    def hint(self) -> str:
        match self._picked:
            case []:
                return "Click two companies: their cards, or their pieces on the map."
            case [first]:
                return f"{self.isles.company_name(first)}: click the company to merge it with."
        return "Make the opening bid."

    def controls(self) -> Sequence[Control]:
        if len(self._picked) < 2:
            return [self.pass_button()]
        merger = Merger(*self._picked)
        bidding = self.bid_controls(
            merger, lambda bid: Merge(seat=self.seat, companies=merger.ids, bid=bid)
        )
        return [Note(merger.name(self.isles), is_heading=True), *bidding, self.pass_button()]

    def targets(self) -> Collection[str]:
        fitting = (m for m in self._legal if all(company in m for company in self._picked))
        return {company_mark(c.id) for merger in fitting for c in merger if c not in self._picked}

    def chosen(self) -> Collection[str]:
        return _marks(self._picked)

    def click(self, click: Click) -> None:
        company = company_at(self.position, click)
        if company in self._picked:
            self._picked.remove(company)
        elif company:
            picked = [*self._picked[:1], company]
            if len(picked) == 2:
                mergers.check_allowed(self.position, Merger(*picked), self.seat)
            self._picked, self._bid = picked, 0

    def back(self) -> bool:
        return bool(self._picked and self._picked.pop())


class AuctionEntry(_BiddingEntry):
    def controls(self) -> Sequence[Control]:
        auction, merger = mergers.under_auction(self.position)
        shares = listed(f"{n} to {capital(s)}" for s, n in merger.payouts(auction.bid).items())
        bidders = listed(map(capital, [auction.bidder, *mergers.challengers(self.position)]))
        return [
            *self.bid_controls(merger, lambda bid: Raise(seat=self.seat, bid=bid)),
            self.pass_button(),
            Note(f"The standing bid would pay {shares}. {bidders} are still in."),
        ]

    def chosen(self) -> Collection[str]:
        return _marks(mergers.under_auction(self.position)[1])


def _marks(companies: Sequence[Company]) -> list[str]:
    pieces = (ship_mark(c.id, p) if c.is_shipping else p for c in companies for p in c.places)
    return [*(company_mark(company.id) for company in companies), *pieces]


class RemovalEntry(PhaseEntry):
    def begin(self) -> None:
        self._removed = parts.areas_so_far(self.placed)
        self._legal = siap_faji.legal_removals(self.isles, self.before, self._removed)
        self.position = self.drawing.game.preview(self.before, self.placed)

    def hint(self) -> str:
        left = siap_faji.removals_due(self.before) - len(self._removed)
        return f"Click {count(left, 'more glowing area' if self._removed else 'glowing area')}."

    def piece(self) -> Piece:
        return Piece(kind="removal")

    def targets(self) -> Collection[str]:
        return self._legal

    def chosen(self) -> Collection[str]:
        return self._removed

    def click(self, click: Click) -> Result:
        area = self.place_at(click)
        if area is None or self.plan:
            return Part(area) if area else None
        if area in self._removed:
            return Pieces([other for other in self._removed if other != area])
        if len(self._removed) + 1 < siap_faji.removals_due(self.before):
            return Pieces([*self._removed, area])
        return Remove(seat=self.seat, areas=(*self._removed, area))
