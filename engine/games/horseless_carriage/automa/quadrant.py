"""Grow Demand: the quadrant for its deck."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product

from engine.core.rule_sheet import (
    OURS,
    Alternative,
    Bowl,
    Cube,
    Decision,
    Draw,
    FirstThatApplies,
    PutIn,
    Rule,
    TakeOut,
    Trace,
)
from engine.games.horseless_carriage.automa import summaries
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.words.tracks import AXES, AXIS_WORDS
from engine.games.horseless_carriage.market import Reach
from engine.games.horseless_carriage.moves import PlaceCard
from engine.games.horseless_carriage.rules.brochures import servable
from engine.games.horseless_carriage.terms import (
    NUMERALS,
    QUADRANT_SIDE,
    Dimension,
    Spark,
    quadrant_mark,
    track_mark,
)


@dataclass(frozen=True)
class _Demand(Outlook):
    """How it stands against the minimum spec of the track on each axis."""

    counts_dealership: bool
    """Whether the line for its best dealership runs, and so can stand in for the marker's."""
    is_minimum_below: bool
    """Whether a marker on the minimum itself counts as below the indicator."""

    def track(self, axis: str) -> Dimension:
        return self.position.active[AXES.index(axis)]

    def marker_lead(self, axis: str) -> int:
        return self.company.step(self.track(axis)) - self.position.minimum(self.track(axis))

    def dealership_lead(self, axis: str) -> int:
        return max(self.cubes(self.track(axis))) - self.position.minimum(self.track(axis))

    def is_below_indicator(self, axis: str) -> bool:
        return self.marker_lead(axis) < (1 if self.is_minimum_below else 0)

    def is_dealership_ahead(self, axis: str) -> bool:
        return self.counts_dealership and self.dealership_lead(axis) > self.marker_lead(axis)

    def blanks(self, axis: str) -> dict[str, object]:
        return {"track": self.track(axis)}

    def axis_cubes(self) -> dict[str, Cube]:
        right, up, neutral = map(self.box.colour, self.position.tracks[:3])
        return {
            "horizontal": Cube(right, "right"),
            "vertical": Cube(up, "up"),
            "neutral": Cube(neutral, "neutral"),
        }


@dataclass(frozen=True)
class _Drawn(Outlook):
    colours: list[str]

    def furthest(self, niches: Iterable[str], test: Callable[[Iterable[bool]], bool]) -> int | None:
        """Return the last quadrant of which `any` or `all` niches are among these."""
        market, within = self.box.market, {*niches}
        covered = {
            number: [
                market.niche_of(number, Spark(x, y, "car")).id in within
                for x, y in product(range(QUADRANT_SIDE), repeat=2)
            ]
            for number in NUMERALS
        }
        return max((number for number in covered if test(covered[number])), default=None)

    def served(self) -> set[str]:
        shops = self.factory.dealerships
        return {n for d in shops for n in servable(self.box, self.position, self.factory, d)}

    def researched(self) -> frozenset[str]:
        """Return the niches whose demands its markers on the active tracks meet."""
        leads = [self.company.step(d) - self.position.minimum(d) for d in self.position.active]
        return self.box.market.within(Reach(*leads)) if min(leads) >= 0 else frozenset()


def _marks(quadrant: int) -> list[str]:
    return [quadrant_mark(quadrant)]


def _leads_to(
    quadrant: int, axes: set[str], name: str, rule: str, says: str
) -> Alternative[_Drawn, int]:
    """Return the alternative for a draw whose cubes are for exactly these axes."""

    def attempt(trace: Trace, it: _Drawn) -> int | None:
        is_drawn = {*it.colours} - {"neutral"} == axes and (axes or len(it.colours) == 2)
        return quadrant if is_drawn else None

    return Alternative(name, rule, attempt, marks=_marks, says=says)


def _spare(name: str, where: str, pick: Callable[[_Drawn], int | None]) -> Alternative[_Drawn, int]:
    rule = f"Whatever the cubes, its deck goes to {where}"
    return Alternative(name, f"{rule}.", lambda _, it: pick(it), marks=_marks, says=rule)


def _always(quadrant: int) -> Alternative[_Drawn, int]:
    return _spare(f"quadrant-{quadrant}", f"quadrant {NUMERALS[quadrant]}", lambda it: quadrant)


QUADRANT = Decision(
    "quadrant",
    "Grow Demand: the quadrant",
    source="Grow Demand",
    readings=[
        "The active tracks are those after Advance Expectations.",
        "A track’s cube with no second colour beside it acts as if a neutral cube were there.",
    ],
)

