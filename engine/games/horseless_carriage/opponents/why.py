"""Why, for a searching seat: the purpose of each piece, and the move that came second."""

from collections.abc import Sequence

from engine.core.rule_sheet import Trace
from engine.core.words import capital, listed
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.gains import gains
from engine.games.horseless_carriage.moves import (
    Build,
    CarriageMove,
    PlaceCard,
    Research,
    Reveal,
    Sell,
    TakeSlot,
)
from engine.games.horseless_carriage.opponents.purposes import purposes
from engine.games.horseless_carriage.rules.sell import sale_of
from engine.games.horseless_carriage.terms import NUMERALS, TYPE_NAMES, Marker


def write_why(trace: Trace, outlook: Outlook, moves: Sequence[CarriageMove]) -> None:
    """`moves` are the one to play, and then the next best."""
    move, *others = moves
    second = f"; second came {_instead(outlook, move, others[0])}" if others else ""
    said = purposes(outlook, move)
    # A sale's own sentence follows its window's. Every other move leads with its first piece.
    leading = len(said) - 1 if isinstance(move, Sell) else 0
    for index, (text, target) in enumerate(said):
        trace.sum_up("{text}{second}.", target, text=text, second=second * (index == leading))


def _instead(outlook: Outlook, move: CarriageMove, other: CarriageMove) -> str:
    """Return the other move by what sets it apart."""
    match move, other:
        case Research(), Research():
            return _other_markers(outlook.seat, move, other)
        case _, TakeSlot():
            return f"slot {other.slot}"
        case _, Build():
            return _tiles(outlook, other)
        case Sell(), Sell():
            if other.window and (other.dealership, other.niche) == (move.dealership, move.niche):
                return f"the window on {outlook.box.market.window_name(other.window)}"
            sale = sale_of(outlook.box, outlook.position, other)
            niche = outlook.box.market.niches[sale.niche].name
            return f"{other.dealership}’s sale for ${sale.revenue} in {niche}"
        case PlaceCard(), PlaceCard():
            is_same = other.quadrant == move.quadrant
            return "another card there" if is_same else f"quadrant {NUMERALS[other.quadrant]}"
        case _, Reveal():
            return f"the card of {outlook.box.cards[other.card].name}"
        case _:
            return "passing"


def _other_markers(seat: str, move: Research, other: Research) -> str:
    new = [marker for marker in other.markers if marker not in move.markers]
    old = [marker for marker in move.markers if marker not in other.markers]
    own = "its own " if any(marker.seat != seat for marker in new + old) else ""

    def named(markers: list[Marker]) -> str:
        whose = {marker.seat: f"{capital(marker.seat)}’s " for marker in markers} | {seat: own}
        return listed(whose[marker.seat] + marker.track for marker in markers)

    return f"{named(new)}, in place of {named(old)}" if move.markers[1:] else named(new)


def _tiles(outlook: Outlook, move: Build) -> str:
    added = gains(outlook.factory, move.factory)
    tiles = [f"a {TYPE_NAMES[kind]} mainline" for d in added.dealerships for kind in d.mainlines]
    tiles += [f"marketing for {d.name}" for d in added.dealerships if d.marketing]
    tiles += ["a research department"] * ("research" in added.departments)
    return listed(tiles) or "no tile"
