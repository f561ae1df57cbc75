"""Agreeing with a delivery, or rerouting its goods."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import Self

from engine.core.speech import Piece
from engine.core.words import capital, count
from engine.games.indonesia import parts, receipts
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.deliveries import line_of
from engine.games.indonesia.rules.draft_sale import DraftSale
from gui.forms.controls import Button, Control, Note, Pick
from gui.game_kit.entry import Click, Entry, Pieces, Result
from gui.games.indonesia.drawing import IndonesiaDrawing
from gui.games.indonesia.marks import company_mark, ship_mark
from gui.games.indonesia.routes import delivery_sprites
from gui.games.indonesia.tokens import piece_of
from gui.graphics.sprite import Sprite


class DeliveryEntry(Entry[IndonesiaPosition]):
    drawing: IndonesiaDrawing

    def __init__(
        self,
        drawing: IndonesiaDrawing,
        sale: DraftSale,
        accept: Callable[[tuple[Shipment, ...]], Result],
    ) -> None:
        super().__init__(sale.position)
        self.drawing, self._isles, self._company = drawing, drawing.isles, sale.company
        self._sales = [sale]
        """The delivery, and then each step of choosing a good and its route."""
        self._accept = accept
        self._is_unfolded = False

    @property
    def sale(self) -> DraftSale:
        return self._sales[-1]

    def follow(self, previous: Self) -> None:
        self._is_unfolded = previous._is_unfolded

    def headline(self) -> str:
        sold = f"{len(self.sale.shipped)} of {count(self._company.size, 'good')}"
        return f"{self._isles.company_name(self._company)} sells {sold}"

    def hint(self) -> str:
        if self.sale.held:
            return "Click the good’s city. For a particular route, click its ships first."
        if self.sale.shortfall:
            return "Click a good to send it."
        return "Shipped differently? Click a city to reroute one of its goods, or drag it."

    def controls(self) -> Sequence[Control]:
        return [*self._summary(), *(self._held() if self.sale.held else self._buttons())]

    def targets(self) -> Collection[str]:
        sale = self.sale
        if sale.held:
            return [*sale.destinations, *(ship_mark(*ship) for ship in sale.next_ships)]
        unsent = (good.start for good in sale.further_shipments) if sale.shortfall else ()
        return {*(good.to for good in sale.shipped), *unsent}

    def chosen(self) -> Collection[str]:
        sale = self.sale
        marks = [company_mark(self._company.id), sale.held or ""]
        if sale.line:
            marks += [company_mark(sale.line), *(ship_mark(sale.line, sea) for sea in sale.via)]
        return marks

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        sale = self.sale
        if sale.held and hover and (city := hover.among(sale.destinations)):
            sale = sale.sent_to(city)
        return delivery_sprites(self.drawing.courses, self.position, self._company, sale.shipped)

    def lift(self, click: Click) -> Piece | None:
        sale = self.sale
        bound = {good.to: good for good in sale.shipped}
        place = click.among({*bound, *self._company.places})
        if place is None:
            return None
        self._sales.append(sale.taking_off(bound[place]) if place in bound else sale.holding(place))
        return piece_of(self._company)

    def click(self, click: Click) -> Result:
        sale = self.sale
        ships = {ship_mark(c.id, sea): (c.id, sea) for c in self.position.lines for sea in c.places}
        mark = click.among({*ships, *self.position.cities}) if sale.held else None
        if mark is None:
            self.lift(click)
            return None
        return self._change(sale.aboard(*ships[mark]) if mark in ships else sale.sent_to(mark))

    def redirect(self, click: Click) -> Result:
        """Send the first good to the city on which the automa's piece was dropped."""
        if self.sale.shipped and (city := click.among(self.position.cities)):
            return self._change(self.sale.taking_off(self.sale.shipped[0]).sent_to(city))
        return None

    def back(self) -> bool:
        return bool(self._sales[1:] and self._sales.pop())

    def _change(self, sale: DraftSale) -> Result:
        """A good that waits for its route is only a choice. Any other change is stored."""
        if sale.held:
            self._sales.append(sale)
            return None
        return Pieces([parts.draft_delivery(self._company.id, sale.shipped)])

    def _summary(self) -> Iterator[Control]:
        company, shipped, position = self._company, self.sale.shipped, self.position
        lines = []
        if shipped and company.owner in position.automas:
            # No instruction follows an overruled sale, so its payments are spelt out here.
            lines += receipts.city_lines(self._isles, shipped)
            settings = self.drawing.game.settings
            lines.append(receipts.sale_payments(settings, position, company, shipped))
        elif shipped:
            fees = self.sale.fees_paid
            paid = "".join(f" − {fee} to {capital(seat)}" for seat, fee in fees.items())
            net = f" = {self.sale.earnings}" if fees else ""
            lines.append(f"Earns {self.sale.revenue}{paid}{net}.")
        if (more := self.sale.shortfall) and not self.sale.held:
            lines.append(f"It could sell {count(more, 'more good')}, and must sell all it can.")
        if text := "\n".join(filter(None, lines)):
            yield Note(text)

    def _buttons(self) -> Iterator[Control]:
        sale, change = self.sale, self._change
        yield Button("Accept", lambda: self._accept(sale.shipped), "Space")
        if sale.shortfall:
            yield Button("Sell the most", lambda: change(sale.completed()), "S")
        if not sale.shipped:
            return
        unfold = partial(setattr, self, "_is_unfolded", not self._is_unfolded)
        yield Button("Single goods", unfold, "G", checked=self._is_unfolded)
        yield Button("Clear", lambda: change(sale.with_goods(())), "C")
        if self._is_unfolded:
            yield self._pick("Reroute", sale.shipped, sale.taking_off)
            for number, good in enumerate(sale.shipped, 1):
                yield Note(f"{number}. {receipts.route(self._isles, self.position, good)}.")

    def _held(self) -> Iterator[Control]:
        sale = self.sale
        yield self._pick("Route", sale.routes, sale.sent)
        yield Button("Leave it unsent", lambda: self._change(sale.with_goods(sale.shipped)), "U")

    def _pick(
        self, label: str, goods: Sequence[Shipment], then: Callable[[Shipment], DraftSale]
    ) -> Pick:
        options: list[tuple[Shipment | None, str]] = [(None, "Choose…")]
        for number, good in enumerate(goods, 1):
            ships = f"{capital(line_of(self.position, good).owner)}’s ships"
            seas = self._isles.chain_name(good.via)
            options.append((good, f"{number}. {self._isles.city_name(good.to)}, {ships}: {seas}"))

        def choose(good: Shipment | None) -> Result:
            return self._change(then(good)) if good else None

        return Pick(label, None, choose, options)
