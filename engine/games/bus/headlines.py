"""The top of the card for each whole action, and the strip of a round's phases."""

from collections import Counter
from collections.abc import Sequence

from engine.core.speech import Headline, PhaseStrip
from engine.core.words import capital, count, listed, with_article
from engine.games.bus.moves import AddPassenger, Build, BusMove, LayStreet, Ride
from engine.games.bus.position import BusPosition
from engine.games.bus.terms import ACTIONS, PHASE_NAMES, SETUP_PHASES, Phase

_SHORT_NAMES: dict[Phase, str] = {"choosing": "Choose", "line": "Lines", "start": "Start bus"}


def headline(position: BusPosition, moves: Sequence[BusMove]) -> Headline | None:
    """Return None for markers and the Clock, whose instructions speak for themselves."""
    seat, number = moves[0].seat, len(moves)
    who = capital(seat)
    match moves[0]:
        case LayStreet():
            sticks = f"Take {_some(number, f'{seat} stick')}."
            if position.phase == "first-streets":
                return Headline(f"{who} starts its line", sticks)
            if position.phase == "second-streets":
                return Headline(f"{who} lays its second street", sticks)
            return Headline(f"{who} lays {_some(number, 'street')}", sticks)
        case Build():
            kinds = Counter(move.type for move in moves if isinstance(move, Build))
            buildings = listed(_some(many, kind) for kind, many in kinds.items())
            return Headline(f"{who} places {_some(number, 'building')}", f"Take {buildings}.")
        case AddPassenger():
            passengers = _some(number, "passenger")
            return Headline(f"{who} adds {passengers}", f"Take {passengers} from the supply.")
        case Ride():
            to = with_article(position.clock) if number == 1 else f"{position.clock}s"
            return Headline(
                f"{who} gives {_some(number, 'ride')}",
                f"To {to}, for {count(number, 'point')}.",
            )
        case _:
            return None


def phase_strip(position: BusPosition) -> PhaseStrip:
    phases: tuple[Phase, ...] = ("choosing", *ACTIONS)
    if position.phase in SETUP_PHASES:
        phases = SETUP_PHASES
    names = tuple(_SHORT_NAMES.get(phase, PHASE_NAMES[phase]) for phase in phases)
    return PhaseStrip(names, phases.index(position.phase) if position.phase in phases else None)


def _some(number: int, noun: str) -> str:
    return with_article(noun) if number == 1 else count(number, noun)
