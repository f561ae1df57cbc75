"""Phase 5: the moves that are open on a Sell turn, and why a niche is not among them."""

from collections.abc import Iterable
from functools import cached_property

from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Sell
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.rules.brochures import servable
from engine.games.horseless_carriage.terms import Window


def windows_of_size(box: Box, marketing: int) -> list[Window]:
    """Return every window of the size that this much marketing gives, legal there or not."""
    shapes = box.market.shapes(marketing)
    return [window for window in box.market.covers if (window.width, window.height) in shapes]


class SaleOptions:
    """The moves of the seat to move.

    `laid` is a dealership with the window that it has put on the market in this turn. `position`
    is the one before that.
    """

    def __init__(
        self, box: Box, position: CarriagePosition, laid: tuple[str, Window | str] | None = None
    ) -> None:
        self._box, self._position, self._laid = box, position, laid

    @cached_property
    def sales(self) -> list[Sell]:
        """Every sale, the best first, wherever its window would lie."""
        return sell.best_first(self._box, self._position)

    @cached_property
    def idle_windows(self) -> list[Sell]:
        """Every window that sells nothing, those with the least overhang first."""
        moves, market = sell.idle_windows(self._box, self._position), self._box.market
        return sorted(moves, key=lambda move: market.overhang(move.window) if move.window else 0)

    @property
    def must_sell_nothing(self) -> bool:
        """Whether a window has been laid that has no sale under it."""
        return self._laid is not None and not self.still_open(self.sales)

    def still_open(self, moves: Iterable[Sell]) -> list[Sell]:
        """Return the moves that use the laid window, or all of them if none is laid."""
        return [move for move in moves if self._laid in (None, (move.dealership, move.window))]

    def sells_nothing(self, dealership: str, window: Window) -> bool:
        move = Sell(seat=self._position.turn, dealership=dealership, window=window)
        return move in self.idle_windows

    def sales_in(self, niche: str, dealership: str = "") -> list[Sell]:
        """Return the open sales in a niche, by one dealership or by any, or else refuse."""
        sales = self.still_open(self.sales)
        if found := [m for m in sales if m.niche == niche and dealership in ("", m.dealership)]:
            return found
        raise IllegalMoveError(self._objection(niche, dealership))

    def turned(self, move: Sell) -> Sell | None:
        """Return the best move that sells the same with the window lying the other way."""
        if move.window is None:
            return None
        for other in self.sales if move.niche else self.idle_windows:
            is_same = (other.dealership, other.niche) == (move.dealership, move.niche)
            if is_same and other.window and other.window.width != move.window.width:
                return other
        return None

    def _objection(self, niche: str, dealership: str) -> str:
        box, position = self._box, self._position
        company, who = position.companies[position.turn], dealership or capital(position.turn)
        if niche not in position.buyers:
            return "There is no buyer in that niche."
        able = [
            d.name
            for d in company.factory.dealerships
            if dealership in ("", d.name) and niche in servable(box, position, company.factory, d)
        ]
        if not able:
            return f"{who} does not meet the demands of that niche."
        windows, covers = company.windows, box.market.covers
        if self._laid or all(n in windows and niche not in covers[windows[n]] for n in able):
            return "A dealership sells only to a niche under its window."
        return f"{who} has no car in stock that a buyer there would take."
