"""The tooltips, and a seat's line in the players panel."""

from collections.abc import Iterator

from engine.core.words import capital, count, listed
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.inventory import dealership_line, mainline_line, pieces_text
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.brochures import shortfalls
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.rules.expectations import innovation
from engine.games.horseless_carriage.rules.status import niche_demands
from engine.games.horseless_carriage.terms import BAND_NAMES, DIMENSIONS, Dimension, Track

_TRACKS: dict[str, Track] = {"capacity": "capacity", **{d: d for d in DIMENSIONS}}


def tip(box: Box, position: CarriagePosition, mark: str) -> Iterator[str]:
    match mark.split(":"):
        case [niche] if niche in box.market.niches:
            yield from _niche(box, position, niche)
        case ["step", track, step]:
            yield from _step(box, position, _TRACKS[track], int(step))
        case ["track", "capacity"]:
            yield "Assembly capacity: the cars that each mainline makes in a year"
        case ["track", track]:
            yield from _track(position, next(d for d in DIMENSIONS if d == track))
        case ["band", band]:
            price = position.prices[int(band)]
            yield f"{capital(BAND_NAMES[int(band)])}: {f'${price}' if price else 'no price'}"
        case ["slot", slot]:
            yield f"Focus slot {slot}"
            yield "Slot 1 researches and builds first, and the last slot sells first"
        case ["dealership" | "spec" | "marketing", seat, name, *_]:
            yield from _dealership(box, position, seat, name)
        case ["gantt" | "wealth" | "factory" | "department", seat, *_]:
            company = position.companies[seat]
            yield capital(seat)
            yield f"${company.wealth}, capacity {company.capacity}, Gantt {company.gantt}"
        case ["clock", _]:
            yield f"The clock stands at {position.clock}"
            yield "At 0, the game ends after the next Sell phase"
        case ["window", *_]:
            yield "A window may hang over the edge of the market"


def seat_lines(position: CarriagePosition, seat: str) -> list[str]:
    """Return what neither panel shows: the cards that are out of the game."""
    spent = len(position.companies[seat].spent)
    return [f"{count(spent, 'card')} played" if spent else "No card played"]


def _niche(box: Box, position: CarriagePosition, mark: str) -> Iterator[str]:
    niche = box.market.niches[mark]
    price = position.prices[niche.band]
    yield f"{capital(niche.name)}: {f'${price}' if price else 'no price'}"
    demands = niche_demands(box, position, mark).items()
    yield "Demands " + listed(f"{dimension} {spec}" for dimension, spec in demands)
    if pieces := pieces_text(position, mark):
        yield pieces
    for seat, company in position.companies.items():
        for name, window in company.windows.items():
            if mark in box.market.covers[window]:
                yield f"Under the window of {capital(seat)}’s {name}"


def _step(box: Box, position: CarriagePosition, track: Track, step: int) -> Iterator[str]:
    stations = () if track == "capacity" else box.sheet.dimensions[track].stations
    station = f": {stations[step - 1]}" if 0 < step <= len(stations) else ""
    yield f"{capital(track)}, step {step}{station}"
    if step in box.scale(track).clocks:
        yield "Each marker that arrives moves the clock"
    if seats := [capital(s) for s in position.colours if position.step(s, track) == step]:
        yield listed(seats)


def _track(position: CarriagePosition, dimension: Dimension) -> Iterator[str]:
    yield f"{capital(dimension)}, minimum spec {position.minimum(dimension)}"
    if dimension == position.outgoing:
        yield "Under the obsolescence marker"
    elif dimension in position.inactive:
        yield f"Innovation {innovation(position, dimension)[0]}"
    yield "Access: " + listed(
        f"{capital(s)} {access(position, s, dimension)}" for s in position.focus
    )


def _dealership(box: Box, position: CarriagePosition, seat: str, name: str) -> Iterator[str]:
    factory = position.factory(seat)
    if (dealership := factory.dealership(name)) is None:
        yield f"{name} is not built"
        return
    yield dealership_line(box, position, seat, dealership)
    yield from (mainline_line(position, seat, index) for index in dealership.mainlines)
    if short := shortfalls(position, factory, dealership):
        yield f"Below the minimum in {listed(short)}, so it sells nothing"