_BOWL = Bowl[_Demand, str](
    QUADRANT,
    "bowl",
    "It fills the bowl, and draws two cubes.",
    PutIn(
        "each", "Put in {demand_each} in the colour of each active track.", "demand_each", of=AXES
    ),
    PutIn(
        "marker-ahead",
        "Add {demand_per_marker_step} for each step by which its marker there is above the minimum "
        "spec.",
        "demand_per_marker_step",
        lambda it, axis: 0 if it.is_dealership_ahead(axis) else it.marker_lead(axis),
        of=AXES,
        blanks=_Demand.blanks,
        says="{amount} as its marker is {times} above the minimum in {track}",
    ),
    PutIn(
        "dealership-ahead",
        "If its best dealership has more cubes of that colour than the marker has steps, add "
        "{demand_per_dealership_cube} for each cube above the minimum spec instead.",
        "demand_per_dealership_cube",
        lambda it, axis: it.dealership_lead(axis) if it.is_dealership_ahead(axis) else 0,
        of=AXES,
        blanks=_Demand.blanks,
        says="{amount} as its best dealership is {times} above the minimum in {track}",
    ),
    TakeOut(
        "below-indicator",
        "Take out {demand_below_minimum} for a track on which its marker is below the innovation "
        "indicator.",
        "demand_below_minimum",
        _Demand.is_below_indicator,
        of=AXES,
        blanks=_Demand.blanks,
        says="{amount} as its {track} marker is below the indicator",
        house_rules=["strictly_below_minimum"],
    ),
    PutIn(
        "neutral",
        "Put in {demand_neutral} neutral, in the colour of an inactive track.",
        "demand_neutral",
        of=["neutral"],
    ),
    cubes=_Demand.axis_cubes,
    vocabulary=AXIS_WORDS,
    says="Grow Demand",
)
_ON_THE_MINIMUM = Rule(
    QUADRANT,
    "on-the-minimum",
    "A marker on the minimum itself counts as {strictly_below_minimum:?not below|below} the "
    "indicator.",
    says={
        "below": "A {track} marker on the minimum itself counts as below the indicator",
        "not-below": "A {track} marker on the minimum itself counts as not below the indicator",
    },
    ruling="The indicator stands in the gap just above that step. The other reading is a house "
    "rule.",
    fixed="",
)
_SECOND_CUBE = Draw(
    QUADRANT,
    "second-cube",
    "If both cubes are for one track, the second is replaced by a cube of another colour.",
    says="Grow Demand, replacing the second cube, since it must differ from the first",
    ruling="The app draws once, with that colour left out. The odds are those of drawing until "
    "another colour comes.",
    fixed="",
)
_PLACE = FirstThatApplies[_Drawn, int](
    QUADRANT,
    "place",
    "The cubes say where its deck goes, face down.",
    _leads_to(
        1,
        set(),
        "neither",
        "Two neutral cubes: quadrant I.",
        "Two neutral cubes leave the deck in quadrant I",
    ),
    _leads_to(
        2,
        {"horizontal"},
        "right",
        "The horizontal track’s colour and a neutral cube: quadrant II.",
        "From quadrant I, the deck moves right to quadrant II",
    ),
    _leads_to(
        3,
        {"vertical"},
        "up",
        "The vertical track’s colour and a neutral cube: quadrant III.",
        "From quadrant I, the deck moves up to quadrant III",
    ),
    _leads_to(
        4,
        {"horizontal", "vertical"},
        "both",
        "The colours of both tracks: quadrant IV.",
        "From quadrant I, the deck moves right and up to quadrant IV",
    ),
    Alternative(
        "otherwise",
        "Otherwise, as with an empty bowl, quadrant I.",
        lambda *_: 1,
        marks=_marks,
        says="No cube moves the deck from quadrant I",
        fixed="By the base rules, every seat places a card.",
        source=OURS,
    ),
    spares=[
        *map(_always, NUMERALS),
        _spare(
            "served-in-part",
            "the highest-numbered quadrant with a niche that one of its dealerships could serve",
            lambda it: it.furthest(it.served(), any),
        ),
        _spare(
            "served-in-full",
            "the highest-numbered quadrant in which its dealerships could serve every niche",
            lambda it: it.furthest(it.served(), all),
        ),
        _spare(
            "researched",
            "the highest-numbered quadrant with a niche whose demands its active markers meet",
            lambda it: it.furthest(it.researched(), any),
        ),
    ],
)


def choose_quadrant(trace: Trace, outlook: Outlook) -> PlaceCard:
    box, position, rules = outlook.box, outlook.position, outlook.rules
    counts_dealership = any(line.name == "dealership-ahead" for line in _BOWL.running(trace))
    is_ruled = _ON_THE_MINIMUM.is_on(trace)
    is_below = is_ruled and not outlook.settings.strictly_below_minimum
    demand = _Demand(box, position, counts_dealership, is_below, rules=rules)
    bowl = _BOWL.fill(trace, demand)
    for axis in AXES:
        if is_ruled and demand.marker_lead(axis) == 0:
            track, case = demand.track(axis), "below" if is_below else "not-below"
            _ON_THE_MINIMUM.note(trace, [track_mark(track)], case=case, track=track)
    cubes = bowl.draw(trace, 2)
    if len(cubes) == 2 and cubes[0] == cubes[1] != "neutral" and _SECOND_CUBE.is_on(trace):
        bowl.remove(cubes[0])
        cubes[1:] = bowl.draw(trace, by=_SECOND_CUBE)
    quadrant = _PLACE.decide(trace, _Drawn(box, position, cubes, rules=rules))
    summaries.quadrant(trace, outlook, quadrant, _PLACE.taken(trace))
    return PlaceCard(seat=outlook.seat, quadrant=quadrant)
