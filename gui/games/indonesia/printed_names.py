"""The provinces' names on paper, where no tooltip can say which land a name means."""

from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from gui.games.indonesia.chart import Chart
from gui.games.indonesia.names import name_sprite
from gui.games.indonesia.placer import Placer, centred
from gui.games.indonesia.spots import LINE_SPACING, Label, crosses_land
from gui.graphics.boxes import inset
from gui.graphics.canvas import Point, around, spanning, text_width
from gui.graphics.paragraph import LEADING, fitted
from gui.graphics.sprite import Sprite

_CELL = 0.2
"""In counters, as are the next two."""
_SIZE = 0.4
_WIDEST = 3.3
_MOST_LINES = 3
_MOST_NAMES = 4
_REPEATED = 0.85
"""The size of a name where it is repeated, beside outlying islands."""
# What it costs to cover each, and how much less a province's own land costs.
_LAND, _PIECE, _CROSSING, _NAME, _HOME = 7, 3, 25, 60, 5


def printed_names(chart: Chart, counter: float) -> Iterator[Sprite]:
    """Yield each name on its own land or off its coast. A `counter` is that wide in the scene."""
    atlas = chart.isles.atlas
    placer = Placer(inset(chart.frame, _CELL * counter), _CELL * counter)
    shapely.prepare(chart.land)
    placer.cover(chart.land, _LAND)
    for area in chart.isles.areas:
        placer.take(around(chart.points[area], counter / 2), _PIECE)
    for link in atlas.links.values():
        line = chart.placed(atlas.shape(link.id))
        if not link.path:
            line = shapely.shortest_line(*(chart.shapes[end] for end in link.ends))
        placer.take(spanning([line.bounds[:2], line.bounds[2:]], _CELL * counter), _CROSSING)
    groups = [group for group in atlas.board.groups if group.id in chart.provinces]
    # A small province has the least choice, so it has the first.
    for group in sorted(groups, key=lambda group: chart.provinces[group.id].area):
        islands = _island_groups(chart.provinces[group.id], counter)
        for number, shape in enumerate(islands[:_MOST_NAMES]):
            size = _SIZE * counter * (_REPEATED if number else 1)
            lines, size = fitted(group.name, size, _WIDEST * counter, _MOST_LINES * LEADING * size)
            widest = max((text_width(line, size) for line in lines), default=0)
            room = widest + size / 2, (len(lines) * LINE_SPACING + 0.3) * size
            home = (
                chart.point(group.anchor) if group.anchor and len(islands) == 1 else _heart(shape)
            )
            at = placer.copy().find(home, room, _NAME, at_home=(shape, _HOME))
            # Beyond another province's land, the name would seem to be that one's.
            has_room = shape.area > 3 * room[0] * room[1]
            if has_room and crosses_land(chart, shape, at, _CELL * counter):
                at = placer.copy().find(home, room, _NAME, on=shape, at_home=(shape, _HOME))
            placer.take(centred(at, room), _NAME)
            yield name_sprite(chart, group.id, Label(at, (*lines,), room), size)


def _island_groups(province: BaseGeometry, gap: float) -> list[BaseGeometry]:
    """Return the parts that lie so far apart that each needs the name, the largest first."""
    groups = [part & province for part in shapely.get_parts(province.buffer(gap, 2))]
    return sorted(groups, key=lambda group: -group.area)


def _heart(shape: BaseGeometry) -> Point:
    largest = max(shapely.get_parts(shape), key=lambda part: part.area)
    x, y = shapely.maximum_inscribed_circle(largest).coords[0]
    return x, y
