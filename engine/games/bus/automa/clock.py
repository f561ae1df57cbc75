"""The Clock: a die, modified by whose rides each outcome would allow."""

from engine.core.reasons import Row
from engine.core.rule_sheet import OURS, Condition, Decision, Roll, Rule, Sum, Trace, Working
from engine.core.words import capital, count
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.automa.vocabulary.situations import CLOCK_WORDS
from engine.games.bus.moves import AdvanceTime, StopTime
from engine.games.bus.rules.clock import stop_time
from engine.games.bus.rules.scoring import standings
from engine.games.bus.rules.vroom import expected_rides
from engine.games.bus.terms import Building

CLOCK = Decision("clock", "Clock", source="Action Execution: Clock")

_MODIFIERS = Condition[Outlook](
    CLOCK,
    "modifiers",
    "A high total lets time run. Each ride that Vroom would give, at most one for each bus, "
    "moves the total by {clock_per_ride}, towards what helps the automas and hinders the humans",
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
    "With time running, an automa’s rides are added and a human’s are taken off.",
    _COLUMNS,
    says="If time runs: {modifier:+}",
    fixed="",
)
_IF_STOPPED = Working(
    CLOCK,
    "time-stops",
    "With time stopped, an automa’s rides are taken off and a human’s are added.",
    _COLUMNS,
    says="If time stops: {modifier:+}",
    fixed="",
)
_OTHER_MODIFIERS = Sum[Outlook](
    CLOCK,
    "other-modifiers",
    "Nothing else modifies the die, unless it is listed here.",
    vocabulary=CLOCK_WORDS,
    source=OURS,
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
        "never": "Its variant does not let it take the last time stone here",
    },
    ruling="It does so even if it then loses. A house rule makes it look first.",
    house_rules=["last_stone_only_to_win"],
    fixed="",
)
_SUMMARIES = {
    "even": "Its roll of {face} calls for {choice}, and the rides make no difference.",
    "agreed": "Its roll of {face} calls for {choice}, which also gives the automas the better of "
    "the rides.",
    "despite": "Its roll of {face} calls for {choice}, although {other} would give the automas the "
    "better of the rides.",
    "outweighed": "{choice} gives the automas the better of the rides, which outweighs its roll of "
    "{face}.",
    "modified": "Its roll of {face}, modified by {modifier:+}, calls for {choice}.",
    "never": "Its variant does not stop time here, whatever it rolls.",
}


def decide_time(trace: Trace, outlook: Outlook) -> StopTime | AdvanceTime:
    position, limit = outlook.position, outlook.settings.stop_time_up_to
    for_rides = _modifier_for_rides(trace, outlook)
    modifier = for_rides + _OTHER_MODIFIERS.total(trace, outlook)
    (face,) = _ROLL.roll(trace)
    total = face + modifier
    stops = _STOPS.holds(trace, total - limit, face=face, modifier=modifier, total=total)
    if stops and position.stones <= 1 and not _takes_last_stone(trace, outlook):
        return AdvanceTime(seat=outlook.seat)
    counts_rides = all(c.is_on(trace) for c in (_MODIFIERS, _COUNTING, _IF_RUNNING, _IF_STOPPED))
    if not _STOPS.is_on(trace):
        case = "never"
    elif modifier != for_rides or not counts_rides:
        case = "modified"
    elif (face <= limit) != stops:
        case = "outweighed"
    else:
        case = "even" if not modifier else "agreed" if (modifier < 0) == stops else "despite"
    choice, other = ("stopping", "running") if stops else ("running", "stopping")
    trace.sum_up(_SUMMARIES[case], face=face, modifier=modifier, choice=choice, other=other)
    return StopTime(seat=outlook.seat) if stops else AdvanceTime(seat=outlook.seat)


def _modifier_for_rides(trace: Trace, outlook: Outlook) -> int:
    if not _MODIFIERS.holds(trace, outlook):
        return 0
    _COUNTING.holds(trace, outlook)
    each = outlook.settings.clock_per_ride
    running = _modifier(trace, outlook, _IF_RUNNING, outlook.destination, for_automa=each)
    return running + _modifier(
        trace, outlook, _IF_STOPPED, outlook.position.clock, for_automa=-each
    )


def _takes_last_stone(trace: Trace, outlook: Outlook) -> bool:
    """Return whether it does. If it does not, that is the summary of its move."""
    if not _LAST_STONE.is_on(trace):
        _LAST_STONE.note(trace, case="never", by_ruling=False)
        trace.sum_up("It would stop time, but it leaves the last time stone.")
        return False
    if not outlook.settings.last_stone_only_to_win:
        _LAST_STONE.note(trace, case="always")
        return True
    winner = standings(stop_time(outlook.position, outlook.seat).position)[0].seat
    takes = winner in outlook.automas
    _LAST_STONE.note(trace, case="wins" if takes else "loses", winner=winner)
    if not takes:
        trace.sum_up("It would stop time, but the last time stone would make a human win.")
    return takes


def _modifier(
    trace: Trace, outlook: Outlook, working: Working, clock: Building, for_automa: int
) -> int:
    if not working.is_on(trace):
        return 0
    rows, modifier, uses_up = [], 0, _COUNTING.is_on(trace)
    for seat, buildings in expected_rides(outlook.city, outlook.position, clock, uses_up=uses_up):
        change = len(buildings) * (for_automa if seat in outlook.automas else -for_automa)
        cells = (capital(seat), count(len(buildings), clock), f"{change:+}")
        rows.append(Row(cells=cells, marks=(*buildings,)))
        modifier += change
    working.show(trace, rows, modifier=modifier)
    return modifier
