"""The records that the compiled code works on. Each class stands for a numpy record.

A set of seats is an integer with a bit for each. Every junction and street keeps such sets, so a
rule costs the same on a board of any size. The arrays have room for the largest board that the
editor allows; only the part in use is ever touched.
"""

from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_type_hints

import numpy as np

# These repeat `terms`, since machine code is renewed only when this folder changes.
LINE, BUS, PASSENGERS, BUILDINGS, CLOCK, VROOM, START = range(7)
CHOOSING, FIRST_BUILDINGS, FIRST_STREETS, SECOND_STREETS, OVER = range(7, 12)
ACTIONS = 7
KINDS = 3
SEATS = 5
SLOTS = 6
MOST_BUSES = 5
LINE_MARKERS = 25
MARKERS_BEFORE_PASSING = 2
ROOM = 20_000
"""For junctions, for streets and for spots."""

PASS = ACTIONS
RUN_TIME, STOP_TIME = range(2)
NONE = -1

MOST_OPTIONS = KINDS * ROOM + 1
DECISIONS, TRAITS, TRAIT_VALUES = 7, 16, 1728
SEAT_FEATURES, TABLE_FEATURES, HIDDEN = 34, 8, 64
FEATURES = 2 * SEAT_FEATURES + TABLE_FEATURES

STYLES = 4
HUMAN, AMONG_HUMANS, AMONG_AUTOMAS, AMONG_LEVELS = range(STYLES)
"""The learned policies: the model of a human, and how a level does best in each company."""

R = TypeVar("R")
N_co = TypeVar("N_co", covariant=True)


class Array(Protocol[N_co]):
    def __getitem__(self, index: Any, /) -> N_co: ...
    def __setitem__(self, index: Any, value: Any, /) -> None: ...
    def __len__(self) -> int: ...


Ints = Array[int]
Floats = Array[float]


class Streets:
    """A board and the house rules. An exit is a street in one direction."""

    junctions: int
    zones: int
    station_count: int
    early_rounds: int
    stop_time_up_to: int
    clock_per_ride: int
    last_stone_only_to_win: int
    stations: Annotated[Ints, "i8", ROOM]
    is_station: Annotated[Ints, "i8", ROOM]
    first_exit: Annotated[Ints, "i8", ROOM + 1]
    """A junction's exits run up to the next junction's first."""
    origin: Annotated[Ints, "i8", 2 * ROOM]
    far: Annotated[Ints, "i8", 2 * ROOM]
    back: Annotated[Ints, "i8", 2 * ROOM]
    """The same street's other exit."""
    first_spot: Annotated[Ints, "i8", ROOM + 1]
    """Of each zone. Within a zone, the spots of one junction are neighbours."""
    junction_of: Annotated[Ints, "i8", ROOM]


