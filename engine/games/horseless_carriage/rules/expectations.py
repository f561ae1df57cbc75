"""Phase 7: Advance Expectations."""

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, listed
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import Dimension, track_mark


def innovation(position: CarriagePosition, dimension: Dimension) -> tuple[int, int]:
    """Return a track's score, and the best single lead, which breaks a tie."""
    least = position.minimum(dimension)
    leads = [max(0, position.step(seat, dimension) - least) for seat in position.focus]
    return sum(leads), max(leads)


def incoming(position: CarriagePosition) -> Dimension:
    """Return the track that would enter now. Of equals, `max` keeps the one nearest the top."""
    return max(position.inactive, key=lambda dimension: innovation(position, dimension))


def advance_expectations(position: CarriagePosition) -> Outcome[CarriagePosition]:
    leaving, entering, staying = position.outgoing, incoming(position), position.newest
    axis, least = position.obsolescence, position.minimum(leaving) + 1
    scores = listed(f"{d} {innovation(position, d)[0]}" for d in position.inactive)
    active = [entering if dimension == leaving else dimension for dimension in position.active]
    stack = [dimension for dimension in position.inactive if dimension != entering]
    deeds = {
        leaving: f"{capital(leaving)} leaves: raise its minimum spec to {least}, and put its track "
        "at the bottom of the stack.",
        entering: f"{capital(entering)} takes the {axis} axis, starting from "
        f"{position.minimum(entering)}. Innovation was {scores}.",
        staying: f"Turn the obsolescence marker to {staying}.",
    }
    position = position.but(
        tracks=(*active, *stack, leaving),
        minimums={**position.minimums, leaving: least},
        obsolescence="vertical" if axis == "horizontal" else "horizontal",
    )
    events = (Event(text=text, hands=True, marks=(track_mark(d),)) for d, text in deeds.items())
    return Outcome(position, (*events,))
