"""The steps that happen by themselves between moves."""

from collections.abc import Sequence

from engine.core.game import Outcome
from engine.core.position import Seat
from engine.core.speech import Event
from engine.core.words import capital, count
from engine.errors import IllegalMoveError
from engine.games.bus.city import City
from engine.games.bus.position import BusPosition, Company
from engine.games.bus.rules import clock
from engine.games.bus.rules.buildings import open_spots
from engine.games.bus.rules.choosing import is_choosing, slot_worth
from engine.games.bus.rules.lines import legal_streets
from engine.games.bus.rules.passengers import supply
from engine.games.bus.rules.vroom import ride_ends
from engine.games.bus.settings import BusSettings
from engine.games.bus.terms import (
    ACTIONS,
    FIRST_BUILDINGS,
    MOST_BUSES,
    PHASE_NAMES,
    RESOLVED_BACKWARDS,
    SETUP_PHASES,
    TIME_STONES,
    Action,
    SetupPhase,
    slot_name,
    stones_mark,
)

_WHY_LOST: dict[Action, str] = {
    "line": "it has no legal street or no line marker left",
    "passengers": "the supply is empty",
    "buildings": "every spot is built on",
    "vroom": "no ride is possible",
}


def time_stones(seats: int, settings: BusSettings) -> int:
    return TIME_STONES - (seats == 3 and not settings.five_stones)


def starting_position(city: City, settings: BusSettings, seats: Sequence[Seat]) -> BusPosition:
    colours = tuple(seat.colour for seat in seats)
    return BusPosition(
        seats=(*seats,),
        companies={colour: Company() for colour in colours},
        phase="first-buildings",
        turn=colours[0],
        left=FIRST_BUILDINGS,
        start=colours[0],
        stones=time_stones(len(seats), settings),
        passengers=dict.fromkeys(city.roundabouts, 1),
        scoring_order=colours,
    )


def advance(city: City, position: BusPosition) -> Outcome[BusPosition]:
    """Run on until some seat has a move to make or the game is over."""
    events: list[Event] = []
    while not _awaits_move(city, position):
        if position.phase == "choosing":
            position = _next_chooser(position)
        elif position.phase in SETUP_PHASES:
            position = _next_setup_turn(position, position.phase)
        elif position.phase in ACTIONS:
            position, more = _next_slot(city, position, position.phase)
            events += more
    return Outcome(position, (*events,))


def check_has_move(city: City, position: BusPosition) -> None:
    if position.phase == "over" or not _awaits_move(city, position):
        raise IllegalMoveError("It has no legal move in this position.")


def setup_turn(position: BusPosition, phase: SetupPhase, seat: str | None = None) -> BusPosition:
    """Return a seat's turn in a phase of the setup; by default, the first seat's."""
    pieces = FIRST_BUILDINGS if phase == "first-buildings" else 1
    return position.but(phase=phase, turn=seat or _setup_order(position, phase)[0], left=pieces)


def resolving_order(position: BusPosition, action: Action) -> range:
    slots = range(len(position.on(action)))
    return slots[::-1] if action in RESOLVED_BACKWARDS else slots


def open_slot(position: BusPosition, action: Action, slot: int) -> BusPosition:
    seat = position.on(action)[slot]
    if action == "vroom":
        left = position.companies[seat].buses
    elif action in ("line", "passengers", "buildings"):
        left = slot_worth(position, action, slot, position.bus_maximum)
    else:
        left = int(action == "clock")
    return position.but(phase=action, slot=slot, turn=seat, left=left)


def _awaits_move(city: City, position: BusPosition) -> bool:
    if position.phase == "over":
        return True
    if position.phase == "choosing":
        return is_choosing(position, position.turn)
    if position.left == 0:
        return False
    match position.phase:
        case "first-buildings" | "buildings":
            return bool(open_spots(city, position))
        case "first-streets" | "second-streets" | "line":
            return bool(legal_streets(city, position, position.turn))
        case "passengers":
            return supply(city, position) > 0
        case "vroom":
            return all(ride_ends(city, position, position.turn))
        case _:
            return position.phase == "clock"


