"""The Clock: a die, modified by whose rides each outcome would allow."""

from engine.core.reasons import Row
from engine.core.rule_sheet import Condition, Decision, Roll, Rule, Trace, Working
from engine.core.words import capital, count
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.moves import AdvanceTime, StopTime
from engine.games.bus.rules.clock import stop_time
from engine.games.bus.rules.scoring import standings
from engine.games.bus.rules.vroom import expected_rides
from engine.games.bus.terms import Building

CLOCK = Decision("clock", "Clock", source="Action Execution: Clock")

_MODIFIERS = Condition[Outlook](
    CLOCK,
    "modifiers",
    "A high total lets time run. Each ride that Vroom would give moves the total by "
    "{clock_per_ride}, towards what helps the automas and hinders the humans",
    lambda it: it.position.on("vroom"),
    otherwise="Nobody has chosen Vroom, so no ride modifies the die",
)
_COUNTING = Condition[Outlook](
    CLOCK,
    "counting-rides",
    "Each Vroom marker uses up passengers and buildings, first those that the fewest later "
    "markers reach",
    lambda it: len(it.position.on("vroom")) > 1,
    ruling="Passengers are used up as buildings are, and the westernmost goes first in a tie.",
)
_COLUMNS = ("Vroom", "Would fill", "Modifier")
_IF_RUNNING = Working(
    CLOCK,
    "time-runs",
    "A marker gives at most one ride for each bus. With time running, an automa’s rides are added "
    "and a human’s are taken off.",
    _COLUMNS,
    says="If time runs: {modifier:+}",
)
_IF_STOPPED = Working(
    CLOCK,
    "time-stops",
    "With time stopped, an automa’s rides are taken off and a human’s are added.",
    _COLUMNS,
    says="If time stops: {modifier:+}",
)
_ROLL = Roll(CLOCK, "roll", "It rolls one die.", says="Whether to stop time")
_STOPS = Condition[int](
    CLOCK,
    "total",
    "A total of {stop_time_up_to} or less stops time.",
    lambda over_the_limit: over_the_limit <= 0,
    says="{face} modified by {modifier:+} makes {total}, and {stop_time_up_to} or less stops time",
    otherwise="{face} modified by {modifier:+} makes {total}, and more than {stop_time_up_to} lets "
    "time run",
)
_LAST_STONE = Rule(
    CLOCK,
    "last-stone",
    "It may take the last time stone, which ends the game.",
    says={
        "always": "It takes the last time stone and ends the game, whoever then wins",
        "wins": "House rule: the last time stone would make {winner:cap} win, an automa, so it "
        "takes the stone",
        "loses": "House rule: the last time stone would make {winner:cap} win, a human, so it lets "
        "time run",
    },
    ruling="It does so even if it then loses. A house rule makes it look first.",
    house_rules=["last_stone_only_to_win"],
)
_SUMMARIES = {
    "even": "Its roll of {face} calls for {choice}, and the rides make no difference.",
    "agreed": "Its roll of {face} calls for {choice}, which also gives the automas the better of "
    "the rides.",
    "despite": "Its roll of {face} calls for {choice}, although {other} would give the automas the "
    "better of the rides.",
    "outweighed": "{choice} gives the automas the better of the rides, which outweighs its roll of "
    "{face}.",
}


def decide_time(trace: Trace, outlook: Outlook) -> StopTime | AdvanceTime:
    position, each, modifier = outlook.position, outlook.settings.clock_per_ride, 0
    if _MODIFIERS.holds(trace, outlook):
        _COUNTING.holds(trace, outlook)
        modifier += _modifier(trace, outlook, _IF_RUNNING, outlook.destination, for_automa=each)
        modifier += _modifier(trace, outlook, _IF_STOPPED, position.clock, for_automa=-each)
    (face,) = _ROLL.roll(trace)
    total = face + modifier
    over = total - outlook.settings.stop_time_up_to
    stops = _STOPS.holds(trace, over, face=face, modifier=modifier, total=total)
    if stops and position.stones <= 1 and not _takes_last_stone(trace, outlook):
        stops = False
        trace.sum_up("It would stop time, but the last time stone would make a human win.")
    else:
        by_die_alone = face <= outlook.settings.stop_time_up_to
        choice, other = ("stopping", "running") if stops else ("running", "stopping")
        if by_die_alone != stops:
            case = "outweighed"
        else:
            case = "even" if not modifier else "agreed" if (modifier < 0) == stops else "despite"
        trace.sum_up(_SUMMARIES[case], face=face, choice=choice, other=other)
    return StopTime(seat=outlook.seat) if stops else AdvanceTime(seat=outlook.seat)


def _takes_last_stone(trace: Trace, outlook: Outlook) -> bool:
    if not outlook.settings.last_stone_only_to_win:
        _LAST_STONE.note(trace, case="always")
        return True
    winner = standings(stop_time(outlook.position, outlook.seat).position)[0].seat
    takes = winner in outlook.automas
    _LAST_STONE.note(trace, case="wins" if takes else "loses", winner=winner)
    return takes


def _modifier(
    trace: Trace, outlook: Outlook, working: Working, clock: Building, for_automa: int
) -> int:
    rows, modifier = [], 0
    for seat, buildings in expected_rides(outlook.city, outlook.position, clock):
        change = len(buildings) * (for_automa if seat in outlook.automas else -for_automa)
        cells = (capital(seat), count(len(buildings), clock), f"{change:+}")
        rows.append(Row(cells=cells, marks=(*buildings,)))
        modifier += change
    working.show(trace, rows, modifier=modifier)
    return modifier
