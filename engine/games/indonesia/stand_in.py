"""A random but purposeful player for a human's seat."""

from random import Random

from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import (
    Acquire,
    Bid,
    Grow,
    IndonesiaMove,
    Merge,
    Operate,
    Pass,
    Raise,
    Remove,
)
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import cities, growth, mergers, research, siap_faji, turn_order
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.rules.deliveries import best_delivery
from engine.games.indonesia.rules.operations import Operation, yet_to_operate

_HIGHEST_BID = 15
_BOLDNESS = 0.4
"""How often it announces, raises or buys when it may."""


def stand_in(isles: Archipelago, position: IndonesiaPosition, random: Random) -> IndonesiaMove:
    seat, is_bold = position.turn, random.random() < _BOLDNESS
    match position.phase:
        case "cities":
            return random.choice(cities.legal_cities(isles, position))
        case "bids":
            amounts = turn_order.legal_amounts(position)[: _HIGHEST_BID + 1]
            return Bid(seat=seat, amount=random.choice(amounts))
        case "mergers" if is_bold:
            merger = random.choice(mergers.legal_mergers(position, seat))
            bids = mergers.legal_bids(position, merger, seat)
            return Merge(seat=seat, companies=merger.ids, bid=random.choice(bids[:2]))
        case "auction" if is_bold:
            bids = mergers.legal_bids(position, mergers.under_auction(position)[1], seat)
            return Raise(seat=seat, bid=random.choice(bids[:3]))
        case "removal":
            areas: list[str] = []
            while legal := siap_faji.legal_removals(isles, position, areas):
                areas.append(random.choice(legal))
            return Remove(seat=seat, areas=(*areas,))
        case "acquisitions":
            deed = random.choice(position.offer)
            area = random.choice(starting_places(isles, position, deed))
            return Acquire(seat=seat, deed=deed, area=area)
        case "research" if moves := research.legal_research(position):
            return random.choice([move for move in moves if not move.beneficiary] or moves)
        case "operations":
            return _operate(isles, position, random, is_bold)
        case "growth":
            return Grow(seat=seat, cities=(*random.sample(*growth.candidates(isles, position)),))
        case _:
            return Pass(seat=seat)


def _operate(
    isles: Archipelago, position: IndonesiaPosition, random: Random, buys: bool
) -> Operate:
    company = random.choice(yet_to_operate(position, position.turn))
    ship = None if company.is_shipping else best_delivery(isles, position, company)
    operation = Operation.begin(isles, position, company.id, ship)
    while (buys or not operation.price) and (targets := operation.targets):
        operation = operation.expanded(random.choice(targets))
    return operation.move
