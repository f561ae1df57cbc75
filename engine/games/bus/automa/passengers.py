"""Passengers."""

from engine.core.mind import Mind, most, prefer
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.moves import AddPassenger


def place_passenger(view: Outlook, mind: Mind) -> AddPassenger:
    automas = view.position.automas
    stations = mind.narrow(
        view.junction_options("Train stations", view.city.atlas.west_to_east(view.city.stations)),
        prefer("a station on its own line", lambda station: station in view.line),
        most("streets from the nearest human’s line", view.streets_from_humans),
        most("automa lines at the station", lambda station: len(view.reaching(station, automas))),
    )
    return AddPassenger(seat=view.seat, station=mind.choose_by_die(stations))
