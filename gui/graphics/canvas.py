"""Drawing in board units and theme colours."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import starmap
from typing import Literal

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from assets import FOLDER
from gui.common.theme import Ink, Theme, current_theme

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""A box's left, top, width and height."""

PIECE_SIZE = 40
"""Piece art fills a square of this size around the origin."""

# Each seat colour has a shape of its own: corners, turn in degrees, and how deep its notches are.
_EMBLEMS = {
    "red": (24, 0, 1.0),
    "green": (3, 0, 1.0),
    "blue": (4, 45, 1.0),
    "yellow": (10, 0, 0.5),
    "purple": (4, 0, 1.0),
    "orange": (6, 0, 1.0),
    "white": (5, 0, 1.0),
    "black": (8, 0, 0.5),
}
# Text is laid out once at this size and scaled, since fonts take only whole pixel sizes.
_FONT_SIZE = 40
_FACES = ["Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans"]


class Canvas:
    def __init__(self, painter: QPainter, theme: Theme) -> None:
        self.painter = painter
        self.theme = theme
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    @contextmanager
    def at(
        self, point: Point, scale: float = 1, angle: float = 0, opacity: float = 1
    ) -> Iterator[None]:
        self.painter.save()
        self.painter.translate(*point)
        self.painter.rotate(angle)
        self.painter.scale(scale, scale)
        self.painter.setOpacity(self.painter.opacity() * opacity)
        try:
            yield
        finally:
            self.painter.restore()

    def path(
        self,
        path: QPainterPath,
        fill: Ink | None = None,
        edge: Ink | None = None,
        width: float = 1,
        dashes: tuple[float, ...] = (),
    ) -> None:
        self.painter.setBrush(_brush(self.theme, fill))
        self.painter.setPen(_pen(self.theme, edge, width, dashes))
        self.painter.drawPath(path)

    def disc(
        self, at: Point, radius: float, fill: Ink | None, edge: Ink | None = None, width: float = 1
    ) -> None:
        self.path(circle(at, radius), fill, edge, width)

    def box(
        self,
        box: Box,
        fill: Ink | None,
        edge: Ink | None = None,
        width: float = 1,
        radius: float = 6,
    ) -> None:
        self.path(rounded(box, radius), fill, edge, width)

    def line(self, points: Iterable[Point], ink: Ink, width: float = 1) -> None:
        self.path(polyline(points), None, ink, width)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        ink: Ink = "ink",
        *,
        bold: bool = False,
        italic: bool = False,
        align: Literal["left", "centre", "right"] = "centre",
        room: float = math.inf,
        angle: float = 0,
        halo: Ink | None = None,
    ) -> None:
        """Write one line, centred vertically on `at`, and shrunk if it is wider than `room`."""
        font, width, height = _measured(text, bold, italic)
        shift = {"left": 0, "centre": 0.5, "right": 1}[align]
        origin = QPointF(-width * shift, height / 2)
        with self.at(at, min(size / _FONT_SIZE, room / max(width, 1)), angle):
            if halo:
                letters = QPainterPath()
                letters.addText(origin, font, text)
                self.path(letters, halo, halo, _FONT_SIZE / 5)
            self.painter.setFont(font)
            self.painter.setPen(_pen(self.theme, ink))
            self.painter.drawText(origin, text)

    def art(self, name: str, at: Point, size: float, ink: Ink = "ink") -> None:
        """Draw an SVG under assets/, whose `currentColor` becomes `ink`."""
        _art(name, self.theme.colour(ink).name()).render(
            self.painter, QRectF(*around(at, size / 2))
        )

    def emblem(self, at: Point, radius: float, colour: str, edge: Ink = "outline") -> None:
        """Draw a seat's colour in that colour's own shape."""
        if self.theme.is_dark and (colour, edge) == ("black", "outline"):
            edge = "soft"
        self.path(_emblem(radius, colour).translated(*at), colour, edge, max(0.4, radius / 7))

    def die(self, at: Point, size: float, face: int) -> None:
        self.box(around(at, size * 0.46), "white", "outline", size / 20, size / 6)
        pairs = [(1, -1)] * (face > 1) + [(1, 1)] * (face > 3) + [(1, 0)] * (face > 5)
        pips = [(0, 0)] * (face % 2) + pairs + [(-x, -y) for x, y in pairs]
        for x, y in pips:
            self.disc((at[0] + x * size * 0.23, at[1] + y * size * 0.23), size / 12, "outline")

    def cube(self, at: Point, size: float, colour: Ink) -> None:
        corners = [polar(at, size / 2, 60 * n) for n in range(6)]
        self.path(polyline(corners, closed=True), colour, "outline", size / 18)
        self.path(polyline([at, *corners[5:], *corners[:2]], closed=True), "#55ffffff")
        self.path(polyline([at, *corners[1:4]], closed=True), "#30000000")


