"""Which actions the automa leaves out of its choice."""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.rule_sheet import Decision, Rule, Trace, Veto, Vetoes, Vocabulary
from engine.core.rule_sheet.vocabulary import about
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.vocabulary.actions import ACTION_WORDS
from engine.games.bus.position import BusPosition
from engine.games.bus.rules.choosing import (
    coming_bus_maximum,
    is_choosing,
    is_free,
    markers_owed,
    pieces_chosen,
    slot_worth,
)
from engine.games.bus.rules.lines import legal_streets
from engine.games.bus.rules.passengers import supply
from engine.games.bus.terms import (
    ACTIONS,
    BY_BUS_MAXIMUM,
    MOST_BUSES,
    PHASE_NAMES,
    Action,
    action_mark,
)


class _Prospect(NamedTuple):
    outlook: Outlook
    maximum: int
    """The bus maximum that it expects once Buses has resolved."""


def is_relevant(trace: Trace, outlook: Outlook, action: Action) -> bool:
    """Return whether the action is of use, and write why if it is not."""
    position, marks, it = outlook.position, [action_mark(action)], _prospect(trace, outlook)
    if not _IRRELEVANT.allow(trace, it, action, marks, seat=outlook.seat):
        return False
    needs_a_bus = _is_null(position, action, coming_bus_maximum(position))
    if needs_a_bus and not _is_null(position, action, it.maximum):
        _NEW_BUS.note(trace, marks, by_ruling=False, action=PHASE_NAMES[action])
    return True


def relevant_actions(trace: Trace, outlook: Outlook) -> list[Action]:
    """Return the actions of use, from the top, and write nothing."""
    it = _prospect(trace, outlook)
    return [action for action in ACTIONS if not _IRRELEVANT.against(trace, it, action)]


def _prospect(trace: Trace, outlook: Outlook) -> _Prospect:
    maximum = _expected_maximum if _NEW_BUS.is_on(trace) else coming_bus_maximum
    return _Prospect(outlook, maximum(outlook.position))


def _only(
    action: Action, test: Callable[[Outlook], object]
) -> Callable[[_Prospect, Action], object]:
    return lambda it, option: option == action and test(it.outlook)


def _has_most_buses(it: Outlook) -> bool:
    buses = {seat: company.buses for seat, company in it.position.companies.items()}
    return buses.pop(it.seat) - max(buses.values()) >= it.settings.bus_lead


def _have_automas_chosen_passengers(it: Outlook) -> bool:
    markers = sum(seat in it.automas for seat in it.position.on("passengers"))
    return markers >= it.settings.passenger_markers


def _reaches_a_station(it: Outlook) -> bool:
    return any(map(it.automa_lines_at, it.city.stations))


def _automas_stations(it: Outlook) -> list[str]:
    """Return the stations that automas reach and no human does."""
    return [at for at in it.city.stations if it.automa_lines_at(at) and not it.human_reaches(at)]


def _are_stations_stocked(it: Outlook) -> bool:
    waiting, each = it.position.passengers, it.settings.passengers_per_line
    stocked = [waiting.get(at, 0) >= each * it.automa_lines_at(at) for at in _automas_stations(it)]
    return bool(stocked) and all(stocked)


def _is_supply_spent(it: Outlook) -> bool:
    return supply(it.city, it.position) <= pieces_chosen(it.position, "passengers")


def _will_board_be_full(it: Outlook) -> bool:
    empty_spots = len(it.city.spots) - len(it.position.buildings)
    return pieces_chosen(it.position, "buildings") >= empty_spots


def _will_markers_run_out(it: Outlook) -> bool:
    position = it.position

    def may_keep_markers(seat: str) -> bool:
        # The automa itself is about to spend one.
        return position.companies[seat].markers > max(markers_owed(position, seat), seat == it.seat)

    return sum(map(may_keep_markers, position.colours)) <= 1


def _is_null(position: BusPosition, action: Action, maximum: int) -> bool:
    """Return whether the action's next slot would do nothing at that bus maximum."""
    slot = len(position.on(action))
    return action in BY_BUS_MAXIMUM and not slot_worth(position, action, slot, maximum)


def _expected_maximum(position: BusPosition) -> int:
    maximum = position.bus_maximum
    leaders = [seat for seat, company in position.companies.items() if company.buses == maximum]
    could_rise = maximum < MOST_BUSES and any(is_choosing(position, seat) for seat in leaders)
    return maximum + 1 if could_rise and not position.on("bus") else coming_bus_maximum(position)


RELEVANCE = Decision("no-use", "Actions of no use", source="Irrelevant Options")

