"""The steps that the player carries out by the rule, when the app does not know the components."""

from engine.core.rule_sheet import Ask, Decision, RefereeRule, Rule, Trace
from engine.core.rule_sheet.clause import OURS
from engine.core.rule_sheet.retelling import is_changed, is_skipped
from engine.games.wireless import facts
from engine.games.wireless.automa import bonuses, reward, sending, starting, tycoons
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
    house_rules=[
        "short_track",
        "neutral_signals",
        "starting_signals",
        "own_piece_signals",
        "occupied_signals",
        "empty_signals",
        "bonus_tycoon_level",
    ],
    fixed="It says what the app does, and is no rule of the automa.",
)
# `Outlook.counted` asks it.
Ask(WAYS, "count", "A guide asks you to count whatever else a variant’s choice depends on.")
_GIVEN_BY = {
    "starting group": starting.GROUP,
    "difficulty": bonuses.TECHNOLOGY,
    "funding": tycoons.TYCOON_DUE,
}
_WHY = {
    "starting group": "It gets the {bonus} of the starting group that you left.",
    "difficulty": "The harder game starts it with more Technology tiles.",
    "funding": "Funding brings a Tycoon, whose level follows its number of active Tycoons.",
    "location": "It has reached a Location whose bonus is a {bonus}.",
}


def why_gained(trace: Trace, due: GainDue) -> None:
    sentence = _WHY[due.origin]
    if due.origin == "funding" and is_changed(trace.settings, tycoons.LEVEL):
        sentence = "Funding brings a Tycoon, whose level follows its variant."
    trace.sum_up(sentence, bonus=due.bonus.title())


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
        case GainDue() if (rule := _GIVEN_BY.get(due.origin)) and is_skipped(trace, rule):
            trace.sum_up("Its variant gives it no {bonus} here.", bonus=due.bonus.title())
            return Follow(seat=outlook.seat, skipped=True)
        case BonusDue(is_along_arrow=True) if is_skipped(trace, sending.SIGNAL_BONUS):
            trace.sum_up("Its variant gives it no bonus for these Signals.")
            return Follow(seat=outlook.seat, skipped=True)
        case BonusDue() if is_changed(trace.settings, *bonuses.BONUS.clauses):
            trace.sum_up("Its variant says what it gains of the bonuses that it has reached.")
        case GainDue():
            why_gained(trace, due)
        case BonusDue():
            trace.sum_up("It gains the bonus of each Location that it has reached.")
    return Follow(seat=outlook.seat)
