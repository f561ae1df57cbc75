"""An operation: the company, its delivery, and its expansion piece by piece."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Self

from pydantic import JsonValue

from engine.core.speech import Piece
from engine.core.words import count
from engine.games.indonesia import parts
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.draft_sale import DraftSale
from engine.games.indonesia.rules.operations import Operation, yet_to_operate
from gui.forms.controls import Button, Control, Note
from gui.game_kit.entry import Click, Part, Pieces, Result
from gui.games.indonesia.entries.base import PhaseEntry, company_at
from gui.games.indonesia.entries.delivery import DeliveryEntry
from gui.games.indonesia.marks import company_mark
from gui.games.indonesia.tokens import piece_of
from gui.games.indonesia.tooltips import short_name
from gui.graphics.sprite import Sprite


class OperationEntry(PhaseEntry):
    """A human's pieces add up to a move. One that overrules a plan is a `Part` of the automa's."""

    def begin(self) -> None:
        self._waiting = yet_to_operate(self.before, self.seat)
        self._company: Company | None = None
        self.delivery: DeliveryEntry | None = None
        """The entry of the sale, while the goods have yet to be sold."""
        self._operation: Operation | None = None
        """The operation so far, once the goods are sold."""
        self._done = () if parts.is_draft(self.placed) else self.placed
        """The parts that are settled, as a draft of the delivery is not."""
        if self._done:
            self._operation = parts.operation_so_far(self.isles, self.before, self._done)[0]
            self._company, self.position = self._operation.company, self._operation.position
        elif draft := self.placed[0] if self.placed else self.plan and self.plan.part:
            deed, shipped = parts.delivery_of(draft)
            self._choose(self.before.company_of(deed), shipped)
        elif len(self._waiting) == 1:
            self._choose(self._waiting[0])
        self._is_switched = False

    def turn_to(self, drawing: Any) -> None:
        super().turn_to(drawing)
        if self.delivery:
            self.delivery.turn_to(drawing)

    def follow(self, previous: Self) -> None:
        if self.delivery and previous.delivery:
            self.delivery.follow(previous.delivery)

    def headline(self) -> str:
        if self.delivery:
            return self.delivery.headline()
        if not (operation := self._operation):
            return ""
        name, left = self.isles.company_name(operation.company), operation.pieces_left
        if not operation.targets:
            return f"{name} can add nothing"
        if operation.company.is_shipping:
            return f"{name} may add {count(left, 'ship')}"
        if operation.price:
            return f"{name} may buy {count(left, 'area')} at {operation.price}"
        return f"{name} must add {count(left, 'free area')}"

    def hint(self) -> str:
        if self.delivery:
            return self.delivery.hint()
        if not (operation := self._operation):
            return "Click the company’s card or one of its pieces, or press its number."
        if not operation.targets:
            return "It cannot expand."
        return f"Click a glowing {'sea' if operation.company.is_shipping else 'area'}."

    def controls(self) -> Sequence[Control]:
        stage = self.delivery.controls() if self.delivery else self._expansion_controls()
        return [*self._company_buttons(), *stage]

    def piece(self) -> Piece | None:
        return piece_of(self._company) if self._company else None

    def targets(self) -> Collection[str]:
        if self.delivery:
            return self.delivery.targets()
        if self._operation:
            return self._operation.targets
        return [company_mark(company.id) for company in self._waiting]

    def chosen(self) -> Collection[str]:
        if self.delivery:
            return self.delivery.chosen()
        return [company_mark(self._company.id)] if self._company else ()

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        return self.delivery.sprites(hover) if self.delivery else super().sprites(hover)

    def lift(self, click: Click) -> Piece | None:
        return self.delivery.lift(click) if self.delivery else None

    def click(self, click: Click) -> Result:
        company, is_on_map = company_at(self.before, click), click.among(self.isles.eastness)
        if company and not (self._company and is_on_map) and not self._done:
            return self._operate(company)
        if self.delivery:
            return self.delivery.click(click)
        operation = self._operation
        if operation and (place := self.place_at(click, operation.company.is_shipping)):
            part = parts.expansion(operation.company.id, place)
            return Part(part) if self.plan else self._go_on(part)
        return None

    def drop(self, click: Click) -> Result:
        if self.delivery and not self.delivery.sale.held:
            return self.delivery.redirect(click)
        return self.click(click) if click.among(self.isles.eastness) else None

    def back(self) -> bool:
        if self.delivery and self.delivery.back():
            return True
        if was_switched := self._is_switched:
            self.begin()
        return was_switched

    def _operate(self, company: Company) -> Result:
        # The referee says what is wrong with a company that is not waiting.
        if company not in self._waiting:
            Operation.begin(self.isles, self.before, company.id)
        if company != self._company:
            self._choose(company)
            self._is_switched = True
        operation = self._operation
        return self._finish(operation) if operation and not operation.targets else None

    def _choose(self, company: Company | None, shipped: Sequence[Shipment] | None = None) -> None:
        self._company, self.delivery, self._operation = company, None, None
        if company and not company.is_shipping:
            sale = DraftSale(self.isles, self.before, company)
            sale = sale.completed() if shipped is None else sale.with_goods(shipped)
            if sale.shipped or shipped is not None or self.plan:
                self.delivery = DeliveryEntry(self.drawing, sale, partial(self._sell, company))
        if company and not self.delivery:
            self._operation = Operation.begin(self.isles, self.before, company.id)

    def _sell(self, company: Company, shipped: tuple[Shipment, ...]) -> Result:
        part = parts.delivery(company.id, shipped)
        return Part(part) if self.plan else self._go_on(part)

    def _go_on(self, part: JsonValue) -> Result:
        """Return the parts with one more, or the whole move if no other can follow it."""
        placed = [*self._done, part]
        if not self._done and self._operation and not self._operation.company.is_shipping:
            # A company that can sell nothing has had no delivery to accept.
            placed.insert(0, parts.delivery(self._operation.company.id, ()))
        operation, _ = parts.operation_so_far(self.isles, self.before, placed)
        return Pieces(placed) if operation.targets else operation.move

    def _finish(self, operation: Operation) -> Result:
        return Part(parts.stop(operation.move.company)) if self.plan else operation.move

    def _company_buttons(self) -> Iterator[Control]:
        if len(self._waiting) > 1 and not self._done:
            for company in sorted(self._waiting, key=lambda company: company.number):
                yield Button(
                    short_name(self.isles, company),
                    partial(self._operate, company),
                    str(company.number) if company.number < 10 else "",
                    checked=company == self._company,
                    icon=partial(self.drawing.draw_piece, piece=piece_of(company)),
                )

    def _expansion_controls(self) -> Iterator[Control]:
        if not (operation := self._operation):
            return
        if not (operation.company.is_shipping or operation.move.ship):
            yield Note("It can sell nothing this round.")
        if not operation.must_expand:
            yield Button("Add no more", partial(self._finish, operation), "N")
