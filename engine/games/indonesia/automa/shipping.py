"""A shipping company's expansion, planned afresh for each ship."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.core.rule_sheet import (
    Alternative,
    Condition,
    Criterion,
    Decision,
    FirstThatApplies,
    Preference,
    PreferenceList,
    Trace,
    Vocabulary,
    least,
    prefer,
)
from engine.core.rule_sheet.vocabulary import about
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.grounds import by_rule, ground
from engine.games.indonesia.automa.growing_line import GrowingLine
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.places import SEA
from engine.games.indonesia.rules.operations import Operation
from engine.geometry.paths import spread


class _Course(NamedTuple):
    """The seas in question for the next ship, and what Why says of them."""

    seas: list[str]
    marks: Sequence[str] = ()
    amount: int = 0
    """The demand to be won, or the length of the route."""
    cities: Sequence[str] = ()
    start: str = ""
    through: Callable[[str], "_Course"] | None = None
    """Gives one of the equally good plans that has a ship in this sea."""


def _towards_demand(trace: Trace, line: GrowingLine) -> _Course | None:
    outlook, isles, sizes = line.outlook, line.outlook.isles, line.outlook.position.cities
    # A merged line may be in several pieces, each with cities of its own to win.
    wanted: dict[Seas, set[str]] = {}
    for zone in line.zones:
        if zone.owner == outlook.seat and (cities := set(outlook.cities) - line.provided[zone]):
            wanted.setdefault(Seas(isles.sail(zone.seas, line.ships)), set()).update(cities)
    if not wanted:
        return None

    def gain(new: Seas) -> list[str]:
        won: set[str] = set()
        for piece, cities in wanted.items():
            reached = spread(isles.water, piece, line.ships | new).keys()
            won.update(city for city in cities if not reached.isdisjoint(isles.coast[city]))
        return isles.west_to_east(won)

    def rank(new: Seas) -> tuple[int, list[int], int]:
        gained = sorted((sizes[city] for city in gain(new)), reverse=True)
        return sum(gained), gained, -len(new)

    # It looks past this operation only as far as the nearest new city.
    nearest = min(isles.chain_length(p, isles.coast_of(c)) - 1 for p, c in wanted.items())
    horizon = int(min(line.reach.room, max(line.ships_now, nearest)))
    plans = outlook.extensions(line.reach._replace(room=horizon))
    ranks = {new: rank(new) for new in plans}
    top = max(ranks.values(), default=(0, [], 0))
    best = [new for new in plans if ranks[new] == top]
    if not top[0]:
        return None
    seas = [sea for sea in line.open_seas if any(sea in new for new in best)]

    def through(sea: str) -> _Course:
        plan = next(new for new in best if sea in new)
        gained = gain(plan)
        names = [*map(isles.city_name, gained)]
        return _Course(seas, [*sorted(plan), *gained], top[0], names, through=through)

    return through(seas[0]) if seas else None


def _along_longest_route(trace: Trace, line: GrowingLine) -> _Course | None:
    outlook, isles = line.outlook, line.outlook.isles
    routes = outlook.longest_routes(
        [line.reach],
        outlook.zones,
        lambda route: bool(route.chain.new) and route.city not in line.provided[route.source],
    )
    seas = [sea for sea in line.open_seas if any(sea in route.chain.new for route in routes)]

    def through(sea: str) -> _Course:
        route = next(route for route in routes if sea in route.chain.new)
        start, city = isles.deed_name(route.source.deed), isles.city_name(route.city)
        return _Course(seas, route.marks, len(route.chain.via), [city], start, through)

    return through(seas[0]) if seas else None


def _to_any_gain(trace: Trace, line: GrowingLine) -> _Course | None:
    seas = [sea for sea in line.open_seas if line.gains_by(sea)]
    return _Course(seas) if seas else None


def _where_hulls_are_full(trace: Trace, line: GrowingLine) -> _Course | None:
    gains = {sea: line.own_goods_gained(sea) for sea in line.legal_seas}
    best = max(gains.values(), default=0)
    return _Course([sea for sea in gains if gains[sea] == best], amount=best) if best else None


def _biggest(
    name: str, rule: str, size: Callable[[GrowingLine, str], int]
) -> Preference[GrowingLine, str]:
    """Return a preference like `most`, but one that is passed over when every size is 0."""

    def keep(line: GrowingLine, seas: Sequence[str]) -> tuple[list[str], int]:
        top = max(size(line, sea) for sea in seas)
        return [sea for sea in seas if top and size(line, sea) == top], top

    return Preference(name, rule, keep)


SHIPPING = Decision(
    "shipping",
    "A line’s new ships",
    source="Phase 6: Operations",
    readings=[
        "The text’s last rule comes first: a connection that one of the automa’s lines provides "
        "already is ignored throughout.",
        "No published clause asks for a second ship in a sea.",
    ],
)

_IS_FULL = Condition[Operation](
    SHIPPING,
    "full",
    "It adds one ship at a time, within its Expansion level and the line’s ship limit.",
    lambda it: not it.targets,
    says="The company can add no more ships",
    fixed="It is a base rule.",
)
_COURSE = FirstThatApplies[GrowingLine, _Course](
    SHIPPING,
    "course",
    "For each ship, the first of these that applies gives the seas in question.",
    Alternative(
        "own-production",
        "If the line touches its own production, it heads for the most demand of new cities, and "
        "the bigger cities first.",
        _towards_demand,
        says="It carries its own goods, so it heads for the new cities that buy the most, such as "
        "{result.cities:and} ({result.amount:#good})",
        marks=lambda course: course.marks,
        ruling="It looks as far as this operation’s ships go, or else as far as the nearest new "
        "city. Of equal gains it takes the one with the fewest ships.",
    ),
    Alternative(
        "longest-route",
        "It builds towards the longest new route, from a producer on the map to a city, that the "
        "ship limit allows.",
        _along_longest_route,
        says="The longest new connection within its ship limit is {result.amount:#sea}, such as "
        "from {result.start} to {result.cities:and}",
        marks=lambda course: course.marks,
        ruling="Every route of that length counts.",
    ),
    Alternative(
        "any-gain",
        "It considers each sea that adds a connection, a producer or a city, or that brings it "
        "nearer to a producer or a production deed within the ship limit.",
        _to_any_gain,
    ),
    Alternative(
        "stop",
        "It stops.",
        lambda trace, line: _Course([]),
        says="None of its rules asks for another ship, so it stops",
        ruling="It need not use its whole Expansion level.",
        fixed="With no sea in question, it has no other move.",
    ),
    spares=[
        Alternative(
            "more-sales",
            "It considers the seas, with a ship of the line or without, where one more ship would "
            "add the most saleable goods of its own.",
            _where_hulls_are_full,
            says="One more ship would let it sell {result.amount:#more good}",
            marks=lambda course: course.seas,
        ),
        Alternative(
            "any-new-sea",
            "It considers each sea that the line can newly enter.",
            lambda trace, line: _Course(line.open_seas) if line.open_seas else None,
        ),
        Alternative(
            "second-ship",
            "It considers each sea where the line has a ship already.",
            lambda trace, line: _Course([*line.ships]),
        ),
    ],
)
_SEA = PreferenceList[GrowingLine, str](
    SHIPPING,
    "sea",
    "It picks one of those seas.",
    prefer("connects", "Prefers a sea that connects a producer with a city", GrowingLine.connects),
    prefer(
        "city-first",
        "If the line has neither a producer nor a city, prefers a city.",
        GrowingLine.new_city,
        when=lambda line: not (line.cities or line.zones),
        says="Prefers a city, since the line reaches no producer and no city yet",
    ),
    _biggest(
        "new-producer", "Prefers the biggest new zone of a producer", GrowingLine.new_producer
    ),
    _biggest("new-city", "Prefers the biggest new city", GrowingLine.new_city),
    least(
        "near-producer",
        "Prefers the fewest seas from a new producer on the map",
        GrowingLine.seas_to_producer,
    ),
    least(
        "near-deed", "Prefers the fewest seas from a producer on offer", GrowingLine.seas_to_deed
    ),
    vocabulary=Vocabulary[[GrowingLine, str]](
        Criterion(
            "in-line",
            "this line has a ship there",
            "this line has no ship there",
            lambda line, sea: sea in line.ships,
        ),
        *about(SEA, lambda line, sea: (line.outlook, sea)),
        noun="a sea",
    ),
    says="Seas for the next ship",
)

_SUMMARIES = {
    "own-production": "This ship helps to carry its own goods to {course.cities:and}.",
    "longest-route": "This ship is on its longest new route, from {course.start} to "
    "{course.cities:and}.",
    "any-gain": "It has no route left to build, and picks this sea {why}.",
}
_FOR_SEA = {
    "connects": "to link a producer with a city",
    "city-first": "to reach a first city",
    "new-producer": "to reach the biggest new producer",
    "new-city": "to reach the biggest new city",
    "near-producer": "to get nearer a new producer",
    "near-deed": "to get nearer a deed on offer",
}


def expand_shipping(trace: Trace, outlook: Outlook, operation: Operation) -> Operation:
    if _IS_FULL.holds(trace, operation):
        trace.sum_up("It adds no ship, because the company has all that this era allows.")
        return operation
    while operation.targets:
        line = GrowingLine(outlook.at(operation.position), operation)
        if not (course := _COURSE.decide(trace, line)).seas:
            if not operation.move.expand:
                trace.sum_up(
                    "It adds no ship, because none would reach a new producer or city."
                    if _COURSE.is_as_published(trace)
                    else "It adds no ship, because none of its rules asks for one."
                )
            break
        sea = _SEA.choose(trace, line, outlook.place_options(course.seas))
        _sum_up(trace, course.through(sea) if course.through else course, sea)
        operation = operation.expanded(sea)
    return operation


def _sum_up(trace: Trace, course: _Course, sea: str) -> None:
    clause = _COURSE.taken(trace)
    why = ground(trace, _SEA, _FOR_SEA, only="as the only one that gains it anything")
    sentence = _SUMMARIES.get(clause.name, "It adds this ship {rule}.")
    if clause.name == "any-gain" and not _COURSE.is_as_published(trace, clause):
        sentence = "It picks this sea {why}."
    trace.sum_up(sentence, sea, course=course, why=why, rule=by_rule(trace, clause))
