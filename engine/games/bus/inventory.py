"""What should be where on the real table."""

from engine.core.words import capital, count, listed
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.passengers import occupied_spots, supply
from engine.games.bus.terms import ACTIONS, BUILDINGS, PHASE_NAMES


def inventory(city: City, position: BusPosition) -> dict[str, list[str]]:
    passengers = [f"Supply: {supply(city, position)}"]
    for junction in city.atlas.west_to_east(position.passengers):
        inside = len(occupied_spots(city, position, junction))
        line = f"{capital(city.junction_name(junction))}: {position.passengers[junction]}"
        passengers.append(line + (f" ({inside} inside)" if inside else ""))
    buildings = []
    for kind in BUILDINGS:
        spots = city.atlas.west_to_east(s for s, b in position.buildings.items() if b == kind)
        buildings += [f"{capital(kind)}: {city.spot_name(spot)}" for spot in spots]
    return {
        "Clock": [
            f"On {position.clock}, with {count(position.stones, 'time stone')}",
            f"Start bus: {capital(position.start)}",
        ],
        "Seats": [_company(position, seat) for seat in position.colours],
        "Action board": [
            f"{PHASE_NAMES[action]}: {listed(map(capital, seats))}"
            for action in ACTIONS
            if (seats := position.on(action))
        ],
        "Lines": [
            f"{capital(seat)} ({len(streets)}): {', '.join(map(city.street_name, streets))}"
            for seat in position.colours
            if (streets := city.streets_of(position.line(seat)))
        ],
        "Passengers": passengers,
        "Buildings": buildings,
    }


def _company(position: BusPosition, seat: str) -> str:
    company = position.companies[seat]
    return (
        f"{capital(seat)}: {count(company.score, 'point')}, "
        f"{count(company.buses, 'bus', 'buses')}, "
        f"{count(company.markers, 'marker')}, {count(company.stones, 'time stone')}"
    )
