"""Grow Demand: the quadrant for its deck."""

from dataclasses import dataclass

from engine.core.rule_sheet import (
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
from engine.games.horseless_carriage.moves import PlaceCard
from engine.games.horseless_carriage.terms import Dimension, quadrant_mark, track_mark

_AXES = ("horizontal", "vertical")


@dataclass(frozen=True)
class _Demand(Outlook):
    """How it stands against the minimum spec of the track on each axis."""

    def track(self, axis: str) -> Dimension:
        return self.position.active[_AXES.index(axis)]

    def marker_lead(self, axis: str) -> int:
        return self.company.step(self.track(axis)) - self.position.minimum(self.track(axis))

    def dealership_lead(self, axis: str) -> int:
        return max(self.cubes(self.track(axis))) - self.position.minimum(self.track(axis))

    def is_below_indicator(self, axis: str) -> bool:
        return self.marker_lead(axis) < (0 if self.settings.strictly_below_minimum else 1)

    def blanks(self, axis: str) -> dict[str, object]:
        return {"track": self.track(axis)}

    def axis_cubes(self) -> dict[str, Cube]:
        right, up, neutral = map(self.box.colour, self.position.tracks[:3])
        return {
            "horizontal": Cube(right, "right"),
            "vertical": Cube(up, "up"),
            "neutral": Cube(neutral, "neutral"),
        }


def _leads_to(
    quadrant: int, axes: set[str], name: str, rule: str, says: str
) -> Alternative[set[str], int]:
    """Return the alternative for a draw whose cubes are for exactly these axes."""
    return Alternative(
        name,
        rule,
        lambda _, drawn: quadrant if drawn == axes else None,
        marks=lambda result: [quadrant_mark(result)],
        says=says,
    )


QUADRANT = Decision(
    "quadrant",
    "Grow Demand: the quadrant",
    source="Grow Demand",
    readings=["The active tracks are those after Advance Expectations."],
)

_BOWL = Bowl[_Demand, str](
    QUADRANT,
    "bowl",
    "It fills the bowl, and draws two cubes.",
    PutIn(
        "each", "Put in {demand_each} in the colour of each active track.", "demand_each", of=_AXES
    ),
    PutIn(
        "marker-ahead",
        "Add {demand_per_step} for each step by which its marker there is above the minimum spec.",
        "demand_per_step",
        lambda it, axis: it.marker_lead(axis) * (it.marker_lead(axis) >= it.dealership_lead(axis)),
        of=_AXES,
        blanks=_Demand.blanks,
        says="{amount} as its marker is {times} above the minimum in {track}",
    ),
    PutIn(
        "dealership-ahead",
        "If its best dealership has more cubes of that colour than the marker has steps, add "
        "{demand_per_step} for each cube above the minimum spec instead.",
        "demand_per_step",
        lambda it, axis: (
            it.dealership_lead(axis) * (it.dealership_lead(axis) > it.marker_lead(axis))
        ),
        of=_AXES,
        blanks=_Demand.blanks,
        says="{amount} as its best dealership is {times} above the minimum in {track}",
    ),
    TakeOut(
        "below-indicator",
        "Take out {demand_below_minimum} for a track on which its marker is below the innovation "
        "indicator.",
        "demand_below_minimum",
        _Demand.is_below_indicator,
        of=_AXES,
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
    says="Grow Demand",
)
_ON_THE_MINIMUM = Rule(
    QUADRANT,
    "on-the-minimum",
    "A marker on the minimum itself counts as below the indicator.",
    says={
        "below": "A {track} marker on the minimum itself counts as below the indicator",
        "not-below": "A {track} marker on the minimum itself counts as not below the indicator",
    },
    ruling="The indicator stands in the gap just above that step. The other reading is a house "
    "rule.",
    house_rules=["strictly_below_minimum"],
)
_SECOND_CUBE = Draw(
    QUADRANT,
    "second-cube",
    "If both cubes are for one track, the second is replaced by a cube of another colour.",
    says="Grow Demand, replacing the second cube, since it must differ from the first",
    ruling="The app draws once, with that colour left out. The odds are those of drawing until "
    "another colour comes.",
)
_PLACE = FirstThatApplies[set[str], int](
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
)


def choose_quadrant(trace: Trace, outlook: Outlook) -> PlaceCard:
    demand = _Demand(outlook.box, outlook.position)
    bowl = _BOWL.fill(trace, demand)
    for axis in _AXES:
        if demand.marker_lead(axis) == 0:
            track = demand.track(axis)
            case = "below" if demand.is_below_indicator(axis) else "not-below"
            _ON_THE_MINIMUM.note(trace, [track_mark(track)], case=case, track=track)
    first, second = bowl.draw(trace, 2)
    if first == second != "neutral":
        bowl.remove(first)
        (second,) = bowl.draw(trace, by=_SECOND_CUBE)
    quadrant = _PLACE.decide(trace, {first, second} - {"neutral"})
    summaries.quadrant(trace, outlook, quadrant)
    return PlaceCard(seat=outlook.seat, quadrant=quadrant)
