"""Which moves are legal, and making one."""

from collections.abc import Iterator

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import (
    AddBuyers,
    Build,
    CarriageMove,
    LayTracks,
    Pass,
    PlaceCard,
    Research,
    Reveal,
    Sell,
    SetOrder,
    TakeSlot,
)
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules import (
    build,
    buyers,
    cards,
    flow,
    focus,
    research,
    sell,
    setup,
)
from engine.games.horseless_carriage.rules.sale_chores import sale_chores
from engine.games.horseless_carriage.terms import DRAW_PHASES, NUMERALS, PHASE_NAMES, TABLE, Phase

_MOVES: dict[Phase, tuple[type[CarriageMove], ...]] = {
    "tracks": (LayTracks,),
    "order": (SetOrder,),
    "first-buyers": (AddBuyers,),
    "research": (Research,),
    "focus": (TakeSlot, Pass),
    "build": (Build,),
    "sell": (Sell,),
    "cards": (PlaceCard,),
    "reveal": (Reveal,),
    "neutral": (AddBuyers,),
}


def legal_moves(box: Box, position: CarriagePosition) -> Iterator[CarriageMove]:
    """Research is listed a marker at a time. Builds and the table's draws are not listed."""
    seat = position.turn
    match position.phase:
        case "research":
            for marker in research.open_markers(box, position):
                yield Research(seat=seat, markers=(marker,))
        case "focus":
            yield from (TakeSlot(seat=seat, slot=slot) for slot in focus.free_slots(position))
            yield Pass(seat=seat)
        case "sell":
            yield from sell.legal_sales(box, position)
            yield from sell.idle_windows(box, position)
        case "cards":
            for named in (None, *(card.id for card in cards.playable_cards(box, position, seat))):
                yield from (PlaceCard(seat=seat, quadrant=q, card=named) for q in NUMERALS)
        case "reveal":
            for card in cards.playable_cards(box, position, seat):
                yield Reveal(seat=seat, card=card.id)


def play(box: Box, position: CarriagePosition, move: CarriageMove) -> Outcome[CarriagePosition]:
    _check_turn(box, position, move)
    position, events = _make(box, position, move)
    if position.phase in DRAW_PHASES:
        position, more = flow.finish_phase(box, position)
        events += more
    elif position.phase == "sell":
        position = flow.next_seller(position)
    elif position.phase != "research":
        position = position.but(done=(*position.done, move.seat))
    position, following = flow.advance(box, position)
    return Outcome(position, events + following)


def _check_turn(box: Box, position: CarriagePosition, move: CarriageMove) -> None:
    if position.phase == "over":
        raise IllegalMoveError("The game is over.")
    if not isinstance(move, _MOVES[position.phase]):
        raise IllegalMoveError(f"That is not a move of this phase, {PHASE_NAMES[position.phase]}.")
    if move.seat != position.turn:
        whose = "the table" if position.turn == TABLE else capital(position.turn)
        raise IllegalMoveError(f"It is {whose}’s turn, not {capital(move.seat)}’s.")
    if not flow.is_due(box, position):
        raise IllegalMoveError(f"{capital(move.seat)} has no move here. Correct the table.")


def _make(box: Box, position: CarriagePosition, move: CarriageMove) -> Outcome[CarriagePosition]:
    match move:
        case LayTracks():
            return Outcome(setup.lay_tracks(position, move))
        case SetOrder():
            return Outcome(setup.set_order(position, move))
        case AddBuyers():
            return Outcome(buyers.add_neutral_buyers(box, position, move.cards))
        case Research():
            return research.research(box, position, move)
        case TakeSlot():
            return Outcome(focus.take_slot(position, move))
        case Pass():
            return Outcome(position)
        case Build():
            built = build.build(box, position, move)
            return Outcome(built, tuple(Event(text=text) for text in build.doubts(position, move)))
        case Sell():
            return Outcome(sell.sell(box, position, move), (*sale_chores(box, position, move),))
        case PlaceCard():
            return Outcome(cards.place_card(box, position, move))
        case Reveal():
            return cards.reveal(box, position, move)
