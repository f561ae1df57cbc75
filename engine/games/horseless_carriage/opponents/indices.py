"""The numbers by which the compiled model knows seats, tracks, niches, cards and moves."""

from collections.abc import Iterable

from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import (
    Build,
    CarriageMove,
    PlaceCard,
    Research,
    Reveal,
    Sell,
    TakeSlot,
)
from engine.games.horseless_carriage.opponents.fast import layout
from engine.games.horseless_carriage.opponents.fast.layout import NONE, Action
from engine.games.horseless_carriage.position import CarriagePosition, Factory
from engine.games.horseless_carriage.terms import (
    CAR_TYPES,
    COLOURS,
    DIMENSIONS,
    MARKET_SIDE,
    Marker,
    Track,
)

TRACKS: tuple[Track, ...] = (*DIMENSIONS, "capacity")


def bits(members: Iterable[int]) -> int:
    """Return a set as a signed integer of 64 bits. `NONE` is left out."""
    total = sum({1 << member for member in members if member != NONE})
    return total - (total >> 63 << 64)


def marker_bits(position: CarriagePosition, markers: Iterable[Marker]) -> int:
    seats = position.colours
    return bits(layout.MARKERS * seats.index(seat) + TRACKS.index(t) for seat, t in markers)


def markers_in(position: CarriagePosition, members: int) -> list[Marker]:
    """Return the markers of a set, the mover's own first."""
    seats = sorted(position.colours, key=lambda seat: seat != position.turn)
    markers = (Marker(seat, track) for seat in seats for track in position.all_tracks)
    return [marker for marker in markers if marker_bits(position, [marker]) & members]


class Indices:
    def __init__(self, box: Box) -> None:
        self._covers = box.market.covers
        self.niches = {n.id: MARKET_SIDE * n.y + n.x for n in box.market.niches.values()}
        self.decks = {
            seat: [card.id for card in box.cards.values() if card.colour == seat][
                : layout.MOST_CARDS
            ]
            for seat in COLOURS
        }

    def niche_bits(self, niches: Iterable[str]) -> int:
        return bits(self.niches[niche] for niche in niches)

    def card(self, seat: str, card: str | None) -> int:
        """Return a card's place in its deck, or `NONE` if it is secret or the model lacks it."""
        deck = self.decks[seat]
        return deck.index(card) if card in deck else NONE

    def action(self, position: CarriagePosition, move: CarriageMove) -> Action:
        """Return a seat's legal move. Of a Build it keeps only the tiles that an automa may add."""
        match move:
            case Research():
                return marker_bits(position, move.markers), 0, 0
            case TakeSlot():
                return move.slot, 0, 0
            case Build():
                return _building(position.factory(move.seat), move.factory)
            case Sell():
                return self._selling(position, move)
            case PlaceCard():
                return self.card(move.seat, move.card or move.picked), move.quadrant, 0
            case Reveal():
                return self.card(move.seat, move.card), 0, 0
            case _:
                return 0, 0, 0

    def _selling(self, position: CarriagePosition, move: Sell) -> Action:
        company = position.companies[move.seat]
        dealership = [d.name for d in company.factory.dealerships].index(move.dealership)
        if dealership >= layout.MOST_DEALERSHIPS:
            return NONE, NONE, 0
        window = move.window or company.windows[move.dealership]
        niche = self.niches[move.niche] if move.niche else NONE
        return dealership, niche, self.niche_bits(self._covers[window])


def free_mainlines(factory: Factory) -> int:
    """Return how many are free: one for each bare dealership, or else a first one."""
    return max(sum(not d.mainlines for d in factory.dealerships), int(not factory.mainlines))


def _building(old: Factory, new: Factory) -> Action:
    types = [CAR_TYPES.index(mainline.type) for mainline in new.mainlines[len(old.mainlines) :]]
    free = free_mainlines(old)
    tiles = types[free:]
    if new.research > old.research:
        tiles.append(layout.DEPARTMENTS)
    for index, dealership in enumerate(new.dealerships):
        before = old.dealership(dealership.name)
        if dealership.marketing > (before.marketing if before else 0):
            tiles.append(layout.MARKETING + index)
    return (types[0] if free and types else 0), (tiles[0] if tiles else layout.NO_TILE), 0
