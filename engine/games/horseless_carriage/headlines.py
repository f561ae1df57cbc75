"""The top of the card for a whole action on the market, or in a factory on the table."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.core.speech import Headline
from engine.core.words import capital, count, listed
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.gains import gains
from engine.games.horseless_carriage.moves import AddBuyers, Build, CarriageMove, Reveal, Sell
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules import referee
from engine.games.horseless_carriage.rules.sell import sale_of
from engine.games.horseless_carriage.terms import NUMERALS, CarType, by_type


def headline(
    box: Box, position: CarriagePosition, moves: Sequence[CarriageMove]
) -> Headline | None:
    """Return None for what goes on tracks and side boards, whose instructions name their seats."""
    match moves:
        case [AddBuyers() as move]:
            kinds = [box.neutral_cards[card].buyer.type for card in move.cards]
            return Headline(f"Add {count(len(kinds), 'neutral buyer')}", _take(kinds, "buyer"))
        case [Build() as move] if not box.keeps_factory(position, move.seat):
            added = gains(position.factory(move.seat), move.factory)
            return (
                Headline(f"{capital(move.seat)} builds", "Use spare tiles and cubes.")
                if added
                else None
            )
        case [Sell(), *_]:
            return _sales(box, position, [move for move in moves if isinstance(move, Sell)])
        case [Reveal() as move]:
            return _sparks(box, position, move)
    return None


def _take(kinds: Iterable[CarType], piece: str) -> str:
    return f"Take {by_type(Counter(kinds), piece)}."


def _sales(box: Box, position: CarriagePosition, moves: Sequence[Sell]) -> Headline | None:
    seat, cars, revenue = moves[0].seat, 0, 0
    who, wealth = capital(seat), position.companies[seat].wealth
    for move in moves:
        if move.niche:
            sale = sale_of(box, position, move)
            cars, revenue = cars + sum(sale.cars.values()), revenue + sale.revenue
        position = referee.play(box, position, move).position
    if not cars:
        return None
    windows = listed(f"{move.dealership}’s" for move in moves if move.window)
    several = sum(move.window is not None for move in moves) > 1
    take = f"Take {windows} window{'s' * several}. " if windows else ""
    return Headline(
        f"{who} sells to {count(cars, 'buyer')} for ${revenue}",
        f"{take}Move {who}’s wealth to ${wealth + revenue}.",
    )


def _sparks(box: Box, position: CarriagePosition, move: Reveal) -> Headline | None:
    card, quadrant = box.card(position, move.card), position.face_down[move.seat].quadrant
    if not card.sparks:
        return None
    sparks = count(len(card.sparks), "spark")
    return Headline(
        f"{capital(move.seat)}’s card adds {sparks} to quadrant {NUMERALS[quadrant]}",
        f"It shows {card.name}. {_take((spark.type for spark in card.sparks), 'spark')}",
    )
