"""Grow Demand: the quadrant for its deck."""

from engine.core.mind import Mind
from engine.core.words import listed
from engine.games.horseless_carriage.automa.bowl import Bowl
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import PlaceCard
from engine.games.horseless_carriage.terms import NUMERALS, quadrant_mark, track_mark


def choose_quadrant(view: Outlook, mind: Mind) -> PlaceCard:
    bowl = _fill_bowl(view, mind)
    first, second = bowl.draw(mind, "Grow Demand", 2)
    if first == second != "neutral":
        # One draw without that colour has the odds of drawing until another colour comes.
        bowl[first].leave_out("the second cube must differ from the first")
        (second,) = bowl.draw(mind, "Grow Demand, replacing the second cube")
    right, up = (dimension in (first, second) for dimension in view.position.active)
    quadrant = 1 + right + 2 * up
    shift = listed(word for word, drawn in (("right", right), ("up", up)) if drawn)
    text = "Two neutral cubes leave the deck in quadrant I"
    if shift:
        text = f"From quadrant I, the deck moves {shift} to quadrant {NUMERALS[quadrant]}"
    mind.note(text, [quadrant_mark(quadrant)], clause="shift")
    return PlaceCard(seat=view.seat, quadrant=quadrant)


def _fill_bowl(view: Outlook, mind: Mind) -> Bowl[str]:
    position, settings, bowl = view.position, view.settings, Bowl[str]()
    for dimension, way in zip(position.active, ("right", "up"), strict=True):
        least, step = position.minimum(dimension), view.company.step(dimension)
        best = max(view.cubes(dimension))
        lead, what = max(step, best) - least, "marker" if step >= best else "best dealership"
        cubes = bowl.add(dimension, view.box.colour(dimension), settings.demand_each, way)
        why = f"as its {what} is {lead} above the minimum in {dimension}"
        cubes.put(settings.demand_per_step * lead, why)
        if step < least or (step == least and not settings.strictly_below_minimum):
            why = f"as its {dimension} marker is below the indicator"
            cubes.take(settings.demand_below_minimum, why)
        if step == least:
            side = "not below" if settings.strictly_below_minimum else "below"
            text = f"A {dimension} marker on the minimum itself counts as {side} the indicator"
            mind.note(text, [track_mark(dimension)], ruling=True, clause="on the minimum")
    bowl.add("neutral", view.box.colour(position.inactive[0]), settings.demand_neutral)
    return bowl
