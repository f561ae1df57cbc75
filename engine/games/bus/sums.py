"""What the app works out for an automa, for a human to see as well."""

from collections import Counter
from typing import NamedTuple

from engine.core.words import capital, count
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.choosing import coming_buses, is_free, next_slot_worth, pieces_chosen
from engine.games.bus.rules.clock import stop_time
from engine.games.bus.rules.passengers import supply
from engine.games.bus.rules.scoring import standings
from engine.games.bus.rules.vroom import expected_rides
from engine.games.bus.terms import Action, Building, after


class Prospect(NamedTuple):
    """What would follow from one decision about time."""

    text: str
    rides: dict[str, int]
    """For each seat that has a marker on Vroom, in the order of their turns."""


def prospects(city: City, position: BusPosition) -> list[Prospect]:
    """Return what follows if time runs, and then what follows if it stops."""
    running = after(position.clock)
    runs = Prospect(f"If time runs: rides to {running}s", _rides(city, position, running))
    stops = Prospect(
        f"If it stops: rides to {position.clock}s", _rides(city, position, position.clock)
    )
    found = [runs, stops] if runs.rides else [Prospect("Nobody has chosen Vroom.", {})]
    stopped = stop_time(position, position.turn).position
    if stopped.phase == "over":
        winner = capital(standings(stopped)[0].seat)
        found[1:] = [Prospect(f"If it stops, {winner} wins.", {})]
    return found


def slot_offer(city: City, position: BusPosition, action: Action) -> str:
    """Return what the action's next slot gives the seat that is choosing, as things stand."""
    if position.phase != "choosing" or not is_free(position, action):
        return ""
    match action:
        case "line":
            return count(next_slot_worth(position, action), "street")
        case "passengers":
            left = max(0, supply(city, position) - pieces_chosen(position, action))
            return count(min(next_slot_worth(position, action), left), "passenger")
        case "buildings":
            # The last marker resolves first, so the earlier ones take no spot from it.
            empty = max(0, len(city.spots) - len(position.buildings))
            return count(min(next_slot_worth(position, action), empty), "building")
        case "vroom":
            return f"up to {count(coming_buses(position, position.turn), 'ride')}"
        case _:
            return ""


def _rides(city: City, position: BusPosition, clock: Building) -> dict[str, int]:
    rides: Counter[str] = Counter()
    for seat, buildings in expected_rides(city, position, clock):
        rides[seat] += len(buildings)
    return dict(rides)
