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
    Vocabulary,
    least,
    most,
)
from engine.core.rule_sheet.vocabulary import about
from engine.core.variant import is_added
from engine.core.words import capital, listed
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.vocabulary.places import junction_words
from engine.games.bus.moves import Build
from engine.games.bus.rules.buildings import open_spots
from engine.games.bus.terms import BUILDINGS, Building

BUILDING = Decision(
    "buildings",
    "Buildings",
    source="Action Execution: Buildings",
    readings=[
        "The kinds of spot are alternatives, not filters: the first that has a spot in the "
        "open zone settles the building’s type too."
    ],
)

_FOR_NOW = "This gives {whose} line {kind:a} for this round, where no human reaches."
_FOR_A_STOP = "This gives {whose} line {kind:a} in case time is stopped, where no human reaches."
_SUMMARIES = {
    "lock-in": "{kind:a} here takes in a passenger whom a human could have given a ride.",
    "prepare": "No spot helps this round, so it puts next round’s destination where its line "
    "can get with the fewest streets.",
    "prepare otherwise": "Nothing earlier on its list has a spot, so it builds {kind:a}, next "
    "round’s destination.",
    "added": "It builds {kind:a} by the rule “{line}”.",
}


def place_building(trace: Trace, outlook: Outlook) -> Build:
    _DESTINATION.note(trace, it=outlook)
    build = _WHERE.decide(trace, outlook)
    chosen = _WHERE.taken(trace)
    where = "added" if is_added(chosen.id) else chosen.name
    if where in ("own-line", "other-automa"):
        sentence = _FOR_NOW if build.type == outlook.destination else _FOR_A_STOP
        seats = outlook.reaching(_junction(outlook, build.spot), outlook.other_automas)
        whose = "its" if where == "own-line" else listed(f"{capital(seat)}’s" for seat in seats)
        trace.sum_up(sentence, whose=whose, kind=build.type)
        return build
    if where == "prepare" and not _prepares_as_published(trace):
        where = "prepare otherwise"
    trace.sum_up(_SUMMARIES[where], kind=build.type, line=chosen.rule.rstrip("."))
    return build


def _prepares_as_published(trace: Trace) -> bool:
    tried_all = {*_WHERE.members} <= {*_WHERE.running(trace)}
    return tried_all and [*_NEAREST_SPOT.running(trace)[:1]] == [_NEAREST_SPOT.members[0]]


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


def _spare(
    name: str,
    rule: str,
    test: Callable[[Outlook, str], object],
    kind: Callable[[Outlook], Building],
) -> Alternative[Outlook, Build]:
    """Return a kind of spot that the published sheet lacks. `test` is given its junction."""

    def attempt(trace: Trace, it: Outlook) -> Build | None:
        spot = _pick(trace, it, "added", lambda at: test(it, at))
        return Build(seat=it.seat, spot=spot, type=kind(it)) if spot else None

    return Alternative(
        name,
        rule,
        attempt,
        says=f"{rule} That is {{result.type:a}}",
        otherwise=f"No open spot fits “{rule.rstrip('.')}”",
        marks=lambda build: [build.spot],
    )


def _scarcest_type(it: Outlook) -> Building:
    """Return the type of which its line has fewest; in a tie, the one that comes up soonest."""
    now = BUILDINGS.index(it.destination)
    kinds = BUILDINGS[now:] + BUILDINGS[:now]
    return min(kinds, key=lambda kind: sum(it.buildings(at, kind) for at in {*it.line}))


def _pick(trace: Trace, it: Outlook, case: str, test: Callable[[str], object]) -> str | None:
    spots = [spot for spot in open_spots(it.city, it.position) if test(_junction(it, spot))]
    return _SPOT.choose(trace, it, it.spot_options(spots), case=case) if spots else None


def _junction(it: Outlook, spot: str) -> str:
    return it.city.spots[spot].node


def _stays_empty(it: Outlook, junction: str) -> bool:
    return not it.human_reaches(junction) and not it.has_free_passenger(junction)


def _helping(trace: Trace, it: Outlook, spot: str, seats: list[str]) -> Build:
    """Return the building for a spot on these automas' lines."""
    if not _FOR_STOPPED_TIME.is_on(trace):
        _FOR_A_RIDE.note(trace, case="always", by_ruling=False, it=it)
        return Build(seat=it.seat, spot=spot, type=it.destination)
    spare = {seat: [*filter(it.has_empty_destination, it.position.line(seat))] for seat in seats}
    enough = it.settings.enough_destinations
    if lacking := [s for s in seats if sum(map(it.empty_destinations, {*spare[s]})) < enough]:
        case = "few" if spare[lacking[0]] else "none"
        _FOR_A_RIDE.note(trace, case=case, by_ruling=lacking != seats, it=it, seat=lacking[0])
        return Build(seat=it.seat, spot=spot, type=it.destination)
    junctions = (junction for seat in seats for junction in spare[seat])
    _FOR_STOPPED_TIME.note(trace, junctions, it=it, seats=seats, lines=len(seats))
    return Build(seat=it.seat, spot=spot, type=it.position.clock)


