"""What the lab counts in Indonesia: auctions and their prices, companies and goods."""

from collections.abc import Iterator

from engine.core.game_figures import Entry, Figure
from engine.games.indonesia.game import Indonesia
from engine.games.indonesia.moves import Acquire, Bid, IndonesiaMove, Merge, Operate, Raise
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.mergers import merger_of

FIGURES = (
    Figure("mergers_announced", "Mergers announced"),
    Figure("auctions_won", "Merger auctions won"),
    Figure("winning_bid", "Mean winning bid", "paid", per="auctions_won"),
    Figure("price_to_nominal", "Winning bids, as a multiple of the lowest", "paid", per="nominal"),
    Figure("turn_order_bids", "Money bid for turn order"),
    Figure("companies_started", "Companies started"),
    Figure("goods_shipped", "Goods shipped"),
    Figure("deeds", "Deeds at the end"),
)


def entries(
    game: Indonesia, before: IndonesiaPosition, move: IndonesiaMove, after: IndonesiaPosition
) -> Iterator[Entry]:
    match move:
        case Merge():
            yield move.seat, "mergers_announced", 1
        case Bid():
            yield move.seat, "turn_order_bids", move.amount
        case Acquire():
            yield move.seat, "companies_started", 1
        case Operate():
            yield move.seat, "goods_shipped", len(move.ship or ())
    if after.auction is None:
        yield from _auction(before, move)
    if game.to_move(after) is None:
        yield from ((each.owner, "deeds", len(each.deeds)) for each in after.companies.values())


def _auction(before: IndonesiaPosition, move: IndonesiaMove) -> Iterator[Entry]:
    """Yield the result of any auction that the move ended. An announcement may end its own."""
    if isinstance(move, Merge):
        companies, winner, bid = move.companies, move.seat, move.bid
    elif auction := before.auction:
        companies, winner, bid = auction.companies, auction.bidder, auction.bid
        if isinstance(move, Raise):
            winner, bid = move.seat, move.bid
    else:
        return
    yield winner, "auctions_won", 1
    yield winner, "paid", bid
    yield winner, "nominal", merger_of(before, companies).nominal
