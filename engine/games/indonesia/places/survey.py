"""What the eye makes of a board: centres, islands, and the way that each coast faces."""

import math
from collections.abc import Iterable
from functools import cache

from engine.games.indonesia.places.compass import between
from engine.geometry.atlas import Atlas
from engine.geometry.board import Point
from engine.geometry.outlines import Edge, edges
from engine.geometry.paths import spread


class Survey:
    """Everything is worked out when it is first asked for, since most games need little of it."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        titles = {group.id: group.name for group in atlas.board.groups}
        self.title = {
            region.id: titles.get(region.group or "") or region.name or "Unnamed land"
            for region in atlas.board.regions
            if region.kind == "land"
        }
        """The name that is printed for each area: that of its province."""
        self.provinces: dict[str, list[str]] = {}
        for area, title in sorted(self.title.items()):
            self.provinces.setdefault(title, []).append(area)
        self.coast = {area: atlas.neighbours(area, "sea") for area in self.title}
        self.borders = {
            area: [n for n in atlas.neighbours(area, "land") if not atlas.link_between(area, n)]
            for area in self.title
        }
        """Each area's neighbours by land, without those across an arrow."""
        self.centre = cache(self._centre)
        self.facing = cache(self._facing)
        self._edges = cache(self._edges_of)

    def landmass(self, area: str) -> set[str]:
        return set(spread(self.borders, [area], self.borders))

    def width(self, places: Iterable[str]) -> float:
        """Return how wide the smallest of these places is, roughly."""
        return min(math.sqrt(self.atlas.shape(place).area) for place in places)

    def coast_facing(self, areas: Iterable[str], sea: str) -> Point:
        """Return `facing` for the whole coast that these areas have on a sea."""
        coasts = [self.facing(area, sea) for area in areas if sea in self.coast[area]]
        return sum(x for x, _ in coasts), sum(y for _, y in coasts)

    def _centre(self, place: str) -> Point:
        centre = self.atlas.shape(place).centroid
        return centre.x, centre.y

    def _facing(self, area: str, sea: str) -> Point:
        """Return a vector out to sea, as long as that stretch of coast is wide.

        It comes to nothing for an island that the sea surrounds.
        """
        shore, x, y, is_found = self._edges(sea), 0.0, 0.0, False
        for outline, *_ in self.atlas.regions[area].polygons:
            sides = [*zip(outline, [*outline[1:], outline[0]], strict=True)]
            turn = math.copysign(1, sum(a[0] * b[1] - b[0] * a[1] for a, b in sides))
            for a, b in sides:
                if (a, b) in shore or (b, a) in shore:
                    x, y, is_found = x + turn * (b[1] - a[1]), y + turn * (a[0] - b[0]), True
        if is_found or (border := self.atlas.border(area, sea)).is_empty:
            return x, y
        # The two outlines run together without sharing their corners.
        x, y = between(self.centre(area), (border.centroid.x, border.centroid.y))
        scale = border.length / (math.hypot(x, y) or 1)
        return x * scale, y * scale

    def _edges_of(self, sea: str) -> set[Edge]:
        return set(edges(self.atlas.regions[sea]))
