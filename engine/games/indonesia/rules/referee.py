"""Making a move."""

from collections.abc import Container

from engine.core.game import Outcome
from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.indonesia import receipts
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import (
    Acquire,
    Bid,
    Discard,
    Grow,
    IndonesiaMove,
    Merge,
    Operate,
    Pass,
    PlaceCity,
    Raise,
    Remove,
    Research,
)
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import (
    acquisitions,
    cities,
    flow,
    growth,
    mergers,
    research,
    siap_faji,
    turn_order,
)
from engine.games.indonesia.rules.operations import Operation
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import Phase

_DUE: dict[Phase, tuple[tuple[type, ...], str]] = {
    "cities": ((PlaceCity, Discard), "place a city"),
    "bids": ((Bid,), "bid for turn order"),
    "mergers": ((Merge, Pass), "announce a merger or pass"),
    "auction": ((Raise, Pass), "raise or leave the auction"),
    "removal": ((Remove,), "give up siap faji areas"),
    "acquisitions": ((Acquire, Pass), "take a deed or pass"),
    "research": ((Research, Pass), "research or pass"),
    "operations": ((Operate,), "operate a company"),
    "growth": ((Grow,), "pick the cities that grow"),
}


def play(
    isles: Archipelago,
    settings: IndonesiaSettings,
    position: IndonesiaPosition,
    move: IndonesiaMove,
) -> Outcome[IndonesiaPosition]:
    _check_turn(position, move)
    _check_ids(isles, position, move)
    position, events = _make(isles, settings, position, move)
    if isinstance(move, Acquire) or (isinstance(move, Operate) and move.expand):
        position, dead = acquisitions.drop_dead_deeds(isles, position)
        events += dead
    position, following = flow.advance(isles, settings, position)
    return Outcome(position, events + following)


def _make(
    isles: Archipelago,
    settings: IndonesiaSettings,
    position: IndonesiaPosition,
    move: IndonesiaMove,
) -> Outcome[IndonesiaPosition]:
    match move:
        case PlaceCity():
            return Outcome(cities.place_city(isles, position, move))
        case Discard():
            return Outcome(cities.discard(isles, position, move))
        case Bid():
            return turn_order.bid(position, move)
        case Merge():
            return Outcome(mergers.announce(position, move))
        case Raise():
            return Outcome(mergers.call(position, move))
        case Pass() if position.phase == "auction":
            return Outcome(mergers.call(position, move))
        case Pass():
            return Outcome(position.but(done=(*position.done, move.seat)))
        case Remove():
            return Outcome(siap_faji.remove(isles, position, move))
        case Acquire():
            return Outcome(acquisitions.acquire(isles, position, move))
        case Research():
            return Outcome(research.research(position, move))
        case Operate():
            operation = Operation.of(isles, position, move)
            return Outcome(operation.finished(), receipts.events(settings, operation))
        case Grow():
            return flow.after_growth(isles, settings, growth.choose(isles, position, move))


def _check_turn(position: IndonesiaPosition, move: IndonesiaMove) -> None:
    if position.phase == "over":
        raise IllegalMoveError("The game is over.")
    kinds, task = _DUE[position.phase]
    if move.seat != position.turn or not isinstance(move, kinds):
        raise IllegalMoveError(f"It is {capital(position.turn)}’s turn to {task}.")


def _check_ids(isles: Archipelago, position: IndonesiaPosition, move: IndonesiaMove) -> None:
    """Check the ids that a rule looks up. Any other unknown one breaks a rule of its own."""
    match move:
        case PlaceCity():
            _check_known("land area", move.area, isles.land)
        case Acquire():
            _check_known("deed", move.deed, isles.deeds)
        case Research() if move.beneficiary is not None:
            _check_known("seat", move.beneficiary, position.players)


def _check_known(what: str, name: str, known: Container[str]) -> None:
    if name not in known:
        raise IllegalMoveError(f"This game has no {what} {name!r}.")
