"""What a variant may ask about the table, to limit any clause."""

from engine.core.rule_sheet import Criterion, Measure, Vocabulary
from engine.core.rule_sheet.vocabulary import Word
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.rules.acquisitions import era_is_ending, is_last_round
from engine.games.indonesia.rules.mergers import under_auction
from engine.games.indonesia.terms import ERAS, TOP_LEVEL, TRACK_NAMES, TRACKS, Era, Track

LEVELS = range(1, TOP_LEVEL + 1)
CASH = range(0, 501, 50)
LEADS = range(-200, 201, 50)


def _era(era: Era) -> Word[[Outlook]]:
    words = f"this is era {era}", f"this is not era {era}"
    return Criterion(f"era-{era.lower()}", *words, lambda it: it.position.era == era)


def _level(track: Track) -> Word[[Outlook]]:
    words = f"level of its {TRACK_NAMES[track]}"
    return Measure(f"{track}-level", words, lambda it: it.player.level(track), LEVELS)


def _lead(it: Outlook) -> int:
    own = it.money(it.seat)
    return own - max(map(it.money, it.position.humans), default=own)


def _cash_lead(it: Outlook) -> int:
    humans = (it.position.players[seat].cash for seat in it.position.humans)
    return it.player.cash - max(humans, default=it.player.cash)


def _is_before_humans(it: Outlook) -> bool:
    order = it.position.order
    return {*order[: order.index(it.seat)]}.isdisjoint(it.position.humans)


def _unsaleable(it: Outlook) -> int:
    return sum(company.size - it.fresh_market(company).most_goods for company in it.own_producers)


def _is_own_at_auction(it: Outlook) -> bool:
    return bool(it.position.auction) and it.seat in under_auction(it.position)[1].owners


def _markup(it: Outlook) -> float:
    if not it.position.auction:
        return 0
    auction, merger = under_auction(it.position)
    return 100 * auction.bid / max(1, merger.nominal)


TABLE: list[Word[[Outlook]]] = [
    Measure("round", "number of the round", lambda it: it.position.round, range(1, 10)),
    *map(_era, ERAS),
    Criterion(
        "era-ending",
        "at most one kind of deed is on offer",
        "several kinds of deed are on offer",
        lambda it: era_is_ending(it.isles, it.position),
    ),
    Criterion(
        "last-round",
        "this is known to be the last round",
        "this is not known to be the last round",
        lambda it: is_last_round(it.isles, it.position),
    ),
    Measure("deeds", "number of deeds on offer", lambda it: len(it.position.offer), range(9)),
    Measure("seats", "number of seats", lambda it: len(it.position.seats), range(2, 6)),
    Measure("cash", "amount of its cash", lambda it: it.player.cash, CASH),
    Measure("lead", "lead of its money over the best human’s", _lead, LEADS),
    Measure("cash-lead", "lead of its cash over the richest human’s", _cash_lead, LEADS),
    Criterion(
        "before-humans",
        "it is before every human in turn order",
        "a human is before it in turn order",
        _is_before_humans,
    ),
    Measure("free-slots", "number of its free slots", lambda it: it.position.free_slots(it.seat)),
    Measure("lines", "number of its lines", lambda it: len(it.own_lines)),
    Measure("producers", "number of its producers", lambda it: len(it.own_producers)),
    Criterion(
        "unconnected",
        "a producer of its own reaches no city",
        "every producer of its own reaches a city",
        lambda it: not all(map(it.is_connected, it.own_producers)),
    ),
    Measure("unsaleable", "number of its goods that are not saleable", _unsaleable, range(6)),
    *map(_level, TRACKS),
]

SITUATIONS = Vocabulary[[Outlook]](
    *TABLE,
    Criterion(
        "own-at-auction",
        "a company of its own is being auctioned",
        "no company of its own is being auctioned",
        _is_own_at_auction,
    ),
    Measure(
        "markup", "standing bid as a percentage of the lowest bid", _markup, range(100, 251, 25)
    ),
)