_DESTINATION = Rule(
    BUILDING,
    "destination",
    "It expects time to run.",
    says="If time runs, this round’s destination is the {it.destination}",
    fixed="It says what “destination” means.",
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
        "On another automa’s line, where no human reaches and a destination would stay empty.",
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
        fixed="The base rules make it build, and only this always has a spot.",
    ),
    spares=[
        _spare(
            "own-destination",
            "On its own line, beside no free passenger: a destination.",
            lambda it, at: at in it.line and not it.has_free_passenger(at),
            lambda it: it.destination,
        ),
        _spare(
            "own-next",
            "On its own line: next round’s destination.",
            lambda it, at: at in it.line,
            lambda it: it.next_destination,
        ),
        _spare(
            "own-stopped",
            "On its own line: the type that the clock shows now.",
            lambda it, at: at in it.line,
            lambda it: it.position.clock,
        ),
        _spare(
            "own-scarcest",
            "On its own line: the type of which that has fewest, and in a tie the next one due.",
            lambda it, at: at in it.line,
            _scarcest_type,
        ),
        _spare(
            "lock-in-next",
            "On a human’s line beside any passenger: next round’s destination.",
            lambda it, at: it.human_reaches(at) and it.position.passengers.get(at),
            lambda it: it.next_destination,
        ),
        _spare(
            "spoil",
            "On a human’s line: the type that the clock shows now, which is due last.",
            Outlook.human_reaches,
            lambda it: it.position.clock,
        ),
        _spare(
            "away-next",
            "Where no human reaches: next round’s destination.",
            lambda it, at: not it.human_reaches(at),
            lambda it: it.next_destination,
        ),
        _spare(
            "any-destination",
            "Anywhere: a destination.",
            lambda it, at: True,
            lambda it: it.destination,
        ),
    ],
)

_FAR_FROM_HUMANS: Preference[Outlook, str] = most(
    "far-from-humans",
    "Prefers the most streets that a human would have to lay to reach it",
    lambda it, spot: it.streets_from_humans(_junction(it, spot)),
)

_SPOT_WORDS = Vocabulary[[Outlook, str]](
    *about(junction_words(without=["station"]), lambda it, spot: (it, _junction(it, spot))),
    noun="a spot",
)

_SPOT = PreferenceList[Outlook, str](
    BUILDING,
    "spot",
    "Among several spots of any kind but the last:",
    _FAR_FROM_HUMANS,
    vocabulary=_SPOT_WORDS,
    says={
        "own": "Open spots on its own line that no human reaches and where {it.destination:a} "
        "would stay empty",
        "ally": "Open spots on another automa’s line that no human reaches and where "
        "{it.destination:a} would stay empty",
        "human": "Open spots on a human’s line beside a passenger who will need a ride",
        "added": "Open spots of a kind that its variant adds",
    },
)

_NEAREST_SPOT = PreferenceList[Outlook, str](
    BUILDING,
    "any-spot",
    "Among the spots of the last kind:",
    least(
        "near-own-line",
        "Prefers the fewest streets to lay from an end of its line",
        lambda it, spot: it.streets_from(it.seat, _junction(it, spot)),
    ),
    _FAR_FROM_HUMANS,
    vocabulary=_SPOT_WORDS,
    says="All open spots",
)

_FOR_A_RIDE = Rule(
    BUILDING,
    "for-a-ride",
    "Where no type is named above, it builds a destination.",
    says={
        "none": "{seat:cap}’s line has no {it.destination} to spare, so it builds one",
        "few": "{seat:cap}’s line has fewer than {enough_destinations} empty {it.destination}s, so "
        "it builds one",
        "always": "It builds {it.destination:a}, this round’s destination",
    },
    fixed="The building needs a type. The next clause makes the exceptions.",
    ruling="Where several automas share the junction, it is enough that one of them lacks one.",
)

_FOR_STOPPED_TIME = Rule(
    BUILDING,
    "for-stopped-time",
    "If the line that it helps has {enough_destinations:#empty destination} already, it builds the "
    "type that the clock shows now instead.",
    says="{it.destination:a} will be empty on the {lines:?line|lines} of {seats:cap,and} already, "
    "so it builds {it.position.clock:a} in case time is stopped",
    ruling="Only an empty destination on the line that is being helped counts.",
    fixed="",
)
