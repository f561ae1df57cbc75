"""Sell: a niche, and with a dealership's first sale its window."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import partial

from engine.core.speech import Piece
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.moves import Sell
from engine.games.horseless_carriage.parts import SalePart
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.rules.sale_options import SaleOptions, windows_of_size
from engine.games.horseless_carriage.terms import Window, dealership_mark, window_mark
from gui.forms.controls import Button, Control, Note, Tile
from gui.game_kit.entry import Click, Part, Pieces, Result
from gui.games.horseless_carriage import tiles, windows
from gui.games.horseless_carriage.entries.base import CarriageEntry
from gui.games.horseless_carriage.layout import MARKET, pin_mark
from gui.graphics.boxes import holds
from gui.graphics.sprite import Sprite


class Selling(CarriageEntry):
    """One sale is always on offer. Each choice narrows it, and the last one makes it.

    While `_is_idle`, the offer is a window that sells nothing. A window that has been dropped on
    the market is a saved piece of the move, and only the moves through it are left.
    """

    def begin(self) -> None:
        self._dealership = self._niche = ""
        self._window: Window | None = None
        self._laid = next(iter(parts.read(SalePart, self.placed)), None)
        self._options = SaleOptions(self.box, self.start, self._laid)
        self._is_carrying, self._is_idle = False, self._options.must_sell_nothing
        self._waiting: SalePart | None = None
        if self.plan and self.plan.piece:
            self._waiting = parts.read(SalePart, [self.plan.part])[0]

    @property
    def _of_this_kind(self) -> list[Sell]:
        """The sales, or while `_is_idle` the windows that sell nothing, wherever they lie."""
        return self._options.idle_windows if self._is_idle else self._options.sales

    @property
    def _moves(self) -> list[Sell]:
        return self._options.still_open(self._of_this_kind)

    @property
    def _matching(self) -> list[Sell]:
        return [
            move
            for move in self._moves
            if self._dealership in ("", move.dealership)
            and self._niche in ("", move.niche)
            and self._window in (None, move.window)
        ]

    @property
    def _offer(self) -> Sell | None:
        return next(iter(self._matching), None)

    def hint(self) -> str:
        if self._laid and self._is_idle:
            return "Finish the turn, or drag the window elsewhere. Undo takes it back."
        if self._laid:
            return "Click a glowing niche, or drag the window elsewhere. Undo takes it back."
        if (self._niche or self._is_idle) and self._pins():
            return "Space lays the solid window. For another, click the dot at its centre."
        if self._niche:
            return "Click the dealership that sells, or accept the one shown."
        return "Click a glowing niche. Click a dealership first to sell from that one."

    def controls(self) -> Sequence[Control]:
        if (offer := self._offer) is None:
            return ()
        market = self.box.market
        text = f"{offer.dealership} sells nothing this year."
        label = "Finish the turn" if self._laid else "Lay the window"
        if offer.niche:
            sale, niche = sell.sale_of(self.box, self.start, offer), market.niches[offer.niche]
            text = f"{offer.dealership} can sell {sale.cars_text} in {niche.name}."
            label = f"Sell for ${sale.revenue}"
        if offer.window:
            place = market.window_name(offer.window)
            text += (
                f" Its window lies on {place}." if self._laid else f" Its window goes on {place}."
            )
        factory = self.start.factory(self.seat)
        types = {d.name: min(factory.types_at(d), default=None) for d in factory.dealerships}
        return [
            Note(text),
            Button(label, lambda: offer, "Space"),
            Button("Turn the window", self._turn, "T", enabled=self._turned() is not None),
            Button(
                "Sell nothing",
                self._toggle_idle,
                "N",
                checked=self._is_idle,
                enabled=not self._laid and bool(self._options.idle_windows),
            ),
            Note("Dealership", is_heading=True),
            *(
                Tile(
                    name,
                    partial(self._choose_dealership, name),
                    str(number),
                    checked=name == offer.dealership,
                    enabled=any(move.dealership == name for move in self._moves),
                    icon=tiles.mainline(kind) if kind else None,
                    icon_size=28,
                    across=3,
                )
                for number, (name, kind) in enumerate(types.items(), 1)
            ),
        ]

    def targets(self) -> Collection[str]:
        if pins := self._pins():
            return pins
        if self._niche:
            return {dealership_mark(self.seat, move.dealership) for move in self._matching}
        return {move.niche for move in self._matching if move.niche}

    def chosen(self) -> Collection[str]:
        offer = self._offer
        marks = [offer.niche, dealership_mark(self.seat, offer.dealership)] if offer else []
        return [mark for mark in marks if mark]

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        if (offer := self._offer) and offer.window and (self._is_carrying or not self._laid):
            pins = self._pins()
            shown = offer.window
            if hover and self._is_carrying:
                shown = self._nearest(hover, pins.values())
            elif hover and (pin := hover.among(pins)) and pins[pin] != shown:
                # Space lays the window on offer, so it stays wherever the pointer rests.
                yield windows.outline(self.drawing.layout.windows[pins[pin]], self.seat)
            yield from map(self.drawing.market.pin, pins.values())
            yield self.drawing.market.ghost_window(self.start, self.seat, offer.dealership, shown)

    def click(self, click: Click) -> Result:
        self._waiting, self._is_carrying = None, False
        offer, pins = self._offer, self._pins()
        if offer and (self._niche or self._is_idle) and (pin := click.among(pins)):
            return offer.but(window=pins[pin])
        if name := self._dealership_at(click):
            self._choose_dealership(name)
            return self._offer if self._niche and len(self._matching) == 1 else None
        if (niche := click.among(self.box.market.niches)) is None:
            return None
        if niche == self._niche:
            return offer
        fitting = self._options.sales_in(niche, self._dealership)
        if all(move.window != self._window for move in fitting):
            self._window = None
        self._niche, self._is_idle = niche, False
        return self._offer if len(self._matching) == 1 else None

    def lift(self, click: Click) -> Piece | None:
        offer, name = self._offer, self._dealership_at(click)
        if not name and offer and offer.window and window_mark(offer.window) in click.marks:
            name = offer.dealership
        moves = (*self._moves, *self._options.sales, *self._options.idle_windows)
        places = [move.window for move in moves if move.dealership == name and move.window]
        if not places or (self._laid and self._laid.dealership != name):
            return None
        self._is_idle = self._options.sells_nothing(name, places[0])
        self._choose_dealership(name)
        self._is_carrying = True
        window = (self._offer and self._offer.window) or places[0]
        return window.piece(self.seat)

    def drop(self, click: Click) -> Result:
        was_lifted, self._is_carrying = self._is_carrying, False
        name = self._dealership if was_lifted or not self._waiting else self._waiting.dealership
        if not holds(MARKET, click.point):
            return None
        dealership = self.start.factory(self.seat).dealership(name)
        legal = [
            move.window for move in self._of_this_kind if move.dealership == name and move.window
        ]
        sized = windows_of_size(self.box, dealership.marketing if dealership else 0)
        window = self._nearest(click, [*legal, *sized])
        sell.place_window(self.box, self.start, name, window)
        part = parts.write(SalePart(name, window))
        return Pieces([part]) if was_lifted else Part(part)

    def back(self) -> bool:
        had_choice = bool(self._dealership or self._niche or self._window or self._is_idle)
        self._dealership, self._niche, self._window, self._is_carrying = "", "", None, False
        self._is_idle = self._options.must_sell_nothing
        return had_choice and not self._laid

    def _toggle_idle(self) -> None:
        name, is_idle = self._dealership, not self._is_idle
        self.back()
        self._is_idle = is_idle
        self._choose_dealership(name)

    def _pins(self) -> dict[str, Window]:
        """Return the windows among which the player is choosing, by the marks of their centres."""
        offer = self._offer
        if self._is_carrying:
            moves = [move for move in self._of_this_kind if move.dealership == self._dealership]
        elif self._laid:
            moves = []
        elif (self._niche or self._is_idle) and offer:
            sale = offer.dealership, offer.niche
            moves = [move for move in self._moves if (move.dealership, move.niche) == sale]
        elif self._waiting:
            moves = [move for move in self._moves if move.dealership == self._waiting.dealership]
        else:
            moves = []
        return {pin_mark(move.window): move.window for move in moves if move.window}

    def _nearest(self, click: Click, among: Iterable[Window]) -> Window:
        return min(among, key=lambda w: round(math.dist(self.drawing.layout.pins[w], click.point)))

    def _choose_dealership(self, name: str) -> None:
        moves = [move for move in self._moves if move.dealership == name]
        if moves and name != self._dealership:
            self._dealership, self._window, self._waiting = name, None, None
            if all(move.niche != self._niche for move in moves):
                self._niche = ""

    def _turned(self) -> Sell | None:
        return self._options.turned(offer) if (offer := self._offer) else None

    def _turn(self) -> Result:
        if (move := self._turned()) and move.window:
            if self._laid:
                return Pieces([parts.write(SalePart(move.dealership, move.window))])
            self._dealership, self._niche, self._window = (
                move.dealership,
                move.niche or "",
                move.window,
            )
        return None

    def _dealership_at(self, click: Click) -> str:
        names = (dealership.name for dealership in self.start.factory(self.seat).dealerships)
        return next((name for name in names if dealership_mark(self.seat, name) in click.marks), "")
