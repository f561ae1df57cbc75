"""The names of the provinces, which lie over the companies' colours and so are not backdrop."""

from collections.abc import Iterator

import shapely

from gui.games.indonesia import palette
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.lettering import SMALLEST
from gui.games.indonesia.placer import centred
from gui.games.indonesia.spots import LINE_SPACING, Label, Spots
from gui.graphics.canvas import Canvas, Point, spanning
from gui.graphics.sprite import PIECES, Sprite


def province_names(spots: Spots) -> Iterator[Sprite]:
    size = SMALLEST * spots.chart.label_unit
    for province, label in spots.names.items():
        yield name_sprite(spots.chart, province, label, size)


def name_sprite(chart: Chart, province: str, label: Label, size: float) -> Sprite:
    """Return a name, with a line to its province if it lies outside."""
    left, top, width, height = centred(label.at, label.size)
    leader: tuple[Point, ...] = ()
    if label.lines and not chart.provinces[province].contains(shapely.Point(label.at)):
        x, y = pin = chart.pin(province, label.at)
        start = min(max(x, left), left + width), min(max(y, top), top + height)
        leader = (start, pin) if start != pin else ()
    bounds = spanning([(left, top), (left + width, top + height), *leader], 3)
    return Sprite(PIECES + 1.5, bounds, _draw, (label, size, leader))


def _draw(canvas: Canvas, label: Label, size: float, leader: tuple[Point, ...]) -> None:
    if leader:
        canvas.line(leader, palette.NAME, 0.9)
        canvas.disc(leader[-1], 1.6, palette.NAME)
    x, y = label.at
    for index, line in enumerate(label.lines):
        at = x, y + (index - (len(label.lines) - 1) / 2) * size * LINE_SPACING
        canvas.text(at, line, size, palette.NAME, halo=palette.NAME_HALO)
