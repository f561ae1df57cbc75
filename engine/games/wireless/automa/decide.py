"""The rule sheet, and which of its decisions is due."""

from engine.core.rule_sheet import RuleSheet, Trace
from engine.games.wireless.automa import (
    action_tiles,
    bonuses,
    columns,
    installation,
    reward,
    sending,
    starting,
    tycoons,
)
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import Forgo, Gain, WirelessMove
from engine.games.wireless.position import DiscardDue, GainDue, RewardDue, StationDue
from engine.games.wireless.rules import flow, setup

RULE_SHEET = RuleSheet(
    credit="From a text that names neither its game nor its author. The wording is ours.",
    introduction=[
        "The automa plays against one human, whose turns follow the base rules. Acting costs it "
        "neither money nor Action tiles, and it never takes Supply. Its stations go only on the 14 "
        "numbered Locations, adjacent or not. Its board keeps Technology and Tycoon tiles, which "
        "earn it Patents.",
        "We have neither the base rules nor the components, so these rules never say what is "
        "printed on one. The app asks for such a fact when it first needs it, and keeps the "
        "answer.",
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
    ],
)


def decide(trace: Trace, outlook: Outlook) -> WirelessMove:
    match due := outlook.position.next_due:
        case StationDue():
            return starting.starting_station(trace, outlook, due.side)
        case RewardDue():
            return reward.reward(trace, outlook, due.location)
        case DiscardDue():
            return sending.arrive(trace, outlook, due.location)
        case GainDue():
            return _gain(trace, outlook, due) or Forgo(seat=outlook.seat, bonus=due.bonus)
    return action_tiles.take_turn(trace, outlook)


def _gain(trace: Trace, outlook: Outlook, due: GainDue) -> Gain | None:
    match due.origin, due.bonus:
        case "starting group", "technology" | "super technology" | "tycoon":
            return starting.starting_tile(trace, outlook, due.bonus)
        case "funding", "tycoon":
            return tycoons.funded_tycoon(trace, outlook)
    return bonuses.gain(trace, outlook, due)
