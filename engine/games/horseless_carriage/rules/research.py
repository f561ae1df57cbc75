"""Phase 1: Research."""

from collections.abc import Sequence

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, count, listed
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Research
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.clock import tick
from engine.games.horseless_carriage.terms import Marker, step_mark

FIRST_YEAR_CLAUSE = "research.first-year"


def moves_left(box: Box, position: CarriagePosition) -> int:
    seat = position.turn
    moves = position.factory(seat).research
    if position.year == 1 and seat in position.automas:
        rules = box.rules_of(position, seat)
        # A variant that lifts the limit, always or at times, applies it in its own decision.
        change = rules.change(FIRST_YEAR_CLAUSE)
        if not ((change.off or change.when) and seat in box.published(position)):
            moves = min(moves, rules.first_year_draws)
    return max(0, moves - len(position.moved))


def can_advance(box: Box, position: CarriagePosition, marker: Marker) -> bool:
    return position.step(*marker) < box.scale(marker.track).top


def open_markers(box: Box, position: CarriagePosition) -> list[Marker]:
    """Return the markers that the seat to move may advance now."""
    if not moves_left(box, position):
        return []
    markers = [Marker(seat, track) for track in position.tracks for seat in position.colours]
    markers.append(Marker(position.turn, "capacity"))
    return [m for m in markers if m not in position.moved and can_advance(box, position, m)]


def research(box: Box, position: CarriagePosition, move: Research) -> Outcome[CarriagePosition]:
    # An automa's bowl can run dry, and it then loses the rest of its moves.
    is_automa = move.seat in position.automas
    if not (move.markers or is_automa):
        raise IllegalMoveError("Each research department must advance a marker.")
    position, events = advance_markers(box, position, move.markers)
    if is_automa:
        position = position.but(done=(*position.done, move.seat))
    return Outcome(position, events)


def advance_markers(
    box: Box, position: CarriagePosition, markers: Sequence[Marker]
) -> Outcome[CarriagePosition]:
    if len(markers) > (left := moves_left(box, position)):
        raise IllegalMoveError(f"{capital(position.turn)} has {count(left, 'research move')} left.")
    events: tuple[Event, ...] = ()
    for marker in markers:
        _check(box, position, marker)
        position, more = _step_up(box, position.but(moved=(*position.moved, marker)), marker)
        events += more
    return Outcome(position, events)


def give_free_capacity(box: Box, position: CarriagePosition) -> Outcome[CarriagePosition]:
    ticks: list[Event] = []
    risen: dict[str, int] = {}
    for seat in position.automas:
        is_due = position.year >= box.rules_of(position, seat).free_capacity_from
        if is_due and can_advance(box, position, marker := Marker(seat, "capacity")):
            position, more = _step_up(box, position, marker)
            risen[seat] = position.step(*marker)
            ticks += more
    if not risen:
        return Outcome(position)
    moves = listed(f"{capital(seat)} to {step}" for seat, step in risen.items())
    marks = tuple(step_mark("capacity", step) for step in dict.fromkeys(risen.values()))
    event = Event(text=f"On assembly capacity, move {moves}, for free.", hands=True, marks=marks)
    return Outcome(position, (event, *ticks))


def marker_name(marker: Marker) -> str:
    track = "assembly capacity" if marker.track == "capacity" else marker.track
    return f"{capital(marker.seat)}’s {track} marker"


def _check(box: Box, position: CarriagePosition, marker: Marker) -> None:
    if marker.seat not in position.companies:
        raise IllegalMoveError(f"{capital(marker.seat)} is not in this game.")
    if marker.track == "capacity" and marker.seat != position.turn:
        raise IllegalMoveError("A player advances only their own assembly capacity.")
    if marker in position.moved:
        raise IllegalMoveError("A player cannot move the same marker twice in a year.")
    if not can_advance(box, position, marker):
        raise IllegalMoveError(f"{marker_name(marker)} is at the end of its track.")


def _step_up(box: Box, position: CarriagePosition, marker: Marker) -> Outcome[CarriagePosition]:
    step = position.step(*marker) + 1
    clocks = int(step in box.scale(marker.track).clocks)
    return tick(position.with_step(*marker, step), clocks, f"{marker_name(marker)} reached {step}")
