"""The tooltip of each mark."""

from engine.core.words import capital, count, listed
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.lines import lines_of
from engine.games.bus.rules.passengers import occupied_spots, passengers_outside
from engine.games.bus.sums import slot_offer
from engine.games.bus.terms import ACTIONS_BY_MARK, PHASE_NAMES, stones_mark
from gui.games.bus.layout import Layout
from gui.games.bus.lines import street_users


def place_name(layout: Layout, mark: str) -> str:
    city = layout.city
    if mark in layout.stretches:
        return capital(city.street_name(mark))
    return capital(city.spot_name(mark) if mark in city.spots else city.junction_name(mark))


def describe(layout: Layout, position: BusPosition, mark: str) -> str:
    city = layout.city
    if mark in layout.stretches:
        lines = listed(map(capital, street_users(layout, lines_of(position))[mark]))
        return f"{place_name(layout, mark)}\n{lines or 'Empty'}"
    if mark in city.spots:
        is_occupied = mark in occupied_spots(city, position, city.spots[mark].node)
        what = position.buildings.get(mark, "empty") + (", with a passenger" * is_occupied)
        return f"{place_name(layout, mark)}\n{capital(what)}"
    if mark in city.exits:
        waiting = passengers_outside(city, position, mark)
        return f"{place_name(layout, mark)}\n{count(waiting, 'passenger')} waiting"
    if action := ACTIONS_BY_MARK.get(mark):
        seats = listed(map(capital, position.on(action))) or "Free"
        offer = slot_offer(city, position, action)
        return "\n".join([PHASE_NAMES[action], seats, *[f"Next slot: {offer}"] * bool(offer)])
    for seat in position.colours:
        if mark == stones_mark(seat):
            return "\n".join([capital(seat), *_seat_lines(position, seat)])
    return f"The clock shows {position.clock}\n{count(position.stones, 'time stone')} left"


def _seat_lines(position: BusPosition, seat: str) -> list[str]:
    company = position.companies[seat]
    stones = f", {count(company.stones, 'time stone')}" if company.stones else ""
    buses, markers = count(company.buses, "bus", "buses"), count(company.markers, "marker")
    return [count(company.score, "point") + stones, f"{buses}, {markers}"]
