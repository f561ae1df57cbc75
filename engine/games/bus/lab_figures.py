"""What the lab counts in Bus: where the markers went, and what they brought."""

from collections.abc import Iterator

from engine.core.game_figures import Entry, Figure
from engine.games.bus.game import Bus
from engine.games.bus.moves import BusMove, Choose, LayStreet, Ride, StopTime
from engine.games.bus.position import BusPosition

FIGURES = (
    Figure("rides", "Rides"),
    Figure("vroom_markers", "Markers on Vroom"),
    Figure("rides_per_vroom", "Rides for each Vroom marker", "rides", per="vroom_markers"),
    Figure("buses", "Buses at the end"),
    Figure("streets", "Streets laid"),
    Figure("time_stones", "Time stones taken"),
    Figure("markers_left", "Markers left unused"),
)


def entries(game: Bus, before: BusPosition, move: BusMove, after: BusPosition) -> Iterator[Entry]:
    match move:
        case Ride():
            yield move.seat, "rides", 1
        case Choose(action="vroom"):
            yield move.seat, "vroom_markers", 1
        case LayStreet():
            yield move.seat, "streets", 1
        case StopTime():
            yield move.seat, "time_stones", 1
    if game.to_move(after) is None:
        for seat, company in after.companies.items():
            yield seat, "buses", company.buses
            yield seat, "markers_left", company.markers
