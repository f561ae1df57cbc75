"""Refusing a move that comes at the wrong time or from the wrong seat, with the rule for it."""

from engine.core.words import capital, count
from engine.errors import IllegalMoveError
from engine.games.bus.city import City
from engine.games.bus.moves import BusMove
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.lines import line_markers_left
from engine.games.bus.rules.passengers import supply
from engine.games.bus.terms import ACTIONS, LINE_MARKERS, PHASE_NAMES, SETUP_PHASES, Phase

# Where each kind of move belongs; the last is its phase in a round.
_PHASES: dict[str, tuple[Phase, ...]] = {
    "build": ("first-buildings", "buildings"),
    "line": ("first-streets", "second-streets", "line"),
    "choose": ("choosing",),
    "pass": ("choosing",),
    "passenger": ("passengers",),
    "stop-time": ("clock",),
    "advance-time": ("clock",),
    "ride": ("vroom",),
}
_ORDER_OF_SEATS: dict[Phase, str] = {
    "first-buildings": "In setup each seat places two buildings, clockwise from the start seat.",
    "first-streets": "In setup each seat lays one first street, clockwise from the start seat.",
    "second-streets": "Second streets are laid in reverse order, one for each seat.",
    "choosing": "Seats choose in turn, clockwise.",
    "line": "Line Expansion resolves from slot F to slot A, each for exactly its amount.",
    "passengers": "Passengers resolves from slot A to slot F, each for exactly its amount.",
    "buildings": "Buildings resolves from slot F to slot A, each for exactly its amount.",
    "clock": "Only the seat with a marker on the Clock decides about time.",
    "vroom": "Vroom resolves from slot A to slot F, each with one ride for each of its buses.",
}
_ORDER_OF_SETUP = (
    "Setup comes first: two buildings each, then a first street each, then a second street each, "
    "with no passing."
)


def check_turn(city: City, position: BusPosition, move: BusMove) -> None:
    if position.phase == "over":
        cause = ": the last time stone has been taken" if position.stones == 0 else ""
        raise IllegalMoveError(f"The game is over{cause}.")
    in_phase = position.phase in _PHASES[move.do]
    if in_phase and move.seat == position.turn:
        return
    rule = _lack(city, position, move)
    rule = rule or (_ORDER_OF_SEATS[position.phase] if in_phase else _wrong_time(position, move))
    raise IllegalMoveError(f"{rule} Now {capital(position.turn)} must {_duty(position)}.")


def _lack(city: City, position: BusPosition, move: BusMove) -> str:
    """Return why the seat could not make this kind of move even on its turn."""
    company, who = position.companies[move.seat], capital(move.seat)
    if move.do == "choose" and company.markers == 0:
        return f"{who} has no action markers left."
    if position.phase == "choosing" and move.do in ("choose", "pass") and company.has_passed:
        return f"{who} has passed, which holds for the rest of the round."
    if move.do == "passenger" and supply(city, position) == 0:
        return "The supply of passengers is empty."
    if move.do == "line" and line_markers_left(position, move.seat) <= 0:
        return f"All {LINE_MARKERS} of {who}’s line markers are on the board."
    if move.do in ("stop-time", "advance-time") and move.seat not in position.on("clock"):
        return _ORDER_OF_SEATS["clock"]
    return ""


def _wrong_time(position: BusPosition, move: BusMove) -> str:
    now, wanted = position.phase, _PHASES[move.do][-1]
    if now in SETUP_PHASES:
        return _ORDER_OF_SETUP
    if wanted == "choosing":
        return f"Choosing is over, and {PHASE_NAMES[now]} must be carried out in full."
    if now == "choosing":
        return "A slot gives only its amount, and actions resolve only once everyone has passed."
    if ACTIONS.index(wanted) > ACTIONS.index(now):
        return f"{PHASE_NAMES[now]} resolves before {PHASE_NAMES[wanted]}."
    return f"A slot gives only its amount, and {PHASE_NAMES[wanted]} is over for this round."


def _duty(position: BusPosition) -> str:
    """Return what the seat to move has to do, to follow "must"."""
    match position.phase:
        case "first-buildings" | "buildings":
            return f"place {count(position.left, 'building')}"
        case "first-streets" | "second-streets" | "line":
            return f"lay {count(position.left, 'street')}"
        case "passengers":
            return f"add {count(position.left, 'passenger')}"
        case "clock":
            return "stop time or let it run"
        case "vroom":
            return "give a ride"
        case _:
            return "choose"
