"""Phase 8, Grow Demand: buyers from sparks, neutral buyers, and prices."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, count, listed
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.market import Niche
from engine.games.horseless_carriage.position import CarriagePosition, added
from engine.games.horseless_carriage.terms import (
    BAND_NAMES,
    BANDS,
    BUYERS_PER_SPARK,
    CarType,
    band_mark,
    buyer_mark,
    by_type,
)

_MOST_LISTED = 4
"""A later year's niches would fill the panel, and are quicker to copy from the map."""


def grow_buyers(box: Box, position: CarriagePosition) -> Outcome[CarriagePosition]:
    buyers = position.buyers
    gains: dict[Niche, Counter[CarType]] = {}
    for niche in box.market.grid.values():
        for kind, sparks in sorted(position.sparks.get(niche.id, {}).items()):
            room = BUYERS_PER_SPARK * sparks - buyers.get(niche.id, {}).get(kind, 0)
            if (more := min(sparks, room)) > 0:
                buyers = added(buyers, niche.id, kind, more)
                gains.setdefault(niche, Counter())[kind] = more
    return Outcome(position.but(buyers=buyers), (*_growth_events(gains),))


def _growth_events(gains: dict[Niche, Counter[CarType]]) -> Iterator[Event]:
    if not gains:
        return
    total = sum(gains.values(), Counter())
    lines = [f"Take {by_type(total, 'buyer')}."]
    if len(gains) <= _MOST_LISTED:
        lines += [f"{capital(n.name)}: {by_type(new, 'buyer')}." for n, new in gains.items()]
    each = (buyer_mark(kind, n.id) for n, new in gains.items() for kind in new.elements())
    yield Event(
        text=f"Add {count(total.total(), 'buyer')} to {count(len(gains), 'niche')}",
        detail="\n".join(lines),
        hands=True,
        marks=(*(niche.id for niche in gains), *each),
        pieces=total.total(),
    )


def neutral_quadrants(box: Box, position: CarriagePosition) -> tuple[int, ...]:
    """Return where each neutral card that is due now goes, in the order of drawing."""
    numbers = box.numbers(len(position.seats))
    return numbers.first_buyers if position.phase == "first-buyers" else numbers.yearly_buyers


def add_neutral_buyers(
    box: Box, position: CarriagePosition, cards: Sequence[str], *, is_partial: bool = False
) -> CarriagePosition:
    quadrants, buyers = neutral_quadrants(box, position), position.buyers
    if len(cards) > len(quadrants) or (len(cards) < len(quadrants) and not is_partial):
        raise IllegalMoveError(f"{len(quadrants)} neutral cards are drawn, not {len(cards)}.")
    if len(set(cards)) < len(cards):
        raise IllegalMoveError("The neutral deck has one of each card.")
    for card, quadrant in zip(cards, quadrants, strict=False):
        if card not in box.neutral_cards:
            raise IllegalMoveError("That card is not in the neutral deck in this game.")
        buyer = box.neutral_cards[card].buyer
        buyers = added(buyers, box.market.niche_of(quadrant, buyer).id, buyer.type, 1)
    return position.but(buyers=buyers)


def occupied_bands(box: Box, position: CarriagePosition) -> list[int]:
    """Return the bands that hold a buyer, from the upper right."""
    niches = (niche for niche, held in position.buyers.items() if any(held.values()))
    return sorted({box.market.niches[niche].band for niche in niches}, reverse=True)


def set_prices(box: Box, position: CarriagePosition) -> Outcome[CarriagePosition]:
    priced = dict(zip(occupied_bands(box, position), box.sheet.prices, strict=False))
    prices = tuple(priced.get(band, 0) for band in range(BANDS))
    if prices == position.prices:
        return Outcome(position, (Event(text="The prices stay as they are."),))
    markers = listed(f"${price} on {BAND_NAMES[band]}" for band, price in priced.items())
    marks = tuple(map(band_mark, priced))
    event = Event(text=f"Set the prices: {markers}.", hands=True, marks=marks)
    return Outcome(position.but(prices=prices), (event,))