def _setup_order(position: BusPosition, phase: SetupPhase) -> tuple[str, ...]:
    order = position.clockwise_from(position.start)
    return order[::-1] if phase == "second-streets" else order


def _next_setup_turn(position: BusPosition, phase: SetupPhase) -> BusPosition:
    order = _setup_order(position, phase)
    if position.turn != order[-1]:
        return setup_turn(position, phase, order[order.index(position.turn) + 1])
    if phase != SETUP_PHASES[-1]:
        return setup_turn(position, SETUP_PHASES[SETUP_PHASES.index(phase) + 1])
    return position.but(phase="choosing", round=1, turn=position.start, left=0)


def _next_chooser(position: BusPosition) -> BusPosition:
    for seat in position.clockwise_from(position.turn):
        if is_choosing(position, seat):
            return position.but(turn=seat)
    return position.but(phase=ACTIONS[0], slot=None, left=0)


def _next_slot(city: City, position: BusPosition, action: Action) -> Outcome[BusPosition]:
    events = []
    if position.left and action in _WHY_LOST:
        events.append(Event(text=f"{_whose(position, action)} ends: {_WHY_LOST[action]}."))
    order = resolving_order(position, action)
    done = position.slot
    for slot in order:
        if done is None or (slot - done) * order.step > 0:
            position = open_slot(position, action, slot)
            if position.left == 0 and action in _WHY_LOST:
                events.append(Event(text=f"{_whose(position, action)} slot is worth nothing."))
            return Outcome(position, (*events,))
    position, more = _finish(city, position.but(left=0), action)
    return Outcome(position, (*events, *more))


def _whose(position: BusPosition, action: Action) -> str:
    """Return the action under way, with its slot's letter if the seat has several there."""
    name = PHASE_NAMES[action]
    if position.slot is not None and position.on(action).count(position.turn) > 1:
        name = slot_name(action, position.slot)
    return f"{capital(position.turn)}’s {name}"


def _finish(city: City, position: BusPosition, action: Action) -> Outcome[BusPosition]:
    if action == "start":
        return _end_round(city, position)
    events: tuple[Event, ...] = ()
    if action == "bus" and position.on("bus"):
        position, events = _add_bus(position, position.on("bus")[0])
    elif action == "buildings" and not position.on("clock"):
        position, events = clock.with_settling(city, position, clock.run_time(position))
    elif action == "clock":
        # A corrected table can come here with no decision about time.
        position = position.but(new_spots=())
    return Outcome(position.but(phase=ACTIONS[ACTIONS.index(action) + 1], slot=None), events)


def _add_bus(position: BusPosition, seat: str) -> Outcome[BusPosition]:
    buses = position.companies[seat].buses + 1
    if buses > MOST_BUSES:
        return Outcome(position, (Event(text=f"{capital(seat)} has no bus left to add."),))
    text = f"Put another {seat} bus in service: that makes {buses}."
    event = Event(text=text, hands=True, marks=(stones_mark(seat),))
    return Outcome(position.with_company(seat, buses=buses), (event,))


def _end_round(city: City, position: BusPosition) -> Outcome[BusPosition]:
    ending = ""
    if not open_spots(city, position):
        ending = "every spot is built on"
    elif sum(company.markers > 0 for company in position.companies.values()) <= 1:
        ending = "at most one seat has action markers left"
    if ending:
        return Outcome(position.but(phase="over"), (Event(text=f"The game ends: {ending}."),))
    start = (position.on("start") or position.clockwise_from(position.start)[1:])[0]
    chores = [Event(text=f"Round {position.round} is over.")]
    if spent := sum(map(len, position.slots.values())):
        chores.append(
            Event(
                text=f"Clear the action board of {count(spent, 'marker')}.",
                detail="Spent markers leave the game.",
                hands=True,
                pieces=spent,
            )
        )
    if start != position.start:
        text = f"Give the start bus to {capital(start)}."
        chores.append(Event(text=text, hands=True, marks=(stones_mark(start),)))
    companies = {seat: c.but(has_passed=False) for seat, c in position.companies.items()}
    position = position.but(round=position.round + 1, phase="choosing", slot=None, slots={})
    position = position.but(companies=companies, start=start, turn=start)
    return Outcome(position, (*chores,))
