"""Which actions the automa leaves out of its choice, and why."""

from typing import NamedTuple

from engine.core.words import capital
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.choosing import is_choosing, is_free, slot_worth
from engine.games.bus.rules.lines import legal_streets
from engine.games.bus.rules.passengers import supply
from engine.games.bus.terms import MARKERS_BEFORE_PASSING, MOST_BUSES, Action

_BY_BUS_MAXIMUM: tuple[Action, ...] = ("line", "passengers", "buildings")


class Objection(NamedTuple):
    clause: str
    text: str
    ruling: bool = False


def objection(view: Outlook, action: Action) -> Objection | None:
    """Why the action is taken or irrelevant; None if it is an option."""
    position = view.position
    if not is_free(position, action):
        return Objection("taken", "it is taken")
    if action in _BY_BUS_MAXIMUM and not _next_worth(position, action, _expected_maximum(position)):
        return Objection("null slot", "its next slot would do nothing")
    match action:
        case "line":
            return _against_line(view)
        case "bus":
            return _against_buses(view)
        case "passengers":
            return _against_passengers(view)
        case "vroom" if view.seat in position.on("vroom"):
            return Objection("second vroom", f"{capital(view.seat)} has a marker there already")
        case "start" if ending := _sure_ending(view):
            return Objection("last round", f"the game ends this round, as {ending}", ruling=True)
    return None


def counts_on_a_new_bus(position: BusPosition, action: Action) -> bool:
    """Whether a relevant action would do nothing unless somebody still chooses Buses."""
    return action in _BY_BUS_MAXIMUM and not _next_worth(position, action, _sure_maximum(position))


def _against_line(view: Outlook) -> Objection | None:
    position = view.position
    if not _next_worth(position, "line", position.bus_maximum):
        text = "its next slot would do nothing, since it resolves before any new bus arrives"
        return Objection("null slot", text, ruling=True)
    if not legal_streets(view.city, position, view.seat):
        return Objection("no street", f"{capital(view.seat)} can lay no street", ruling=True)
    return None


def _against_buses(view: Outlook) -> Objection | None:
    buses = {seat: company.buses for seat, company in view.position.companies.items()}
    own, who = buses.pop(view.seat), capital(view.seat)
    if own > max(buses.values()):
        return Objection("most buses", f"{who} already has more buses than anyone else")
    if own >= MOST_BUSES:
        return Objection("no bus", f"all of {who}’s buses are in service", ruling=True)
    return None


def _against_passengers(view: Outlook) -> Objection | None:
    position, stations = view.position, view.city.stations
    lines_at = {station: len(view.reaching(station, position.automas)) for station in stations}
    without_humans = [station for station in stations if not view.human_reaches(station)]
    only_automas = [station for station in without_humans if lines_at[station]]
    if any(seat in position.automas for seat in position.on("passengers")):
        return Objection("automa on passengers", "an automa has a marker there already")
    if not any(lines_at.values()):
        return Objection("no station", "no automa reaches a train station")
    if not without_humans:
        return Objection("humans at stations", "humans reach every train station")
    if not only_automas:
        text = "a human reaches every train station that an automa does"
        return Objection("shared stations", text, ruling=True)
    if all(position.passengers.get(station, 0) >= lines_at[station] for station in only_automas):
        text = "each station that only automas reach has a passenger for every line there"
        return Objection("stations stocked", text)
    if supply(view.city, position) <= _pieces_chosen(position, "passengers"):
        return Objection("no supply", "no passenger would be left in the supply", ruling=True)
    return None


def _sure_ending(view: Outlook) -> str:
    """Why the game is sure to end this round, if it is."""
    position = view.position

    def may_keep_markers(seat: str) -> bool:
        company = position.companies[seat]
        owed = 0 if company.has_passed else MARKERS_BEFORE_PASSING - position.markers_placed(seat)
        # The automa itself is about to spend one.
        return company.markers > max(owed, seat == view.seat)

    empty_spots = len(view.city.spots) - len(position.buildings)
    if _pieces_chosen(position, "buildings") >= empty_spots:
        return "the Buildings already chosen fill every spot"
    if sum(map(may_keep_markers, position.colours)) <= 1:
        return "at most one seat will have action markers left"
    return ""


def _next_worth(position: BusPosition, action: Action, bus_maximum: int) -> int:
    return slot_worth(position, action, len(position.on(action)), bus_maximum)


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
