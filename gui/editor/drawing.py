"""How the editor draws a board: a sprite for each feature, remade only when that changes."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import cycle
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontInfo, QImage, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QApplication

from engine.geometry.blueprint import Blueprint, Kind
from engine.geometry.board import Feature, Link, Node, Point, Polygon, Region, Spot
from engine.geometry.outlines import changed_vertices
from engine.geometry.survey import MARKER_RADIUS, Survey
from gui.common.theme import Ink
from gui.graphics.canvas import Box, Canvas, circle, polar, polyline, spanning
from gui.graphics.sprite import Sprite

_PAPER, _REGIONS, _LINKS, _SPOTS, _NODES = range(5)
_ZONES = ("green", "pink", "blue", "yellow", "orange", "purple")
# Groups are mostly made one beside the last, so successive colours are far apart.
_GROUPS = (
    *("#3f9b4b", "#e08a1e", "#a257c9", "#e0c21a", "#d8433b", "#25b39a"),
    *("#8b5e3c", "#e86fb0", "#9bc22b", "#5d4a9e", "#f2a583"),
)


class _Label(NamedTuple):
    at: Point
    text: str
    room: float
    angle: float = 0


class _Source(NamedTuple):
    feature: Feature
    course: tuple[Point, ...]
    tint: Ink | None


class _Drawn(NamedTuple):
    source: _Source
    path: QPainterPath
    sprite: Sprite
    label: _Label | None


def stroke(
    canvas: Canvas, path: QPainterPath, ink: Ink, pixels: float = 1, is_dashed: bool = False
) -> None:
    """Draw a line that is equally thick at any zoom."""
    pen = QPen(canvas.theme.colour(ink), pixels)
    pen.setCosmetic(True)
    pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    pen.setStyle(Qt.PenStyle.DashLine if is_dashed else Qt.PenStyle.SolidLine)
    canvas.painter.strokePath(path, pen)


def wash(canvas: Canvas, path: QPainterPath, ink: Ink, opacity: float) -> None:
    colour = QColor(canvas.theme.colour(ink))
    colour.setAlphaF(opacity)
    # An outline covers the edge anyway, and a smooth fill takes several times as long.
    canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    canvas.painter.fillPath(path, colour)
    canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def node_path(kind: Kind, at: Point, radius: float = MARKER_RADIUS) -> QPainterPath:
    if not kind.corners:
        return circle(at, radius * 0.8)
    turns = [360 * (n + 0.5) / kind.corners for n in range(kind.corners)]
    return polyline([polar(at, radius * 1.3, turn) for turn in turns], closed=True)


class Drawing:
    def __init__(self, blueprint: Blueprint, photo: QImage | None = None) -> None:
        self._blueprint, self._photo = blueprint, photo
        self._drawn: dict[str, _Drawn] = {}
        self._paper = Sprite(_PAPER, (0, 0, 1, 1), _draw_paper)
        self._groups: list[_Label] = []
        self._dragged: set[str] = set()
        """The features whose names stay put until the drag is over."""

    def path(self, feature: str) -> QPainterPath:
        return self._drawn[feature].path if feature in self._drawn else QPainterPath()

    def sprites(self) -> list[Sprite]:
        return [self._paper, *(drawn.sprite for drawn in self._drawn.values())]

    def follow(self, survey: Survey) -> QRectF:
        """Catch up with a board, and return the area that has changed."""
        board, old, self._drawn, changed = survey.board, self._drawn, {}, QRectF()
        box = (0.0, 0.0, board.width, board.height)
        opacity = board.photo.opacity if board.photo else 0
        self._paper = Sprite(_PAPER, box, _draw_paper, (box, self._photo, opacity))
        tints = dict(zip((group.id for group in board.groups), cycle(_GROUPS)))
        for name, feature in survey.features.items():
            tint = tints.get(getattr(feature, "group", ""))
            source, drawn = _Source(feature, _course(survey, feature), tint), old.pop(name, None)
            if drawn and drawn.source == source and name not in self._dragged:
                self._drawn[name] = drawn
            else:
                new = self._drawn[name] = self._draw(survey, source)
                changed |= _difference(drawn, new) if drawn else QRectF(*new.sprite.bounds)
        for gone in old.values():
            changed |= QRectF(*gone.sprite.bounds)
        self._dragged.clear()
        return changed

    def follow_drag(self, survey: Survey, touched: Iterable[str]) -> QRectF:
        """Do as `follow` does, at a cost that does not grow with the board."""
        changed = QRectF()
        for name in touched:
            old, feature = self._drawn[name], survey.features[name]
            source = _Source(feature, _course(survey, feature), old.source.tint)
            if source != old.source:
                new = self._drawn[name] = self._draw(survey, source)
                changed |= _difference(old, new)
                if isinstance(feature, Region):
                    self._drawn[name] = new._replace(label=old.label)
                    self._dragged.add(name)
        return changed

    def name_groups(self, survey: Survey) -> None:
        spans: defaultdict[str, QRectF] = defaultdict(QRectF)
        for region in survey.board.regions:
            if region.group:
                spans[region.group] |= QRectF(*self._drawn[region.id].sprite.bounds)
        self._groups = [
            _Label(g.anchor or (span.center().x(), span.center().y()), g.name, span.width() * 1.3)
            for g in survey.board.groups
            if (span := spans.get(g.id))
        ]

    def write_labels(self, canvas: Canvas, area: QRectF, pixel: float) -> None:
        """Names keep their size at any zoom, and appear once there is room for them."""
        size = (QFontInfo(QApplication.font()).pixelSize() - 1) * pixel
        left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
        for label, is_group in self._labels():
            (x, y), width = label.at, len(label.text) * size * 0.5
            is_in_view = left - width < x < right + width and top - width < y < bottom + width
            if is_in_view and width <= label.room:
                ink = "ink" if is_group else "soft"
                canvas.text(label.at, label.text, size, ink, bold=is_group, angle=label.angle)

    def _labels(self) -> Iterator[tuple[_Label, bool]]:
        yield from ((drawn.label, False) for drawn in self._drawn.values() if drawn.label)
        yield from ((label, True) for label in self._groups)

    def _draw(self, survey: Survey, source: _Source) -> _Drawn:
        feature, course, tint = source
        label, margin = None, 4.0
        draw: Callable[..., None]
        arguments: tuple[Hashable, ...]
        if isinstance(feature, Spot):
            path = circle((feature.x, feature.y), MARKER_RADIUS)
            layer, draw, arguments = _SPOTS, _draw_spot, (feature, course)
        elif isinstance(feature, Region):
            path, margin = _polygons_path(feature.polygons), 0.5
            ink = tint or self._blueprint.kind(feature.kind).colour
            arguments = (path, _polygons_path(feature.art), ink, self._photo is not None)
            layer, draw = _REGIONS, _draw_region
            if feature.name and (at := survey.point(feature.id)):
                room = path.controlPointRect().width() * (0.4 if feature.group else 0.9)
                label = _Label(at, feature.name, room)
        elif isinstance(feature, Node):
            kind = self._blueprint.kind(feature.kind)
            path = node_path(kind, (feature.x, feature.y))
            layer, draw, arguments = _NODES, _draw_node, (kind, (feature.x, feature.y))
            label = _Label((feature.x, feature.y + 2 * MARKER_RADIUS), feature.name, 70)
        else:
            path, margin = polyline(course), 10
            kind, is_road = self._blueprint.kind(feature.kind), bool(self._blueprint.nodes)
            layer, draw, arguments = _LINKS, _draw_link, (kind, course, is_road)
            label = _along(course[0], course[-1], feature.name)
        box = path.controlPointRect() | polyline(course).controlPointRect()
        box.adjust(-margin, -margin, margin, margin)
        sprite = Sprite(layer, (box.x(), box.y(), box.width(), box.height()), draw, arguments)
        return _Drawn(source, path, sprite, label if label and label.text else None)


def _difference(old: _Drawn, new: _Drawn) -> QRectF:
    """Return the area to repaint: of a reshaped region, only that around the edges that moved."""
    was, now = old.source.feature, new.source.feature
    if (
        isinstance(was, Region)
        and isinstance(now, Region)
        and (was.kind, was.art, old.source.tint) == (now.kind, now.art, new.source.tint)
    ):
        return (
            QRectF(*spanning(ends, margin=1)) if (ends := changed_vertices(was, now)) else QRectF()
        )
    return QRectF(*old.sprite.bounds) | QRectF(*new.sprite.bounds)


def _course(survey: Survey, feature: Feature) -> tuple[Point, ...]:
    """Return the line that a feature draws to others, which moves with them."""
    if isinstance(feature, Link):
        return survey.course(feature)
    if isinstance(feature, Spot):
        return (feature.x, feature.y), survey.point(feature.node) or (feature.x, feature.y)
    return ()


def _polygons_path(polygons: tuple[Polygon, ...]) -> QPainterPath:
    path = QPainterPath()
    for ring in (ring for rings in polygons for ring in rings):
        path.addPath(polyline(ring, closed=True))
    return path


def _along(start: Point, end: Point, text: str) -> _Label:
    angle = (math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) + 90) % 180 - 90
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    return _Label(polar(middle, 11, angle), text, math.dist(start, end) - 30, angle)


def _draw_paper(canvas: Canvas, box: Box, photo: QImage | None, opacity: float) -> None:
    canvas.painter.fillRect(QRectF(*box), canvas.theme.colour("card"))
    if photo:
        with canvas.at((0, 0), opacity=opacity):
            canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            canvas.painter.drawImage(QRectF(*box), photo)


def _draw_region(
    canvas: Canvas, path: QPainterPath, art: QPainterPath, ink: Ink, is_on_photo: bool
) -> None:
    # A photo must show through, and its own lines must not pass for traced ones.
    opacity, line = (0.14, "target") if is_on_photo else (0.36, "soft")
    wash(canvas, path, ink, opacity)
    wash(canvas, art, ink, opacity)
    stroke(canvas, path, line)


def _draw_node(canvas: Canvas, kind: Kind, at: Point) -> None:
    canvas.path(node_path(kind, at), kind.colour if kind.corners else "card", "ink", 1.8)


def _draw_spot(canvas: Canvas, spot: Spot, course: tuple[Point, ...]) -> None:
    canvas.line(course, "grey", 1.5)
    canvas.disc(course[0], MARKER_RADIUS, "card", _ZONES[(spot.zone - 1) % len(_ZONES)], 2.5)
    canvas.text(course[0], str(spot.zone), 13, bold=True)


def _draw_link(canvas: Canvas, kind: Kind, course: tuple[Point, ...], is_road: bool) -> None:
    canvas.line(course, kind.colour, 5 if is_road and not kind.is_directed else 2)
    if kind.is_directed:
        (x1, y1), (x2, y2) = course[-2:]
        heading = math.degrees(math.atan2(x1 - x2, y2 - y1))
        tip = polar(course[-1], MARKER_RADIUS + 2, heading)
        barbs = [polar(tip, 13, heading + side) for side in (-22, 22)]
        canvas.path(polyline([tip, *barbs], closed=True), kind.colour)
