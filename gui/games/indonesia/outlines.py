"""The outlines that are lit or coloured in play, with fewer points than the printed coast."""

from functools import cache, lru_cache
from typing import NamedTuple

import shapely
from PySide6.QtGui import QPainterPath
from shapely.geometry.base import BaseGeometry

from engine.geometry.paths import connected_groups
from gui.games.indonesia.chart import TOKEN_RADIUS, Chart
from gui.graphics.paths import path_of

_TOLERANCE = 0.6
_SWELLING = 0.7


class Field(NamedTuple):
    """A company's neighbouring areas on one island."""

    inside: QPainterPath
    band: QPainterPath
    """The strip along its edge, which is drawn in full colour."""


class Outlines:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        isles = chart.isles
        self._overland = {
            area: [other for other in others if not isles.atlas.link_between(area, other)]
            for area, others in isles.land.items()
        }
        # A light is stroked anew in every frame in which it pulses, and a sea's is long.
        self._rough = {
            place: shape.simplify((2 if place in isles.water else _TOLERANCE) * chart.unit)
            for place, shape in chart.shapes.items()
        }
        self._swollen = cache(self._swell)
        self.light = cache(self._light)
        self.field = lru_cache(maxsize=512)(self._field)

    def by_island(self, areas: tuple[str, ...]) -> list[tuple[str, ...]]:
        """Split a company's areas into the groups that are joined over land."""
        return connected_groups(self._overland, areas)

    def _light(self, place: str, has_good: bool) -> QPainterPath:
        chart, shape = self._chart, self._rough[place]
        if has_good:
            # The token would hide the light on a small area.
            shape |= shapely.Point(chart.points[place]).buffer(1.5 * TOKEN_RADIUS * chart.unit, 5)
        return path_of(shape)

    def _field(self, areas: tuple[str, ...]) -> Field:
        unit = self._chart.unit
        whole = shapely.union_all([*map(self._swollen, areas)])
        inside = path_of(whole.buffer(-(_SWELLING + 0.4) * unit, 1))
        # Where two outlines of a path overlap, it has a hole.
        band = path_of(whole.buffer(-(_SWELLING + 2.4) * unit, 1))
        band.addPath(inside)
        return Field(inside, band)

    def _swell(self, area: str) -> BaseGeometry:
        """Return an area's rough outline, grown until no gap parts it from its neighbours'."""
        return self._rough[area].buffer(
            _SWELLING * self._chart.unit, join_style="mitre", mitre_limit=2
        )
