"""The Why of a level's move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.core.opponents import Option
from engine.core.reasons import Reason, Row
from engine.core.rule_sheet import Trace
from engine.core.words import capital, with_article
from engine.games.bus.city import City
from engine.games.bus.instructions import end_choice, instruction
from engine.games.bus.moves import (
    AddPassenger,
    AdvanceTime,
    Build,
    BusMove,
    Choose,
    LayStreet,
    Pass,
    Ride,
    StopTime,
)
from engine.games.bus.opponents.purpose import purpose
from engine.games.bus.places import junction_words, spot_words, street_words
from engine.games.bus.position import BusPosition
from engine.games.bus.terms import PHASE_NAMES

_RUNNERS_UP = 2


@dataclass(frozen=True)
class Prospect(Option[BusMove]):
    rides: Mapping[str, float]
    """Those that each seat can expect in the rest of this round, this move included."""


def write_why(
    city: City, position: BusPosition, options: Sequence[Option[BusMove]], trace: Trace
) -> None:
    best, *others = options
    for place, other in zip(("Second", "Third"), others[:_RUNNERS_UP], strict=False):
        name = move_name(city, position, other.move)
        text = f"{place} came {name}. {purpose(city, position, other.move)}"
        target = instruction(city, position, other.move).target
        trace.reasons.append(Reason(kind="note", text=text, marks=(target,) if target else ()))
    if others and isinstance(best, Prospect) and isinstance(others[0], Prospect):
        trace.reasons += _rides_expected(best, others[0])
    gain = purpose(city, position, best.move)
    if others:
        second = move_name(city, position, others[0].move)
        trace.sum_up("{gain} Second came {second}.", gain=gain, second=second)
    else:
        trace.sum_up("{gain} It had no other choice.", gain=gain)


def move_name(city: City, position: BusPosition, move: BusMove) -> str:
    """Return a few words that tell a move from the others of its decision."""
    match move:
        case Build():
            return f"{with_article(move.type)} on {spot_words(city, move.spot)}"
        case LayStreet():
            return _street_name(city, position, move)
        case Choose():
            return PHASE_NAMES[move.action]
        case Pass():
            return "passing"
        case AddPassenger():
            return junction_words(city, move.station)
        case StopTime():
            return "stopping time"
        case AdvanceTime():
            return "letting time run"
        case Ride():
            start, to = junction_words(city, move.start), junction_words(city, move.to)
            return f"a ride from {start} to {to}"


def _street_name(city: City, position: BusPosition, move: LayStreet) -> str:
    street, line = city.exits[move.start][move.to], position.line(move.seat)
    name = city.street_name(street)
    if not city.has_own_name(street):
        name = street_words(city, move.start, move.to)
    if move.via or move.to in (*line[:1], *line[-1:]):
        return f"{name} (“{end_choice(city, move)}”)"
    return name


def _rides_expected(best: Prospect, second: Prospect) -> list[Reason]:
    """Return a table of the seats whose rides depend on the choice, if there are any."""
    rows = [
        Row(cells=(capital(seat), f"{rides:.0f}", f"{second.rides[seat]:.0f}"))
        for seat, rides in best.rides.items()
        if abs(rides - second.rides[seat]) > 0.5 and round(rides) != round(second.rides[seat])
    ]
    text = "About how many rides it expects in the rest of this round"
    columns = ("Seat", "With this move", "With the second")
    return [Reason(kind="note", text=text, columns=columns, rows=(*rows,))] if rows else []
