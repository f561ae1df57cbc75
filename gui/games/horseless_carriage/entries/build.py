"""Build: the factory as it was, with only the changes entered."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Self

from engine.core.words import listed
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.moves import Build
from engine.games.horseless_carriage.position import CarriagePosition, Factory
from engine.games.horseless_carriage.rules import additions, build
from engine.games.horseless_carriage.rules.brochures import shortfalls
from engine.games.horseless_carriage.terms import (
    DEPARTMENTS,
    DIMENSIONS,
    dealership_mark,
    factory_mark,
)
from gui.forms.controls import Button, Control, Note
from gui.game_kit.entry import Click, Pieces, Result
from gui.games.horseless_carriage.entries import sums
from gui.games.horseless_carriage.entries.base import CarriageEntry
from gui.games.horseless_carriage.factory_form import FactoryForm
from gui.games.horseless_carriage.layout import department_mark, marketing_mark, spec_mark


class Building(CarriageEntry):
    def begin(self) -> None:
        self._glowing: tuple[CarriagePosition | None, list[str]] = None, []
        self._form = FactoryForm(self.box, self.seat, self._change, self.start)
        if self.plan and self.plan.part and not self.placed:
            self.position = self.drawing.game.preview(self.start, [self.plan.part])

    def follow(self, previous: Self) -> None:
        self._form.mainline = previous._form.mainline

    @property
    def _factory(self) -> Factory:
        return self.position.factory(self.seat)

    def hint(self) -> str:
        if not self._factory.mainlines:
            return "Add a mainline below. Its dealership comes with it."
        return "Click a picture, or a glowing number, to add one."

    def controls(self) -> Sequence[Control]:
        is_changed = self._factory != self.start.factory(self.seat)
        return [
            Button("Finish building" if is_changed else "Build nothing", self._move, "Space"),
            Note("\n".join([*build.doubts(self.start, self._move()), self._sales_warnings()])),
            *self._form.controls(self.position),
            *sums.next_year(self.box, self.position),
        ]

    def targets(self) -> Collection[str]:
        # Asked at every move of the pointer, and the referee is too slow for that.
        if self._glowing[0] is not self.position:
            marks = [m for m, grown in self._additions().items() if not self._objection(grown())]
            self._glowing = self.position, marks
        return self._glowing[1]

    def click(self, click: Click) -> Result:
        grown = self._additions()
        for dealership in self._factory.dealerships:
            if dealership_mark(self.seat, dealership.name) in click.marks and dealership.mainlines:
                self._form.mainline = dealership.mainlines[0]
        if mark := click.among(grown):
            if objection := self._objection(grown[mark]()):
                raise IllegalMoveError(objection)
            return self._change(self.start.with_company(self.seat, factory=grown[mark]()))
        return None

    def drop(self, click: Click) -> Result:
        if factory_mark(self.seat) not in click.marks:
            raise IllegalMoveError("These go into its own factory. Overrule it to build others.")
        return self._move()

    def _move(self) -> Build:
        return Build(seat=self.seat, factory=self._factory)

    def _sales_warnings(self) -> str:
        factory = self._factory
        if not factory.dealerships:
            return "With no dealership, nothing can be sold."
        warnings = [
            f"{dealership.name} is below the minimum in {listed(short)}, and would sell nothing."
            for dealership in factory.dealerships
            if (short := shortfalls(self.position, factory, dealership))
        ]
        return "\n".join(warnings) or "Every dealership meets the minimum specs."

    def _change(self, position: CarriagePosition) -> Pieces:
        return Pieces([parts.write(position.factory(self.seat))])

    def _additions(self) -> dict[str, Callable[[], Factory]]:
        """Return, for each of the factory's numbers, what a click on it would build."""
        seat, factory = self.seat, self._factory
        found: dict[str, Callable[[], Factory]] = {
            department_mark(seat, kind): partial(additions.with_department, factory, kind)
            for kind in DEPARTMENTS
        }
        for dealership in factory.dealerships:
            mark = marketing_mark(seat, dealership.name)
            found[mark] = partial(additions.with_marketing, factory, dealership)
            for dimension in DIMENSIONS if dealership.mainlines else ():
                mark = spec_mark(seat, dealership.name, dimension)
                found[mark] = partial(additions.with_higher_spec, factory, dealership, dimension)
        return found

    def _objection(self, factory: Factory) -> str:
        return additions.objection(self.box, self.start, factory)
