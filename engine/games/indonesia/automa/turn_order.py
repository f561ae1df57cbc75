"""The bid for turn order."""

from typing import NamedTuple

from engine.core.rule_sheet import Condition, Decision, Roll, Rule, Sum, Term, Trace
from engine.games.indonesia.automa.bid_bonuses import Bidder, bonuses
from engine.games.indonesia.automa.bidding import MOST_DICE
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.bids import TURN_ORDER
from engine.games.indonesia.moves import Bid
from engine.games.indonesia.rules.turn_order import legal_amounts, multiplied, ranking

_SOURCE = "Phase 2: Bid Turn Order"


def bid(trace: Trace, outlook: Outlook) -> Bid:
    position, bidder = outlook.position, Bidder(outlook)
    human_bids = [paid for seat, paid in position.bids.items() if seat in position.humans]
    if human_bids and _BASE.is_on(trace):
        wish = _answering(trace, bidder, max(human_bids))
    else:
        wish = _rolled(trace, bidder)
    amount = _final(trace, outlook, wish)
    sentence = _summary(trace, outlook, wish, amount)
    trace.sum_up(sentence, wish=wish, amount=amount, highest=max(human_bids, default=0))
    return Bid(seat=outlook.seat, amount=amount)


def _summary(trace: Trace, outlook: Outlook, wish: int, amount: int) -> str:
    if amount > max(wish, 0):
        if _LEAST.id not in trace.reached:
            return "It bids last, and {amount} gets it ahead of a human."
        return "It bids last, and {amount} just gets it ahead of a human."
    if amount < min(wish, outlook.player.cash):
        return "It bids last, and {amount} is enough for the place that its dice would win."
    if amount < wish:
        return "Its dice gave {wish}, which is more than its cash, so it bids {amount}."
    if {_ROLLED_HALVING.id, _ANSWER_HALVING.id}.intersection(trace.decided):
        return "It bids only {amount}, because its multiplier is higher than any human’s."
    if _CHANGE.id in trace.reached:
        return "It starts from a human’s bid of {highest}, and a die takes that to {amount}."
    if _BASE.id in trace.reached:
        return "It matches a human’s bid of {highest}."
    if not _BASE.is_on(trace):
        return "It bids what its dice come to: {amount}."
    return "No human has bid yet, so it bids what its dice come to: {amount}."


def _halving(decision: Decision, divisor: str) -> Condition[Bidder]:
    return Condition(
        decision,
        "halving",
        f"It divides that by {{{divisor}}} for each step by which it leads every human on the bid "
        "track.",
        lambda it: it.lead > 0,
        says="It leads every human by {it.lead:#level} on the bid track, and divides by {divisor} "
        "for each level, which leaves {halved}",
        ruling="A step is a level above the best human’s. It rounds down.",
    )


def _halved(
    trace: Trace, halving: Condition[Bidder], bidder: Bidder, amount: int, divisor: int
) -> int:
    halved: int = amount // divisor ** max(bidder.lead, 0)
    return halved if halving.holds(trace, bidder, halved=halved, divisor=divisor) else amount


ROLLED_BID = Decision(
    "rolled-bid",
    "Turn order, before any human has bid",
    source=_SOURCE,
    readings=["Sixes and ones on the extra dice set off nothing more."],
)
_DICE = Sum[Bidder](
    ROLLED_BID,
    "dice",
    "It counts its dice.",
    Term(
        "base",
        "Take {bid_dice}.",
        lambda it: it.settings.bid_dice,
        says="It takes {amount:#die|dice} for any bid",
    ),
    Term(
        "era-b",
        "Add {era_b_dice} in era B.",
        lambda it: it.settings.era_b_dice if it.era == "B" else 0,
        says="It adds {amount:#die|dice} in era B",
    ),
    Term(
        "era-c",
        "Add {era_c_dice} in era C.",
        lambda it: it.settings.era_c_dice if it.era == "C" else 0,
        says="It adds {amount:#die|dice} in era C",
    ),
    *bonuses("shipping_deed_dice", "production_deed_dice"),
    vocabulary=TURN_ORDER,
)
_ROLL = Roll(ROLLED_BID, "roll", f"It rolls them, but at most {MOST_DICE}.", says="Turn-order bid")
_SIXES = Roll(
    ROLLED_BID,
    "sixes",
    "With more sixes than ones, it rolls as many extra dice as the difference.",
    says="Extra dice for having more sixes than ones",
    fixed="",
)
_ONES = Condition[int](
    ROLLED_BID,
    "ones",
    "With more ones than sixes, it loses as many of its highest dice as the difference.",
    lambda surplus_ones: surplus_ones > 0,
    says="With more ones than sixes, it loses {it:#die|dice}, the highest",
)
_TOTAL = Rule(
    ROLLED_BID,
    "total",
    "It adds up the dice.",
    says={
        "several": "Its bid is the sum of the dice: {dice} = {total}",
        "few": "Its bid is the sum of the dice: {total}",
    },
    fixed="Without it there is no bid. To bid nothing, switch its dice off.",
)
_ROLLED_HALVING = _halving(ROLLED_BID, "rolled_bid_divisor")


