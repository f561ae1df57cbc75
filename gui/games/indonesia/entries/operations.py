"""An operation: the company, its delivery, and its expansion piece by piece."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial

from engine.core.speech import Piece
from engine.core.words import count
from engine.games.indonesia import parts
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.operations import Operation, yet_to_operate
from gui.games.indonesia.entries.base import PhaseEntry, company_at
from gui.games.indonesia.entries.delivery import DeliveryEntry
from gui.games.indonesia.entries.sale import Sale
from gui.games.indonesia.marks import company_mark
from gui.games.indonesia.tokens import piece_of
from gui.games.indonesia.tooltips import short_name
from gui.table.controls import Button, Control, Note
from gui.table.entry import Click, Part, Result
from gui.table.sprite import Sprite


class OperationEntry(PhaseEntry):
    """Over a plan, each step is a `Part`, and the automa goes on. Else they add up to a move."""

    def begin(self) -> None:
        self._waiting = yet_to_operate(self.before, self.seat)
        self._company: Company | None = None
        self._delivery: DeliveryEntry | None = None
        self._steps: list[Operation] = []
        """The operation once its goods are sold, and after each piece."""
        if self.placed:
            operation = parts.operation_so_far(self.isles, self.before, self.placed)[0]
            self._company, self._waiting = operation.company, []
            self._advance(operation)
        elif self.plan and self.plan.part:
            deed, shipped = parts.delivery_of(self.plan.part)
            self._choose(self.before.company_of(deed), shipped)
        elif len(self._waiting) == 1:
            self._choose(self._waiting[0])

    @property
    def delivery(self) -> DeliveryEntry | None:
        """While the goods have yet to be sold."""
        return None if self._steps else self._delivery

    def hint(self) -> str:
        if self.delivery:
            return self.delivery.hint()
        if not self._steps:
            return "Click the company’s card or one of its pieces, or press its number."
        operation = self._steps[-1]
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
        if self._steps:
            return self._steps[-1].targets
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
        if company and not (self._company and is_on_map) and self._can_switch:
            return self._operate(company)
        if self.delivery:
            self.delivery.click(click)
        elif self._company and (place := self.place_at(click, self._company.is_shipping)):
            if self.plan:
                return Part(parts.expansion(self._company.id, place))
            return self._go_on(self._steps[-1].expanded(place))
        return None

    def drop(self, click: Click) -> Result:
        if self.delivery and not self.delivery.sale.held:
            self.delivery.redirect(click)
            return None
        return self.click(click) if click.among(self.isles.eastness) else None

    def back(self) -> bool:
        if self.delivery and self.delivery.back():
            return True
        if self._has_begun:
            self._steps.pop()
            self.position = self._steps[-1].position if self._steps else self.before
        elif self._company and len(self._waiting) > 1 and not self.plan:
            self._choose(None)
        else:
            return False
        return True

    @property
    def _has_begun(self) -> bool:
        """Whether the player has sold or placed anything. With no sale, the first step is idle."""
        return len(self._steps) > (0 if self._delivery else 1)

    @property
    def _can_switch(self) -> bool:
        return not (self.placed or self._has_begun)

    def _operate(self, company: Company) -> Result:
        # The referee says what is wrong with a company that is not waiting.
        if company not in self._waiting:
            Operation.begin(self.isles, self.before, company.id)
        self._choose(company)
        is_idle = self._steps and not self._steps[-1].targets
        return self._finish() if is_idle else None

    def _choose(self, company: Company | None, shipped: Sequence[Shipment] | None = None) -> None:
        self._company, self._delivery, self._steps, self.position = company, None, [], self.before
        if company and not company.is_shipping:
            sale = Sale(self.isles, self.before, company)
            sale = sale.completed() if shipped is None else sale.with_goods(shipped)
            if sale.shipped or self.plan:
                self._delivery = DeliveryEntry(self.view, sale, partial(self._sell, company))
        if company and not self._delivery:
            self._advance(Operation.begin(self.isles, self.before, company.id))

    def _sell(self, company: Company, shipped: tuple[Shipment, ...]) -> Result:
        if self.plan:
            return Part(parts.delivery(company.id, shipped))
        return self._go_on(Operation.begin(self.isles, self.before, company.id, shipped))

    def _go_on(self, operation: Operation) -> Result:
        if not operation.targets:
            return operation.move
        self._advance(operation)
        return None

    def _advance(self, operation: Operation) -> None:
        self._steps.append(operation)
        self.position = operation.position

    def _finish(self) -> Result:
        move = self._steps[-1].move
        return Part(parts.stop(move.company)) if self.plan else move

    def _company_buttons(self) -> Iterator[Control]:
        if len(self._waiting) > 1 and self._can_switch:
            for company in sorted(self._waiting, key=lambda company: company.number):
                yield Button(
                    short_name(self.isles, company),
                    partial(self._operate, company),
                    str(company.number) if company.number < 10 else "",
                    checked=company == self._company,
                    icon=partial(self.view.draw_piece, piece=piece_of(company)),
                )

    def _expansion_controls(self) -> Iterator[Control]:
        if not self._steps:
            return
        operation = self._steps[-1]
        name, left = self.isles.company_name(operation.company), operation.pieces_left
        if not (operation.company.is_shipping or operation.move.ship):
            yield Note("It can sell nothing this round.")
        if not operation.targets:
            yield Note(f"{name} can add nothing", is_heading=True)
        elif operation.company.is_shipping:
            yield Note(f"{name} may add {count(left, 'ship')}", is_heading=True)
        elif operation.price:
            yield Note(
                f"{name} may buy {count(left, 'area')} at {operation.price}", is_heading=True
            )
        else:
            yield Note(f"{name} must add {count(left, 'free area')}", is_heading=True)
        if not operation.must_expand:
            yield Button("Add no more", self._finish, "N")
