"""Which part of a map goes onto the board, and where."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.room import pixel_of
from engine.geometry.tiling import Points
from engine.mapmaking.projecting import Box, projection

_MARGIN = 0.045
"""The water around the land, as a share of its longer side."""
_MARGIN_OF_SOLID_LAND = 0.16
"""The same for land that fills its box, and so has no seas among it."""
# A narrower board gains nothing on a screen, and its seas need room for ships.
_NARROWEST, _FLATTEST = 0.72, 0.42
_LEAST_SHARE, _LEAST_GAIN = 0.84, 1.5
"""A crop is proposed if it keeps this share of the land, and shows it this much larger."""
_ROCKS = 5e-5
_SMALL = 0.06
"""A crop takes or leaves an island whole if it is this small beside it."""
_LONGEST_EDGE = 1
"""In degrees. A longer edge is a curve on the board."""
_NOTHING_LEFT = "Nothing of the map lies within the crop."


class Framed(NamedTuple):
    shapes: list[BaseGeometry]
    """In board units; empty for what lies outside the crop."""
    size: tuple[float, float]
    is_whole: bool
    """Whether the crop, if any, has left all of the map."""


def main_part(shapes: Sequence[BaseGeometry], is_globe: bool) -> Box | None:
    """Return a crop that leaves out far-away land, if that would make the rest very small."""
    parts = shapely.get_parts(shapes)
    parts = parts[shapely.area(parts) > 0]
    if len(parts) < 2:
        return None
    bounds = shapely.bounds(parts)
    middles = (bounds[:, :2] + bounds[:, 2:]) / 2
    areas = shapely.area(parts) * (np.cos(np.radians(middles[:, 1])) if is_globe else 1)
    heart = np.array([_median(middles[:, axis], areas) for axis in (0, 1)])
    squeeze = np.array([math.cos(math.radians(heart[1])) if is_globe else 1, 1])
    order = np.argsort(np.linalg.norm((middles - heart) * squeeze, axis=1), kind="stable")
    lows = np.minimum.accumulate(bounds[order, :2])
    highs = np.maximum.accumulate(bounds[order, 2:])
    shares = areas[order].cumsum() / areas.sum()
    pixels = np.array([pixel_of(*size) for size in (highs - lows) * squeeze])
    gains = np.where(shares >= _LEAST_SHARE, pixels[-1] / pixels, 0)
    best = (gains * shares**3).argmax()
    if gains[best] >= _LEAST_GAIN:
        # Islands that cost little room stay.
        best = np.flatnonzero(pixels <= 1.15 * pixels[best])[-1]
    else:
        # A lone rock far out is not worth a wider board either.
        best, boxes = (shares >= 1 - _ROCKS).argmax(), (highs - lows).prod(axis=1)
        if boxes[-1] < 1.25 * boxes[best]:
            return None
    margin = (highs[best] - lows[best]).max() * _MARGIN
    (west, south), (east, north) = lows[best] - margin, highs[best] + margin
    return float(west), float(south), float(east), float(north)


def framed(
    shapes: Sequence[BaseGeometry],
    is_globe: bool,
    crop: Box | None,
    size: tuple[float, float] | None,
) -> Framed:
    """Lay the shapes onto a board of this size, or else onto one that is shaped to them."""
    if shapely.is_empty(shapes).all():
        raise EditError("The map’s polygons enclose no area, or too little to draw.")
    flat, window = _projected(shapes, is_globe, crop)
    inside = _cropped(flat, window) if window else flat
    if shapely.is_empty(inside).all():
        raise EditError(_NOTHING_LEFT)
    held = shapely.total_bounds(inside)
    reach = float((held[2:] - held[:2]).max())
    if not reach:
        raise EditError("The map has no extent: all its points are the same.")
    # Land that the crop cuts runs to the board's edge, since a coast there would be false.
    is_cut = np.zeros(4, bool)
    if window:
        edges = shapely.bounds(shapely.get_parts(inside))
        is_cut[:] = np.isclose(edges, window, rtol=0, atol=reach * 1e-9).any(axis=0)
        held = np.where(is_cut, window, held)
    solid = shapely.area(inside).sum() / ((held[2:] - held[:2]).prod() or 1)
    margin = _MARGIN if size else max(_MARGIN, _MARGIN_OF_SOLID_LAND * min(solid, 1))
    box = held + np.where(is_cut, 0, np.array([-1, -1, 1, 1]) * reach * margin)
    ratio = (size[0] / size[1], size[1] / size[0]) if size else (_NARROWEST, _FLATTEST)
    for axis in (0, 1):
        extent, is_free = box[2:] - box[:2], ~is_cut[axis::2]
        if (lack := extent[1 - axis] * ratio[axis] - extent[axis]) > 0 and is_free.any():
            box[axis::2] += np.array([-1, 1]) * is_free * lack / is_free.sum()
    extent = box[2:] - box[:2]
    scale = min(size / extent) if size else 1 / pixel_of(*extent)
    # Cut land overhangs a little, so that no hairline of sea is left at the edge.
    width, height = size or np.maximum((extent * scale).round() - is_cut.any(), 1).tolist()
    middle = (box[:2] + box[2:]) / 2

    def place(points: Points) -> Points:
        placed: Points = (points - middle) * (scale, -scale) + (width / 2, height / 2)
        return placed

    is_whole = not is_cut.any() and len(shapely.get_parts(inside)) >= len(shapely.get_parts(shapes))
    return Framed([*shapely.transform(inside, place)], (width, height), is_whole)


def _cropped(shapes: np.ndarray, window: Box) -> np.ndarray:
    parts, owners = shapely.get_parts(shapes, return_index=True)
    low, high = np.array(window[:2]), np.array(window[2:])
    bounds = shapely.bounds(parts)
    middles = (bounds[:, :2] + bounds[:, 2:]) / 2
    is_small = (bounds[:, 2:] - bounds[:, :2]).max(axis=1) < _SMALL * (high - low).max()
    # A small feature that borders others is no island, and is cut with them.
    is_cut = ~is_small | (shapely.area(parts) == 0)
    beside = shapely.STRtree(parts).query(parts[~is_cut], "intersects")
    is_cut[np.flatnonzero(~is_cut)[np.bincount(beside[0], minlength=(~is_cut).sum()) > 1]] = True
    is_kept = is_cut | ((low <= middles) & (middles <= high)).all(axis=1)
    parts[is_cut] = shapely.clip_by_rect(parts[is_cut], *window)
    pieces, of_part = shapely.get_parts(parts[is_kept], return_index=True)
    found = np.full(len(shapes), shapely.GeometryCollection(), object)
    if len(pieces):
        shapely.geometrycollections(pieces, indices=owners[is_kept][of_part], out=found)
    return found


def _projected(
    shapes: Sequence[BaseGeometry], is_globe: bool, crop: Box | None
) -> tuple[np.ndarray, Box | None]:
    """Return the shapes on a plane, and the rectangle there that the crop means."""
    found = np.array(shapes, object)
    if crop:
        west, south, east, north = crop
        if is_globe:
            west, east = _beside_the_map(west, east, found)
        if not (west < east and south < north):
            raise EditError("A crop runs from west to east, and from south to north.")
        # Empty space around the map would only put the projection's middle beside it.
        left, bottom, right, top = shapely.total_bounds(found).tolist()
        rim = max(right - left, top - bottom) / 10
        west, east = np.clip((west, east), left - rim, right + rim).tolist()
        south, north = np.clip((south, north), bottom - rim, top + rim).tolist()
        if west == east or south == north:
            raise EditError(_NOTHING_LEFT)
        crop, more = (west, south, east, north), max(east - west, north - south) / 2
        found = shapely.clip_by_rect(found, west - more, south - more, east + more, north + more)
    if not is_globe or shapely.is_empty(found).all():
        return found, crop
    west, south, east, north = crop or shapely.total_bounds(found)
    project = projection((west, max(south, -90), east, min(north, 90)))
    flat = shapely.transform(shapely.segmentize(found, _LONGEST_EDGE), project)
    if not crop:
        return flat, None
    outline = shapely.box(west, max(south, -90), east, min(north, 90)).segmentize(_LONGEST_EDGE)
    return flat, shapely.transform(outline, project).bounds


def _beside_the_map(west: float, east: float, shapes: np.ndarray) -> tuple[float, float]:
    """Return longitudes as the map counts them. A crop across the date line may end below 0."""
    east += 360 * (east < west)
    low, _, high, _ = shapely.total_bounds(shapes)
    turns = round(((west + east) - (low + high)) / 720)
    return west - 360 * turns, east - 360 * turns


def _median(values: Points, weights: Points) -> float:
    order = values.argsort()
    return float(values[order][np.searchsorted(weights[order].cumsum(), weights.sum() / 2)])
