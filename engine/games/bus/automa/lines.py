"""Line Expansion.

Each street is decided afresh. That follows the same shortest route as a plan would: a street
towards a target never brings a more preferred one within the streets that are left.
"""

from collections.abc import Callable
from itertools import islice
from typing import Literal

from engine.core.reasons import Row
from engine.core.rule_sheet import (
    Alternative,
    Decision,
    FirstThatApplies,
    Preference,
    PreferenceList,
    Rule,
    Trace,
    Working,
    least,
    most,
    prefer,
)
from engine.core.sentences import say
from engine.core.words import count
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.reach import EXHAUSTIVE_LENGTH, Route, shortest_routes
from engine.games.bus.moves import LayStreet
from engine.games.bus.rules.buildings import empty_spots_by_zone
from engine.games.bus.rules.lines import lay_street, legal_streets, line_markers_left

_Goal = Literal["destination", "passenger", "spot", "station"]
_GOAL_NAMES: dict[_Goal, str] = {
    "destination": "{it.outlook.destination:a} that will be empty",
    "passenger": "a passenger who will need a ride",
    "spot": "an empty building spot",
    "station": "a train station",
}


class _Targets:
    """The junctions that the automa wants, and to which a legal route leads."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, position = outlook, outlook.position
        self.streets_left = min(position.left, line_markers_left(position, outlook.seat))
        self.routes = outlook.routes(outlook.seat, exhaustive=self.streets_left)
        away = [junction for junction in outlook.city.junctions if junction not in outlook.line]
        wanted: dict[_Goal, list[str]] = {
            "destination": [*filter(outlook.has_empty_destination, away)],
            "passenger": [*filter(outlook.has_free_passenger, away)],
            "spot": _beside_empty_spots(outlook, away),
            "station": [station for station in outlook.city.stations if station in away],
        }
        self.of = {goal: [j for j in found if j in self.routes] for goal, found in wanted.items()}
        self.nearest = {g: min(map(self.distance, js), default=0) for g, js in self.of.items()}
        closest = min(filter(None, self.nearest.values()), default=0)
        self.range = max(self.streets_left, closest)
        """The streets that it has left; with no target so near, those to the closest."""

    def distance(self, junction: str) -> int:
        return len(self.routes[junction])

    def name(self, goal: _Goal) -> str:
        return say(_GOAL_NAMES[goal], {"it": self})


def expand_line(trace: Trace, outlook: Outlook) -> LayStreet:
    targets = _Targets(outlook)
    legal = legal_streets(outlook.city, outlook.position, outlook.seat)
    rows = [
        Row(
            cells=(targets.name(goal), count(n, "street") if n else "none"),
            marks=(*targets.of[goal],),
        )
        for goal, n in targets.nearest.items()
    ]
    _DISTANCES.show(trace, rows, it=targets)
    if (target := _GOAL.attempt(trace, targets)) is None:
        move = _ANY_STREET.choose(trace, outlook, outlook.street_options(legal))
        trace.sum_up("It can get to nothing that it wants, so it only avoids boxing itself in.")
        return move
    shortest, left = targets.routes[target], targets.streets_left
    ways = {move: way for move in legal if (way := _way(outlook, move, shortest, left))}
    move = _STREET.choose(trace, outlook, outlook.street_options([*ways]))
    if len(ways[move]) > 1:
        streets = [outlook.city.exits[a][b] for a, b in ways[move]]
        _WAY.note(trace, [*streets, target], streets=map(outlook.city.street_name, streets))
    _sum_up(trace, targets, target)
    return move


def _sum_up(trace: Trace, targets: _Targets, target: str) -> None:
    goal = next(goal for goal, junctions in targets.of.items() if target in junctions)
    name, streets = targets.name(goal), targets.distance(target)
    if goal == "passenger" and targets.outlook.human_reaches(target):
        name = "a passenger whom a human could take"
    if streets > targets.streets_left:
        sentence = "Nothing is in range, so it heads for {goal}, {streets:#street} away."
    elif streets > 1:
        sentence = "It heads for {goal}, {streets:#street} away."
    else:
        sentence = "This street brings it to {goal}."
    trace.sum_up(sentence, goal=name, streets=streets)


def _heading_for(goal: _Goal) -> Callable[[Trace, _Targets], str | None]:
    def attempt(trace: Trace, it: _Targets) -> str | None:
        junctions = [junction for junction in it.of[goal] if it.distance(junction) <= it.range]
        if not junctions:
            return None
        _DISTANCES.mark_chosen(trace, [*it.of].index(goal))
        among = _PASSENGER if goal == "passenger" else _TARGET
        case = "in range" if it.range == it.streets_left else "closest"
        options = it.outlook.junction_options(junctions)
        return among.choose(trace, it, options, case=case, goal=it.name(goal))

    return attempt


def _beside_empty_spots(outlook: Outlook, away: list[str]) -> list[str]:
    """Return those with an empty spot of the open zone, or failing that of the next."""
    for zone in islice(empty_spots_by_zone(outlook.city, outlook.position), 2):
        if junctions := sorted({outlook.city.spots[spot].node for spot in zone} & set(away)):
            return junctions
    return []


def _way(outlook: Outlook, move: LayStreet, shortest: Route, streets_left: int) -> Route | None:
    """Return a route that begins with this street and is as short as the shortest, if any."""
    first, target = (move.start, move.to), shortest[-1][1]
    if first == shortest[0]:
        return shortest
    if len(shortest) == 1:
        return (first,) if move.to == target else None
    exhaustive = max(streets_left, EXHAUSTIVE_LENGTH) - 1
    lines = outlook.lines_after(move)
    rest = shortest_routes(outlook.city, lines, outlook.seat, exhaustive, len(shortest) - 1).get(
        target
    )
    return None if rest is None else (first, *rest)


def _room(outlook: Outlook, move: LayStreet) -> int:
    return len(shortest_routes(outlook.city, outlook.lines_after(move), outlook.seat))


def _exits(outlook: Outlook, move: LayStreet) -> int:
    return len(
        legal_streets(outlook.city, lay_street(outlook.city, outlook.position, move), outlook.seat)
    )


LINE_EXPANSION = Decision(
    "line",
    "Line Expansion",
    source="Action Execution: Line Expansion",
    readings=[
        "Each street is decided afresh, and nothing on its line is a target.",
        "If nothing is in range, of equally close targets it takes the kind listed first.",
    ],
)

_DISTANCES = Working(
    LINE_EXPANSION,
    "range",
    "A target is in range if the streets that it has left get there. If none is, the closest are.",
    ("It wants", "Nearest"),
    says="It has {it.streets_left:#street} to lay, and expects the clock to show "
    "{it.outlook.destination}. What it wants to add to its line, best first",
)

_GOAL = FirstThatApplies[_Targets, str](
    LINE_EXPANSION,
    "goal",
    "It heads for the first of these that is in range.",
    Alternative("destination", "A destination that will be empty.", _heading_for("destination")),
    Alternative("passenger", "A free passenger.", _heading_for("passenger")),
    Alternative(
        "spot",
        "An empty spot of the open zone, or of the next once it reaches all of those.",
        _heading_for("spot"),
    ),
    Alternative("station", "A train station.", _heading_for("station")),
)

_FEWEST_STREETS: Preference[_Targets, str] = least(
    "fewest-streets", "Prefers the fewest streets to lay", _Targets.distance
)
_TARGET_TITLES = {
    "in range": "The best that it can get to this turn is {goal}",
    "closest": "It can get to none this turn, so it heads for the closest, {goal}",
}

_PASSENGER = PreferenceList[_Targets, str](
    LINE_EXPANSION,
    "which-passenger",
    "Among free passengers in range:",
    prefer(
        "human-reaches",
        "Prefers a passenger on a human’s line",
        lambda it, junction: it.outlook.human_reaches(junction),
    ),
    _FEWEST_STREETS,
    says=_TARGET_TITLES,
)

_TARGET = PreferenceList[_Targets, str](
    LINE_EXPANSION,
    "which-target",
    "Among other targets of one kind:",
    _FEWEST_STREETS,
    says=_TARGET_TITLES,
)

_STREET = PreferenceList[Outlook, LayStreet](
    LINE_EXPANSION,
    "street",
    "It lays any street that begins a shortest way there.",
    says="Streets that begin a shortest way there",
)

_WAY = Rule(
    LINE_EXPANSION,
    "way",
    "It goes on in the same manner with each street that it has left.",
    says="One such way is along {streets:and}",
)

_NO_TARGET = "The text does not say what it does without a target. It avoids boxing itself in."
_ANY_STREET = PreferenceList[Outlook, LayStreet](
    LINE_EXPANSION,
    "no-target",
    "With no target at all, it must still build.",
    most("room", "Prefers the most junctions that it could still get to", _room, ruling=_NO_TARGET),
    most("exits", "Prefers the most legal streets afterwards", _exits, ruling=_NO_TARGET),
    says="No legal way leads to anything that it wants, but it must build. Legal streets",
)
