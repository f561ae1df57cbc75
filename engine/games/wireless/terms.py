"""The words and numbers that the automa's text fixes, and the marks of pieces and places."""

from typing import Annotated, Literal, get_args

from pydantic import Field

Side = Literal["modulated", "unmodulated"]
Action = Literal["installation", "transmission", "modulation", "funding"]
Group = Literal["A", "B", "C", "D"]
TileKind = Literal["technology", "super technology", "tycoon"]
Bonus = Literal["flag", "contract", TileKind]
Phase = Literal["setup", "play", "scoring", "over"]
Way = Literal["box", "board", "guide", "asking"]
"""How a game is played. The app keeps the automa's board, which stays in the `box`; or it follows
the real `board`; or it is a `guide`, which leaves that board to the player. `asking` is `board` for
stored games and records that began without the facts of tiles, and so never asks for those."""
Holding = Literal[
    "objectives",
    "stations",
    "signals",
    "progress",
    "flags",
    "contracts",
    "technologies",
    "tycoons",
    "patents",
    "credits",
    "links",
    "other",
]

SIDES: tuple[Side, ...] = get_args(Side)
ACTIONS: tuple[Action, ...] = get_args(Action)
GROUPS: tuple[Group, ...] = get_args(Group)
TILE_KINDS: tuple[TileKind, ...] = get_args(TileKind)
BONUSES: tuple[Bonus, ...] = get_args(Bonus)
PHASE_NAMES: dict[Phase, str] = {
    "setup": "Setup",
    "play": "Play",
    "scoring": "Scoring",
    "over": "Game over",
}

LOCATIONS = range(1, 15)
TILES: dict[Side, range] = {"modulated": range(1, 8), "unmodulated": range(8, 15)}
SENDING_SIDE: dict[Action, Side] = {"transmission": "unmodulated", "modulation": "modulated"}
REACHES = ("nearer", "farther")
"""The two Locations that an arrow points to."""

BOARD_STATIONS = 7
CREDITS = 7
READY_SIGNALS = 2
PROGRESS_SIGNALS = 28
FIRST_LINK = 3
SIGNALS_IF_EMPTY = 3
SIGNALS_IF_OCCUPIED = 2
EXTRA_TECHNOLOGIES = 3
LAST_TURNS = 3
"""The player's turn in which the end is declared, the automa's last and the player's last."""

# The ids of the clauses that the referee must know a variant to have changed.
STARTING_STATIONS = "starting.stations"
WITHHOLDING = ("reward.bonus", "sending.bonus", "bonus.", "tycoon.unavailable")
"""How the ids begin of those that can keep a Location's bonus from it."""

# The most that the app can be told of. They say nothing about the real components.
MOST_TRACKS = 9
MOST_COLUMNS = 10
MOST_SPACES = 12
MOST_LEVELS = 6
MOST_LINKS = 30
MOST_POINTS = 9999
MOST_SIGNALS = 9
"""That one new station can bring under any variant."""

Location = Annotated[int, Field(ge=LOCATIONS[0], le=LOCATIONS[-1])]
Track = Annotated[int, Field(ge=1, le=MOST_TRACKS)]
Column = Annotated[int, Field(ge=1, le=MOST_COLUMNS)]
Level = Annotated[int, Field(ge=1, le=MOST_LEVELS)]
Count = Annotated[int, Field(ge=0, le=9999)]
Points = Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]


def side_of(location: int) -> Side:
    return "modulated" if location in TILES["modulated"] else "unmodulated"


def sending_action(location: int) -> Action:
    return "modulation" if side_of(location) == "modulated" else "transmission"


def which_tycoon(level: int, levels: int | None) -> str:
    return f"the {'right-hand' if level == levels else 'bottom'} Tycoon of level {level}"


def location_mark(location: int) -> str:
    return f"location:{location}"


def arrow_mark(location: int) -> str:
    """Return the mark of the Locations that this Location's Installation tile points to."""
    return f"arrow:{location}"


def track_mark(track: int) -> str:
    return f"track:{track}"


def column_mark(column: int) -> str:
    return f"column:{column}"


def stack_mark(group: Group) -> str:
    return f"stack:{group}"


READY_MARK = "ready:"
STATIONS_MARK = "stations:"
TILES_MARK = "tiles:"
CREDITS_MARK = "credits:"
CREDIT_AREA_MARK = "credit-area:"
NATIONS_MARK = "nations:"
CONTRACTS_MARK = "contracts:"
DISPLAY_MARK = "display:"
LINKS_MARK = "links:"
