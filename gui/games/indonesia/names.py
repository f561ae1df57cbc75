"""The names of the provinces, which lie over the companies' colours and so are not backdrop."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray

from gui.games.indonesia import palette
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.lettering import SMALLEST
from gui.games.indonesia.placer import centred
from gui.games.indonesia.spots import LINE_SPACING, Label, Spots
from gui.games.indonesia.tokens import face_of
from gui.graphics.caching import cached_on_first
from gui.graphics.canvas import Canvas, Point, spanning
from gui.graphics.sprite import PIECES, Sprite

_Boxes = NDArray[np.float64]
"""Rows of left, top, width and height."""
_Z = PIECES + 1.5
_RIM = 2.5
"""The empty edge of a piece's bounds, and of a name's."""
_HIDDEN = 0.04
"""A name moves if pieces cover more than this share of it."""
_COST_OF_HIDING = 250


def province_names(spots: Spots, pieces: Iterable[Sprite] = ()) -> list[Sprite]:
    """Return the names. One that a piece would hide moves aside, for as long as that stands."""
    points = {province: label.at for province, label in spots.names.items()}
    if points and (faces := [face_of(piece) for piece in pieces if piece.z > _Z]):
        names = np.array([centred(label.at, label.size) for label in spots.names.values()])
        covers, provinces = np.array(faces), [*points]
        for n in np.flatnonzero(_hidden(names, covers) > _HIDDEN):
            others = np.concatenate([covers, names[:n], names[n + 1 :]])
            # Only what is near can matter, and that seldom changes from one step to the next.
            reach = names[n] + _reach(spots, provinces[n])
            near = others[_overlaps(reach[np.newaxis], others)[0] > 0]
            at = points[provinces[n]] = _clearest(spots, provinces[n], near.tobytes())
            names[n, :2] = at - names[n, 2:] / 2
    return [_name_at(spots, province, at) for province, at in points.items()]


@cached_on_first(maxsize=256)
def _reach(spots: Spots, province: str) -> _Boxes:
    """Return what to add to a name's box, so that it holds the name wherever that may move."""
    at = spots.names[province].at
    steps = np.vstack([spots.name_choices(province)[0], at]) - at
    return np.concatenate([steps.min(axis=0), np.ptp(steps, axis=0)])


@cached_on_first(maxsize=256)
def _clearest(spots: Spots, province: str, others: bytes) -> Point:
    label, (points, costs) = spots.names[province], spots.name_choices(province)
    points, size = np.vstack([label.at, points]), np.array(label.size)
    boxes = np.hstack([points - size / 2, np.broadcast_to(size, points.shape)])
    hidden = _hidden(boxes, np.frombuffer(others).reshape(-1, 4))
    x, y = points[(np.append(0, costs) + _COST_OF_HIDING * hidden).argmin()].tolist()
    return x, y


def _hidden(names: _Boxes, covers: _Boxes) -> NDArray[np.float64]:
    """Return the share of each name that lies under other boxes."""
    inset = np.array((_RIM, _RIM, -2 * _RIM, -2 * _RIM))
    areas = _overlaps(names + inset / 2, covers + inset).sum(axis=1)
    return np.asarray(areas / names[:, 2:].prod(axis=1))


def _overlaps(some: _Boxes, others: _Boxes) -> NDArray[np.float64]:
    starts, other_starts = some[:, np.newaxis, :2], others[:, :2]
    ends = np.minimum(starts + some[:, np.newaxis, 2:], other_starts + others[:, 2:])
    return np.asarray((ends - np.maximum(starts, other_starts)).clip(0).prod(axis=2))


@cached_on_first(maxsize=512)
def _name_at(spots: Spots, province: str, at: Point) -> Sprite:
    label = spots.names[province]._replace(at=at)
    return name_sprite(spots.chart, province, label, SMALLEST * spots.chart.label_unit)


def name_sprite(chart: Chart, province: str, label: Label, size: float) -> Sprite:
    """Return a name, with a line to its province if it lies outside."""
    left, top, width, height = centred(label.at, label.size)
    leader: tuple[Point, ...] = ()
    if label.lines and not chart.provinces[province].contains(shapely.Point(label.at)):
        x, y = pin = chart.pin(province, label.at)
        start = min(max(x, left), left + width), min(max(y, top), top + height)
        leader = (start, pin) if start != pin else ()
    bounds = spanning([(left, top), (left + width, top + height), *leader], 3)
    return Sprite(_Z, bounds, _draw, (label, size, leader))


def _draw(canvas: Canvas, label: Label, size: float, leader: tuple[Point, ...]) -> None:
    if leader:
        canvas.line(leader, palette.NAME, 0.9)
        canvas.disc(leader[-1], 1.6, palette.NAME)
    x, y = label.at
    for index, line in enumerate(label.lines):
        at = x, y + (index - (len(label.lines) - 1) / 2) * size * LINE_SPACING
        canvas.text(at, line, size, palette.NAME, halo=palette.NAME_HALO)