class Table:
    """A position. Seats are numbered clockwise, and building types in the order of the clock."""

    seats: int
    published: int
    """The set of published automas. They side with one another against the rest."""
    round_number: int
    phase: int
    turn: int
    slot: int
    left: int
    start: int
    clock: int
    stones: int
    supply: int
    bus_maximum: int
    passed: int
    rides: int
    """A count that rises with each ride."""
    zone: int
    """The lowest with an empty spot."""
    open_spots: int
    empty_spots: int
    knows_distances: int
    """Whether `from_rivals` is up to date."""
    style: Annotated[Ints, "i8", SEATS]
    buses: Annotated[Ints, "i8", SEATS]
    markers: Annotated[Ints, "i8", SEATS]
    placed: Annotated[Ints, "i8", SEATS]
    score: Annotated[Ints, "i8", SEATS]
    held: Annotated[Ints, "i8", SEATS]
    """Time stones."""
    scored_at: Annotated[Ints, "i8", SEATS]
    length: Annotated[Ints, "i8", SEATS]
    stop_count: Annotated[Ints, "i8", SEATS]
    ends: Annotated[Ints, "i8", SEATS, 2]
    """The exits that lead from the line's ends back along it."""
    waiting: Annotated[Ints, "i8", SEATS, KINDS]
    """The passengers on a line who would need a ride with the clock on each type."""
    vacant: Annotated[Ints, "i8", SEATS, KINDS]
    taken: Annotated[Ints, "i8", ACTIONS]
    on: Annotated[Ints, "i8", ACTIONS]
    """The set of seats with a marker on each action."""
    slots: Annotated[Ints, "i8", ACTIONS, SLOTS]

    stops: Annotated[Ints, "i8", ROOM, SEATS]
    """The junctions of each line, each once."""
    surplus: Annotated[Ints, "i8", ROOM, KINDS]
    """A junction's passengers less its buildings of each type."""
    passengers: Annotated[Ints, "i8", ROOM]
    lines_at: Annotated[Ints, "i8", ROOM]
    open_at: Annotated[Ints, "i8", ROOM]
    empty_at: Annotated[Ints, "i8", ROOM]
    empty_exits: Annotated[Ints, "i8", ROOM]
    """How many streets without a line leave a junction."""
    from_rivals: Annotated[Ints, "i8", ROOM]
    """The streets that the nearest rival of the published automas would have to lay."""
    users: Annotated[Ints, "i8", 2 * ROOM]
    """The set of seats whose lines use an exit's street."""
    ending: Annotated[Ints, "i8", 2 * ROOM]
    """The set of seats that have an exit among their `ends`."""
    is_built: Annotated[Ints, "i8", ROOM]


class Options:
    """The legal moves of one decision, and room to think about them.

    A move is a number: an action or `PASS`; a station; `RUN_TIME` or `STOP_TIME`;
    `spot * KINDS + type`; `exit * 2 + the end that moves`; or `start * ROOM + destination`.
    """

    count: int
    steps: int
    """The work done so far, which bounds a search."""
    seed: int
    dice: int
    decision: int
    trait_count: int
    shared_count: int
    visit: int
    """Counts the searches for routes, so that `seen` needs no clearing."""
    total_odds: float
    win: Annotated[Floats, "f8", SEATS]
    points: Annotated[Floats, "f8", SEATS]
    worth: Annotated[Floats, "f8", SEATS]
    features: Annotated[Floats, "f4", SEATS, FEATURES]
    hidden: Annotated[Floats, "f4", HIDDEN]
    shared_traits: Annotated[Ints, "u2", TRAITS]
    """Those that all options have, numbered after their own. Each option adds its move."""
    moves: Annotated[Ints, "i8", MOST_OPTIONS]
    odds: Annotated[Floats, "f8", MOST_OPTIONS]
    traits: Annotated[Ints, "u2", MOST_OPTIONS, TRAITS]
    queue: Annotated[Ints, "i8", 2 * ROOM]
    seen: Annotated[Ints, "i8", ROOM]
    distance: Annotated[Ints, "i8", ROOM]
    first_move: Annotated[Ints, "i8", ROOM]


class Weights:
    """What self-play has taught: the odds that each trait gives a move, and a small network."""

    odds: Annotated[Floats, "f4", STYLES, DECISIONS, TRAITS, TRAIT_VALUES]
    inner: Annotated[Floats, "f4", FEATURES, HIDDEN]
    bias: Annotated[Floats, "f4", HIDDEN]
    outer: Annotated[Floats, "f4", HIDDEN, 2]
    """To a seat's log-odds of winning, and to the points that it has still to score."""


def record_type(kind: type) -> np.dtype[np.void]:
    fields: list[Any] = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        _, number, *shape = get_args(hint) or (hint, "i8" if hint is int else "f8")
        fields.append((name, number, (*shape,)))
    return np.dtype(fields, align=True)


_TYPES: dict[type, np.dtype[np.void]] = {
    kind: record_type(kind) for kind in (Streets, Table, Options, Weights)
}


def blank(kind: type[R]) -> R:
    """Return a record full of zeros, whose fields are attributes in Python too."""
    return cast(R, np.zeros(1, _TYPES[kind]).view(np.recarray)[0])
