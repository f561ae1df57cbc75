"""The game's fixed words and numbers."""

from typing import Literal, get_args

Building = Literal["house", "office", "pub"]
Action = Literal["line", "bus", "passengers", "buildings", "clock", "vroom", "start"]
SetupPhase = Literal["first-buildings", "first-streets", "second-streets"]
Phase = Literal[SetupPhase, "choosing", Action, "over"]

BUILDINGS: tuple[Building, ...] = get_args(Building)
"""In the order of the clock."""
ACTIONS: tuple[Action, ...] = get_args(Action)
"""From the top of the action board, which is the order of resolving."""
SETUP_PHASES: tuple[SetupPhase, ...] = get_args(SetupPhase)

PHASE_NAMES: dict[Phase, str] = {
    "first-buildings": "First buildings",
    "first-streets": "First streets",
    "second-streets": "Second streets",
    "choosing": "Choosing actions",
    "line": "Line Expansion",
    "bus": "Buses",
    "passengers": "Passengers",
    "buildings": "Buildings",
    "clock": "Clock",
    "vroom": "Vroom",
    "start": "Starting Player",
    "over": "Game over",
}
ACTION_NAMES: dict[Action, str] = {action: PHASE_NAMES[action] for action in ACTIONS}
SLOT_LETTERS = "ABCDEF"
SLOT_COUNTS: dict[Action, int] = {
    action: 1 if action in ("bus", "clock", "start") else len(SLOT_LETTERS) for action in ACTIONS
}
BY_BUS_MAXIMUM: tuple[Action, ...] = ("line", "passengers", "buildings")
"""The actions whose slots give as many pieces as the bus maximum allows."""
RESOLVED_BACKWARDS: tuple[Action, ...] = ("line", "buildings")

SEAT_COUNTS = range(3, 6)
ACTION_MARKERS = 20
LINE_MARKERS = 25
MOST_BUSES = 5
TIME_STONES = 5
FIRST_BUILDINGS = 2
MARKERS_BEFORE_PASSING = 2


def after(building: Building) -> Building:
    """Return the next type on the clock."""
    return BUILDINGS[(BUILDINGS.index(building) + 1) % len(BUILDINGS)]


def action_mark(action: Action) -> str:
    return f"action:{action}"


def slot_mark(action: Action, slot: int) -> str:
    return f"slot:{action}:{slot}"


def slot_name(action: Action, slot: int) -> str:
    return PHASE_NAMES[action] + f" {SLOT_LETTERS[slot]}" * (SLOT_COUNTS[action] > 1)


def stones_mark(seat: str) -> str:
    """Return where a seat keeps its time stones."""
    return f"stones:{seat}"


CLOCK_MARK = "clock:"
ACTIONS_BY_MARK = {action_mark(action): action for action in ACTIONS}
SLOTS_BY_MARK = {
    slot_mark(action, slot): (action, slot)
    for action in ACTIONS
    for slot in range(SLOT_COUNTS[action])
}
