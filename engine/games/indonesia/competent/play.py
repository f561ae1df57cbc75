"""Choosing each move by the wealth that it leads to."""

from random import Random

from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.competent.deals import Deals, removals
from engine.games.indonesia.competent.forecast import Forecast
from engine.games.indonesia.moves import (
    Acquire,
    Bid,
    IndonesiaMove,
    Operate,
    Pass,
    Remove,
    Research,
)
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules import cities, research, turn_order
from engine.games.indonesia.rules.acquisitions import acquire, starting_places
from engine.games.indonesia.rules.deliveries import best_delivery
from engine.games.indonesia.rules.operations import Operation, yet_to_operate
from engine.games.indonesia.stand_in import stand_in
from engine.games.indonesia.terms import VALUES

_BID_SHARE = 0.2
"""Of its cash. A bid still scores from the bank, but is lost to mergers."""
_BID_MARGIN = 7
"""For those who bid later."""
_THRIFT = 1.5
"""The multiple of its price that a bought area must gain, since mergers need cash too."""
_MERGERS_LEVEL = 20
"""What a level may bring in each later round, beyond the mergers that can be seen now."""


def competent_move(
    isles: Archipelago, position: IndonesiaPosition, random: Random
) -> IndonesiaMove:
    seat, deals = position.turn, Deals(isles, position)
    wealth = deals.forecast.wealth
    match position.phase:
        case "cities":
            sites = cities.legal_cities(isles, position)
            random.shuffle(sites)
            return max(sites, key=lambda site: wealth(cities.place_city(isles, position, site)))
        case "bids":
            return Bid(seat=seat, amount=_bid(position))
        case "mergers":
            return deals.best_merger(position)[1]
        case "auction":
            return deals.call()
        case "removal":
            return Remove(seat=seat, areas=removals(isles, position))
        case "acquisitions":
            options = [*deals.acquisitions()]
            random.shuffle(options)
            return max(options, key=lambda option: wealth(_with_deeds_taken(isles, option[1])))[0]
        case "research":
            moves = research.legal_research(position)
            passing = Pass(seat=seat)
            return max(moves, key=lambda m: _research_worth(deals, position, m), default=passing)
        case "operations":
            return _operate(isles, position, deals.forecast)
        case _:
            return stand_in(isles, position, random)


def _bid(position: IndonesiaPosition) -> int:
    """Return enough to lead those who have bid, or as many of them as it can afford to."""
    player = position.players[position.turn]
    most = int(max(0, player.cash) * _BID_SHARE)
    is_last = len(position.bids) == len(position.order) - 1
    counts = [count for _, count in turn_order.ranking(position)]
    if not is_last:
        return min(most, (max(counts) // player.multiplier + _BID_MARGIN) if counts else most)
    return max((n for c in counts if (n := c // player.multiplier + 1) <= most), default=0)


def _with_deeds_taken(isles: Archipelago, position: IndonesiaPosition) -> IndonesiaPosition:
    """Return the position with the deeds on offer started, if it lacks lines or producers."""
    rival, wants_lines, wants_goods = position.turn, not position.lines, not position.producers
    for deed in position.offer:
        if wants_lines if isles.deeds[deed].kind == "shipping" else wants_goods:
            for area in starting_places(isles, position, deed)[:1]:
                position = acquire(isles, position, Acquire(seat=rival, deed=deed, area=area))
    return position


def _research_worth(deals: Deals, position: IndonesiaPosition, move: Research) -> float:
    after, rounds = research.research(position, move), deals.forecast.rounds
    worth = deals.worth(after)
    if move.track == "mergers" and rounds:
        before = deals.best_merger(_with_income(position))[0]
        worth += max(0, deals.best_merger(_with_income(after))[0] - before) / 2
        worth += _MERGERS_LEVEL * rounds
    return worth


def _with_income(position: IndonesiaPosition) -> IndonesiaPosition:
    """Return the position roughly as the next mergers will find it."""
    owned = position.owned_by(position.turn)
    position = position.with_cash(position.turn, sum(c.size * VALUES[c.kind] for c in owned) // 2)
    return position.but(
        companies={k: c.but(is_merged=False) for k, c in position.companies.items()}
    )


def _operate(isles: Archipelago, position: IndonesiaPosition, forecast: Forecast) -> Operate:
    company = max(yet_to_operate(position, position.turn), key=lambda c: _urgency(position, c))
    ship = None if company.is_shipping else best_delivery(isles, position, company)
    operation = Operation.begin(isles, position, company.id, ship)

    def wealth(operation: Operation) -> float:
        done = operation.company.but(has_operated=True)
        return forecast.wealth(operation.position.with_company(done))

    while targets := operation.targets:
        # Among equals, `max` keeps the first: the one with the most coast.
        targets.sort(key=lambda place: -len(isles.coast.get(place, ())))
        best = max(map(operation.expanded, targets), key=wealth)
        if not operation.must_expand and wealth(best) - wealth(operation) < _THRIFT * best.price:
            break
        operation = best
    return operation.move


def _urgency(position: IndonesiaPosition, company: Company) -> tuple[int, int]:
    """Rank first the sales that a rival could take, then ships, then the other sales."""
    if company.is_shipping:
        return 1, company.size
    is_contested = any(
        rival.kind == company.kind and rival.owner != company.owner and not rival.has_operated
        for rival in position.producers
    )
    return 2 * is_contested, company.size * VALUES[company.kind]
