"""The Factories panel: a table with a row for each dealership and a column for each dimension."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.games.horseless_carriage.box import Box as Components
from engine.games.horseless_carriage.position import CarriagePosition, Dealership, Factory
from engine.games.horseless_carriage.rules.brochures import shortfalls
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.terms import (
    DEPARTMENTS,
    DIMENSIONS,
    SETUP_PHASES,
    Dimension,
    dealership_mark,
    factory_mark,
    wealth_mark,
)
from gui.games.horseless_carriage import factory_art as art
from gui.games.horseless_carriage.factory_art import Line
from gui.games.horseless_carriage.layout import (
    HEAD,
    LIMITS,
    MINIMUMS,
    Layout,
    department_mark,
    marketing_mark,
    spec_mark,
)
from gui.graphics.boxes import inset
from gui.graphics.sprite import GHOST, GLOW, PIECES, Sprite

_BEFORE_FOCUS = (*SETUP_PHASES, "research", "focus")
"""In these phases the slots are not yet settled, and so neither is anybody's access."""


class _Brochure(NamedTuple):
    marketing: int
    window: str
    specs: tuple[int, ...]
    shortfalls: tuple[Dimension, ...]
    lines: tuple[Line, ...]


class Factories:
    def __init__(self, box: Components, layout: Layout) -> None:
        self._box, self._layout = box, layout
        # A step changes few dealerships, if any.
        self._dealership = lru_cache(maxsize=64)(lambda *shown: [*self._plot_sprites(*shown)])

    def sprites(self, position: CarriagePosition) -> Iterator[Sprite]:
        boxes, seats = self._layout.boxes(position), position.colours
        active = () if position.phase == "tracks" else position.active
        columns = ((d, self._box.colour(d), position.minimum(d), d in active) for d in DIMENSIONS)
        yield Sprite(PIECES, MINIMUMS, art.minimums, ((*columns,),))
        for seat, company in position.companies.items():
            area, factory = boxes[factory_mark(seat)], company.factory
            yield Sprite(GLOW - 10, area, art.floor, (area, seat))
            area = area[0], area[1] + HEAD, area[2], LIMITS
            yield Sprite(
                PIECES, area, art.limits, (area, company.capacity, *_limits(position, seat))
            )
            area = boxes[wealth_mark(seat)]
            yield Sprite(PIECES, area, art.wealth, (area, company.wealth))
            for kind in DEPARTMENTS:
                area = boxes[department_mark(seat, kind)]
                yield Sprite(PIECES, area, art.departments, (area, kind, getattr(factory, kind)))
            built = {
                d.name: _brochure(self._box, position, seat, factory, d)
                for d in factory.dealerships
            }
            for name in self._box.sheet.dealerships[seat]:
                yield from self._dealership(seats, seat, name, built.get(name))

    def ghost(self, position: CarriagePosition, seat: str, planned: Factory) -> Iterator[Sprite]:
        """Yield what a Build adds, beside each number as it was. A new dealership has noughts.

        The old numbers are drawn again, since the last card lies over the position after it.
        """
        boxes, old = self._layout.boxes(position), position.factory(seat)
        for kind in DEPARTMENTS:
            area, had = boxes[department_mark(seat, kind)], getattr(old, kind)
            if more := getattr(planned, kind) - had:
                yield Sprite(GHOST, area, art.more_departments, (area, kind, had, more))
        for dealership in planned.dealerships:
            name = dealership.name
            before = old.dealership(name) or Dealership(name=name)
            after = _brochure(self._box, position, seat, planned, dealership)
            if dealership.mainlines != before.mainlines:
                row = self._dealership(position.colours, seat, name, after)
                yield from (sprite._replace(z=GHOST - 4 + sprite.z / GHOST) for sprite in row)
                plot = boxes[dealership_mark(seat, name)]
                yield Sprite(GHOST + 0.5, inset(plot, -1), art.new_plot, (plot,))
            if more := dealership.marketing - before.marketing:
                area = boxes[marketing_mark(seat, name)]
                shown = area, after.window, before.marketing, more
                yield Sprite(GHOST, inset(area, -3), art.more_marketing, shown)
            for d, spec in zip(DIMENSIONS, after.specs, strict=True):
                area, had = boxes[spec_mark(seat, name, d)], old.spec(before, d)
                if spec != had:
                    chip = area, self._box.colour(d), d in after.shortfalls
                    yield Sprite(GHOST, area, art.more_spec, (*chip, had, spec - had))

    def _plot_sprites(
        self, seats: tuple[str, ...], seat: str, name: str, brochure: _Brochure | None
    ) -> Iterator[Sprite]:
        boxes = self._layout.beside(seats)
        plot = boxes[dealership_mark(seat, name)]
        yield Sprite(GLOW - 9, plot, art.plot, (plot, name, brochure is not None))
        if brochure is None:
            return
        area = boxes[marketing_mark(seat, name)]
        yield Sprite(PIECES, area, art.marketing, (area, brochure.marketing, brochure.window))
        for d, spec in zip(DIMENSIONS, brochure.specs, strict=True):
            area, is_short = boxes[spec_mark(seat, name, d)], d in brochure.shortfalls
            yield Sprite(PIECES, area, art.spec, (area, d, self._box.colour(d), spec, is_short))
        area = art.lines_area(plot)
        yield Sprite(PIECES, inset(area, -3), art.mainlines, (area, brochure.lines))


def _limits(position: CarriagePosition, seat: str) -> tuple[str, tuple[int, ...]]:
    """Return what limits a seat's building in each dimension, and its name."""
    if position.phase in _BEFORE_FOCUS:
        return "Own steps", tuple(position.step(seat, d) for d in DIMENSIONS)
    return "Access", tuple(access(position, seat, d) for d in DIMENSIONS)


def _brochure(
    box: Components, position: CarriagePosition, seat: str, factory: Factory, dealership: Dealership
) -> _Brochure:
    specs = [factory.spec(dealership, dimension) for dimension in DIMENSIONS]
    short = shortfalls(position, factory, dealership)
    lines = _lines(position, seat, factory, dealership)
    window = "×".join(map(str, box.market.shapes(dealership.marketing)[0]))
    return _Brochure(dealership.marketing, window, (*specs,), (*short,), lines)


def _lines(
    position: CarriagePosition, seat: str, factory: Factory, dealership: Dealership
) -> tuple[Line, ...]:
    """Return a dealership's mainlines by type, so that any number of them fits its row."""
    lines = []
    for kind in sorted(factory.types_at(dealership)):
        alike = [index for index in dealership.mainlines if factory.mainlines[index].type == kind]
        stock = sum(map(position.companies[seat].cars, alike)) if position.phase == "sell" else None
        lines.append(Line(kind, len(alike), stock, any(factory.sharers(i) > 1 for i in alike)))
    return (*lines,)