def _rolled(trace: Trace, bidder: Bidder) -> int:
    dice = sorted(_ROLL.roll(trace, min(_DICE.total(trace, bidder), MOST_DICE)))
    difference = dice.count(6) - dice.count(1)
    if difference > 0 and _SIXES.is_on(trace):
        dice += _SIXES.roll(trace, difference)
    if _ONES.holds(trace, -difference):
        dice = dice[:difference]
    case = "several" if len(dice) > 1 else "few"
    _TOTAL.note(trace, case=case, dice=" + ".join(map(str, dice)), total=sum(dice))
    return _halved(trace, _ROLLED_HALVING, bidder, sum(dice), bidder.settings.rolled_bid_divisor)


ANSWERING_BID = Decision(
    "answering-bid",
    "Turn order, once a human has bid",
    source=_SOURCE,
    readings=["Both bonuses need a free slot here too."],
)
_BASE = Rule(
    ANSWERING_BID,
    "base",
    "It starts from the highest bid of a human, instead of rolling as if none had bid.",
    says="It starts from the most cash that a human has bid: {highest}",
    ruling="That is the cash paid, before any multiplier.",
    fixed="",
)
_ANSWER_HALVING = _halving(ANSWERING_BID, "answering_bid_divisor")
_CHANGE = Roll(
    ANSWERING_BID, "roll", "It rolls {answering_dice:#die|dice}.", says="Change to the human’s bid"
)
_PIPS = Sum[Bidder](
    ANSWERING_BID,
    "bonus",
    "It may add to the number rolled. The result is at least 0.",
    *bonuses("shipping_deed_pips", "production_deed_pips"),
    vocabulary=TURN_ORDER,
)
_RISES = Condition[int](
    ANSWERING_BID,
    "direction",
    "If the result is above {bid_falls_up_to}, it adds the result to the bid. Otherwise it takes "
    "the result off.",
    lambda over_the_limit: over_the_limit > 0,
    says="{change} is above {bid_falls_up_to}, so it is added: {base} + {change} = {higher}",
    otherwise="{change} is not above {bid_falls_up_to}, so it is taken off: {base} − {change} = "
    "{lower}",
)


def _answering(trace: Trace, bidder: Bidder, highest: int) -> int:
    _BASE.note(trace, highest=highest)
    base = _halved(trace, _ANSWER_HALVING, bidder, highest, bidder.settings.answering_bid_divisor)
    if not _RISES.is_on(trace):
        return base
    rolled = sum(_CHANGE.roll(trace, bidder.settings.answering_dice))
    change = max(0, rolled + _PIPS.total(trace, bidder))
    higher, lower, over = base + change, base - change, change - bidder.settings.bid_falls_up_to
    rises = _RISES.holds(trace, over, base=base, change=change, higher=higher, lower=lower)
    return higher if rises else lower


class _Offer(NamedTuple):
    outlook: Outlook
    amount: int

    @property
    def most(self) -> int:
        return legal_amounts(self.outlook.position)[-1]

    @property
    def worth(self) -> int:
        return multiplied(self.outlook.position, self.outlook.seat, self.amount)

    @property
    def is_level_with_human(self) -> bool:
        position = self.outlook.position
        return any(s in position.humans and worth == self.worth for s, worth in ranking(position))


FINAL_BID = Decision("final-bid", "Turn order, the amount paid", source=_SOURCE)
_OUT_OF_BOUNDS = Condition[_Offer](
    FINAL_BID,
    "bounds",
    "A bid lies between 0 and its cash.",
    lambda it: not 0 <= it.amount <= it.most,
    says="A bid lies between 0 and its cash, so it becomes {nearest}",
    ruling="A result beyond either becomes the nearest legal bid.",
    fixed="It is a base rule.",
)
_LEVEL = Condition[_Offer](
    FINAL_BID,
    "level",
    "If it is the last to bid, and its multiplied bid equals a human’s, it adds "
    "{level_bid_raise}, as far as its cash allows.",
    lambda it: it.is_level_with_human and it.amount < it.most,
    says="Bidding last and level with a human, it goes up to {raised}",
)
_LEAST = Rule(
    FINAL_BID,
    "least",
    "If it is the last to bid, it then pays the least that keeps its place.",
    says="Bidding last, it pays the least that keeps its place: {least}",
    ruling="Multiplied bids give the places, after that raise. For last place it pays 0.",
    fixed="",
)


def _final(trace: Trace, outlook: Outlook, amount: int) -> int:
    position, offer = outlook.position, _Offer(outlook, amount)
    nearest = min(max(amount, 0), offer.most)
    if _OUT_OF_BOUNDS.holds(trace, offer, nearest=nearest):
        offer = _Offer(outlook, nearest)
    if len(position.bids) != len(position.order) - 1:
        return offer.amount
    raised = min(offer.amount + outlook.settings.level_bid_raise, offer.most)
    if _LEVEL.holds(trace, offer, raised=raised):
        offer = _Offer(outlook, raised)
    if not _LEAST.is_on(trace):
        return offer.amount
    beaten = [worth for _, worth in ranking(position) if worth < offer.worth]
    least = max(beaten) // outlook.player.multiplier + 1 if beaten else 0
    _LEAST.note(trace, least=least)
    return least
