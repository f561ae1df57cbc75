"""From the globe to a flat board, in true proportion and in one piece at the date line."""

import math
from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.tiling import Points, mended
from engine.mapmaking.reading import MapFeature, MapFile

Coordinates = Literal["degrees", "mercator", "flat", "screen"]
"""Longitude and latitude; web Mercator's metres; a plane with y northward, or southward."""
Box = tuple[float, float, float, float]
"""West, south, east and north."""
_EARTH_METRES = 6_378_137
_LARGEST_SCREEN = 5000
# Beyond this many degrees across, an azimuthal map bends the continents too much.
_WIDEST_AZIMUTHAL = 175
_LEAST_JUMP = 270
"""An edge that spans more degrees than this goes the short way, over the date line."""


def coordinates_of(source: MapFile, features: Sequence[MapFeature]) -> Coordinates:
    """Guess what a file's numbers mean."""
    far_x, far_y = _farthest(features)
    if _are_degrees(far_x, far_y):
        return "degrees"
    if any(code in source.system for code in ("3857", "900913")):
        return "mercator"
    # Topologies that are projected already are made for web pages, in pixels.
    return "screen" if source.is_topology and max(far_x, far_y) < _LARGEST_SCREEN else "flat"


def seems_swapped(features: Sequence[MapFeature]) -> bool:
    """Tell whether the numbers would be degrees only with the latitude first."""
    far_x, far_y = _farthest(features)
    return _are_degrees(far_y, far_x) and not _are_degrees(far_x, far_y)


def shapes_of(
    features: Sequence[MapFeature], coordinates: Coordinates, as_lines: bool
) -> list[BaseGeometry]:
    """Return a valid shape for each feature, with north up.

    On the globe, longitudes run on past 180 where the map crosses the date line.
    """

    def read(line: Points) -> Points:
        if coordinates == "mercator":
            x, y = (line / _EARTH_METRES).T
            line = np.degrees(np.column_stack([x, np.arctan(np.sinh(y.clip(-20, 20)))]))
        return _unwrapped(line) if is_globe(coordinates) else line * (1, flip)

    if coordinates == "degrees" and not _are_degrees(*_farthest(features)):
        raise EditError("The map’s numbers are too large for degrees. Choose other coordinates.")
    if coordinates == "mercator" and max(_farthest(features)) > 2 * math.tau * _EARTH_METRES:
        raise EditError("The map’s numbers are too large for Mercator. Choose other coordinates.")
    flip = -1 if coordinates == "screen" else 1
    parts: list[list[BaseGeometry]] = [
        [shapely.LineString(read(line)) for line in feature.lines]
        if as_lines
        else [
            _polygon([read(np.vstack([ring, ring[:1]])) for ring in rings], is_globe(coordinates))
            for rings in feature.polygons
        ]
        for feature in features
    ]
    if is_globe(coordinates):
        middle = _middle_longitude([part for each in parts for part in each])
        parts = [[_beside(part, middle) for part in each] for each in parts]
    if as_lines:
        return [shapely.MultiLineString([*shapely.get_parts(each)]) for each in parts]
    return mended([shapely.MultiPolygon([*shapely.get_parts(each)]) for each in parts])


def is_globe(coordinates: Coordinates) -> bool:
    return coordinates in ("degrees", "mercator")


def projection(box: Box) -> Callable[[Points], Points]:
    """Return an equal-area projection for this part of the globe, with y northward."""
    west, south, east, north = box
    middle, latitude = (west + east) / 2, math.radians((south + north) / 2)

    def azimuthal(points: Points) -> Points:
        lon, lat = np.radians(points - (middle, 0)).T
        sine, cosine = math.sin(latitude), math.cos(latitude)
        scale = np.sqrt(2 / (1 + sine * np.sin(lat) + cosine * np.cos(lat) * np.cos(lon) + 1e-9))
        y = cosine * np.sin(lat) - sine * np.cos(lat) * np.cos(lon)
        return np.column_stack([scale * np.cos(lat) * np.sin(lon), scale * y])

    def equal_earth(points: Points) -> Points:
        # Šavrič, Patterson and Jenny, 2018.
        lon, lat = np.radians(points - (middle, 0)).T
        angle = np.arcsin(math.sqrt(3) / 2 * np.sin(lat))
        y = np.polynomial.Polynomial([0, 1.340264, 0, -0.081106, 0, 0, 0, 0.000893, 0, 0.003796])
        return np.column_stack([lon * np.cos(angle) / y.deriv()(angle) / 0.75**0.5, y(angle)])

    if east - west > 359 and min(abs(south), abs(north)) > 45 and south * north > 0:
        latitude = math.copysign(math.pi / 2, north)
        return azimuthal
    return azimuthal if east - west <= _WIDEST_AZIMUTHAL else equal_earth


def _farthest(features: Sequence[MapFeature]) -> tuple[float, float]:
    lines = [line for f in features for part in (f.lines, *f.polygons) for line in part]
    far_x, far_y = abs(np.vstack(lines)).max(axis=0).tolist()
    return far_x, far_y


def _are_degrees(far_x: float, far_y: float) -> bool:
    return far_x <= 361 and far_y <= 90.5


def _unwrapped(line: Points) -> Points:
    """Return a line without the jumps of 360 degrees that it makes at the date line."""
    x = np.unwrap(line[:, 0], _LEAST_JUMP, period=360)
    # A box around the whole globe means its jumps.
    return np.column_stack([x, line[:, 1]]) if np.ptp(x) > 0 else line


def _polygon(rings: list[Points], is_on_globe: bool) -> BaseGeometry:
    outer, *holes = rings
    if is_on_globe:
        if around := [ring for ring in rings if abs(ring[0, 0] - ring[-1, 0]) > 359]:
            # Some files draw Antarctica as a ring at the pole itself, with the coast as its hole.
            outer = _cap(min(around, key=lambda ring: abs(ring[:, 1].mean())))
            holes = [hole for hole in holes if not any(hole is ring for ring in around)]
        middle = (outer[:, 0].min() + outer[:, 0].max()) / 2
        holes = [hole - (360 * round((hole[0, 0] - middle) / 360), 0) for hole in holes]
    return shapely.Polygon(outer, holes)


def _cap(ring: Points) -> Points:
    """Return a ring that goes round a pole, opened at the date line and closed at the pole."""
    start = int(((ring[:-1, 0] + 180) % 360).argmin())
    ring = np.vstack([ring[start:], ring[1 : start + 1] + (ring[-1] - ring[0])])
    pole = math.copysign(90, ring[:, 1].mean())
    return np.vstack([ring, (ring[-1, 0], pole), (ring[0, 0], pole)])


def _middle_longitude(parts: Sequence[BaseGeometry]) -> float:
    """Return the longitude opposite the widest stretch without anything, or 0 for a whole globe."""
    is_used = np.zeros(360, bool)
    for west, _, east, _ in shapely.bounds(parts):
        is_used[np.arange(math.floor(west), math.floor(east) + 1) % 360] = True
    used = np.flatnonzero(is_used)
    gaps = np.diff(used, append=used[0] + 360)
    if gaps.max() < 30:
        return 0
    middle = float(used[gaps.argmax()] + gaps.max() / 2 + 180) % 360
    return middle - 360 if middle > 200 else middle


def _beside(part: BaseGeometry, middle: float) -> BaseGeometry:
    west, _, east, _ = part.bounds
    turns = round(((west + east) / 2 - middle) / 360)
    return shapely.transform(part, lambda points: points - (360 * turns, 0)) if turns else part
