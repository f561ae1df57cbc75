"""What a board's test counts in Horseless Carriage: the niches in which a car is sold."""

from collections.abc import Iterator, Sequence

from engine.core.lab_places import Place
from engine.games.horseless_carriage.game import HorselessCarriage
from engine.games.horseless_carriage.moves import CarriageMove, Sell, SetOrder


def places(game: HorselessCarriage) -> Iterator[Place]:
    for niche in game.box.market.niches.values():
        yield Place(niche.id, "niche", niche.name, (niche.id,))


def used_by(game: HorselessCarriage, move: CarriageMove) -> tuple[str, ...]:
    return (move.niche,) if isinstance(move, Sell) and move.niche else ()


def starting_order(moves: Sequence[CarriageMove]) -> Sequence[str]:
    """Return the seats in the order that was drawn during the setup."""
    return next(move.order for move in moves if isinstance(move, SetOrder))
