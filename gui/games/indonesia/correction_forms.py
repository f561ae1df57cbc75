"""Correcting the numbers of an Indonesia position, a page at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Literal

from engine.core.words import capital
from engine.games.indonesia import corrections
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import Auction, Company, IndonesiaPosition
from engine.games.indonesia.rules.mergers import compatible_pairs
from engine.games.indonesia.terms import (
    ERAS,
    GOODS,
    LARGEST_CITY,
    PHASE_NAMES,
    TOP_LEVEL,
    TRACK_NAMES,
    TRACKS,
    Kind,
    kind_name,
)
from gui.forms.controls import Control, Note, Pick, Toggle
from gui.game_kit.entry import Correction
from gui.games.indonesia.numbers import checked_number

PageId = Literal["seat", "company", "city", "card", "round"]
PAGE_TITLES: dict[PageId, str] = {
    "seat": "Seat",
    "company": "Company",
    "city": "City",
    "card": "City card",
    "round": "Round",
}
_MONEY = {"cash": "Cash", "bank": "Bank", "earnings": "Earnings set apart"}
_MOST = 99_999
_LAST_ROUND = 999
_Change = Callable[[IndonesiaPosition, Any], IndonesiaPosition]


class CorrectionForms(Correction[IndonesiaPosition]):
    def __init__(self, isles: Archipelago, position: IndonesiaPosition) -> None:
        super().__init__(position)
        self.isles = isles
        self.page: PageId = "round" if position.auction else "seat"
        self.seat, self.city = position.turn, ""
        own = (company.id for company in position.owned_by(position.turn))
        self.deed = next(own, next(iter(isles.deeds)))
        self.card = next(iter(isles.cards), "")

    def form(self) -> Iterator[Control]:
        forms: dict[PageId, Callable[[], Iterator[Control]]] = {
            "seat": self._seat,
            "company": self._company,
            "city": self.city_controls,
            "card": self.card_controls,
            "round": self._round,
        }
        return forms[self.page]()

    def _seat(self) -> Iterator[Control]:
        yield Pick("Colour", self.seat, partial(setattr, self, "seat"), self._seats())
        yield from self.seat_numbers()
        yield self.seat_toggle(self.seat)

    def seat_numbers(self) -> Iterator[Control]:
        seat, position = self.seat, self.position
        player = position.players[seat]

        def field(name: str) -> Callable[[int], None]:
            return self._does(lambda p, value: p.with_player(seat, **{name: value}))

        def reorder(position: IndonesiaPosition, place: int) -> IndonesiaPosition:
            order = [other for other in position.order if other != seat]
            return corrections.set_order(position, [*order[: place - 1], seat, *order[place - 1 :]])

        for name, label in _MONEY.items():
            yield checked_number(label, getattr(player, name), field(name), -_MOST, _MOST)
        for track in TRACKS:
            yield checked_number(
                f"{TRACK_NAMES[track]} level", player.level(track), field(track), 1, TOP_LEVEL
            )
        place, places = position.order.index(seat) + 1, len(position.order)
        yield checked_number("Place in turn order", place, self._does(reorder), 1, places)
        if position.phase == "bids" and seat in position.bids:
            bid = self._does(lambda p, amount: corrections.set_bid(p, seat, amount))
            yield checked_number("Bid paid", position.bids[seat], bid, 0, _MOST)
        if position.phase in ("mergers", "acquisitions", "research"):
            finish = self._does(lambda p, is_done: corrections.set_done(p, seat, is_done))
            yield Toggle("Is done in this phase", seat in position.done, finish)

    def _company(self) -> Iterator[Control]:
        isles, deed = self.isles, self.deed or next(iter(self.isles.deeds))
        company = self.position.company_of(deed)

        def hand_over(position: IndonesiaPosition, holder: str) -> IndonesiaPosition:
            owner = holder if holder in position.colours else None
            if company and owner:
                return position.with_new_company(company.but(owner=owner))
            return corrections.set_deed(
                isles, position, deed, owner=owner, on_offer=holder == "offer"
            )

        deeds = [(d.id, f"{isles.deed_name(d.id)} ({d.era})") for d in isles.deeds.values()]
        yield Pick("Deed", deed, partial(setattr, self, "deed"), deeds)
        holder = company.owner if company else "offer" if deed in self.position.offer else "box"
        holders = [("box", "In the box"), ("offer", "On offer"), *self._seats()]
        yield Pick("Held by", holder, self._does(hand_over), holders)
        if company:
            yield from self._started(company)

    def _started(self, company: Company) -> Iterator[Control]:
        isles, position = self.isles, self.position

        def flag(name: str) -> Callable[[bool], None]:
            return self._does(lambda p, value: p.with_company(company.but(**{name: value})))

        def join(position: IndonesiaPosition, other: str) -> IndonesiaPosition:
            return corrections.join_companies(position, company.id, other) if other else position

        yield Note(f"{isles.company_name(company)}, size {company.size}", is_heading=True)
        yield Toggle("Has operated in this round", company.has_operated, flag("has_operated"))
        yield Toggle("Was merged in this round", company.is_merged, flag("is_merged"))
        pairs = (pair for pair in compatible_pairs(position) if company in pair)
        others = [(c.id, isles.company_name(c)) for pair in pairs for c in pair if c != company]
        yield Pick("Absorb", "", self._does(join), [("", "No company"), *others])
        if company.kind == "siap-faji":
            removal = position.removal
            keep = removal.keep if removal and removal.company == company.id else company.size
            shrink = self._does(lambda p, keep: corrections.set_removal(p, company.id, keep))
            yield checked_number("Areas it may keep", keep, shrink, 0, company.size)

    def city_controls(self) -> Iterator[Control]:
        isles, position = self.isles, self.position
        cities = isles.west_to_east(position.cities)
        if not cities:
            yield Note("There is no city. Place one with the City tool.")
            return
        city = self.city = self.city if self.city in cities else cities[0]

        def set_bought(good: Kind, position: IndonesiaPosition, number: int) -> IndonesiaPosition:
            return corrections.set_bought(position, city, good, number)

        names = [(area, isles.name(area)) for area in cities]
        yield Pick("City", city, partial(setattr, self, "city"), names)
        resize = self._does(lambda p, size: corrections.set_city(p, city, size))
        yield checked_number("Size", position.cities[city], resize, 1, LARGEST_CITY)
        for good in GOODS:
            buy = self._does(partial(set_bought, good))
            bought = position.bought.get(city, {}).get(good, 0)
            yield checked_number(f"{capital(kind_name(good))} bought", bought, buy, 0, LARGEST_CITY)

    def card_controls(self) -> Iterator[Control]:
        isles, position, card = self.isles, self.position, self.card
        if not card:
            yield Note("This board has no city cards.")
            return
        cards = [(c.id, f"{c.era}: {isles.card_name(c.id)}") for c in isles.cards.values()]
        yield Pick("Card", card, partial(setattr, self, "card"), cards)
        holder = next((s for s, hand in (position.hands or {}).items() if card in hand), None)
        is_seen = card in position.seen_cards
        see = self._does(lambda p, seen: corrections.set_card(p, card, holder=holder, is_seen=seen))
        yield Toggle("Has been played", is_seen, see)
        if position.hands is not None:
            deal = self._does(lambda p, s: corrections.set_card(p, card, holder=s, is_seen=is_seen))
            yield Pick("Dealt to", holder, deal, [(None, "Nobody"), *self._seats()])

    def round_controls(self) -> Iterator[Control]:
        position, eras = self.position, [(era, era) for era in ERAS]
        set_era = self._does(partial(corrections.set_era, self.isles))
        set_phase = self._does(partial(corrections.set_phase, self.isles))
        yield checked_number(
            "Round", position.round, self._does(lambda p, n: p.but(round=n)), 1, _LAST_ROUND
        )
        yield Pick("Era", position.era, set_era, eras)
        yield Pick("Phase", position.phase, set_phase, [*PHASE_NAMES.items()])

    def turn_pick(self) -> Pick:
        turn = self.position.turn
        return Pick("Seat to move", turn, self._does(corrections.set_turn), self._seats())

    def _round(self) -> Iterator[Control]:
        position = self.position
        yield from self.round_controls()
        yield self.turn_pick()
        if (auction := position.auction) and all(map(position.company_of, auction.companies)):
            yield from self._auction(auction)

    def _auction(self, auction: Auction) -> Iterator[Control]:
        def set_out(seat: str, position: IndonesiaPosition, is_out: bool) -> IndonesiaPosition:
            return corrections.set_out(position, seat, is_out)

        bidder = self._does(lambda p, seat: corrections.set_auction_bid(p, seat, auction.bid))
        bid = self._does(lambda p, amount: corrections.set_auction_bid(p, auction.bidder, amount))
        scare = self._does(lambda p, scared: p.but(auction=auction.but(is_intimidated=scared)))
        yield Note("The auction", is_heading=True)
        yield Pick("High bidder", auction.bidder, bidder, self._seats())
        yield checked_number("Standing bid", auction.bid, bid, 0, _MOST, step=auction.step)
        for seat in self.position.order:
            if seat != auction.bidder:
                leave = self._does(partial(set_out, seat))
                yield Toggle(f"{capital(seat)} has left it", seat in auction.out, leave)
        if self.position.automas:
            yield Toggle("The automas are intimidated", auction.is_intimidated, scare)

    def _does(self, change: _Change) -> Callable[[Any], None]:
        def apply(value: object) -> None:
            self.position = change(self.position, value)

        return apply

    def _seats(self) -> list[tuple[str, str]]:
        return [(seat, capital(seat)) for seat in self.position.colours]
