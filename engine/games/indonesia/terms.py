"""The game's fixed words and numbers."""

from typing import Literal, get_args

Era = Literal["A", "B", "C"]
_Good = Literal["rice", "spice", "rubber", "siap-faji", "oil"]
Kind = Literal["shipping", _Good]
Track = Literal["slots", "mergers", "hull", "expansion", "bid"]
Phase = Literal[
    "cities",
    "bids",
    "mergers",
    "auction",
    "removal",
    "acquisitions",
    "research",
    "operations",
    "growth",
    "over",
]

COLOURS = ("purple", "blue", "green", "yellow", "orange")
ERAS: tuple[Era, ...] = get_args(Era)
GOODS: tuple[Kind, ...] = get_args(_Good)
TRACKS: tuple[Track, ...] = get_args(Track)

PHASE_NAMES: dict[Phase, str] = {
    "cities": "New era",
    "bids": "Turn order",
    "mergers": "Mergers",
    "auction": "Merger auction",
    "removal": "Siap faji",
    "acquisitions": "Acquisitions",
    "research": "Research",
    "operations": "Operations",
    "growth": "City growth",
    "over": "Game over",
}
TRACK_NAMES: dict[Track, str] = {
    "slots": "Slots",
    "mergers": "Mergers",
    "hull": "Hull",
    "expansion": "Expansion",
    "bid": "Turn order bid",
}
VALUES: dict[Kind, int] = {
    "shipping": 10,
    "rice": 20,
    "spice": 25,
    "rubber": 30,
    "siap-faji": 35,
    "oil": 40,
}
MULTIPLIERS = (1, 5, 25, 100, 400)
"""The multiplier of each level of the bid track, from 1."""
STARTING_CASH = 100
FEE = 5
TOP_LEVEL = 5
LARGEST_CITY = 3


def kind_name(kind: Kind) -> str:
    return kind.replace("-", " ")


def deed_mark(deed: str) -> str:
    """Return the mark of a deed on offer."""
    return f"deed:{deed}"


def research_mark(seat: str, track: Track) -> str:
    return f"research:{seat}:{track}"
