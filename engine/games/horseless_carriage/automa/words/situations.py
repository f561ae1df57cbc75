"""What a variant may ask about the table, whatever the decision."""

from collections.abc import Iterable

from engine.core.rule_sheet import Criterion, Measure, Vocabulary
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.rules.brochures import shortfalls
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.rules.scoring import by_wealth, ending


def _lead_over(it: Outlook, seats: Iterable[str]) -> int:
    others = (it.position.companies[seat].wealth for seat in seats if seat != it.seat)
    return it.company.wealth - max(others, default=0)


def _idle_dealerships(it: Outlook) -> int:
    return sum(bool(shortfalls(it.position, it.factory, d)) for d in it.factory.dealerships)


def _steps_behind(it: Outlook) -> int:
    active = it.position.active
    return sum(access(it.position, it.seat, d, slot=1) - it.company.step(d) for d in active)


def _cars(it: Outlook) -> int:
    return it.company.capacity * len(it.factory.mainlines)


SITUATIONS = Vocabulary[[Outlook]](
    Measure("year", "year", lambda it: it.position.year, range(1, 8)),
    Measure("clock", "number on the clock", lambda it: it.position.clock, range(0, 25, 4)),
    Criterion(
        "last-year",
        "this year is sure to be the last",
        "this year is not yet sure to be the last",
        lambda it: ending(it.position),
    ),
    Criterion(
        "richest",
        "it leads in wealth",
        "it does not lead in wealth",
        lambda it: by_wealth(it.position)[0] == it.seat,
    ),
    Measure("wealth", "amount of its wealth", lambda it: it.company.wealth, range(0, 101, 10)),
    Measure(
        "lead",
        "amount of its wealth less the richest other seat’s",
        lambda it: _lead_over(it, it.position.colours),
        range(-20, 21, 5),
    ),
    Measure(
        "lead-over-humans",
        "amount of its wealth less the richest human’s",
        lambda it: _lead_over(it, it.rivals),
        range(-20, 21, 5),
    ),
    Measure("gantt", "number of its Gantt charts", lambda it: it.company.gantt, range(0, 13, 2)),
    Measure(
        "slot",
        "number of its slot in engineering order",
        lambda it: it.position.focus.index(it.seat) + 1,
        range(1, 6),
    ),
    Measure("mainlines", "number of its mainlines", lambda it: len(it.factory.mainlines)),
    Measure(
        "research",
        "number of its research departments",
        lambda it: it.factory.research,
        range(1, 7),
    ),
    Measure(
        "marketing",
        "number of its marketing departments",
        lambda it: sum(dealership.marketing for dealership in it.factory.dealerships),
        range(5),
    ),
    Measure(
        "capacity", "step of its assembly capacity", lambda it: it.company.capacity, range(1, 6)
    ),
    Measure("cars", "number of cars that it makes in a year", _cars, range(0, 13, 2)),
    Measure(
        "buyers-in-reach",
        "number of buyers that its dealerships could serve",
        lambda it: it.buyers_served_by(it.factory.dealerships),
        range(0, 13, 2),
    ),
    Measure(
        "idle-dealerships", "number of its dealerships below a minimum spec", _idle_dealerships
    ),
    Measure(
        "steps-behind",
        "number of steps by which it trails the leaders of the active tracks",
        _steps_behind,
    ),
    Criterion(
        "trucks",
        "trucks and sports cars are in the game",
        "the game is of standard cars only",
        lambda it: len(it.box.types) > 1,
    ),
)
