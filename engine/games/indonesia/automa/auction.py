"""Raising, or leaving an auction."""

import math

from engine.core.chance import FACES
from engine.core.rule_sheet import (
    Alternative,
    Condition,
    Decision,
    DiceTable,
    FirstThatApplies,
    Roll,
    Sum,
    Term,
    Trace,
)
from engine.games.indonesia.automa.bidding import MOST_DICE, Bidding
from engine.games.indonesia.automa.grounds import by_rule
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.proposals import shutting_out
from engine.games.indonesia.automa.words import bids as words
from engine.games.indonesia.moves import Pass, Raise

_SOURCE = "Phase 3: Mergers"


def _leaving_from(lowest: int) -> list[bool]:
    return [face >= lowest for face in range(1, FACES + 1)]


def _bargain(trace: Trace, it: Bidding) -> Raise | None:
    it.tell_income(trace)
    is_cheap = it.usual_bid <= it.settings.bargain_rounds * it.income
    return it.raise_to(it.usual_bid if is_cheap else None)


AUCTION = Decision("auction", "Bidding in an auction", source=_SOURCE)

CALL = FirstThatApplies[Bidding, Raise | Pass](
    AUCTION,
    "call",
    "On its turn it does the first of these that applies.",
    Alternative(
        "collusion",
        "It passes if every human is out.",
        lambda trace, it: it.pass_if(not it.humans_in),
        says="Every human is out, and automas do not bid each other up",
        ruling="A human is out who has passed, may not take part, or is not the high bidder and "
        "cannot pay the next step.",
    ),
    Alternative(
        "intimidated",
        "It passes if the automas have been intimidated in this auction.",
        lambda trace, it: it.pass_if(it.auction.is_intimidated),
        says="The automas have been intimidated, so it passes too",
    ),
    Alternative(
        "intimidation",
        "It passes if a human’s raise intimidates them now (see Intimidation).",
        lambda trace, it: (
            Pass(seat=it.outlook.seat, intimidated=True) if _is_intimidated(trace, it) else None
        ),
    ),
    Alternative(
        "gives-up",
        "It passes if the price puts it off (see Staying in an auction).",
        lambda trace, it: it.pass_if(_gives_up(trace, it)),
    ),
    Alternative(
        "raise",
        "It raises by {raise_steps:#step}, as far as its cash allows. A step is the number of "
        "goods or ships in both companies.",
        lambda trace, it: it.raise_to(it.usual_bid),
        says="It raises by {it.steps:#step} of {it.auction.step}",
        fixed="If it does not pass, it must raise.",
    ),
    spares=[
        Alternative(
            "bargain",
            "It raises without a roll if it then bids at most {bargain_rounds:#round} of income.",
            _bargain,
            says="{result.bid} is at most {bargain_rounds:#round} of that income, so it raises",
            otherwise="Its next bid is more than {bargain_rounds:#round} of that income",
        ),
        Alternative(
            "shut-out",
            "It raises to the lowest bid that no human could top, if it can pay that.",
            lambda trace, it: it.raise_to(shutting_out(it.outlook, it.merger)),
            says="No human could top {result.bid}, so it bids that",
        ),
        Alternative(
            "always-raise",
            "It raises without a roll.",
            lambda trace, it: it.raise_to(it.usual_bid),
            says="It raises without a roll",
        ),
        Alternative(
            "always-pass",
            "It passes without a roll.",
            lambda trace, it: it.pass_if(True),
            says="It passes without a roll",
        ),
    ],
    house_rules=["bargain_rounds"],
)


_SUMMARIES = {
    "collusion": "It passes, because no human is left and automas do not bid each other up.",
    "intimidated": "It passes, because a human’s raise has scared all the automas off.",
    "intimidation": "A human’s raise of {it.steps_raised:#step} scares all the automas off.",
    "gives-up": "It passes: its dice find {it.auction.bid} too much for {it.income} a round.",
    "raise": "It raises, because it expects {it.income} a round and no die put it off.",
}


def raise_or_pass(trace: Trace, outlook: Outlook) -> Raise | Pass:
    it = Bidding(outlook)
    move = CALL.decide(trace, it)
    clause = CALL.taken(trace)
    if _WORTHLESS.id in trace.decided:
        sentence = "It passes, because it expects the merged company to earn nothing."
    elif clause.name == "raise" and _DICE.id not in trace.reached:
        sentence = "It raises, because none of its rules makes it pass."
    else:
        quoting = "It raises {why}." if isinstance(move, Raise) else "It passes {why}."
        sentence = _SUMMARIES.get(clause.name, quoting)
    trace.sum_up(sentence, it=it, why=by_rule(trace, clause))
    return move


