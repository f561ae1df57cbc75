"""What a human's sale leaves for their hands. An automa's has instructions instead."""

from collections.abc import Iterator
from itertools import chain, islice

from engine.core.speech import Event
from engine.core.words import capital
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Sell
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.terms import by_type, sold_mark, window_mark


def sale_chores(box: Box, position: CarriagePosition, move: Sell) -> Iterator[Event]:
    """`position` is that before the sale, which is legal."""
    if move.seat in position.automas or move.niche is None:
        return
    sale = sell.sale_of(box, position, move)
    if _is_forced(box, position):
        # The app has made this move, so none of it is on the table yet.
        if move.window:
            text = f"Lay {move.dealership}’s window on {box.market.window_name(move.window)}."
            yield Event(text=text, hands=True, marks=(window_mark(move.window),))
        sold = (sold_mark(move.seat, k, sale.niche) for k, n in sale.cars.items() for _ in range(n))
        text = f"Remove {by_type(sale.cars, 'buyer')} from {box.market.niches[sale.niche].name}."
        yield Event(text=text, hands=True, marks=(sale.niche, *sold))
    wealth = position.companies[move.seat].wealth + sale.revenue
    yield Event(text=f"Move {capital(move.seat)}’s wealth to ${wealth}.", hands=True)


def _is_forced(box: Box, position: CarriagePosition) -> bool:
    moves = chain(sell.legal_sales(box, position), sell.idle_windows(box, position))
    return len([*islice(moves, 2)]) == 1
