"""Raising, or leaving an auction."""

import math
from collections.abc import Container
from itertools import takewhile

from engine.core.chance import FACES, Chance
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
from engine.games.indonesia.automa.grounds import taken
from engine.games.indonesia.automa.income import estimate
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import Pass, Raise
from engine.games.indonesia.position import Auction
from engine.games.indonesia.rules.mergers import challengers, under_auction
from engine.games.indonesia.settings import IndonesiaSettings

_SOURCE = "Phase 3: Mergers"


class Bidding:
    """An auction, as the automa to speak sees it."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.auction, self.merger = under_auction(outlook.position)
        self.income = 0
        """The estimate for the merged company, once it has been made."""

    def chance_of_leaving(self, dice: int) -> float:
        """Return how likely so many dice are to make it pass."""
        return 1 - (_leaves(self.outlook.settings).count(False) / FACES) ** max(dice, 0)

    def chance_of_giving_up(self, income: int) -> float:
        """Return how likely the price is to put it off a company with this income."""
        if income <= 0:
            return 1
        self.income, settings = income, self.outlook.settings
        return self.chance_of_leaving(_DICE.total(Trace(settings, Chance("")), self))

    def pass_if(self, condition: bool) -> Pass | None:
        return Pass(seat=self.outlook.seat) if condition else None

    @property
    def are_humans_out(self) -> bool:
        position = self.outlook.position
        return {self.auction.bidder, *challengers(position)}.isdisjoint(position.humans)

    @property
    def steps_raised(self) -> int:
        """The steps that humans have added since an automa last spoke."""
        return steps_raised_by(self.outlook.position.humans, self.auction, self.outlook.settings)

    @property
    def deeds(self) -> int:
        return len(self.merger.deeds)

    @property
    def is_safe(self) -> bool:
        position = self.outlook.position
        return all(position.players[seat].mergers < self.deeds for seat in position.humans)


def steps_raised_by(seats: Container[str], auction: Auction, settings: IndonesiaSettings) -> int:
    """Return the steps that these seats have added since any other spoke."""
    calls = auction.calls if settings.opening_bid_intimidates else auction.calls[1:]
    return sum(steps for _, steps in takewhile(lambda call: call[0] in seats, reversed(calls)))


def _leaves(settings: IndonesiaSettings) -> list[bool]:
    return [face >= settings.pass_from for face in range(1, FACES + 1)]


AUCTION = Decision("auction", "Bidding in an auction", source=_SOURCE)

_CALL = FirstThatApplies[Bidding, Raise | Pass](
    AUCTION,
    "call",
    "On its turn it does the first of these that applies.",
    Alternative(
        "collusion",
        "It passes if every human is out.",
        lambda trace, it: it.pass_if(it.are_humans_out),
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
        "It raises by one step: the number of goods or ships in both companies.",
        lambda trace, it: Raise(seat=it.outlook.seat, bid=it.auction.bid + it.auction.step),
        says="It raises by one step of {it.auction.step}",
    ),
)


_SUMMARIES = {
    "collusion": "It passes, because no human is left and automas do not bid each other up.",
    "intimidated": "It passes, because a human’s raise has scared all the automas off.",
    "intimidation": "A human’s raise of {it.steps_raised:#step} scares all the automas off.",
    "worthless": "It passes, because it expects the merged company to earn nothing.",
    "gives-up": "It passes: its dice find {it.auction.bid} too much for {it.income} a round.",
    "raise": "It raises, because it expects {it.income} a round and no die put it off.",
}


def raise_or_pass(trace: Trace, outlook: Outlook) -> Raise | Pass:
    it = Bidding(outlook)
    move = _CALL.decide(trace, it)
    case = "worthless" if _WORTHLESS.id in trace.decided else taken(trace, _CALL)
    trace.sum_up(_SUMMARIES[case], it=it)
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
_SCARE_ROLL = Roll(
    INTIMIDATION,
    "roll",
    "It rolls a die for each step of the raise.",
    says="Intimidation by a raise of {steps:#step}",
)
_SCARED = DiceTable[bool](
    INTIMIDATION,
    "outcome",
    "The highest die decides.",
    _leaves,
    {False: "the automas stay in", True: "every automa leaves the auction"},
    says="The highest die is {face}, so {result}",
    house_rules=["pass_from"],
)


def _is_intimidated(trace: Trace, it: Bidding) -> bool:
    if not _RAISED.holds(trace, it):
        return False
    dice = _SCARE_ROLL.roll(trace, it.steps_raised, steps=it.steps_raised)
    return _SCARED.look_up(trace, max(dice))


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
        "Divide the standing bid by the income, rounding up.",
        lambda it: math.ceil(it.auction.bid / it.income),
        says="It would take {amount:#round} to earn back the bid of {it.auction.bid}, so it takes "
        "{amount:#die|dice}",
    ),
    Term(
        "safe",
        "Take off {safe_dice} if every human’s Mergers level is below the company’s number of "
        "deeds.",
        lambda it: -it.outlook.settings.safe_dice if it.is_safe else 0,
        says="It drops {safe_dice:#die|dice}, since no human’s Mergers level reaches these "
        "{it.deeds} deeds",
        ruling="This stands as written: a human whose level equals that number could research, "
        "and then merge the company again.",
    ),
)
_NO_DICE = Condition[int](
    STAYING_IN,
    "no-dice",
    "With no die left, it stays in.",
    lambda dice: dice <= 0,
    says="With no die to roll, nothing can make it pass",
    ruling="Only a die can make it pass, so it raises if it can pay.",
)
_ROLL = Roll(STAYING_IN, "roll", "It rolls the dice.", says="Staying in the auction")
_PASSES = DiceTable[bool](
    STAYING_IN,
    "outcome",
    "The highest die decides.",
    _leaves,
    {False: "it stays in", True: "it passes"},
    says="The highest die is {face}, so {result}",
    house_rules=["pass_from"],
)


def _gives_up(trace: Trace, it: Bidding) -> bool:
    it.income = estimate(trace, it.outlook, it.merger)
    if _WORTHLESS.holds(trace, it.income):
        return True
    dice = _DICE.total(trace, it)
    return not _NO_DICE.holds(trace, dice) and _PASSES.look_up(trace, max(_ROLL.roll(trace, dice)))
