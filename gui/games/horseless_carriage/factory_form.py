"""The fields of a factory, for Build and for corrections."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.core.words import capital
from engine.games.horseless_carriage import corrections, prospects
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition, Dealership, Factory
from engine.games.horseless_carriage.rules import additions, build
from engine.games.horseless_carriage.terms import (
    DEPARTMENTS,
    DIMENSIONS,
    MARKETING_DEPARTMENTS,
    TYPE_NAMES,
    CarType,
    Dimension,
)
from gui.forms.controls import Button, Control, Note, Pick, Tally, Tile
from gui.game_kit.entry import Result
from gui.games.horseless_carriage import tiles

_KEYS: dict[CarType, str] = {"car": "C", "truck": "T", "sports": "S"}


class FactoryForm:
    def __init__(
        self,
        box: Box,
        seat: str,
        change: Callable[[CarriagePosition], Result],
        before: CarriagePosition | None = None,
    ) -> None:
        """Given the position `before` Build, the fields keep within the rules."""
        self._box, self._seat, self._change, self._before = box, seat, change, before
        self._kept = before.factory(seat) if before else Factory(research=0, planning=0)
        self.mainline = 0
        """The index of the mainline whose fields are shown."""

    def controls(self, position: CarriagePosition) -> Iterator[Control]:
        factory = position.factory(self._seat)
        yield Note("Add a mainline", is_heading=True)
        for kind in self._box.types:
            add, key = partial(self._add, position, kind), _KEYS[kind] if self._before else ""
            yield Tile(capital(TYPE_NAMES[kind]), add, key, icon=tiles.mainline(kind), across=3)
        if factory.mainlines:
            self.mainline = min(self.mainline, len(factory.mainlines) - 1)
            yield from self._mainline(position, factory, self.mainline)
        yield Note("Departments", is_heading=True)
        yield from self._departments(position, factory)

    def _departments(self, position: CarriagePosition, factory: Factory) -> Iterator[Tally]:
        for kind in DEPARTMENTS:
            yield Tally(
                f"{capital(kind)} departments",
                getattr(factory, kind),
                partial(self._set_departments, position, kind),
                getattr(self._kept, kind),
                99,
                icon=tiles.department(kind),
                caption=capital(kind),
                across=len(DIMENSIONS),
            )
        for dealership in factory.dealerships:
            kept = self._kept.dealership(dealership.name)
            yield Tally(
                f"Marketing at {dealership.name}",
                dealership.marketing,
                partial(self._set_marketing, position, dealership),
                kept.marketing if kept else 0,
                MARKETING_DEPARTMENTS,
                icon=tiles.department("marketing"),
                caption=dealership.name,
                across=len(DIMENSIONS),
            )

    def _mainline(
        self, position: CarriagePosition, factory: Factory, index: int
    ) -> Iterator[Control]:
        mainline, is_new = factory.mainlines[index], index >= len(self._kept.mainlines)
        yield Note(f"Mainline {index + 1}, {TYPE_NAMES[mainline.type]}", is_heading=True)
        for other, line in enumerate(factory.mainlines):
            yield Tile(
                str(other + 1),
                partial(setattr, self, "mainline", other),
                str(other + 1) if self._before and other < 9 else "",
                checked=other == index,
                icon=tiles.mainline(line.type),
                icon_size=30,
                tip=f"Mainline {other + 1}, {TYPE_NAMES[line.type]}",
                lines=0 if self._before and other < 9 else 1,
            )
        remove = partial(self._remove, position, index)
        yield Button("Remove it", remove, "Del" if self._before else "", enabled=is_new)
        if self._before is None:
            types = [(kind, capital(TYPE_NAMES[kind])) for kind in self._box.types]
            yield Pick("Type", mainline.type, partial(self._set_type, position, index), types)
        coming = prospects.next_year(self._before) if self._before else None
        yield from (self._spec(position, index, dimension, coming) for dimension in DIMENSIONS)
        yield Note("The dealerships that it touches:")
        for name in self._box.sheet.dealerships[self._seat]:
            touches = index in (factory.dealership(name) or Dealership(name=name)).mainlines
            touch = partial(self._set_touching, position, name, index, not touches)
            yield Button(name, touch, checked=touches, tip=f"Touches {name}")

    def _spec(
        self,
        position: CarriagePosition,
        index: int,
        dimension: Dimension,
        coming: prospects.NextYear | None,
    ) -> Tally:
        name = caption = capital(dimension)
        allowed, tip = range(10), ""
        if self._before:
            allowed = build.spec_range(self._before, self._seat, index, dimension)
            access = f"access {build.access(self._before, self._seat, dimension)}"
            least, tip = _minimums(self._before, dimension, coming)
            name, caption = f"{name} ({access})", f"{name}\n{access}\n{least}"
        return Tally(
            name,
            position.factory(self._seat).mainlines[index].spec(dimension),
            partial(self._set_spec, position, index, dimension),
            allowed[0],
            allowed[-1],
            tip=tip,
            icon=tiles.cube(dimension, self._box.colour(dimension)),
            caption=caption,
            across=len(DIMENSIONS),
        )

    def _set(self, position: CarriagePosition, factory: Factory) -> Result:
        return self._change(corrections.set_factory(position, self._seat, factory))

    def _add(self, position: CarriagePosition, kind: CarType) -> Result:
        factory = position.factory(self._seat)
        self.mainline = len(factory.mainlines)
        return self._set(position, build.with_new_mainline(self._box, self._seat, factory, kind))

    def _remove(self, position: CarriagePosition, index: int) -> Result:
        return self._change(
            self._without_stranded(corrections.remove_mainline(position, self._seat, index))
        )

    def _set_type(self, position: CarriagePosition, index: int, kind: CarType) -> Result:
        factory = position.factory(self._seat)
        return self._set(
            position, factory.with_mainline(index, factory.mainlines[index].but(type=kind))
        )

    def _set_spec(
        self, position: CarriagePosition, index: int, dimension: Dimension, spec: int
    ) -> Result:
        factory = position.factory(self._seat)
        mainline = factory.mainlines[index].with_specs({dimension: spec})
        return self._set(position, factory.with_mainline(index, mainline))

    def _set_touching(
        self, position: CarriagePosition, name: str, index: int, touches: bool
    ) -> Result:
        factory = additions.with_contact(position.factory(self._seat), name, index, touches)
        return self._change(
            self._without_stranded(corrections.set_factory(position, self._seat, factory))
        )

    def _set_marketing(self, position: CarriagePosition, dealership: Dealership, n: int) -> Result:
        factory = position.factory(self._seat)
        return self._set(position, factory.with_dealership(dealership.but(marketing=n)))

    def _set_departments(self, position: CarriagePosition, field: str, number: int) -> Result:
        return self._set(position, position.factory(self._seat).but(**{field: number}))

    def _without_stranded(self, position: CarriagePosition) -> CarriagePosition:
        for name in additions.stranded_dealerships(position.factory(self._seat), self._kept):
            position = corrections.remove_dealership(position, self._seat, name)
        return position


def _minimums(
    position: CarriagePosition, dimension: Dimension, coming: prospects.NextYear | None
) -> tuple[str, str]:
    """Return this year's minimum spec with next year's, as a caption and as a tooltip."""
    now = position.minimum(dimension)
    if coming and (then := coming.minimums[dimension]) != now:
        return f"min {now}→{then}", f"The minimum is {now} this year, and {then} next year."
    return f"min {now}", f"The minimum is {now}."