INTIMIDATION = Decision("intimidation", "Intimidation", source=_SOURCE)

_RAISED = Condition[Bidding](
    INTIMIDATION,
    "raised",
    "A human’s raise may scare all automas off.",
    lambda it: it.steps_raised,
    says="A human’s raise may scare the automas off: one roll for them all, a die for each step",
    ruling="The first automa to speak rolls for all. It counts the steps that humans have added "
    "since an automa last spoke: one for the smallest raise, and those of an opening bid above the "
    "nominal value. A house rule leaves the opening bid out.",
    house_rules=["opening_bid_intimidates"],
)
_MORE_DICE = Sum[Bidding](
    INTIMIDATION,
    "dice",
    "It takes a die for each step of the raise, with any changes that are listed here.",
    vocabulary=words.AUCTION,
)
_SCARE_ROLL = Roll(
    INTIMIDATION,
    "roll",
    "It rolls them. With no die, nothing happens.",
    says="Intimidation by a raise of {steps:#step}",
)
SCARED = DiceTable[bool](
    INTIMIDATION,
    "outcome",
    "The highest die decides.",
    lambda rules: _leaving_from(rules.intimidated_from),
    {False: "the automas stay in", True: "every automa leaves the auction"},
    says="The highest die is {face}, so {result}",
    weights=(),
    house_rules=["intimidated_from"],
)


def intimidation_dice(trace: Trace, it: Bidding) -> int:
    if not _RAISED.holds(trace, it):
        return 0
    return max(0, it.steps_raised + min(_MORE_DICE.total(trace, it), MOST_DICE))


def _is_intimidated(trace: Trace, it: Bidding) -> bool:
    if not (dice := intimidation_dice(trace, it)):
        return False
    return SCARED.look_up(trace, max(_SCARE_ROLL.roll(trace, dice, steps=it.steps_raised)))


STAYING_IN = Decision("staying-in", "Staying in an auction", source=_SOURCE)

_WORTHLESS = Condition[int](
    STAYING_IN,
    "no-income",
    "If it expects no income from the company, it passes.",
    lambda income: income <= 0,
    says="That is worth no bid, so it passes",
    ruling="The text would divide by zero.",
)
_DICE = Sum[Bidding](
    STAYING_IN,
    "dice",
    "It counts its dice.",
    Term(
        "price",
        "Divide the standing bid by the income of {rounds_per_die:#round}, rounding up.",
        lambda it: math.ceil(it.rounds / it.settings.rounds_per_die),
        says="It would take {it.rounds:#round} to earn back the bid of {it.auction.bid}, so it "
        "takes {amount:#die|dice}",
    ),
    Term(
        "safe",
        "Take off {safe_dice} if every human’s Mergers level is below the company’s number of "
        "deeds.",
        lambda it: -it.settings.safe_dice if it.is_safe else 0,
        says="It drops {safe_dice:#die|dice}, since no human’s Mergers level reaches "
        "{it.safe_below}",
        ruling="This stands as written: a human whose level equals that number could research, "
        "and then merge the company again. A house rule asks for one level less.",
        house_rules=["safe_after_research"],
    ),
    vocabulary=words.AUCTION,
)
_NO_DICE = Condition[int](
    STAYING_IN,
    "no-dice",
    "With no die left, it stays in.",
    lambda dice: dice <= 0,
    says="With no die to roll, nothing can make it pass",
    ruling="Only a die can make it pass, so it raises if it can pay.",
    fixed="Without a die, there is no highest one to decide.",
)
_ROLL = Roll(
    STAYING_IN,
    "roll",
    f"It rolls the dice, but at most {MOST_DICE}.",
    says="Staying in the auction",
)
PASSES = DiceTable[bool](
    STAYING_IN,
    "outcome",
    "The highest die decides.",
    lambda rules: _leaving_from(rules.gives_up_from),
    {False: "it stays in", True: "it passes"},
    says="The highest die is {face}, so {result}",
    weights=(),
    house_rules=["gives_up_from"],
)


def price_dice(trace: Trace, it: Bidding) -> int | None:
    """Return the dice that it rolls against the price, or None if it passes without any."""
    it.tell_income(trace)
    if _WORTHLESS.holds(trace, it.income):
        return None
    return max(0, min(_DICE.total(trace, it), MOST_DICE))


def _gives_up(trace: Trace, it: Bidding) -> bool:
    if (dice := price_dice(trace, it)) is None:
        return True
    return not _NO_DICE.holds(trace, dice) and PASSES.look_up(trace, max(_ROLL.roll(trace, dice)))
