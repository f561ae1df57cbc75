"""The sums that a player would otherwise do by hand: focus slots, and next year's market."""

from typing import NamedTuple

from engine.core.sentences import say
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.rules.expectations import (
    advance_expectations,
    incoming,
    innovation,
)
from engine.games.horseless_carriage.rules.focus import free_slots
from engine.games.horseless_carriage.rules.status import is_last_year
from engine.games.horseless_carriage.terms import DIMENSIONS, Dimension


class SlotProspect(NamedTuple):
    """What a focus slot would give the seat to move."""

    slot: int
    selling_place: int
    steps: dict[Dimension, int]
    """The highest step that it could build on each track."""
    gains: dict[Dimension, int]
    """How far that is beyond its own marker, on the tracks where it is."""
    lenders: tuple[str, ...]
    """The seats whose research it could then use."""

    @property
    def title(self) -> str:
        return say("Slot {it.slot}: sell {it.selling_place:ordinal}", {"it": self})

    @property
    def text(self) -> str:
        if not self.gains:
            return "Only your own research."
        gains = [f"{track} to {self.steps[track]}" for track in self.gains]
        sentence = "{gains:and}, researched by {lenders:cap,and}."
        return "Opens " + say(sentence, {"gains": gains, "lenders": self.lenders})


class NextYear(NamedTuple):
    """What Advance Expectations would do if nobody researched any further."""

    leaving: Dimension
    entering: Dimension
    innovation: dict[Dimension, int]
    minimums: dict[Dimension, int]
    is_settled: bool
    """Whether this year's research is over, so that nothing can change it."""

    @property
    def text(self) -> str:
        if self.is_settled:
            return say("{it.entering:cap} replaces {it.leaving}.", {"it": self})
        scores = [f"{track} {score}" for track, score in self.innovation.items()]
        sentence = "So far, {it.entering} replaces {it.leaving}. Innovation: {scores:and}."
        return say(sentence, {"it": self, "scores": scores})


def slot_prospects(position: CarriagePosition) -> list[SlotProspect]:
    return [_slot_prospect(position, slot) for slot in free_slots(position)]


def next_year(position: CarriagePosition) -> NextYear | None:
    """Return the outlook before this year's Advance Expectations, or None in the last year."""
    if is_last_year(position):
        return None
    after = advance_expectations(position).position
    return NextYear(
        position.outgoing,
        incoming(position),
        {track: innovation(position, track)[0] for track in position.inactive},
        {track: after.minimum(track) for track in DIMENSIONS},
        position.phase != "research",
    )


def _slot_prospect(position: CarriagePosition, slot: int) -> SlotProspect:
    seat = position.turn
    steps = {track: access(position, seat, track, slot) for track in DIMENSIONS}
    gains = {t: more for t, step in steps.items() if (more := step - position.step(seat, t))}
    lenders = [s for s in position.colours if any(position.step(s, t) >= steps[t] for t in gains)]
    return SlotProspect(slot, len(position.seats) + 1 - slot, steps, gains, (*lenders,))
