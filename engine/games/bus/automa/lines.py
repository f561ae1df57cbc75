"""Line Expansion.

Each street is decided afresh. That follows the same shortest route as a plan would: a street
towards a target never brings a more preferred one within the streets that are left.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from engine.core.reasons import Row
from engine.core.rule_sheet import (
    Alternative,
    Decision,
    FirstThatApplies,
    Preference,
    PreferenceList,
    Rule,
    Trace,
    Vocabulary,
    Working,
    least,
    most,
    prefer,
)
from engine.core.rule_sheet.vocabulary import about
from engine.core.sentences import say
from engine.core.words import count
from engine.games.bus.automa.grounds import last_ground
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.reach import EXHAUSTIVE_LENGTH, Route, shortest_routes
from engine.games.bus.automa.vocabulary.places import exits, junction_words, street_words
from engine.games.bus.moves import LayStreet
from engine.games.bus.rules.buildings import empty_spots_by_zone
from engine.games.bus.rules.lines import legal_streets, line_markers_left
from engine.games.bus.rules.passengers import surplus
from engine.games.bus.terms import Building


class _Goal(NamedTuple):
    """A kind of target."""

    name: str
    noun: str
    """For Why. Its `{it}` is the outlook."""
    among: Callable[[Outlook, list[str]], Iterable[str]]
    """Picks the targets from the junctions that are off its line."""


class _Targets:
    """The junctions that the automa wants, and to which a legal route leads."""

    def __init__(self, outlook: Outlook, goals: Sequence[_Goal]) -> None:
        self.outlook, position = outlook, outlook.position
        self.streets_left = min(position.left, line_markers_left(position, outlook.seat))
        self.routes = outlook.routes(outlook.seat, exhaustive=self.streets_left)
        away = [junction for junction in outlook.city.junctions if junction not in outlook.line]
        self.of = {g: [j for j in g.among(outlook, away) if j in self.routes] for g in goals}
        self.nearest = {g: min(map(self.distance, js), default=0) for g, js in self.of.items()}
        closest = min(filter(None, self.nearest.values()), default=0)
        is_strict = outlook.settings.closest_target_first
        self.range = closest if is_strict else max(self.streets_left, closest)
        """The streets that it has left; with no target so near, those to the closest."""

    def distance(self, junction: str) -> int:
        return len(self.routes[junction])

    def name(self, goal: _Goal) -> str:
        return say(goal.noun, {"it": self.outlook})


class _HeadingFor(Alternative[_Targets, tuple[_Goal, str]]):
    """An alternative whose targets are known before it is tried, for they decide the range."""

    def __init__(
        self, name: str, rule: str, noun: str, among: Callable[[Outlook, list[str]], Iterable[str]]
    ) -> None:
        super().__init__(name, rule, self._pick)
        self.goal = _Goal(name, noun, among)

    def _pick(self, trace: Trace, it: _Targets) -> tuple[_Goal, str] | None:
        goal = self.goal
        junctions = [junction for junction in it.of[goal] if it.distance(junction) <= it.range]
        if not junctions:
            return None
        _DISTANCES.mark_chosen(trace, [*it.of].index(goal))
        among = _PASSENGER if goal.name in ("passenger", "humans-passenger") else _TARGET
        if it.range > it.streets_left:
            case = "out of range"
        else:
            case = "in range" if it.range == it.streets_left else "closest"
        options = it.outlook.junction_options(junctions)
        return goal, among.choose(trace, it, options, case=case, goal=it.name(goal))


def expand_line(trace: Trace, outlook: Outlook) -> LayStreet:
    goals = [each.goal for each in _GOAL.running(trace) if isinstance(each, _HeadingFor)]
    targets = _Targets(outlook, goals)
    legal = legal_streets(outlook.city, outlook.position, outlook.seat)
    rows = [
        Row(
            cells=(targets.name(goal), count(n, "street") if n else "none"),
            marks=(*targets.of[goal],),
        )
        for goal, n in targets.nearest.items()
    ]
    _DISTANCES.show(trace, rows, case="" if rows else "none", it=targets)
    if (found := _GOAL.attempt(trace, targets)) is None:
        move = _ANY_STREET.choose(trace, outlook, outlook.street_options(legal))
        ground = last_ground(trace, _WITHOUT_A_TARGET)
        trace.sum_up("It can get to nothing that it wants, so it {ground}.", ground=ground)
        return move
    goal, target = found
    shortest, left = targets.routes[target], targets.streets_left
    ways = {move: way for move in legal if (way := _way(outlook, move, shortest, left))}
    move = _STREET.choose(trace, outlook, outlook.street_options([*ways]))
    if len(ways[move]) > 1:
        streets = [outlook.city.exits[a][b] for a, b in ways[move]]
        _WAY.note(trace, [*streets, target], streets=map(outlook.city.street_name, streets))
    _sum_up(trace, targets, goal, target)
    return move


def _sum_up(trace: Trace, targets: _Targets, goal: _Goal, target: str) -> None:
    name, streets = targets.name(goal), targets.distance(target)
    if goal.name == "passenger" and targets.outlook.human_reaches(target):
        name = "a passenger whom a human could take"
    if streets > targets.streets_left:
        sentence = "Nothing is in range, so it heads for {goal}, {streets:#street} away."
    elif streets > 1:
        sentence = "It heads for {goal}, {streets:#street} away."
    else:
        sentence = "This street brings it to {goal}."
    trace.sum_up(sentence, goal=name, streets=streets)


def _with_room(outlook: Outlook, away: list[str], kind: Building) -> list[str]:
    """Return those with a building of this type that no passenger there would fill."""
    return [at for at in away if surplus(outlook.city, outlook.position, at, kind) < 0]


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
    says={
        "": "It has {it.streets_left:#street} to lay, and expects the clock to show "
        "{it.outlook.destination}. What it wants to add to its line, best first",
        "none": "It has {it.streets_left:#street} to lay, and its variant gives it no target here",
    },
    house_rules=["closest_target_first"],
    fixed="It says what “in range” means.",
)

_GOAL = FirstThatApplies[_Targets, tuple[_Goal, str]](
    LINE_EXPANSION,
    "goal",
    "It heads for the first of these that is in range.",
    _HeadingFor(
        "destination",
        "A destination that will be empty.",
        "{it.destination:a} that will be empty",
        lambda it, away: filter(it.has_empty_destination, away),
    ),
    _HeadingFor(
        "passenger",
        "A free passenger.",
        "a passenger who will need a ride",
        lambda it, away: filter(it.has_free_passenger, away),
    ),
    _HeadingFor(
        "spot",
        "An empty spot of the open zone, or of the next once it reaches all of those.",
        "an empty building spot",
        _beside_empty_spots,
    ),
    _HeadingFor(
        "station",
        "A train station.",
        "a train station",
        lambda it, away: [station for station in it.city.stations if station in away],
    ),
    spares=[
        _HeadingFor(
            "humans-passenger",
            "A free passenger on a human’s line.",
            "a passenger whom a human could take",
            lambda it, away: filter(it.human_reaches, filter(it.has_free_passenger, away)),
        ),
        _HeadingFor(
            "humans-destination",
            "An empty destination on a human’s line.",
            "{it.destination:a} that a human could fill",
            lambda it, away: filter(it.human_reaches, filter(it.has_empty_destination, away)),
        ),
        _HeadingFor(
            "next-destination",
            "Next round’s destination, where no passenger stands ready to fill it.",
            "{it.next_destination:a} for next round",
            lambda it, away: _with_room(it, away, it.next_destination),
        ),
        _HeadingFor(
            "any-passenger",
            "Any passenger, free or not.",
            "a passenger",
            lambda it, away: filter(it.position.passengers.get, away),
        ),
        _HeadingFor(
            "any-building",
            "Any building.",
            "a building",
            lambda it, away: filter(it.buildings, away),
        ),
        _HeadingFor(
            "humans-line",
            "A human’s line.",
            "a human’s line",
            lambda it, away: filter(it.human_reaches, away),
        ),
        _HeadingFor("any-junction", "Any junction.", "a new junction", lambda it, away: away),
    ],
)

_FEWEST_STREETS: Preference[_Targets, str] = least(
    "fewest-streets", "Prefers the fewest streets to lay", _Targets.distance
)
_TARGET_TITLES = {
    "in range": "The best that it can get to this turn is {goal}",
    "closest": "The closest thing that it wants is {goal}",
    "out of range": "It can get to none this turn, so it heads for the closest, {goal}",
}

_TARGET_WORDS = Vocabulary[[_Targets, str]](
    *about(junction_words(without=["own-line"]), lambda it, at: (it.outlook, at)),
    noun="a target",
)
_STREET_WORDS = Vocabulary[[Outlook, LayStreet]](*street_words(), noun="a street")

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
    vocabulary=_TARGET_WORDS,
    says=_TARGET_TITLES,
)

_TARGET = PreferenceList[_Targets, str](
    LINE_EXPANSION,
    "which-target",
    "Among other targets of one kind:",
    _FEWEST_STREETS,
    vocabulary=_TARGET_WORDS,
    says=_TARGET_TITLES,
)

_STREET = PreferenceList[Outlook, LayStreet](
    LINE_EXPANSION,
    "street",
    "It lays any street that begins a shortest way there.",
    vocabulary=_STREET_WORDS,
    says="Streets that begin a shortest way there",
)

_WAY = Rule(
    LINE_EXPANSION,
    "way",
    "It goes on in the same manner with each street that it has left.",
    says="One such way is along {streets:and}",
    fixed="The base rules make it lay every street that it can.",
)

_NO_TARGET = "The text does not say what it does without a target. It avoids boxing itself in."
_ANY_STREET = PreferenceList[Outlook, LayStreet](
    LINE_EXPANSION,
    "no-target",
    "With no target at all, it must still build.",
    most("room", "Prefers the most junctions that it could still get to", _room, ruling=_NO_TARGET),
    most("exits", "Prefers the most legal streets afterwards", exits, ruling=_NO_TARGET),
    vocabulary=_STREET_WORDS,
    says="No legal way leads to anything that it wants, but it must build. Legal streets",
)
_WITHOUT_A_TARGET = {
    "room": "only avoids boxing itself in",
    "exits": "only avoids boxing itself in",
    "added": "picks a street by the rule “{line}”",
    "tie": "lays a street at random",
    "only": "lays the only legal street",
}
