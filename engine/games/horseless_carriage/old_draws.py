"""The names by which format 1 stored the cards that a player had drawn.

They are spelt out here as that format had them, so that today's names may be reworded.
"""

from collections import Counter

from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.sheet import Card, NeutralCard
from engine.games.horseless_carriage.terms import CarType

_TYPES: dict[CarType, str] = {"car": "standard car", "truck": "truck", "sports": "sports car"}


def card_ids_by_name(box: Box, seat: str) -> dict[str, str]:
    """Return the ids of the neutral cards and of one seat's, since all decks share their names."""
    own = {_name(card): card.id for card in box.cards.values() if card.colour == seat}
    return own | {_neutral_name(card): card.id for card in box.neutral_cards.values()}


def _neutral_name(card: NeutralCard) -> str:
    x, y, kind = card.buyer
    return f"{_TYPES[kind]} in column {x + 1} of row {y + 1}"


def _name(card: Card) -> str:
    shown = Counter(spark.type for spark in card.sparks)
    *others, last = [_counted(shown[k], _TYPES[k]) for k in _TYPES if shown[k]] or ["no sparks"]
    sparks = f"{', '.join(others)} and {last}" if others else last
    return f"{sparks} with {_counted(card.clocks, 'clock') if card.clocks else 'no clock'}"


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
