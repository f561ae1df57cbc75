"""The bids that are worth trying, for turn order and for companies."""

from engine.games.indonesia.moves import Bid, Merge, Raise
from engine.games.indonesia.opponents.model.deals import LEAST_PART, LEAST_STEPS
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import mergers, turn_order
from engine.games.indonesia.rules.mergers import Merger

_SHARES_OF_CASH = (0.04, 0.1, 0.2, 0.3)
_USUAL_SHARE = 0.1
_MARGINS = (0, 7)
"""What is added to the least that leads, for the sake of those who bid later."""
_OPENING_JUMPS = (0, 2, 4)


def order_bids(position: IndonesiaPosition) -> list[Bid]:
    """Return bids for turn order: nothing, and then the more usual amounts first."""
    seat, players = position.turn, position.players
    multiplier, cash = players[seat].multiplier, turn_order.legal_amounts(position)[-1]
    # It has bid later than the others, so it loses a tie.
    leading = [count // multiplier + 1 for _, count in turn_order.ranking(position)]
    amounts = {*leading}
    if later := [players[s] for s in position.order if s != seat and s not in position.bids]:
        enough = max(
            0, *leading, *(each.cash * each.multiplier // multiplier + 1 for each in later)
        )
        hopeful = [max(leading, default=1) + margin for margin in _MARGINS]
        hopeful += [round(share * cash / multiplier**0.5) for share in _SHARES_OF_CASH]
        amounts |= {min(amount, enough) for amount in hopeful}
    usual = sorted(amounts - {0}, key=lambda amount: (abs(amount - _USUAL_SHARE * cash), amount))
    return [Bid(seat=seat, amount=amount) for amount in (0, *usual) if amount <= cash]


def rivals_for(position: IndonesiaPosition, merger: Merger) -> list[str]:
    """Return the other seats that could hold the merged company, and have not left its auction."""
    gone = {position.turn, *(position.auction.out if position.auction else ())}
    return [s for s in position.order if s not in gone and mergers.could_hold(position, merger, s)]


def useful_bids(position: IndonesiaPosition, merger: Merger) -> range:
    """Return the legal bids, up to the first that no rival can top."""
    bids = mergers.legal_bids(position, merger, position.turn)
    richest = max((position.players[seat].cash for seat in rivals_for(position, merger)), default=0)
    return bids[: max(0, richest - bids.start) // merger.step + 1]


def announcements(position: IndonesiaPosition, merger: Merger) -> list[Merge]:
    bids = useful_bids(position, merger)
    amounts = [bids[min(jump, len(bids) - 1)] for jump in _OPENING_JUMPS]
    if merger.owners == {position.turn}:
        # All of a bid for two of its own companies comes back.
        amounts = [bids[-1], bids[len(bids) // 2]]
    elif bids[-1] <= 2 * bids[0]:
        amounts.append(bids[-1])
    return [Merge(seat=position.turn, companies=merger.ids, bid=n) for n in dict.fromkeys(amounts)]


def raises(position: IndonesiaPosition) -> list[Raise]:
    """Return raises, the lowest first. Each bid costs the player an input, so none is small.

    The least grows with every bid that the seat has made in this auction. For two of its own
    companies the bid comes back, so it goes at once as high as is useful.
    """
    auction, merger = mergers.under_auction(position)
    bids = useful_bids(position, merger)
    if merger.owners == {position.turn}:
        return [Raise(seat=position.turn, bid=bids[-1])]
    times = max(1, sum(seat == position.turn for seat, _ in auction.calls))
    least = times * max(LEAST_STEPS, auction.bid // (merger.step * LEAST_PART))
    steps = {min(n, len(bids)) for n in (least, 2 * least, 3 * least + 1, len(bids))}
    return [Raise(seat=position.turn, bid=bids[n - 1]) for n in sorted(steps)]
