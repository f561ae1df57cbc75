"""The game's fixed words and numbers, and the marks for what is not a niche."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from engine.core.sheet_fields import shown_as
from engine.core.speech import Piece
from engine.core.words import count, listed

Dimension = Literal["speed", "range", "design", "reliability", "safety"]
Track = Literal[Dimension, "capacity"]
CarType = Literal["car", "truck", "sports"]
Axis = Literal["horizontal", "vertical"]
_SetupPhase = Literal["tracks", "order", "first-buyers"]
Phase = Literal[
    _SetupPhase, "research", "focus", "build", "sell", "cards", "reveal", "neutral", "over"
]
Count = Annotated[int, Field(ge=0, le=9999)]
Quadrant = Annotated[int, Field(ge=1, le=4)]

DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
CAR_TYPES: tuple[CarType, ...] = get_args(CarType)
DEPARTMENTS = ("research", "planning")
"""Those that a factory has as a whole. Marketing belongs to dealerships."""
SETUP_PHASES: tuple[_SetupPhase, ...] = get_args(_SetupPhase)
DRAW_PHASES: tuple[Phase, ...] = (*SETUP_PHASES, "neutral")
TABLE = "table"
"""Moves in place of a seat in the `DRAW_PHASES`."""

COLOURS = ("red", "green", "purple", "blue", "yellow")
SEAT_COUNTS = range(3, 6)
PHASE_NAMES: dict[Phase, str] = {
    "tracks": "Setup: research tracks",
    "order": "Setup: player order",
    "first-buyers": "Setup: first buyers",
    "research": "Research",
    "focus": "Set Focus",
    "build": "Build",
    "sell": "Sell",
    "cards": "Grow Demand: choosing cards",
    "reveal": "Grow Demand: revealing cards",
    "neutral": "Grow Demand: neutral buyers",
    "over": "Game over",
}
TYPE_NAMES: dict[CarType, str] = {"car": "standard car", "truck": "truck", "sports": "sports car"}
BAND_NAMES = ("the lower left band", "the second band", "the third band", "the upper right band")
TRACK_PLACES = (
    "horizontal",
    "vertical",
    "top of the stack",
    "middle of the stack",
    "bottom of the stack",
)
NUMERALS = {1: "I", 2: "II", 3: "III", 4: "IV"}

MARKET_SIDE = 8
QUADRANT_SIDE = 4
BANDS = 4
LAST_YEAR = 7
MARKETING_DEPARTMENTS = 4
BUYERS_PER_SPARK = 2


class Marker(NamedTuple):
    """One seat's marker on one track."""

    seat: str
    track: Track


class Window(NamedTuple):
    """A market window by its lower left corner, which may lie off the market."""

    x: int
    y: int
    width: int
    height: int

    def piece(self, seat: str) -> Piece:
        return Piece(kind=f"window-{self.width}x{self.height}", colour=seat)


class Spark(NamedTuple):
    """A spark or a buyer on a card, counted from the card's lower left corner."""

    x: Annotated[int, Field(ge=0, lt=QUADRANT_SIDE), shown_as("Column", from_one=True)]
    y: Annotated[int, Field(ge=0, lt=QUADRANT_SIDE), shown_as("Row from below", from_one=True)]
    type: Annotated[CarType, shown_as("Type", names=TYPE_NAMES)]


def by_type(numbers: Mapping[CarType, int], piece: str) -> str:
    """Return buyers or sparks in words, such as "2 standard car buyers and 1 truck buyer"."""
    kinds = (kind for kind in CAR_TYPES if numbers.get(kind))
    return listed(count(numbers[kind], f"{TYPE_NAMES[kind]} {piece}") for kind in kinds)


CLOCK_MARK = "clock:"


def track_mark(track: Track) -> str:
    return f"track:{track}"


def step_mark(track: Track, step: int) -> str:
    return f"step:{track}:{step}"


def slot_mark(slot: int) -> str:
    return f"slot:{slot}"


def gantt_mark(seat: str) -> str:
    return f"gantt:{seat}"


def wealth_mark(seat: str) -> str:
    return f"wealth:{seat}"


def factory_mark(seat: str) -> str:
    return f"factory:{seat}"


def dealership_mark(seat: str, name: str) -> str:
    return f"dealership:{seat}:{name}"


def window_mark(window: Window) -> str:
    return "window:" + ":".join(map(str, window))


def quadrant_mark(quadrant: int) -> str:
    return f"quadrant:{quadrant}"


def band_mark(band: int) -> str:
    return f"band:{band}"


def buyer_mark(kind: CarType, niche: str) -> str:
    """Return the mark for one buyer that a chore adds to a niche."""
    return f"buyer:{kind}:{niche}"


def read_buyer_mark(mark: str) -> tuple[CarType, str] | None:
    """Return the type and the niche of a `buyer_mark`, or None for any other mark."""
    for kind in CAR_TYPES:
        if mark.startswith(prefix := buyer_mark(kind, "")):
            return kind, mark.removeprefix(prefix)
    return None


def spark_mark(kind: CarType, niche: str) -> str:
    """Return the mark for one spark that a chore adds to a niche."""
    return f"spark:{kind}:{niche}"


def sold_mark(seat: str, kind: CarType, niche: str) -> str:
    """Return the mark for one buyer that a chore takes from a niche."""
    return f"sold:{seat}:{kind}:{niche}"


def lifted_mark(seat: str, window: Window) -> str:
    """Return the mark for a window that a chore takes off the market."""
    return f"lifted:{seat}:" + ":".join(map(str, window))


def card_mark(card: str) -> str:
    return f"card:{card}"
