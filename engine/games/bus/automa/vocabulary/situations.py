"""Words about the whole table: when a clause applies, and what modifies the Clock's die."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.core.rule_sheet import Criterion, Measure, Vocabulary
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.position import Company
from engine.games.bus.rules.buildings import open_spots
from engine.games.bus.rules.choosing import is_choosing
from engine.games.bus.rules.passengers import supply
from engine.games.bus.rules.vroom import expected_rides
from engine.games.bus.terms import PHASE_NAMES, Action


def _own(it: Outlook) -> Company:
    return it.position.companies[it.seat]


def _best_result(it: Outlook, seats: Iterable[str]) -> int:
    companies = map(it.position.companies.__getitem__, seats)
    return max((company.score - company.stones for company in companies), default=0)


def _lead(it: Outlook) -> int:
    others = (seat for seat in it.position.colours if seat != it.seat)
    return _best_result(it, [it.seat]) - _best_result(it, others)


def _on_line(it: Outlook, seat: str, number: Callable[[Outlook, str], int]) -> int:
    return sum(number(it, junction) for junction in {*it.position.line(seat)})


def _free_passengers(it: Outlook) -> int:
    return _on_line(it, it.seat, Outlook.free_passengers)


def _empty_destinations(it: Outlook) -> int:
    return _on_line(it, it.seat, Outlook.empty_destinations)


def _rides_ready(it: Outlook, seat: str) -> int:
    ends = (Outlook.free_passengers, Outlook.empty_destinations)
    return min(it.position.companies[seat].buses, *(_on_line(it, seat, end) for end in ends))


def _open_zone(it: Outlook) -> int:
    """Once the board is full, it is the last."""
    return it.city.spots[(open_spots(it.city, it.position) or it.city.zones[-1])[0]].zone


def _has_chosen(action: Action) -> Criterion[[Outlook]]:
    name = PHASE_NAMES[action]
    return Criterion(
        f"on-{action}",
        f"it has a marker on {name}",
        f"it has no marker on {name}",
        lambda it: it.seat in it.position.on(action),
    )


def _human_has_chosen(action: Action) -> Criterion[[Outlook]]:
    name = PHASE_NAMES[action]
    return Criterion(
        f"human-on-{action}",
        f"a human has a marker on {name}",
        f"no human has a marker on {name}",
        lambda it: {*it.humans} & {*it.position.on(action)},
    )


SITUATIONS = Vocabulary[[Outlook]](
    Measure("round", "round", lambda it: it.position.round, range(1, 10)),
    Measure("seats", "number of seats", lambda it: len(it.position.seats), range(3, 6)),
    Measure("lead", "lead that it has over the best other seat", _lead, range(-4, 5)),
    Measure(
        "automas-lead",
        "lead of the best automa over the best human",
        lambda it: _best_result(it, it.automas) - _best_result(it, it.humans),
        range(-4, 5),
    ),
    Measure(
        "markers-placed",
        "number of markers that it has placed this round",
        lambda it: it.position.markers_placed(it.seat),
        range(6),
    ),
    Measure(
        "markers-left", "number of markers that it has left", lambda it: _own(it).markers, range(21)
    ),
    Measure("buses", "number of its buses", lambda it: _own(it).buses, range(1, 6)),
    Measure("bus-maximum", "bus maximum", lambda it: it.position.bus_maximum, range(1, 6)),
    Measure("free-passengers", "number of free passengers on its line", _free_passengers, range(5)),
    Measure(
        "empty-destinations",
        "number of empty destinations on its line",
        _empty_destinations,
        range(5),
    ),
    Measure(
        "passengers-over",
        "excess of free passengers over empty destinations on its line",
        lambda it: _free_passengers(it) - _empty_destinations(it),
        range(-3, 4),
    ),
    Measure("rides", "number of rides that it has ready", lambda it: _rides_ready(it, it.seat)),
    Measure(
        "human-rides",
        "greatest number of rides that a human has ready",
        lambda it: max((_rides_ready(it, seat) for seat in it.humans), default=0),
    ),
    Measure(
        "stones", "number of time stones on the clock", lambda it: it.position.stones, range(1, 6)
    ),
    Measure(
        "supply",
        "number of passengers in the supply",
        lambda it: supply(it.city, it.position),
        range(12),
    ),
    Measure("zone", "number of the open zone", _open_zone, range(1, 5)),
    Criterion(
        "at-a-station",
        "its line reaches a train station",
        "its line reaches no train station",
        lambda it: {*it.line} & {*it.city.stations},
    ),
    Criterion(
        "start-bus",
        "it holds the start bus",
        "it does not hold the start bus",
        lambda it: it.position.start == it.seat,
    ),
    Criterion(
        "human-choosing",
        "a human can still place a marker this round",
        "no human can still place a marker this round",
        lambda it: (
            it.position.phase == "choosing" and any(is_choosing(it.position, s) for s in it.humans)
        ),
    ),
    _has_chosen("vroom"),
    _has_chosen("clock"),
    _human_has_chosen("vroom"),
    _human_has_chosen("clock"),
)


def _rides(seats: Callable[[Outlook], list[str]], stopped: bool, it: Outlook) -> int:
    clock = it.position.clock if stopped else it.destination
    rides = expected_rides(it.city, it.position, clock)
    return sum(len(buildings) for seat, buildings in rides if seat in seats(it))


_RIDERS: dict[str, tuple[str, Callable[[Outlook], list[str]]]] = {
    "own": ("its own", lambda it: [it.seat]),
    "automa": ("the automas’", lambda it: it.automas),
    "human": ("the humans’", lambda it: it.humans),
}
_AT_THE_CLOCK = ("round", "lead", "automas-lead", "stones", "on-vroom", "human-on-vroom")
CLOCK_WORDS = Vocabulary[[Outlook]](
    *(
        Measure(
            f"{name}-rides-if-time-{time}",
            f"number of {whose} rides if time {time}",
            partial(_rides, seats, time == "stops"),
        )
        for name, (whose, seats) in _RIDERS.items()
        for time in ("runs", "stops")
    ),
    Measure("own-stones", "number of time stones that it holds", lambda it: _own(it).stones),
    *(SITUATIONS.words[name] for name in _AT_THE_CLOCK),
)
