"""Which actions the automa leaves out of its choice, and why."""

from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.choosing import free_actions, is_choosing, slot_worth
from engine.games.bus.rules.lines import legal_streets
from engine.games.bus.rules.passengers import supply
from engine.games.bus.terms import MARKERS_BEFORE_PASSING, MOST_BUSES, Action

_NO_STREET = "it has no legal street"
_NO_BUS = "all its buses are in service"
_NO_SUPPLY = "the supply would be empty"
RULINGS = (_NO_STREET, _NO_BUS, _NO_SUPPLY)
"""The objections that are ours, not the rule sheet's."""


def objection(view: Outlook, action: Action) -> str | None:
    """Why the action is taken or irrelevant; None if it is an option."""
    position = view.position
    if action not in free_actions(position):
        return "it is taken"
    if action in ("line", "passengers", "buildings"):
        # Line Expansion resolves before Buses, so no new bus can lengthen it.
        maximum = position.bus_maximum if action == "line" else _expected_maximum(position)
        if slot_worth(position, action, len(position.on(action)), maximum) == 0:
            return "its next slot would do nothing"
    match action:
        case "line" if not legal_streets(view.city, position, view.seat):
            return _NO_STREET
        case "bus":
            return _against_buses(view)
        case "passengers":
            return _against_passengers(view)
        case "vroom" if view.seat in position.on("vroom"):
            return "it has a marker there already"
        case "start" if _is_last_round(view):
            return "the game is sure to end this round"
    return None


def _against_buses(view: Outlook) -> str | None:
    buses = {seat: company.buses for seat, company in view.position.companies.items()}
    own = buses.pop(view.seat)
    if own > max(buses.values()):
        return "it already has more buses than anyone else"
    return _NO_BUS if own >= MOST_BUSES else None


def _against_passengers(view: Outlook) -> str | None:
    position, stations = view.position, view.city.stations
    lines_at = {station: len(view.reaching(station, position.automas)) for station in stations}
    without_humans = [station for station in stations if not view.human_reaches(station)]
    only_automas = [station for station in without_humans if lines_at[station]]
    if any(seat in position.automas for seat in position.on("passengers")):
        return "an automa has a marker there already"
    if not any(lines_at.values()):
        return "no automa reaches a train station"
    if not without_humans:
        return "humans reach every train station"
    if all(position.passengers.get(station, 0) >= lines_at[station] for station in only_automas):
        return "no station that only automas reach has fewer passengers than lines"
    if supply(view.city, position) <= _pieces_chosen(position, "passengers"):
        return _NO_SUPPLY
    return None


def _is_last_round(view: Outlook) -> bool:
    position = view.position

    def may_keep_markers(seat: str) -> bool:
        company = position.companies[seat]
        owed = 0 if company.has_passed else MARKERS_BEFORE_PASSING - position.markers_placed(seat)
        # The automa itself is about to spend one.
        return company.markers > max(owed, seat == view.seat)

    empty_spots = len(view.city.spots) - len(position.buildings)
    fills_the_board = _pieces_chosen(position, "buildings") >= empty_spots
    return fills_the_board or sum(map(may_keep_markers, position.colours)) <= 1


def _pieces_chosen(position: BusPosition, action: Action) -> int:
    """What the markers already on an action are sure to place."""
    slots = range(len(position.on(action)))
    return sum(slot_worth(position, action, slot, _sure_maximum(position)) for slot in slots)


def _sure_maximum(position: BusPosition) -> int:
    """The bus maximum once the Buses marker that is there now has resolved."""
    gained = (min(MOST_BUSES, position.companies[seat].buses + 1) for seat in position.on("bus"))
    return max([position.bus_maximum, *gained])


def _expected_maximum(position: BusPosition) -> int:
    maximum = position.bus_maximum
    leaders = [seat for seat, company in position.companies.items() if company.buses == maximum]
    could_rise = maximum < MOST_BUSES and any(is_choosing(position, seat) for seat in leaders)
    return maximum + 1 if could_rise and not position.on("bus") else _sure_maximum(position)
