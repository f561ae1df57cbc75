"""Phase 2: bidding for turn order."""

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.indonesia.moves import Bid
from engine.games.indonesia.position import IndonesiaPosition


def legal_amounts(position: IndonesiaPosition) -> range:
    return range(max(0, position.players[position.turn].cash) + 1)


def multiplied(position: IndonesiaPosition, seat: str, amount: int) -> int:
    return amount * position.players[seat].multiplier


def ranking(position: IndonesiaPosition, amount: int | None = None) -> list[tuple[str, int]]:
    """Return the seats that have bid, in their new order, each with its multiplied bid.

    With an `amount`, the seat to move is taken to have bid that too.
    """
    bids = position.bids if amount is None else {**position.bids, position.turn: amount}
    counts = [(s, multiplied(position, s, bids[s])) for s in position.order if s in bids]
    return sorted(counts, key=lambda entry: -entry[1])


def bid(position: IndonesiaPosition, move: Bid) -> Outcome[IndonesiaPosition]:
    player, who = position.players[move.seat], capital(move.seat)
    if move.amount not in legal_amounts(position):
        most = legal_amounts(position)[-1]
        raise IllegalMoveError(f"A bid is paid from cash, so {who} can bid from 0 to {most}.")
    paid = {"cash": player.cash - move.amount, "bank": player.bank + move.amount}
    position = position.with_player(move.seat, **paid)
    position = position.but(bids={**position.bids, move.seat: move.amount})
    if not move.amount or move.seat in position.automas:
        return Outcome(position)
    return Outcome(position, (Event(text=banking_text(move), hands=True),))


def banking_text(move: Bid) -> str:
    return f"Move {move.amount} from {capital(move.seat)}’s cash to its bank."


def reorder(position: IndonesiaPosition) -> Outcome[IndonesiaPosition]:
    order = tuple(seat for seat, _ in ranking(position))
    is_new = order != position.order
    text = f"The turn order {'is now' if is_new else 'stays'} {', '.join(map(capital, order))}."
    return Outcome(position.but(order=order).starting("mergers"), (Event(text=text, hands=is_new),))
