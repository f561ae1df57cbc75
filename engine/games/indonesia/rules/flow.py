"""The steps that happen by themselves between moves."""

from collections.abc import Callable

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import cities, growth, mergers, rounds, siap_faji, turn_order
from engine.games.indonesia.rules.operations import yet_to_operate
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import Phase

_Step = Outcome[IndonesiaPosition] | None
"""What happens next by itself; None when the seat to move has a decision."""


def advance(
    isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition
) -> Outcome[IndonesiaPosition]:
    """Run on until some seat has a move to make or the game is over."""
    events: list[Event] = []
    while step := _step(isles, settings, position):
        position = step.position
        events += step.events
    return Outcome(position, (*events,))


def after_growth(
    isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition
) -> Outcome[IndonesiaPosition]:
    """Go on from one of the two steps of growth."""
    if position.growing_to == 3:
        return Outcome(position.but(growing_to=2))
    return rounds.end_round(isles, settings, position)


def _step(isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition) -> _Step:
    match position.phase:
        case "cities":
            return _cities(isles, position)
        case "bids":
            if len(position.bids) == len(position.order):
                return turn_order.reorder(position)
            return _rotate(position, lambda seat: seat not in position.bids, "mergers")
        case "mergers":
            return _rotate(position, lambda s: mergers.legal_mergers(position, s), "acquisitions")
        case "auction":
            return _auction(isles, settings, position)
        case "removal":
            if not siap_faji.removals_due(position):
                return siap_faji.finish(position)
            return _turn_of(position, siap_faji.shrinking(position)[0].owner)
        case "acquisitions":
            return _rotate(
                position, lambda s: position.offer and position.free_slots(s), "research"
            )
        case "research":
            return _rotate(position, lambda seat: True, "operations")
        case "operations":
            return _rotate(position, lambda seat: yet_to_operate(position, seat), "growth")
        case "growth":
            return _growth(isles, settings, position)
        case "over":
            return None


def _rotate(position: IndonesiaPosition, can_act: Callable[[str], object], then: Phase) -> _Step:
    for seat in position.order_from(position.turn):
        if seat not in position.done and can_act(seat):
            return _turn_of(position, seat)
    return Outcome(position.starting(then))


def _turn_of(position: IndonesiaPosition, seat: str) -> _Step:
    return None if position.turn == seat else Outcome(position.but(turn=seat))


def _cities(isles: Archipelago, position: IndonesiaPosition) -> _Step:
    if not position.city_turns:
        return rounds.lay_out_deeds(isles, position)
    if step := _turn_of(position, position.city_turns[0]):
        return step
    if cities.legal_cities(isles, position):
        return None
    why = "legal site" if cities.stones_left(isles, position, 1) else "size 1 stone"
    event = Event(text=f"{capital(position.turn)} loses its city card: there is no {why}.")
    return Outcome(position.but(city_turns=position.city_turns[1:]), (event,))


def _auction(isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition) -> _Step:
    if mergers.is_upset(position):
        turn = position.auction.announcer if position.auction else position.turn
        event = Event(text="The auction no longer fits the table, so it is called off.")
        return Outcome(position.starting("mergers").but(turn=turn), (event,))
    if seats := mergers.challengers(position):
        return _turn_of(position, seats[0])
    return mergers.settle(isles, settings, position)


def _growth(isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition) -> _Step:
    qualified, stones = growth.candidates(isles, position)
    if 0 < stones < len(qualified):
        return _turn_of(position, position.order[0])
    position, events = growth.grow(isles, position, qualified[:stones])
    if qualified and not stones:
        names = listed(map(isles.city_name, qualified))
        events = (Event(text=f"No size {position.growing_to} stone is left for {names}."),)
    position, following = after_growth(isles, settings, position)
    return Outcome(position, events + following)
