"""A factory's tiles and cubes, as pictures for the panel."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from engine.core.words import capital, count
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.gains import Gains
from engine.games.horseless_carriage.terms import TYPE_NAMES, CarType, Dimension
from gui.forms.controls import Control, Note, Picture
from gui.games.horseless_carriage import art, palette
from gui.graphics.canvas import Canvas, around, polyline

Icon = Callable[[Canvas], None]
_FLASK = ((-3, -11), (3, -11), (3, -3), (10, 10), (-10, 10), (-3, -3))
_GANTT_BARS = ((-12, -10, 11), (-5, -2.5, 12), (1, 5, 11))


@cache
def mainline(kind: CarType) -> Icon:
    return partial(art.vehicle, kind=kind, at=(0, 0), size=40)


@cache
def cube(dimension: Dimension, colour: str) -> Icon:
    def draw(canvas: Canvas) -> None:
        canvas.cube((0, 0), 39, colour)
        art.icon(canvas, dimension, (0, 0), 21, palette.ink_on(colour))

    return draw


@cache
def department(kind: str) -> Icon:
    def draw(canvas: Canvas) -> None:
        canvas.box(around((0, 0), 18), palette.PAPER, palette.PRINT, 1.2, 4)
        if kind == "research":
            canvas.path(polyline(_FLASK, closed=True), palette.BRASS, palette.PRINT, 2)
        elif kind == "planning":
            for left, top, width in _GANTT_BARS:
                canvas.box((left, top, width, 5), palette.PRINT, radius=1.5)
        else:
            art.icon(canvas, "marketing", (0, 0), 26, palette.PRINT)

    return draw


def gained(box: Box, gains: Gains) -> Iterator[Control]:
    """Yield what a Build adds: a row for the departments, and one for each dealership."""
    if gains.departments:
        yield Note("Departments", is_heading=True)
    for kind, number in gains.departments.items():
        yield _more(department(kind), number, f"{kind} department")
    for each in gains.dealerships:
        yield Note(f"{each.name}, a new dealership" if each.is_new else each.name, is_heading=True)
        for kind in each.mainlines:
            yield _more(mainline(kind), 1, f"{TYPE_NAMES[kind]} mainline")
        for dimension, number in each.cubes.items():
            colour = box.colour(dimension)
            yield _more(cube(dimension, colour), number, f"{colour} {dimension} cube")
        if each.marketing:
            yield _more(department("marketing"), each.marketing, "marketing department")


def spec(box: Box, dimension: Dimension, text: str, tip: str) -> Picture:
    return Picture(cube(dimension, box.colour(dimension)), text, f"{capital(dimension)}: {tip}")


def _more(icon: Icon, number: int, name: str) -> Picture:
    return Picture(icon, f"+{number}", f"Add {count(number, name)}", 32)
