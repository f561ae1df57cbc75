"""Whose turn it is, and the steps that happen by themselves between moves."""

from collections.abc import Iterator, Sequence

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules import buyers, cards, focus, research, sell
from engine.games.horseless_carriage.rules.brochures import print_brochures
from engine.games.horseless_carriage.rules.expectations import advance_expectations
from engine.games.horseless_carriage.rules.scoring import ending
from engine.games.horseless_carriage.terms import DRAW_PHASES, TABLE, Phase


def _turn_order(position: CarriagePosition) -> Sequence[str]:
    match position.phase:
        case "research" | "build" | "cards":
            return position.focus
        case "focus":
            return focus.deciding_order(position)
        case "sell":
            return position.sales_order
        case "reveal":
            return cards.revealing_order(position)
        case _:
            return ()


def begin(position: CarriagePosition, phase: Phase) -> CarriagePosition:
    position = position.but(phase=phase, done=(), moved=())
    return position.but(turn=next(iter(_turn_order(position)), TABLE))


def next_seller(position: CarriagePosition) -> CarriagePosition:
    order = position.sales_order
    return position.but(turn=order[(order.index(position.turn) + 1) % len(order)])


def is_due(box: Box, position: CarriagePosition) -> bool:
    """Return whether the position awaits a move as it stands. A file that was edited may not."""
    if position.phase in DRAW_PHASES:
        return True
    return position.turn in _turn_order(position) and _has_turn(box, position)


def advance(box: Box, position: CarriagePosition) -> Outcome[CarriagePosition]:
    """Run on until a move is due or the game is over."""
    events: list[Event] = []
    while position.phase not in (*DRAW_PHASES, "over"):
        waiting = next((p for p in _turns(position) if _has_turn(box, p)), None)
        if waiting is None:
            position, more = finish_phase(box, position)
        elif waiting.phase == "reveal" and (card := waiting.face_down[waiting.turn].card):
            position, more = cards.reveal_known(box, waiting, card)
        else:
            return Outcome(waiting, (*events,))
        events += more
    return Outcome(position.but(turn=TABLE), (*events,))


def finish_phase(box: Box, position: CarriagePosition) -> Outcome[CarriagePosition]:
    match position.phase:
        case "tracks":
            return Outcome(begin(position, "order"))
        case "order":
            return Outcome(begin(position, "first-buyers"))
        case "first-buyers":
            return _then(buyers.set_prices(box, position), "research")
        case "research":
            return Outcome(begin(position, "focus"))
        case "focus":
            return _then(focus.fill_slots(position), "build")
        case "build":
            return _then(print_brochures(box, position), "sell")
        case "sell":
            position, events = sell.close_market(position)
            if why := ending(position):
                last = Event(text=f"The game ends: {why}.")
                return Outcome(begin(position, "over"), (*events, last))
            return _then(advance_expectations(position), "cards", events)
        case "cards":
            return Outcome(begin(position, "reveal"))
        case "reveal":
            return _then(buyers.grow_buyers(box, position.but(face_down={})), "neutral")
        case _:
            position, events = buyers.set_prices(box, position.but(year=position.year + 1))
            events += (Event(text=f"Year {position.year} begins."),)
            return _then(research.give_free_capacity(box, position), "research", events)


def _then(
    outcome: Outcome[CarriagePosition], phase: Phase, earlier: tuple[Event, ...] = ()
) -> Outcome[CarriagePosition]:
    return Outcome(begin(outcome.position, phase), earlier + outcome.events)


def _turns(position: CarriagePosition) -> Iterator[CarriagePosition]:
    """Yield the turn as it stands, and then each one that could follow it in this phase."""
    order = [*_turn_order(position)]
    if position.turn in order:
        yield position
        if position.phase == "sell":
            index = order.index(position.turn)
            order = order[index + 1 :] + order[:index]
        elif position.turn not in position.done:
            position = position.but(done=(*position.done, position.turn))
    for seat in order:
        yield position.but(turn=seat, moved=())


def _has_turn(box: Box, position: CarriagePosition) -> bool:
    seat = position.turn
    if position.phase == "sell":
        return sell.can_sell(box, position, seat)
    if seat in position.done:
        return False
    match position.phase:
        case "research":
            return bool(research.open_markers(box, position))
        case "focus":
            return seat not in position.claims
        case "cards":
            return seat not in position.face_down and any(cards.playable_cards(box, position, seat))
        case "reveal":
            return any(cards.playable_cards(box, position, seat))
        case _:
            return True
