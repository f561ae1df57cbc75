"""The ids of the answers that name a card.

Saves hold them, so their spelling never changes, though it looks like prose. Nothing shows or
parses one: a caller looks the answer up among the cards that it offered.
"""

from engine.games.harbor.components import AutomaCard, Card


def back_id(card: AutomaCard) -> str:
    """Return the id that all cards with this back share."""
    return f"{card.colour}, {card.arrow}"


def ship_id(card: Card) -> str:
    """Return an id that tells a Ship from every other."""
    crew = f" (+{card.crew} crewed)" if card.crew else ""
    printed = f"Strength {card.strength}{crew}, {card.prestige} Prestige"
    return f"{card.colour.capitalize()} Ship of size {card.size}: {printed}"
