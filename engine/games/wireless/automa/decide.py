"""The rule sheet, and which of its decisions is due."""

from engine.core.rule_sheet import RuleSheet, Trace
from engine.core.variant import is_added
from engine.games.wireless.automa import (
    action_tiles,
    bonuses,
    columns,
    guide,
    installation,
    reward,
    sending,
    starting,
    tycoons,
)
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.automa.situations import SITUATIONS
from engine.games.wireless.moves import Forgo, Gain, WirelessMove
from engine.games.wireless.position import BonusDue, DiscardDue, GainDue, RewardDue, StationDue
from engine.games.wireless.rules import flow, setup

RULE_SHEET = RuleSheet(
    credit="From a text that names neither its game nor its author. The wording is ours.",
    introduction=[
        "The automa plays against one human, whose turns follow the base rules. Acting costs it "
        "neither money nor Action tiles, and it never takes Supply. Its stations go only on the 14 "
        "numbered Locations, adjacent or not. Its board keeps Technology and Tycoon tiles, which "
        "earn it Patents.",
        "We have neither the base rules nor the components, so these rules never say what is "
        "printed on one. You teach the app such facts once, or it leaves them to you as a "
        "guide.",
    ],
    decisions=[
        setup.SETUP,
        setup.DIFFICULTY,
        starting.STARTING,
        action_tiles.ACTION_TILE,
        installation.INSTALLATION,
        reward.REWARD,
        sending.SENDING,
        tycoons.FUNDING,
        bonuses.BONUS,
        tycoons.TYCOON,
        columns.COLUMN,
        flow.ENDING,
        guide.WAYS,
    ],
    situations=SITUATIONS,
)

_WHY_LOST = {
    "nations-full": "Its Nations column has no room for another Flag.",
    "second-by-sheet": "It has already had this Location’s {bonus}.",
    "no-flag": "It has used all its Flags.",
    "contracts-full": "Its Contracts column has no room for another.",
    "no-technology": "No {bonus} tile is left to draw.",
    "full": "The column for this {bonus} is full.",
}


def decide(trace: Trace, outlook: Outlook) -> WirelessMove:
    trace.outlook = outlook
    due = outlook.position.next_due
    if isinstance(due, GainDue) and due.origin == "starting group":
        starting.settle_doubts(trace, outlook)
    match due:
        case BonusDue():
            return guide.follow(trace, outlook, due)
        case RewardDue() | DiscardDue() | GainDue() if outlook.position.is_guide:
            return guide.follow(trace, outlook, due)
        case StationDue():
            return starting.starting_station(trace, outlook, due.side)
        case RewardDue():
            return reward.reward(trace, outlook, due.location)
        case DiscardDue():
            return sending.arrive(trace, outlook, due.location)
        case GainDue():
            if gain := _gain(trace, outlook, due):
                guide.why_gained(trace, due)
                return gain
            trace.sum_up(_why_lost(trace), bonus=due.bonus.title())
            return Forgo(seat=outlook.seat, bonus=due.bonus)
    return action_tiles.take_turn(trace, outlook)


def _why_lost(trace: Trace) -> str:
    last = trace.reasons[-1].clause
    clause = RULE_SHEET.clauses.get(last)
    if is_added(last) or clause is tycoons.LEVEL or (clause and not clause.is_on(trace)):
        return "Its variant gives it no {bonus} here."
    ground = last.rpartition(".")[2]
    return _WHY_LOST.get(ground, "The rules name no Tycoon that it can take, and you gave it none.")


def _gain(trace: Trace, outlook: Outlook, due: GainDue) -> Gain | None:
    match due.origin, due.bonus:
        case "starting group", "technology" | "super technology" | "tycoon":
            return starting.starting_tile(trace, outlook, due.bonus)
        case "funding", "tycoon":
            return tycoons.funded_tycoon(trace, outlook)
    return bonuses.gain(trace, outlook, due)
