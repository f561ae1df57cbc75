"""Phase 4: Print sales brochures. What a dealership can serve, and with what."""

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, listed
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.market import Reach
from engine.games.horseless_carriage.position import CarriagePosition, Company, Dealership, Factory
from engine.games.horseless_carriage.rules.clock import tick
from engine.games.horseless_carriage.terms import CarType, Dimension, dealership_mark, gantt_mark


def shortfalls(
    position: CarriagePosition, factory: Factory, dealership: Dealership
) -> list[Dimension]:
    """Return the dimensions in which a dealership is below the minimum spec."""
    return [d for d, least in position.minimums.items() if factory.spec(dealership, d) < least]


def reach(position: CarriagePosition, factory: Factory, dealership: Dealership) -> Reach | None:
    """Return how far a dealership is above the active minimums, or None if it sells nothing."""
    if not dealership.mainlines or shortfalls(position, factory, dealership):
        return None
    return Reach(*[factory.spec(dealership, d) - position.minimum(d) for d in position.active])


def servable(
    box: Box, position: CarriagePosition, factory: Factory, dealership: Dealership
) -> frozenset[str]:
    """Return the niches whose demands a dealership meets, with or without buyers."""
    reached = reach(position, factory, dealership)
    return box.market.within(reached) if reached else frozenset()


def with_buyers_for(position: CarriagePosition, types: set[CarType]) -> set[str]:
    return {niche for niche, held in position.buyers.items() if any(map(held.get, types))}


def stock(company: Company, dealership: Dealership) -> dict[CarType, int]:
    """Return the cars that a dealership can still sell, shared ones included."""
    cars: dict[CarType, int] = {}
    for index in dealership.mainlines:
        kind = company.factory.mainlines[index].type
        cars[kind] = cars.get(kind, 0) + company.cars(index)
    return cars


def restocked(position: CarriagePosition) -> CarriagePosition:
    for seat, company in position.companies.items():
        cars = (company.capacity,) * len(company.factory.mainlines)
        position = position.with_company(seat, stock=cars, windows={})
    return position


def print_brochures(box: Box, position: CarriagePosition) -> Outcome[CarriagePosition]:
    scale, before = box.sheet.gantt, position.companies
    gantt = {
        s: min(scale.top, before[s].gantt + before[s].factory.planning) for s in position.focus
    }
    charts = listed(f"{capital(seat)} to {number}" for seat, number in gantt.items())
    marks = tuple(map(gantt_mark, gantt))
    events = [Event(text=f"On the Gantt track, move {charts}.", hands=True, marks=marks)]
    for seat, number in gantt.items():
        clocks = sum(before[seat].gantt < space <= number for space in scale.clocks)
        why = f"{capital(seat)} reached a clock on the Gantt track"
        position, more = tick(position.with_company(seat, gantt=number), clocks, why)
        events += more
    for seat in position.focus:
        factory = position.factory(seat)
        for dealership in factory.dealerships:
            if short := shortfalls(position, factory, dealership):
                text = (
                    f"{capital(seat)}’s {dealership.name} is below the minimum in {listed(short)}, "
                    "so it sells nothing this year."
                )
                events.append(Event(text=text, marks=(dealership_mark(seat, dealership.name),)))
    return Outcome(restocked(position), (*events,))
