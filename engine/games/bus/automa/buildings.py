"""Buildings."""

from collections.abc import Callable

from engine.core.rule_sheet import (
    Alternative,
    Decision,
    FirstThatApplies,
    Preference,
    PreferenceList,
    Rule,
    Trace,
    least,
    most,
)
from engine.core.words import capital, listed
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.moves import Build
from engine.games.bus.rules.buildings import open_spots

BUILDING = Decision(
    "buildings",
    "Buildings",
    source="Action Execution: Buildings",
    readings=[
        "The four kinds of spot are alternatives, not filters: the first that has a spot in the "
        "open zone settles the building’s type too."
    ],
)

_FOR_NOW = "This gives {whose} line {kind:a} for this round, where no human reaches."
_FOR_A_STOP = "This gives {whose} line {kind:a} in case time is stopped, where no human reaches."
_SUMMARIES = {
    "lock-in": "{kind:a} here takes in a passenger whom a human could have given a ride.",
    "prepare": "No spot helps this round, so it puts next round’s destination where its line "
    "can get with the fewest streets.",
}


def place_building(trace: Trace, outlook: Outlook) -> Build:
    _DESTINATION.note(trace, it=outlook)
    build = _WHERE.decide(trace, outlook)
    where = trace.decided[-1].rpartition(".")[2]
    if where in ("own-line", "other-automa"):
        sentence = _FOR_NOW if build.type == outlook.destination else _FOR_A_STOP
        seats = outlook.reaching(_junction(outlook, build.spot), outlook.other_automas)
        whose = "its" if where == "own-line" else listed(f"{capital(seat)}’s" for seat in seats)
        trace.sum_up(sentence, whose=whose, kind=build.type)
    else:
        trace.sum_up(_SUMMARIES[where], kind=build.type)
    return build


def _on_own_line(trace: Trace, it: Outlook) -> Build | None:
    spot = _pick(trace, it, "own", lambda at: at in it.line and _stays_empty(it, at))
    return _helping(trace, it, spot, [it.seat]) if spot else None


def _on_another_automas_line(trace: Trace, it: Outlook) -> Build | None:
    spot = _pick(trace, it, "ally", lambda at: it.other_automa_reaches(at) and _stays_empty(it, at))
    if spot is None:
        return None
    return _helping(trace, it, spot, it.reaching(_junction(it, spot), it.other_automas))


def _locking_in(trace: Trace, it: Outlook) -> Build | None:
    spot = _pick(trace, it, "human", lambda at: it.human_reaches(at) and it.has_free_passenger(at))
    return Build(seat=it.seat, spot=spot, type=it.destination) if spot else None


def _preparing(trace: Trace, it: Outlook) -> Build:
    spot = _NEAREST_SPOT.choose(trace, it, it.spot_options(open_spots(it.city, it.position)))
    return Build(seat=it.seat, spot=spot, type=it.next_destination)


def _pick(trace: Trace, it: Outlook, case: str, test: Callable[[str], bool]) -> str | None:
    spots = [spot for spot in open_spots(it.city, it.position) if test(_junction(it, spot))]
    return _SPOT.choose(trace, it, it.spot_options(spots), case=case) if spots else None


def _junction(it: Outlook, spot: str) -> str:
    return it.city.spots[spot].node


def _stays_empty(it: Outlook, junction: str) -> bool:
    return not it.human_reaches(junction) and not it.has_free_passenger(junction)


def _helping(trace: Trace, it: Outlook, spot: str, seats: list[str]) -> Build:
    """Return the building for a spot on these automas' lines."""
    spare = {seat: [*filter(it.has_empty_destination, it.position.line(seat))] for seat in seats}
    if lacking := [seat for seat in seats if not spare[seat]]:
        _FOR_A_RIDE.note(trace, by_ruling=lacking != seats, it=it, seat=lacking[0])
        return Build(seat=it.seat, spot=spot, type=it.destination)
    junctions = (junction for seat in seats for junction in spare[seat])
    _FOR_STOPPED_TIME.note(trace, junctions, it=it, seats=seats, lines=len(seats))
    return Build(seat=it.seat, spot=spot, type=it.position.clock)


_DESTINATION = Rule(
    BUILDING,
    "destination",
    "It expects time to run.",
    says="If time runs, this round’s destination is the {it.destination}",
)

_WHERE = FirstThatApplies[Outlook, Build](
    BUILDING,
    "where",
    "It builds on the first of these that has an open spot.",
    Alternative(
        "own-line",
        "On its own line, where no human reaches and a destination would stay empty.",
        _on_own_line,
        otherwise="There is no open spot on its own line that no human reaches and where "
        "{it.destination:a} would stay empty",
    ),
    Alternative(
        "other-automa",
        "The same on another automa’s line.",
        _on_another_automas_line,
        otherwise="There is no open spot on another automa’s line that no human reaches and where "
        "{it.destination:a} would stay empty",
    ),
    Alternative(
        "lock-in",
        "On a human’s line beside a free passenger: a destination, which takes the passenger in.",
        _locking_in,
        says="{result.type:a} takes that passenger in, so no human can give the ride",
        otherwise="There is no open spot on a human’s line beside a passenger who will need a ride",
        marks=lambda build: [build.spot],
    ),
    Alternative(
        "prepare",
        "Anywhere: next round’s destination.",
        _preparing,
        says="It builds {result.type:a}, next round’s destination if time runs",
        marks=lambda build: [build.spot],
    ),
)

_FAR_FROM_HUMANS: Preference[Outlook, str] = most(
    "far-from-humans",
    "Prefers the most streets that a human would have to lay to reach it",
    lambda it, spot: it.streets_from_humans(_junction(it, spot)),
)

_SPOT = PreferenceList[Outlook, str](
    BUILDING,
    "spot",
    "Among several spots of the first three kinds:",
    _FAR_FROM_HUMANS,
    says={
        "own": "Open spots on its own line that no human reaches and where {it.destination:a} "
        "would stay empty",
        "ally": "Open spots on another automa’s line that no human reaches and where "
        "{it.destination:a} would stay empty",
        "human": "Open spots on a human’s line beside a passenger who will need a ride",
    },
)

_NEAREST_SPOT = PreferenceList[Outlook, str](
    BUILDING,
    "any-spot",
    "Among the spots for next round’s destination:",
    least(
        "near-own-line",
        "Prefers the fewest streets to lay from an end of its line",
        lambda it, spot: it.streets_from(it.seat, _junction(it, spot)),
    ),
    _FAR_FROM_HUMANS,
    says="All open spots",
)

_FOR_A_RIDE = Rule(
    BUILDING,
    "for-a-ride",
    "On an automa’s line that has no empty destination, it builds one.",
    says="{seat:cap}’s line has no {it.destination} to spare, so it builds one",
    ruling="Where several automas share the junction, it is enough that one of them has none.",
)

_FOR_STOPPED_TIME = Rule(
    BUILDING,
    "for-stopped-time",
    "If that line has one already, it builds the type that the clock shows now.",
    says="{it.destination:a} will be empty on the {lines:?line|lines} of {seats:cap,and} already, "
    "so it builds {it.position.clock:a} in case time is stopped",
    ruling="Only an empty destination on the line that is being helped counts.",
)