_IRRELEVANT = Vetoes[_Prospect, Action](
    RELEVANCE,
    "action",
    "It leaves out:",
    Veto(
        "taken",
        "Any action that is full.",
        lambda it, action: not is_free(it.outlook.position, action),
        says="Not {option}: it is taken",
        fixed="The base rules forbid a full action.",
    ),
    Veto(
        "null-slot",
        "Any action whose next slot would do nothing.",
        lambda it, action: _is_null(it.outlook.position, action, it.maximum),
        says="Not {option}: its next slot would do nothing",
    ),
    Veto(
        "null-line",
        "Line Expansion, if its next slot would do nothing at today’s bus maximum.",
        _only("line", lambda it: _is_null(it.position, "line", it.position.bus_maximum)),
        says="Not {option}: its next slot would do nothing, since it resolves before any new bus "
        "arrives",
        ruling="A new bus cannot help Line Expansion, which resolves first.",
    ),
    Veto(
        "no-street",
        "Line Expansion, if it can lay no street.",
        _only("line", lambda it: not legal_streets(it.city, it.position, it.seat)),
        says="Not {option}: {seat:cap} can lay no street",
        ruling="This too is an action that does nothing.",
    ),
    Veto(
        "most-buses",
        "Buses, if it has at least {bus_lead} more than every other seat.",
        _only("bus", _has_most_buses),
        says="Not {option}: {seat:cap} already has more buses than anyone else",
    ),
    Veto(
        "no-bus",
        "Buses, if all five of its buses are in service.",
        _only("bus", lambda it: it.position.companies[it.seat].buses >= MOST_BUSES),
        says="Not {option}: all of {seat:cap}’s buses are in service",
        ruling="This too is an action that does nothing.",
    ),
    Veto(
        "automa-on-passengers",
        "Passengers, if the automas have {passenger_markers:#marker} there.",
        _only("passengers", _have_automas_chosen_passengers),
        says="Not {option}: {passenger_markers:?an automa has a marker|automas have enough} "
        "there already",
    ),
    Veto(
        "no-station",
        "Passengers, if no automa reaches a train station.",
        _only("passengers", lambda it: not _reaches_a_station(it)),
        says="Not {option}: no automa reaches a train station",
    ),
    Veto(
        "humans-at-stations",
        "Passengers, if humans reach every station.",
        _only("passengers", lambda it: all(map(it.human_reaches, it.city.stations))),
        says="Not {option}: humans reach every train station",
    ),
    Veto(
        "shared-stations",
        "Passengers, if humans share every station that automas reach.",
        _only("passengers", lambda it: _reaches_a_station(it) and not _automas_stations(it)),
        says="Not {option}: a human reaches every train station that an automa does",
        ruling="This holds even if the other station has no line at all.",
    ),
    Veto(
        "stations-stocked",
        "Passengers, if each station that only automas reach has "
        "{passengers_per_line:#passenger} for every line.",
        _only("passengers", _are_stations_stocked),
        says="Not {option}: each station that only automas reach has "
        "{passengers_per_line:#passenger} for every line there",
    ),
    Veto(
        "no-supply",
        "Passengers, if the supply is empty or the markers already there will empty it.",
        _only("passengers", _is_supply_spent),
        says="Not {option}: no passenger would be left in the supply",
        ruling="This too is an action that does nothing.",
    ),
    Veto(
        "second-vroom",
        "Vroom, if it has {vroom_markers:#marker} there.",
        _only(
            "vroom", lambda it: it.position.on("vroom").count(it.seat) >= it.settings.vroom_markers
        ),
        says="Not {option}: {seat:cap} has {vroom_markers:?a marker|enough markers} there already",
    ),
    Veto(
        "board-full",
        "Starting Player, if the Buildings already chosen will fill the board.",
        _only("start", _will_board_be_full),
        says="Not {option}: the game ends this round, as the Buildings already chosen fill every "
        "spot",
        ruling="The game is then sure to end this round.",
    ),
    Veto(
        "markers-run-out",
        "Starting Player, if at most one seat can keep an action marker.",
        _only("start", _will_markers_run_out),
        says="Not {option}: the game ends this round, as at most one seat will have action markers "
        "left",
        ruling="The game is then sure to end. The two markers that each seat must place count, and "
        "so does the one being placed.",
    ),
    option_name=PHASE_NAMES.__getitem__,
    vocabulary=Vocabulary(
        *about(ACTION_WORDS, lambda it, action: (it.outlook, action)), noun="an action"
    ),
)

_NEW_BUS = Rule(
    RELEVANCE,
    "new-bus",
    "While Buses is free, it expects the bus maximum to rise by one.",
    says="The next slot of {action} is of use only because it expects the bus maximum to rise",
    ruling="The maximum must be below five, and a seat that has it must still be choosing. Once "
    "Buses is taken, it goes by the real result.",
    fixed="",
)
