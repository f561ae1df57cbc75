"""Changing a position by hand, whatever the rules say."""

from itertools import pairwise

from engine.core.words import capital, count
from engine.errors import IllegalMoveError
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.flow import open_slot, resolving_order, setup_turn
from engine.games.bus.terms import ACTIONS, SETUP_PHASES, SLOT_COUNTS, Action, Building, Phase


def set_building(position: BusPosition, spot: str, kind: Building | None) -> BusPosition:
    buildings = {s: built for s, built in position.buildings.items() if s != spot}
    if kind:
        return position.but(buildings={**buildings, spot: kind})
    return position.but(
        buildings=buildings, new_spots=tuple(s for s in position.new_spots if s != spot)
    )


def toggle_street(city: City, position: BusPosition, seat: str, street: str) -> BusPosition:
    """Add a street at an end of a line, or cut the line back through a street that it uses."""
    line, (a, b) = position.line(seat), city.atlas.links[street].ends
    streets = city.streets_of(line)
    if street in streets:
        cut = streets.index(street) + 1
        kept = max(line[:cut], line[cut:], key=len)
        line = kept if len(kept) > 1 else ()
    elif not line:
        line = (a, b)
    elif line[-1] in (a, b):
        line = (*line, b if line[-1] == a else a)
    elif line[0] in (a, b):
        line = (b if line[0] == a else a, *line)
    else:
        raise IllegalMoveError(
            f"A line is one route, so {capital(seat)}’s can grow only at an end. "
            "Click one of its streets to cut it back first."
        )
    return position.with_company(seat, line=line)


def set_marker(position: BusPosition, action: Action, slot: int, seat: str | None) -> BusPosition:
    """Put a seat's marker on a slot, or empty the slot. Markers come from and go back to stock."""
    seats = list(position.on(action))
    for removed in seats[slot : slot + 1]:
        position = position.with_company(removed, markers=position.companies[removed].markers + 1)
    seats[slot : slot + 1] = [seat] if seat else []
    if seat:
        position = position.with_company(seat, markers=max(0, position.companies[seat].markers - 1))
    return position.but(slots={**position.slots, action: (*seats[: SLOT_COUNTS[action]],)})


def set_phase(position: BusPosition, phase: Phase) -> BusPosition:
    """Go to the beginning of a phase."""
    if phase in SETUP_PHASES:
        return setup_turn(position, phase).but(round=0, slot=None)
    if phase == "choosing":
        for seat in position.colours:
            position = position.with_company(seat, has_passed=False)
    position = position.but(phase=phase, round=max(1, position.round), slot=None, left=0)
    if phase in ACTIONS and position.on(phase):
        return open_slot(position, phase, resolving_order(position, phase)[0])
    return position.but(turn=position.start, left=int(phase == "clock"))


def set_turn(position: BusPosition, seat: str) -> BusPosition:
    """Give a seat the move, with all the pieces of its turn."""
    phase = position.phase
    if phase in SETUP_PHASES:
        return setup_turn(position, phase, seat)
    if phase in ACTIONS:
        for slot in resolving_order(position, phase):
            if position.on(phase)[slot] == seat:
                return open_slot(position, phase, slot)
        return position.but(turn=seat, left=max(1, position.left))
    return position.but(turn=seat).with_company(seat, has_passed=False)


def refit(old: City, new: City, position: BusPosition) -> tuple[BusPosition, list[str]]:
    """Take off what has no place in the new city. A broken line keeps its longest stretch."""
    lost = []
    for spot, kind in position.buildings.items():
        if spot not in new.spots:
            lost.append(f"The {kind} on {old.spot_name(spot)}")
            position = set_building(position, spot, None)
    for junction, number in position.passengers.items():
        if junction not in new.exits:
            lost.append(f"{count(number, 'passenger')} at {old.junction_name(junction)}")
            position = position.with_passengers(junction, -number)
    for seat in position.colours:
        line = position.line(seat)
        stretches = [line[:1]]
        for a, b in pairwise(line):
            if b in new.exits.get(a, ()):
                stretches[-1] += (b,)
            else:
                stretches.append((b,))
        kept = max(stretches, key=len)
        gone = [s for s in old.streets_of(line) if s not in old.streets_of(kept)]
        lost += [f"{capital(seat)}’s line on {old.street_name(street)}" for street in gone]
        position = position.with_company(seat, line=kept if len(kept) > 1 else ())
    return position, lost
