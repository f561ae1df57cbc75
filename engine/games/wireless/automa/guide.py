"""The steps that the player carries out by the rule, when the app does not know the components."""

from engine.core.rule_sheet import Decision, RefereeRule, Rule, Trace
from engine.core.rule_sheet.clause import OURS
from engine.games.wireless import facts
from engine.games.wireless.automa import reward, sending
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import Discard, Follow
from engine.games.wireless.position import BonusDue, DiscardDue, GainDue, RewardDue
from engine.games.wireless.terms import location_mark

WAYS = Decision("way", "Ways to play", source=OURS)
# `rules.setup.way_to_play` applies it.
RefereeRule(
    WAYS,
    "choice",
    "If the sheet knows the Locations and the automa’s board, that board stays in the box. If not, "
    "the app is a guide to the real one. The rules are the same in every way.",
    house_rules=["way_to_play"],
)
_BY_HAND = Rule(
    WAYS,
    "guide",
    "As a guide, the app draws its tiles and keeps its stations, Credits and link. You carry out "
    "by the rule whatever depends on a printed component.",
    says="The app is only a guide in this game, so the real components decide",
)
_WHY = {
    "starting group": "It gets the {bonus} of the starting group that you left.",
    "difficulty": "The harder game starts it with more Technology tiles.",
    "funding": "Funding brings a Tycoon, whose level follows its number of active Tycoons.",
    "location": "It has reached a Location whose bonus is a {bonus}.",
}


def why_gained(trace: Trace, due: GainDue) -> None:
    trace.sum_up(_WHY[due.origin], bonus=due.bonus.title())


def follow(
    trace: Trace, outlook: Outlook, due: RewardDue | DiscardDue | GainDue | BonusDue
) -> Follow | Discard:
    _BY_HAND.note(trace, [location_mark(due.location)] if due.location else [])
    match due:
        case DiscardDue():
            last = outlook.sheet.number(facts.LAST_LINK)
            return sending.discard(trace, outlook, due.location, last_link=last)
        case RewardDue():
            has_bonus = outlook.sheet.value(facts.bonus(due.location)) != facts.NO_BONUS
            gains = reward.gains_bonus(trace, outlook, has_bonus)
            trace.sum_up("A new station brings Signals from the track with its reward icon.")
            return Follow(seat=outlook.seat, bonus=gains)
        case GainDue():
            why_gained(trace, due)
        case BonusDue():
            trace.sum_up("It gains the bonus of each Location that it has reached.")
    return Follow(seat=outlook.seat)
