"""What can be wrong with a corrected or loaded position."""

from collections.abc import Iterator

from engine.core.words import capital
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.brochures import servable
from engine.games.horseless_carriage.rules.build import layout_faults, supply, unknown_parts
from engine.games.horseless_carriage.rules.buyers import occupied_bands
from engine.games.horseless_carriage.terms import (
    BAND_NAMES,
    DIMENSIONS,
    LAST_YEAR,
    TABLE,
    TYPE_NAMES,
)

# A track leaves at most twice in seven years.
_HIGHEST_MINIMUM = 2


def unknown_ids(box: Box, position: CarriagePosition) -> Iterator[str]:
    seats = {
        *({position.turn} - {TABLE}),
        *position.companies,
        *position.done,
        *position.focus,
        *position.claims,
        *position.face_down,
        *(marker.seat for marker in position.moved),
    }
    yield from (f"the seat {seat!r}" for seat in sorted(seats - set(position.colours)))
    for seat in position.colours:
        if seat not in position.companies or position.focus.count(seat) != 1:
            yield f"{seat}’s company or its one place on the focus track"
    if sorted(position.tracks) != sorted(DIMENSIONS):
        yield "an order of tracks without each of the five once"
    slots = list(position.claims.values())
    for slot in sorted(set(slots)):
        if slot > len(position.seats) or slots.count(slot) > 1:
            yield f"a focus slot {slot} for each seat that claims it"
    niches = {*position.buyers, *position.sparks} - {*box.market.niches}
    yield from (f"the niche {niche!r}" for niche in sorted(niches))
    cards = {placed.card for placed in position.face_down.values() if placed.card is not None}
    for seat, company in position.companies.items():
        cards.update(company.spent)
        yield from unknown_parts(box, seat, company.factory)
        for name, window in company.windows.items():
            if window not in box.market.covers or not company.factory.dealership(name):
                yield f"that window of {name!r}"
    yield from (f"the card {card!r}" for card in sorted(cards - {*box.cards}))
    yield from box.unreadable_facts(position.facts)


def oddities(box: Box, position: CarriagePosition) -> Iterator[str]:
    for seat in position.colours:
        yield from (f"{capital(seat)}: {text}" for text in _company(box, position, seat))
    if position.year > LAST_YEAR:
        yield f"The game has only {LAST_YEAR} years."
    if position.clock > (start := box.numbers(len(position.seats)).clock):
        yield f"The clock is above {start}, where it starts."
    for dimension in DIMENSIONS:
        if position.minimum(dimension) > _HIGHEST_MINIMUM:
            yield f"The minimum spec of {dimension} is above {_HIGHEST_MINIMUM}."
    held = [*position.buyers.values(), *position.sparks.values()]
    for kind in sorted({kind for pieces in held for kind in pieces} - {*box.types}):
        yield f"The market wants {TYPE_NAMES[kind]}s, and this game is played without them."
    if position.phase in ("research", "focus", "build", "sell"):
        for band in occupied_bands(box, position):
            if not position.prices[band]:
                yield f"{capital(BAND_NAMES[band])} has a buyer and no price."
    left = supply(box, position)
    if min(*left.mainlines.values(), left.research, left.planning) < 0:
        yield "More tiles are built than the supply holds."


def _company(box: Box, position: CarriagePosition, seat: str) -> Iterator[str]:
    company, sheet = position.companies[seat], box.sheet
    factory = company.factory
    # An automa's first dealership waits for its mainline.
    if factory.mainlines or seat not in position.automas:
        yield from layout_faults(box, factory)
    if not 1 <= company.capacity <= sheet.capacity.top:
        yield f"Assembly capacity runs from 1 to {sheet.capacity.top}."
    if company.gantt > sheet.gantt.top:
        yield f"The Gantt track ends at {sheet.gantt.top}."
    for dimension in DIMENSIONS:
        if company.step(dimension) > sheet.research.top:
            yield f"The {dimension} track ends at {sheet.research.top}."
        researched = max(position.step(other, dimension) for other in position.colours)
        if any(mainline.spec(dimension) > researched for mainline in factory.mainlines):
            yield f"A mainline has more {dimension} than anyone has researched."
    if any(cars > company.capacity for cars in company.stock):
        yield "A mainline has more cars than its assembly capacity."
    for dealership in factory.dealerships:
        if window := company.windows.get(dealership.name):
            if (window.width, window.height) not in box.market.shapes(dealership.marketing):
                yield f"{dealership.name}’s window is not the size that its marketing gives."
            if not servable(box, position, factory, dealership) >= {*box.market.covers[window]}:
                yield f"{dealership.name}’s window covers a niche that it cannot serve."
