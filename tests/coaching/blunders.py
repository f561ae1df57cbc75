"""Clearly bad moves, by the rules and the recorded game alone. No chance or search is asked.

Each function returns a bad move in place of the Expert's with that index, if it has one.
"""

from itertools import takewhile

from engine.errors import IllegalMoveError
from engine.games.bus import moves as bus
from engine.games.horseless_carriage import moves as carriage
from engine.games.horseless_carriage.rules import research, sell
from engine.games.indonesia import moves as indonesia
from engine.games.indonesia.rules import mergers

LEAST_RIDES = 3
LEAST_OVERPAID = 150
LEAST_FORGONE = 12


def passing_up_rides(recorded, index):
    """Pass, where the Expert took its first Vroom of a round in which it gave three rides."""
    position, move = recorded.turns[index]
    if move != bus.Choose(seat=move.seat, action="vroom") or move.seat in position.on("vroom"):
        return None
    rest = takewhile(lambda turn: turn.before.round == position.round, recorded.turns[index:])
    rides = sum(isinstance(t.move, bus.Ride) and t.move.seat == move.seat for t in rest)
    return bus.Pass(seat=move.seat) if rides >= LEAST_RIDES else None


def overpaying(recorded, index):
    """Bid so much that the rivals get 150 more for their shares than the auction really paid."""
    position, move = recorded.turns[index]
    if position.phase != "auction":
        return None
    auction, merger = mergers.under_auction(position)
    rest = takewhile(
        lambda turn: turn.before.auction and turn.before.auction.companies == auction.companies,
        recorded.turns[index:],
    )
    price = max([auction.bid, *(t.move.bid for t in rest if isinstance(t.move, indonesia.Raise))])

    def to_rivals(bid):
        return bid - merger.payouts(bid).get(move.seat, 0)

    bids = mergers.legal_bids(position, merger, move.seat)
    high = (bid for bid in bids if to_rivals(bid) >= to_rivals(price) + LEAST_OVERPAID)
    return next((indonesia.Raise(seat=move.seat, bid=bid) for bid in high), None)


def researching_for_rivals(recorded, index):
    """Advance only the rivals' hindmost markers, where the Expert advanced two of its own.

    This is wasteful, but need not cost much, since a seat can use the others' research.
    """
    position, move = recorded.turns[index]
    if not isinstance(move, carriage.Research) or position.moved:
        return None
    if sum(marker.seat == move.seat for marker in move.markers) < 2:
        return None
    theirs = [m for m in research.open_markers(recorded.game.box, position) if m.seat != move.seat]
    theirs.sort(key=lambda marker: position.step(*marker))
    return move.but(markers=(*theirs[: len(move.markers)],))


def misplacing_a_window(recorded, index):
    """Lay a window over sales that pay $12 less in all than that dealership took in that year."""
    (position, move), box = recorded.turns[index], recorded.game.box
    if not (isinstance(move, carriage.Sell) and move.window):
        return None

    def open_sales(position):
        sales = sell.sales(box, position, move.seat)
        return {sale.niche: sale for sale in sales if sale.dealership.name == move.dealership}

    rest = takewhile(lambda turn: turn.before.phase == "sell", recorded.turns[index:])
    taken = sum(
        open_sales(before)[made.niche].revenue
        for before, made in rest
        if isinstance(made, carriage.Sell)
        and (made.seat, made.dealership) == (move.seat, move.dealership)
        and made.niche
    )
    sales = open_sales(position)
    ways = [
        (sum(sales[n].revenue for n in box.market.covers[window] if n in sales), sale, window)
        for sale in sales.values()
        for window in sell.windows_for(box, position, sale)
    ]
    if not ways:
        return None
    worth, sale, window = min(ways, key=lambda way: way[0])
    return sell.as_move(position, sale, window) if taken - worth >= LEAST_FORGONE else None


KINDS = {
    "pass": passing_up_rides,
    "bid": overpaying,
    "window": misplacing_a_window,
    "research": researching_for_rivals,
}
_BY_GAME = {"bus": "pass", "indonesia": "bid", "horseless-carriage": "window"}


def blunders(recorded, seat, kind=None):
    """Yield each legal blunder that could be planted in a seat's game, with its index."""
    spoil = KINDS[kind or _BY_GAME[recorded.game.id]]
    for index, (position, move) in enumerate(recorded.turns):
        if move.seat == seat and (bad := spoil(recorded, index)):
            try:
                recorded.game.play(position, bad)
            except IllegalMoveError:
                continue
            yield index, bad
