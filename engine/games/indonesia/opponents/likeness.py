"""A position as the model holds it."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from typing import Self

import numpy as np

from engine.games.indonesia.automa.bidding import steps_raised_by
from engine.games.indonesia.moves import (
    Acquire,
    Bid,
    Grow,
    IndonesiaMove,
    Merge,
    Operate,
    PlaceCity,
    Raise,
    Remove,
    Research,
)
from engine.games.indonesia.opponents.charting import KINDS, Charting, as_set, numbered
from engine.games.indonesia.opponents.model import layout
from engine.games.indonesia.opponents.model.layout import CITY_TURNS, NOBODY, Ints, State
from engine.games.indonesia.opponents.model.learned import Habits
from engine.games.indonesia.opponents.model.moves import make_move, put_down, take_stock
from engine.games.indonesia.opponents.model.playing import liking
from engine.games.indonesia.opponents.model.records import blank, record_in
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.difficulty import subsidies
from engine.games.indonesia.rules.mergers import merger_of
from engine.games.indonesia.terms import ERAS, TRACKS, Phase

_PHASES: dict[Phase, int] = {
    "cities": layout.FOUNDING,
    "bids": layout.BIDDING,
    "mergers": layout.MERGING,
    "auction": layout.AUCTION,
    "removal": layout.REMOVAL,
    "acquisitions": layout.ACQUIRING,
    "research": layout.RESEARCH,
    "operations": layout.OPERATING,
    "growth": layout.GROWTH,
    "over": layout.OVER,
}


def _rows(rows: Iterable[Sequence[int]], width: int) -> Ints:
    return np.array([*rows], np.int64).reshape(-1, width)


class Likeness:
    """The model's state for a position, of whose city cards it knows only the mover's."""

    def __init__(
        self, charting: Charting, position: IndonesiaPosition, published: Collection[str]
    ) -> None:
        self._charting, self._position = charting, position
        self.seats, self._cities = numbered(position.colours), numbered(position.cities)
        paid = subsidies(charting.settings, position)
        # The model has one set of numbers for all published automas: those of the first.
        own = (charting.settings.of_seat(position, s) for s in self.seats if s in published)
        self._rules = next(own, charting.settings)
        self.chart = charting.chart(
            [paid.get(seat, 0) for seat in self.seats], as_set(self.seats, published), self._rules
        )
        self.memory = blank(State)
        self.state: State = record_in(self.memory, State)
        self._write_round()
        self._write_seats()
        self._write_companies()
        self._write_map()
        self._write_merger(published)
        take_stock(self.state, self.chart)

    def copy(self) -> Self:
        twin = copy(self)
        twin.memory = self.memory.copy()
        twin.state = record_in(twin.memory, State)
        return twin

    def after(self, move: IndonesiaMove) -> Self:
        """Return the likeness after a legal move. It can be played on, but takes no second move."""
        twin, places, goods = self.copy(), list[int](), list[tuple[int, int, int]]()
        numbers, amount = self._charting.places, 0
        match move:
            case Bid(amount=amount) | Merge(bid=amount) | Raise(bid=amount):
                pass
            case Remove():
                places = [numbers[area] for area in move.areas]
            case Grow():
                places = [self._cities[city] for city in move.cities]
            case Operate():
                places = [numbers[place] for place in move.expand]
                goods = [
                    (self._cities[good.to], self._company(good.line), len(good.via))
                    for good in move.ship or ()
                ]
        what, where = self._subject(move)
        pieces = np.array(places, np.int64)
        make_move(twin.state, self.chart, what, where, amount, pieces, _rows(goods, 3))
        return twin

    def with_piece(self, company: str, place: str) -> Self:
        twin = self.copy()
        piece = self._company(company), self._charting.places[place]
        put_down(twin.state, self.chart, _rows([piece], 2))
        return twin

    def liking(self, habits: Habits, move: IndonesiaMove) -> float:
        """Return how the habits rate a move. Of an operation they rate only the urgency."""
        return liking(self.state, self.chart, habits, *self._subject(move))

    def place_liking(self, habits: Habits, place: str, company: str | None = None) -> float:
        """Return how the habits rate a company's next area or sea, or else a city that may grow."""
        what = self._company(company) if company else NOBODY
        return liking(self.state, self.chart, habits, what, self._charting.places[place])

    def _company(self, deed: str) -> int:
        company = self._position.company_of(deed)
        return self._charting.deeds[company.id if company else deed]

    def _subject(self, move: IndonesiaMove) -> tuple[int, int]:
        """Return the `what` and `where` of a move."""
        charting = self._charting
        match move:
            case PlaceCity():
                return charting.cards[move.card] if move.card else NOBODY, charting.areas[move.area]
            case Merge():
                first, second = sorted(map(self._company, move.companies))
                return first, second
            case Acquire():
                return charting.deeds[move.deed], charting.places[move.area]
            case Research():
                return TRACKS.index(move.track), self.seats[move.beneficiary or move.seat]
            case Operate():
                return self._company(move.company), NOBODY
        return NOBODY, NOBODY

    def _write_round(self) -> None:
        state, position, seats, cards = self.state, self._position, self.seats, self._charting.cards
        state.round_number, state.era = position.round, ERAS.index(position.era)
        state.phase, state.turn = _PHASES[position.phase], seats[position.turn]
        state.done = as_set(seats, position.bids if position.phase == "bids" else position.done)
        state.growing_to = position.growing_to
        turns = [seats[seat] for seat in position.city_turns[:CITY_TURNS]]
        state.city_turns[: len(turns)], state.city_turn_count = turns, len(turns)
        unseen = as_set(cards, cards.keys() - set(position.seen_cards))
        own = as_set(cards, (position.hands or {}).get(position.turn, ()))
        state.hand[state.turn], state.deck = unseen & own, unseen & ~own

    def _write_seats(self) -> None:
        position, players = self._position, [self._position.players[seat] for seat in self.seats]
        state, count = self.state, len(players)
        state.order[:count] = [self.seats[seat] for seat in position.order]
        state.after[:count] = [self.seats[position.after(seat)] for seat in self.seats]
        state.cash[:count] = [player.cash for player in players]
        state.bank[:count] = [player.bank for player in players]
        state.earnings[:count] = [player.earnings for player in players]
        state.bids[:count] = [position.bids.get(seat, 0) for seat in self.seats]
        state.level[:count] = [[*map(player.level, TRACKS)] for player in players]

    def _write_companies(self) -> None:
        state, deeds, isles = self.state, self._charting.deeds, self._charting.isles
        for company in self._position.companies.values():
            number, owner, kind = deeds[company.id], self.seats[company.owner], KINDS[company.kind]
            state.owner[number], state.kind[number] = owner, kind
            state.deed_count[number] = len(company.deeds)
            if company.is_shipping:
                state.ship_limit[number] = [isles.ship_limit(company.deeds, era) for era in ERAS]
            state.taken |= as_set(deeds, company.deeds)
            state.owned[owner] |= 1 << number
            state.of_kind[kind] |= 1 << number
            state.merged |= company.is_merged << number
            state.operated |= company.has_operated << number
        state.offer = as_set(deeds, self._position.offer)

    def _write_map(self) -> None:
        state, position, places = self.state, self._position, self._charting.places
        state.holder[:] = state.newest_area[:] = NOBODY
        pieces = [(-size, places[area]) for area, size in position.cities.items()]
        for company in position.companies.values():
            number = self._charting.deeds[company.id]
            pieces += [(number, places[place]) for place in company.places]
        put_down(state, self.chart, _rows(pieces, 2))
        wants, wanting = state.wants, state.wanting
        for area, city in self._cities.items():
            for kind, bought in position.bought.get(area, {}).items():
                wants[KINDS[kind], city] = left = max(0, position.cities[area] - bought)
                if not left:
                    wanting[KINDS[kind]] &= ~(1 << city)

    def _write_merger(self, published: Collection[str]) -> None:
        state, position, seats = self.state, self._position, self.seats
        if position.phase == "auction" and (auction := position.auction):
            merger = merger_of(position, auction.companies)
            state.first, state.second = sorted(map(self._company, merger.ids))
            state.announcer, state.bidder = seats[auction.announcer], seats[auction.bidder]
            state.bid, state.out = auction.bid, as_set(seats, auction.out)
            state.is_intimidated = auction.is_intimidated
            rivals = seats.keys() - set(published)
            state.steps_raised = steps_raised_by(rivals, auction, self._rules)
        if position.phase == "removal" and (removal := position.removal):
            state.first, state.keep = self._company(removal.company), removal.keep
            state.announcer = seats[removal.announcer]
