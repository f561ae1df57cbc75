"""What the boards show of a position, where it takes a rule to tell."""

from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules.cards import playable_cards
from engine.games.horseless_carriage.rules.scoring import ending
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import Dimension


def is_last_year(position: CarriagePosition) -> bool:
    """Return whether the game ends in this year. A card that runs the clock out leaves one more."""
    return ending(position) is not None and position.phase not in ("cards", "reveal", "neutral")


def slot_holders(position: CarriagePosition) -> dict[int, str]:
    """Return the seat whose marker stands in each slot of the focus track."""
    if position.phase == "focus":
        return {slot: seat for seat, slot in position.claims.items()}
    return {} if position.phase in ("tracks", "order") else dict(enumerate(position.focus, 1))


def axis_demands(box: Box, position: CarriagePosition, dimension: Dimension) -> tuple[int, ...]:
    """Return the spec that each column, or each row, demands while a dimension is on its axis."""
    return tuple(position.minimum(dimension) + above for above in box.sheet.axis)


def niche_demands(box: Box, position: CarriagePosition, niche: str) -> dict[Dimension, int]:
    """Return the specs that a niche demands in the two active dimensions."""
    at = box.market.niches[niche]
    places = zip(position.active, (at.x, at.y), strict=True)
    return {d: axis_demands(box, position, d)[place] for d, place in places}


def cards_so_far(box: Box, position: CarriagePosition, seat: str) -> list[Card]:
    """Return the cards that a seat has played or may play by this year, in the deck's order."""
    playable = (card.id for card in playable_cards(box, position, seat))
    ids = {*playable, *position.companies[seat].spent}
    return [
        box.card(position, c.id) for c in box.cards.values() if c.colour == seat and c.id in ids
    ]
