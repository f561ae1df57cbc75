"""The game's fixed words and numbers, and the marks of its pieces and places."""

from typing import Literal, get_args

from engine.core.words import count

Colour = Literal[
    "red", "green", "blue", "yellow", "purple", "orange", "white", "black", "grey", "brown", "pink"
]
CardColour = Literal[Colour, "colourless"]
Arrow = Literal["highest", "lowest"]
CardKind = Literal["ship", "building", "person"]
IconKind = Literal[CardKind, "colonist", "prestige"]
Phase = Literal[
    "setup", "roll", "draft", "actions", "voyage", "sailing", "upkeep", "scoring", "over"
]
Step = Literal[Phase, "advance", "icon"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
CARD_COLOURS: tuple[CardColour, ...] = get_args(CardColour)
ARROWS: tuple[Arrow, ...] = get_args(Arrow)
CARD_KINDS: tuple[CardKind, ...] = get_args(CardKind)
ICON_KINDS: tuple[IconKind, ...] = get_args(IconKind)
PHASE_NAMES: dict[Phase, str] = {
    "setup": "Setup",
    "roll": "Rolling",
    "draft": "Draft",
    "actions": "Actions",
    "voyage": "Before the Voyage",
    "sailing": "Voyage",
    "upkeep": "End of the round",
    "scoring": "Scoring",
    "over": "Game over",
}

# From the automa's rules. Everything on the table is counted from 1.
DECK_SIZE = 28
TRACKS = range(1, 5)
DOCKS = range(1, 4)
SEGMENTS = range(1, 4)
TRADE_FACTOR = 2
CARDS_PER_GOVERNOR_POINT = 2

# How far a question's buttons go. These are limits of ours, not facts of the box.
SEAT_COUNTS = range(2, 6)
MOST_TILES = 10
MOST_SLOTS = 8
MOST_SPACES = 24
MOST_SIZES = 5
MOST_ROUNDS = 20
MOST_CARDS = 200

POOL_MARK = "pool:"
DISTRICT_MARK = "district:"
DECK_MARK = "deck:"
GOVERNOR_MARK = "governor:"
HOLDINGS_MARK = "holdings:"
PILE_MARK = "pile:"
SUPPLY_MARK = "supply:"
ROADSTEAD_MARK = "roadstead:"
"""Where dispatched Ships wait for their turn."""


def some(number: int, noun: str) -> str:
    """Return "no token", "a token" or "2 tokens"."""
    return {0: f"no {noun}", 1: f"a {noun}"}.get(number) or count(number, noun)


def mark(kind: str, *which: object) -> str:
    """Return a mark, as in `mark("slot", tile, slot)`."""
    return ":".join([kind, *map(str, which)])


def read_mark(name: str) -> tuple[str | int, ...]:
    """Return the kind and the rest, as `mark` was given them."""
    return tuple(int(part) if part.isdecimal() else part for part in name.split(":") if part)