def piece_picture(draw: Callable[[Canvas], None], pixels: int) -> QPixmap:
    """Return what `draw` puts into the piece square, for use in a widget."""
    ratio = QApplication.primaryScreen().devicePixelRatio()
    picture = QPixmap(round(pixels * ratio), round(pixels * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        canvas = Canvas(painter, current_theme())
        with canvas.at((pixels / 2, pixels / 2), pixels / PIECE_SIZE):
            draw(canvas)
    return picture


def emblem_shape(at: Point, radius: float, colour: str) -> QPainterPath:
    corners, turn, notch = _EMBLEMS.get(colour, _EMBLEMS["red"])
    # Pointed shapes are drawn larger, so that all weigh about the same.
    reach = radius * (1.22 if corners <= 4 or notch < 1 else 1)
    drop = radius * 0.2 if corners == 3 else 0
    points = [
        polar((at[0], at[1] + drop), reach * (notch if n % 2 else 1), turn + 360 * n / corners)
        for n in range(corners)
    ]
    return polyline(points, closed=True)


@lru_cache(maxsize=256)
def _emblem(radius: float, colour: str) -> QPainterPath:
    return emblem_shape((0, 0), radius, colour)


def emblem_picture(colour: str, pixels: int = 18) -> QPixmap:
    return _emblem_picture(colour, pixels, current_theme())


@cache
def _emblem_picture(colour: str, pixels: int, _theme: Theme) -> QPixmap:
    return piece_picture(lambda canvas: canvas.emblem((0, 0), 15, colour), pixels)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _measured(text, bold, False)[1] * size / _FONT_SIZE


def around(at: Point, radius: float) -> Box:
    return at[0] - radius, at[1] - radius, 2 * radius, 2 * radius


def spanning(points: Iterable[Point], margin: float = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return left, top, max(xs) + margin - left, max(ys) + margin - top


def polar(centre: Point, distance: float, degrees: float) -> Point:
    """Return the point at this distance and bearing. Degrees run clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + distance * math.sin(angle), centre[1] - distance * math.cos(angle)


def circle(at: Point, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(*at), radius, radius)
    return path


def rounded(box: Box, radius: float = 6) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(*box), radius, radius)
    return path


def polyline(points: Iterable[Point], closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([*starmap(QPointF, points)]))
    if closed:
        path.closeSubpath()
    return path


# Making Qt's pens and brushes takes longer than drawing a small shape with them.
@lru_cache(maxsize=1024)
def _pen(theme: Theme, ink: Ink | None, width: float = 1, dashes: tuple[float, ...] = ()) -> QPen:
    if not ink:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(_brush(theme, ink), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashes:
        pen.setDashPattern(list(dashes))
    return pen


@lru_cache(maxsize=1024)
def _brush(theme: Theme, ink: Ink | None) -> QBrush:
    return QBrush(theme.colour(ink)) if ink else QBrush()


@lru_cache(maxsize=2048)
def _measured(text: str, bold: bool, italic: bool) -> tuple[QFont, float, float]:
    """Return the font, the width of the text in it, and the height of its capitals."""
    font, metrics = _font(bold, italic)
    return font, metrics.horizontalAdvance(text), metrics.capHeight()


@cache
def _font(bold: bool, italic: bool) -> tuple[QFont, QFontMetricsF]:
    font = QFont(_FACES)
    font.setPixelSize(_FONT_SIZE)
    font.setBold(bold)
    font.setItalic(italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font, QFontMetricsF(font)


@cache
def _art(name: str, colour: str) -> QSvgRenderer:
    source = (FOLDER / f"{name}.svg").read_bytes()
    return QSvgRenderer(QByteArray(source.replace(b"currentColor", colour.encode())))
