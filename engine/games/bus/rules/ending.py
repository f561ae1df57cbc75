"""Foreseeing the end of the game."""

from engine.core.words import capital, count
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.choosing import is_choosing, markers_owed, pieces_chosen, slot_worth
from engine.games.bus.terms import ACTIONS, MOST_BUSES, SETUP_PHASES

# A seat seldom places more markers than this in one round.
_USUAL_MARKERS = 4
# Nor do many more than these join those on Buildings.
_USUAL_BUILDERS = 2


def is_last_round(city: City, position: BusPosition) -> bool:
    """Return whether the game is sure to end with this round."""
    return position.phase not in SETUP_PHASES and bool(_sure_end(city, position))


def last_round_warning(city: City, position: BusPosition) -> str:
    if position.phase == "over" or position.phase in SETUP_PHASES:
        return ""
    if cause := _sure_end(city, position):
        return f"Last round: {cause}"
    if position.stones <= 1 and _may_stop_time(position):
        return "One time stone left: stopping time ends the game"
    if position.phase != "choosing":
        return ""
    if sum(not _may_run_out(position, seat) for seat in _keeping_markers(position)) <= 1:
        return "May be the last round: markers are running out"
    if _likely_buildings(position) >= (empty := len(city.spots) - len(position.buildings)):
        return f"May be the last round: {count(empty, 'spot')} left"
    return ""


def _sure_end(city: City, position: BusPosition) -> str:
    empty = len(city.spots) - len(position.buildings)
    if empty <= 0:
        return "every spot is built on"
    if _buildings_to_come(position) >= empty:
        return "Buildings will fill every spot"
    keeping = _keeping_markers(position)
    if not keeping:
        return "nobody will have markers left"
    return f"only {capital(keeping[0])} can have markers left" if len(keeping) == 1 else ""


def _keeping_markers(position: BusPosition) -> list[str]:
    companies = position.companies.items()
    return [seat for seat, company in companies if company.markers > _sure_to_place(position, seat)]


def _is_before(position: BusPosition, action: str) -> bool:
    return position.phase in ("choosing", *ACTIONS[: ACTIONS.index(action)])


def _buildings_to_come(position: BusPosition) -> int:
    if _is_before(position, "bus"):
        return pieces_chosen(position, "buildings")
    if position.phase == "buildings":
        left, slots = position.left, position.slot or 0
    else:
        left, slots = 0, len(position.on("buildings")) * _is_before(position, "buildings")
    return left + sum(
        slot_worth(position, "buildings", slot, position.bus_maximum) for slot in range(slots)
    )


def _likely_buildings(position: BusPosition) -> int:
    maximum = min(MOST_BUSES, position.bus_maximum + 1)
    slots = range(len(position.on("buildings")) + _USUAL_BUILDERS)
    return sum(slot_worth(position, "buildings", slot, maximum) for slot in slots)


def _sure_to_place(position: BusPosition, seat: str) -> int:
    return markers_owed(position, seat) if position.phase == "choosing" else 0


def _may_run_out(position: BusPosition, seat: str) -> bool:
    this_round = position.companies[seat].markers + position.markers_placed(seat)
    return is_choosing(position, seat) and (
        this_round <= _USUAL_MARKERS or position.companies[seat].markers == 1
    )


def _may_stop_time(position: BusPosition) -> bool:
    is_due = position.phase == "clock" or _is_before(position, "clock")
    return position.phase == "choosing" or (is_due and bool(position.on("clock")))
