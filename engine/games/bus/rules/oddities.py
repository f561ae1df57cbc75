"""What can be wrong with a corrected or loaded position."""

from collections.abc import Iterator
from itertools import pairwise

from engine.core.words import capital
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.buildings import open_spots
from engine.games.bus.terms import (
    ACTION_MARKERS,
    ACTIONS,
    LINE_MARKERS,
    MOST_BUSES,
    PHASE_NAMES,
    SETUP_PHASES,
    SLOT_COUNTS,
)


def unknown_ids(city: City, position: BusPosition) -> Iterator[str]:
    seats = [
        position.turn,
        position.start,
        *position.companies,
        *position.scoring_order,
        *(seat for seats in position.slots.values() for seat in seats),
    ]
    yield from (f"the seat {seat!r}" for seat in sorted(set(seats) - set(position.colours)))
    for seat in position.colours:
        if seat not in position.companies or position.scoring_order.count(seat) != 1:
            yield f"{seat}’s company or its one place in the scoring order"
    spots = {*position.buildings, *position.new_spots}
    yield from (f"the spot {spot!r}" for spot in sorted(spots - set(city.spots)))
    lines = [company.line for company in position.companies.values()]
    junctions = set(position.passengers).union(*lines)
    yield from (f"the junction {j!r}" for j in sorted(junctions - set(city.exits)))
    for line in lines:
        for a, b in pairwise(line * 2 if len(line) == 1 else line):
            if a in city.exits and b in city.exits and b not in city.exits[a]:
                yield f"a street from {a!r} to {b!r}"
    for action, taken in position.slots.items():
        if len(taken) > SLOT_COUNTS[action]:
            yield f"slot {len(taken)} of {PHASE_NAMES[action]}"


def oddities(city: City, position: BusPosition, time_stones: int) -> Iterator[str]:
    for seat in position.colours:
        yield from (f"{capital(seat)} {text}." for text in _company(city, position, seat))
    passengers = sum(position.passengers.values())
    if passengers > city.sheet.passengers:
        yield f"There are {passengers} passengers, and the box holds {city.sheet.passengers}."
    stones = position.stones + sum(company.stones for company in position.companies.values())
    if stones != time_stones:
        yield f"There are {stones} time stones in all, not {time_stones}."
    if position.stones == 0 and position.phase != "over":
        yield "The last time stone is gone, which should have ended the game."
    if spots := open_spots(city, position):
        zone = city.spots[spots[0]].zone
        if any(city.spots[spot].zone > zone for spot in position.buildings):
            yield f"A higher zone is built on while zone {zone} has an empty spot."
    if (position.phase in SETUP_PHASES) != (position.round == 0):
        yield "Round 0 is the setup, and no other round is."
    if position.phase in ACTIONS and position.turn not in position.on(position.phase):
        yield f"{capital(position.turn)} is to move without a marker on this action."


def _company(city: City, position: BusPosition, seat: str) -> Iterator[str]:
    company = position.companies[seat]
    streets = city.streets_of(company.line)
    if not 1 <= company.buses <= MOST_BUSES:
        yield f"has {company.buses} buses, not 1 to {MOST_BUSES}"
    if company.markers + position.markers_placed(seat) > ACTION_MARKERS:
        yield f"has more than {ACTION_MARKERS} action markers"
    if len(streets) > LINE_MARKERS:
        yield f"has more than {LINE_MARKERS} line markers on the board"
    if len(set(streets)) < len(streets):
        yield "uses a street twice"
    if not streets and position.phase not in SETUP_PHASES:
        yield "has no line"
