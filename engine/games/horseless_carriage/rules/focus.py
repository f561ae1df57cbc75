"""Phase 2: Set Focus."""

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, listed
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.moves import TakeSlot
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.terms import slot_mark


def deciding_order(position: CarriagePosition) -> list[str]:
    return sorted(position.focus, key=lambda seat: -position.companies[seat].gantt)


def free_slots(position: CarriagePosition) -> list[int]:
    slots = range(1, len(position.seats) + 1)
    return [slot for slot in slots if slot not in position.claims.values()]


def take_slot(position: CarriagePosition, move: TakeSlot) -> CarriagePosition:
    if move.slot not in (free := free_slots(position)):
        raise IllegalMoveError(
            f"Slot {move.slot} is not free: take {listed(map(str, free), 'or')}."
        )
    claims = {**position.claims, move.seat: move.slot}
    return position.with_company(move.seat, gantt=0).but(claims=claims)


def fill_slots(position: CarriagePosition) -> Outcome[CarriagePosition]:
    """Those who passed take the free slots, in last year's order."""
    passed = [seat for seat in position.focus if seat not in position.claims]
    filled = dict(zip(passed, free_slots(position), strict=False))
    slots = position.claims | filled
    position = position.but(focus=(*sorted(slots, key=slots.__getitem__),), claims={})
    if not filled:
        return Outcome(position)
    places = listed(f"{capital(seat)} in slot {slot}" for seat, slot in filled.items())
    marks = tuple(map(slot_mark, filled.values()))
    event = Event(text=f"On the focus track, put {places}.", hands=True, marks=marks)
    return Outcome(position, (event,))
