"""Words for the sums of a bid, for turn order or in an auction."""

from engine.core.rule_sheet import Criterion, Measure, Vocabulary
from engine.core.rule_sheet.vocabulary import about, about_table
from engine.games.indonesia.automa.bid_bonuses import Bidder
from engine.games.indonesia.automa.bidding import Bidding
from engine.games.indonesia.automa.words.mergers import MERGER
from engine.games.indonesia.automa.words.situations import CASH, TABLE


def _contested(it: Bidder) -> int:
    outlook = it.outlook
    rivals = {company.kind for company in outlook.producers if company.owner != outlook.seat}
    return sum(company.kind in rivals for company in outlook.own_producers)


TURN_ORDER = Vocabulary[[Bidder]](
    Measure(
        "hundreds",
        "number of full hundreds in its cash",
        lambda it: max(0, it.outlook.player.cash) // 100,
    ),
    Measure(
        "yet-to-bid",
        "number of seats that bid after it",
        lambda it: len(it.outlook.position.order) - len(it.outlook.position.bids) - 1,
    ),
    Measure("contested", "number of its producers whose good an opponent has too", _contested),
    *about_table(TABLE, lambda it: it.outlook),
)

AUCTION = Vocabulary[[Bidding]](
    Measure("bid", "standing bid", lambda it: it.auction.bid, CASH),
    Measure(
        "steps",
        "number of steps that the bid has risen above the lowest",
        lambda it: (it.auction.bid - it.merger.nominal) // it.auction.step,
        range(9),
    ),
    Criterion(
        "human-leads",
        "a human has the high bid",
        "an automa has the high bid",
        lambda it: it.auction.bidder in it.outlook.position.humans,
    ),
    Measure("humans-in", "number of humans still in the auction", lambda it: it.humans_in),
    *about(MERGER, lambda it: (it.outlook, it.merger)),
)
