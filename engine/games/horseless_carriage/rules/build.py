"""Phase 3: Build. The floor is the player's puzzle; the referee checks what comes of it."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.words import capital, count
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Build
from engine.games.horseless_carriage.position import CarriagePosition, Dealership, Factory, Mainline
from engine.games.horseless_carriage.terms import (
    CAR_TYPES,
    DIMENSIONS,
    MARKETING_DEPARTMENTS,
    TYPE_NAMES,
    CarType,
    Dimension,
)


class Supply(NamedTuple):
    """The shared tiles that are left. Automas take none, and are not limited by them."""

    mainlines: dict[CarType, int]
    research: int
    planning: int


def access(position: CarriagePosition, seat: str, dimension: Dimension, slot: int = 0) -> int:
    """Return the highest step that a seat may build, from its own slot unless another is given."""
    slot = slot or position.focus.index(seat) + 1
    others = sorted(
        (position.step(s, dimension) for s in position.focus if s != seat), reverse=True
    )
    return max([position.step(seat, dimension), *others[slot - 1 : slot]])


def spec_range(position: CarriagePosition, seat: str, mainline: int, dimension: Dimension) -> range:
    """Return what a mainline's spec may be after this Build; an index past the last is new."""
    built = position.factory(seat).mainline(mainline).spec(dimension)
    # The parts that it has may be of high steps, with the lower ones skipped until now.
    researched = max(position.step(other, dimension) for other in position.focus)
    highest = min(built + access(position, seat, dimension), researched)
    return range(built, max(built, highest) + 1)


def supply(box: Box, position: CarriagePosition) -> Supply:
    numbers = box.numbers(len(position.seats))
    factories = [position.factory(seat) for seat in position.humans]
    built = [mainline.type for factory in factories for mainline in factory.mainlines]
    # In the introductory game, all three kinds of tile make standard cars.
    tiles = numbers.mainlines_per_type * len(CAR_TYPES) // len(box.types)
    return Supply(
        {kind: tiles - built.count(kind) for kind in box.types},
        numbers.research - sum(factory.research for factory in factories),
        numbers.planning - sum(factory.planning for factory in factories),
    )


def unused_dealerships(box: Box, seat: str, factory: Factory) -> list[str]:
    return [name for name in box.sheet.dealerships[seat] if not factory.dealership(name)]


def with_new_mainline(box: Box, seat: str, factory: Factory, kind: CarType) -> Factory:
    """Add a mainline under a dealership that has none, else a new one, else the newest."""
    waiting = [dealership for dealership in factory.dealerships if not dealership.mainlines]
    unused = [Dealership(name=name) for name in unused_dealerships(box, seat, factory)]
    dealership = (waiting or unused or factory.dealerships[::-1])[0]
    index = len(factory.mainlines)
    dealership = dealership.but(mainlines=(*dealership.mainlines, index))
    return factory.with_mainline(index, Mainline(type=kind)).with_dealership(dealership)


def build(box: Box, position: CarriagePosition, move: Build) -> CarriagePosition:
    if unknown := next(unknown_parts(box, move.seat, move.factory), None):
        raise IllegalMoveError(f"There is no such thing as {unknown}.")
    after = position.with_company(move.seat, factory=move.factory)
    # What a correction left odd does not stand in the way of building.
    old_faults = set(layout_faults(box, position.factory(move.seat)))
    for objections in (
        _removals(position.factory(move.seat), move.factory),
        (fault for fault in layout_faults(box, move.factory) if fault not in old_faults),
        excesses(box, position, move),
    ):
        if objection := next(objections, None):
            raise IllegalMoveError(objection)
    return after


def excesses(box: Box, position: CarriagePosition, move: Build) -> Iterator[str]:
    """Yield what the seat's access or the supply does not allow."""
    yield from _beyond_access(position, move)
    after = position.with_company(move.seat, factory=move.factory)
    yield from _shortages(supply(box, position), supply(box, after))


