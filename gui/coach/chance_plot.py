"""The plot of a review: the seat's prospects over the game, with its marked moments."""

import math
from collections.abc import Callable, Sequence
from itertools import filterfalse, groupby, product
from typing import Any

import numpy as np
import pyqtgraph
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainterPath, QPainterPathStroker, QPolygonF
from PySide6.QtWidgets import QGraphicsPixmapItem

from engine.coach.findings import Point
from gui.coach.moments import Moment
from gui.coach.review_modes import Reviewing
from gui.coach.signs import sign_picture
from gui.common.theme import current_theme
from gui.graphics.plots import Plot

_HEIGHT_IN_LINES = 8
_REACH_PIXELS = 11
_SIGN_SHIFTS = sorted(product((0, -1, 1), range(-6, 7)), key=lambda by: 3 * abs(by[0]) + abs(by[1]))
"""Where a sign may stand, in signs across and down from its moment, the best place first."""
_WAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class ChancePlot(Plot):
    """A click shows that moment on the map, and the arrow keys then go from one to the next."""

    def __init__(self, mode: Reviewing, shows_lead: bool) -> None:
        super().__init__("Lead over the best rival" if shows_lead else "Chance of winning")
        self._mode, points = mode, mode.review.points
        value: Callable[[Point], float] = (
            (lambda point: point.lead) if shows_lead else (lambda point: 100 * point.win_chance)
        )
        self._steps, self._values = [point.step for point in points], [*map(value, points)]
        self.setFixedHeight(_HEIGHT_IN_LINES * self.fontMetrics().height())
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.chart.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.chart.setCursor(Qt.CursorShape.PointingHandCursor)
        self.chart.setTitle(None)
        self._lay_axes(points, shows_lead)
        theme = current_theme()
        line, wash = pyqtgraph.mkPen(theme.colour("accent"), width=2), theme.colour("accent")
        wash.setAlphaF(0.14)
        self.chart.plot(
            self._steps, self._values, pen=line, fillLevel=0, brush=wash, antialias=True
        )
        self._cursor = pyqtgraph.InfiniteLine(pen=pyqtgraph.mkPen(theme.colour("ink"), width=1))
        self.chart.addItem(self._cursor, ignoreBounds=True)
        self._stems = pyqtgraph.PlotCurveItem(pen=theme.colour("soft"), connect="pairs")
        self.chart.addItem(self._stems, ignoreBounds=True)
        self._signs = [self._add_sign(moment) for moment in mode.marked]
        self.chart.getViewBox().sigTransformChanged.connect(self._lay_signs)
        self._lay_signs()
        self.chart.scene().sigMouseClicked.connect(self._click)

    def follow(self, moment: Moment | None) -> None:
        self._cursor.setVisible(moment is not None)
        self._cursor.setValue(moment.step if moment else 0)

    def pixel_of(self, moment: Moment) -> QPoint:
        """Return where a moment, or its sign if it has one, lies in the chart's viewport."""
        marked = self._mode.marked
        place = self._signs[marked.index(moment)].pos() if moment in marked else self._place(moment)
        pixel: QPoint = self.chart.mapFromScene(self.chart.getViewBox().mapViewToScene(place))
        return pixel

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way, mode = _WAYS.get(Qt.Key(event.key())), self._mode
        if way is None:
            event.ignore()
            return
        here = mode.moment.step if mode.moment else -way * math.inf
        beyond = (each for each in mode.moments[::way] if way * (each.step - here) > 0)
        if moment := next(beyond, None):
            mode.show(moment)

    def _lay_axes(self, points: Sequence[Point], shows_lead: bool) -> None:
        rounds = [(number, [*own]) for number, own in groupby(points, lambda point: point.round)]
        names = [
            ((own[0].step + own[-1].step) / 2, str(number)) for number, own in rounds if number
        ]
        self.chart.getAxis("bottom").setTicks([names])
        self.chart.getAxis("bottom").setStyle(tickLength=0)
        self.chart.setXRange(self._steps[0], self._steps[-1], padding=0.04)
        if shows_lead:
            self.chart.setYRange(min(-1, *self._values), max(1, *self._values), padding=0.12)
        else:
            self.chart.setYRange(0, 100, padding=0.1)
            self.chart.getAxis("left").setTicks([[(y, f"{y}%") for y in (0, 50, 100)]])

    def _place(self, moment: Moment) -> QPointF:
        return QPointF(moment.step, float(np.interp(moment.step, self._steps, self._values)))

    def _add_sign(self, moment: Moment) -> QGraphicsPixmapItem:
        sign = QGraphicsPixmapItem(sign_picture(moment, round(1.2 * self.fontMetrics().height())))
        sign.setFlag(QGraphicsPixmapItem.GraphicsItemFlag.ItemIgnoresTransformations)
        sign.setOffset(-sign.boundingRect().center())
        self.chart.getViewBox().addItem(sign, ignoreBounds=True)
        return sign

    def _lay_signs(self) -> None:
        """Put each sign on a stem, where it hides no other and, if it can, none of the line."""
        box, size = self.chart.getViewBox(), self.fontMetrics().height() + 1
        room = box.sceneBoundingRect().adjusted(size / 2, size / 2, -size / 2, -size / 2)
        taken: list[QPointF] = []
        ends: list[QPointF] = []

        def is_free(at: QPointF) -> bool:
            gaps = (math.hypot((at - other).x(), (at - other).y()) for other in taken)
            return room.contains(at) and all(gap > size - 1 for gap in gaps)

        corners = (QPointF(*each) for each in zip(self._steps, self._values, strict=True))
        line = QPainterPath()
        line.addPolygon(QPolygonF([*map(box.mapViewToScene, corners)]))
        line = QPainterPathStroker().createStroke(line)

        def hides_line(at: QPointF) -> bool:
            return line.intersects(QRectF(at.x() - size / 2, at.y() - size / 2, size, size))

        for moment, sign in zip(self._mode.marked, self._signs, strict=True):
            own = box.mapViewToScene(self._place(moment))
            shifted = (own + QPointF(across, down) * size for across, down in _SIGN_SHIFTS)
            free = [*filter(is_free, shifted)] or [own]
            taken.append(next(filterfalse(hides_line, free), free[0]))
            sign.setPos(box.mapSceneToView(taken[-1]))
            ends += [self._place(moment), sign.pos()]
        self._stems.setData([end.x() for end in ends], [end.y() for end in ends])

    def _click(self, event: Any) -> None:
        """Show the sign that is hit, or else the moment that is nearest in time."""
        at, mode = self.chart.mapFromScene(event.scenePos()), self._mode

        def distance(moment: Moment) -> float:
            return math.hypot((offset := self.pixel_of(moment) - at).x(), offset.y())

        hit = [moment for moment in mode.marked if distance(moment) <= _REACH_PIXELS]
        nearest = min(mode.moments, key=lambda moment: abs(self.pixel_of(moment).x() - at.x()))
        self.setFocus()
        mode.show(min(hit, key=distance, default=nearest))
