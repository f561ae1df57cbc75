"""Whose move it is, the course of a round, and what follows by itself."""

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.harbor.components import Ship
from engine.games.harbor.moves import EndRound, Roll, Score, SetUp
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules import guided


def to_move(position: HarborPosition) -> str | None:
    """The steps of the table's own, such as rolling the pool, go to the automa's seat."""
    if position.is_guided:
        return guided.to_move(position)
    match position.step:
        case "over":
            return None
        case "draft" if position.drafters:
            return position.drafters[0]
        case "actions":
            return position.anchor
        case "scoring" if position.bonus is not None:
            return next((seat for seat in position.humans if seat not in position.scores), None)
        case _:
            return position.automa


def draft_order(position: HarborPosition, anchor: str, reverse: bool = False) -> tuple[str, ...]:
    """Return who takes each die: two each, and the automa before the Anchor holder."""
    first = position.humans.index(anchor)
    humans = position.humans[first:] + position.humans[:first]
    return (position.automa, *humans, position.automa, *(humans[::-1] if reverse else humans))


def set_up(position: HarborPosition, move: SetUp) -> Outcome[HarborPosition]:
    if move.guided:
        chore = Event(text="Keep the automa’s board and deck within reach.", hands=True)
        return Outcome(position.but(phase="draft", is_guided=True), (chore,))
    if any(card.kind != "ship" for card in move.ships):
        raise IllegalMoveError("Only Ships go into the docks.")
    docks = tuple(Ship(card=card, arrival=n) for n, card in enumerate(move.ships))
    return Outcome(position.but(phase="roll", docks=docks, is_guided=False))


def roll(position: HarborPosition, move: Roll) -> HarborPosition:
    if move.anchor not in position.humans:
        raise IllegalMoveError(f"A human holds the Anchor, and {capital(move.anchor)} is none.")
    return position.but(
        phase="draft",
        pool=move.dice,
        placed=(),
        anchor=move.anchor,
        drafters=draft_order(position, move.anchor, move.reverse),
        displays=move.displays or {},
    )


def end_round(position: HarborPosition, move: EndRound) -> Outcome[HarborPosition]:
    if move.last:
        return Outcome(position.but(phase="scoring"))
    # A chore ends the card, so the next roll waits until the humans have finished this round.
    gather = Event(text="Gather all the dice.", hands=True)
    after = position.but(phase="roll", round=position.round + 1, pool=(), placed=())
    return Outcome(after, (gather,))


def score(position: HarborPosition, move: Score) -> HarborPosition:
    if move.seat in position.humans:
        return position.but(scores={**position.scores, move.seat: move.points})
    if move.points < 0:
        raise IllegalMoveError("Endgame bonuses cannot come to less than nothing.")
    return position.but(bonus=move.points, pile_count=move.pile)


def settle(position: HarborPosition) -> Outcome[HarborPosition]:
    """Leave a phase in which nothing remains to be done."""
    if position.is_guided:
        return guided.settle(position)
    match position.step:
        case "draft" if not (position.drafters and position.pool):
            return Outcome(position.but(phase="actions", drafters=()))
        case "voyage" if not position.docks:
            return Outcome(position.but(phase="upkeep"))
        case "sailing" if not position.waiting_docks():
            return _return_ships(position)
        case "scoring" if to_move(position) is None:
            return Outcome(position.but(phase="over"))
        case _:
            return Outcome(position)


def _return_ships(position: HarborPosition) -> Outcome[HarborPosition]:
    docks = tuple(ship.but(at=None) for ship in position.docks)
    return Outcome(position.but(phase="upkeep", docks=docks, pirates=()))