def doubts(position: CarriagePosition, move: Build) -> Iterator[str]:
    """Yield a warning for each spec that rises above the seat's access.

    Only the factory floor shows whether the mainline had skipped a step that it now adds.
    """
    for index, mainline in enumerate(move.factory.mainlines):
        built = position.factory(move.seat).mainline(index)
        for dimension in DIMENSIONS:
            spec, step = mainline.spec(dimension), access(position, move.seat, dimension)
            if spec > max(step, built.spec(dimension)):
                yield (
                    f"Check mainline {index + 1}: {dimension} {spec} is above "
                    f"{capital(move.seat)}’s access to step {step}. That is right only if it now "
                    "adds a lower step that it had skipped."
                )


def unknown_parts(box: Box, seat: str, factory: Factory) -> Iterator[str]:
    names = [dealership.name for dealership in factory.dealerships]
    for dealership in factory.dealerships:
        if dealership.name not in box.sheet.dealerships.get(seat, ()):
            yield f"{capital(seat)}’s dealership {dealership.name!r}"
        if names.count(dealership.name) > 1:
            yield f"a second dealership {dealership.name!r}"
        for index in dealership.mainlines:
            if index >= len(factory.mainlines):
                yield f"{capital(seat)}’s mainline {index + 1}"
            if dealership.mainlines.count(index) > 1:
                yield f"a second mainline {index + 1} at {dealership.name}"


def layout_faults(box: Box, factory: Factory) -> Iterator[str]:
    for index, mainline in enumerate(factory.mainlines):
        if mainline.type not in box.types:
            yield f"This game is played without {TYPE_NAMES[mainline.type]}s."
        if not factory.sharers(index):
            yield f"Every mainline needs a dealership, and mainline {index + 1} has none."
    for dealership in factory.dealerships:
        if not dealership.mainlines:
            yield f"Every dealership needs a mainline, and {dealership.name} has none."
        if dealership.marketing > MARKETING_DEPARTMENTS:
            yield f"{dealership.name} has more than {MARKETING_DEPARTMENTS} marketing departments."


def _removals(old: Factory, new: Factory) -> Iterator[str]:
    stay = "Tiles stay for good, so"
    if [m.type for m in new.mainlines[: len(old.mainlines)]] != [m.type for m in old.mainlines]:
        yield f"{stay} no mainline is removed or changes its type."
    if new.research < old.research or new.planning < old.planning:
        yield f"{stay} no department is removed."
    for before in old.dealerships:
        now = new.dealership(before.name)
        if not now or now.marketing < before.marketing or {*before.mainlines} - {*now.mainlines}:
            yield f"{stay} {before.name} keeps its place, its mainlines and its marketing."


def _beyond_access(position: CarriagePosition, move: Build) -> Iterator[str]:
    for index, mainline in enumerate(move.factory.mainlines):
        built = position.factory(move.seat).mainline(index)
        for dimension in DIMENSIONS:
            if (spec := mainline.spec(dimension)) == built.spec(dimension):
                continue
            allowed = spec_range(position, move.seat, index, dimension)
            if spec < allowed[0]:
                yield f"Parts stay for good: mainline {index + 1} keeps {dimension} {allowed[0]}."
            elif spec > allowed[-1]:
                yield (
                    f"{capital(move.seat)} has access to step "
                    f"{access(position, move.seat, dimension)} of {dimension}, so mainline "
                    f"{index + 1} can have {allowed[-1]} at most, not {spec}."
                )


def _shortages(before: Supply, after: Supply) -> Iterator[str]:
    tiles = [
        *(
            (f"{TYPE_NAMES[k]} mainline", n, after.mainlines[k])
            for k, n in before.mainlines.items()
        ),
        ("research department", before.research, after.research),
        ("planning department", before.planning, after.planning),
    ]
    for tile, had, left in tiles:
        if left < min(0, had):
            yield f"The supply has {count(max(0, had), tile)} left."
