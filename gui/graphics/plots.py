"""Plots in the app's style."""

from collections.abc import Sequence
from html import escape
from itertools import count
from typing import NamedTuple

import numpy as np
import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush
from PySide6.QtWidgets import QWidget

from gui.common.theme import current_theme
from gui.common.widgets import column
from gui.graphics.canvas import emblem_shape

_MOST_MARKS = 6

_MOST_LARGE_MARKS = 40


class Series(NamedTuple):
    """How one of the things that a plot compares is drawn."""

    name: str
    colour: str
    is_second: bool = False
    """A second series is drawn hollow, or dashed."""


class Plot(QWidget):
    def __init__(self, title: str, x_label: str = "", y_label: str = "") -> None:
        super().__init__()
        self._theme = theme = current_theme()
        self.chart = pyqtgraph.PlotWidget(background=theme.colour("card"), enableMenu=False)
        self.chart.setAntialiasing(True)
        self.chart.setTitle(escape(title), color=theme.colour("soft"))
        self.chart.setMouseEnabled(x=False, y=False)
        self.chart.hideButtons()
        self.chart.showGrid(y=True, alpha=0.15)
        for side, text in (("left", y_label), ("bottom", x_label)):
            axis = self.chart.getAxis(side)
            axis.enableAutoSIPrefix(False)
            if text:
                axis.setLabel(escape(text))
            axis.setPen(theme.colour("soft"))
            axis.setTextPen(theme.colour("soft"))
        self.chart.getAxis("left").setStyle(maxTickLevel=0)
        self.setAccessibleName(title)
        self.setLayout(column(self.chart))

    def name_steps(self, names: Sequence[str], side: str = "bottom") -> None:
        self.chart.getAxis(side).setTicks([list(enumerate(names))])

    def add_line(self, values: Sequence[float], colour: str, is_dashed: bool = False) -> None:
        """Add a line in a seat's colour, marked with its shape."""
        ink = self._theme.colour(colour)
        style = Qt.PenStyle.DashLine if is_dashed else Qt.PenStyle.SolidLine
        self.chart.plot(
            list(values),
            # A white line would be lost on a light ground, and a black one on a dark.
            pen=pyqtgraph.mkPen(
                self._theme.colour("grey") if colour in ("white", "black") else ink,
                width=2,
                style=style,
            ),
            symbol=emblem_shape((0, 0), 0.42, colour),
            symbolBrush=self._theme.colour("card") if is_dashed else ink,
            symbolPen=ink if is_dashed else self._theme.colour("outline"),
            symbolSize=11,
            antialias=True,
        )

    def add_bars(
        self,
        series: Series,
        places: Sequence[float],
        values: Sequence[float],
        width: float,
        is_sideways: bool = False,
    ) -> None:
        shape = (
            {"x0": 0, "y": list(places), "width": list(values), "height": width}
            if is_sideways
            else {"x": list(places), "height": list(values), "width": width}
        )
        if places:
            pen = self._theme.colour(series.colour)
            self.chart.addItem(pyqtgraph.BarGraphItem(**shape, brush=bar_brush(series), pen=pen))

    def stack_bars(
        self, series: Series, bases: Sequence[float], values: Sequence[float], width: float
    ) -> None:
        """Add a bar at each step that has a value, standing on that step's base."""
        if places := [place for place, value in enumerate(values) if value]:
            bars = pyqtgraph.BarGraphItem(
                x=places,
                y0=[bases[place] for place in places],
                height=[values[place] for place in places],
                width=width,
                brush=bar_brush(series),
                pen=self._theme.colour(series.colour),
            )
            self.chart.addItem(bars)

    def count_in_wholes(self) -> None:
        """Mark the left axis at whole numbers only, from zero. Call it once all is added."""
        low, high = self.chart.getViewBox().childrenBounds()[1] or (0, 1)
        low, high = min(low, 0), max(high, 1)
        steps = (first * 10**power for power in count() for first in (1, 2, 5))
        step = next(step for step in steps if high - low <= _MOST_MARKS * step)
        self.chart.getAxis("left").setTickSpacing(levels=[(step, 0)])
        self.chart.setYRange(low, high, padding=0.06)

    def add_trend(
        self, places: Sequence[float], values: Sequence[float], means: Sequence[float], colour: str
    ) -> None:
        """Add a mark for each value, in a colour and its shape, and a line through their means."""
        ink = self._theme.colour(colour)
        self.chart.plot(
            list(places),
            list(values),
            pen=None,
            symbol=emblem_shape((0, 0), 0.42, colour),
            symbolBrush=ink,
            symbolPen=self._theme.colour("outline"),
            symbolSize=11 if len(values) <= _MOST_LARGE_MARKS else 5,
        )
        self.chart.plot(list(places), list(means), pen=pyqtgraph.mkPen(ink, width=2))

    def add_figure(self, place: float, height: float, text: str) -> None:
        """Add a figure above a bar."""
        figure = pyqtgraph.TextItem(text, self._theme.colour("ink"), anchor=(0.5, 1))
        figure.setPos(place, height)
        self.chart.addItem(figure)

    def add_point(self, place: float, value: float, colour: str, text: str) -> None:
        """Add a mark in a colour and its shape, with a figure beside it."""
        self.chart.plot(
            [place],
            [value],
            symbol=emblem_shape((0, 0), 0.42, colour),
            symbolBrush=self._theme.colour(colour),
            symbolPen=self._theme.colour("outline"),
            symbolSize=18,
        )
        figure = pyqtgraph.TextItem(f"  {text}", self._theme.colour("ink"), anchor=(0, 0.5))
        figure.setPos(place, value)
        self.chart.addItem(figure)

    def add_interval(self, place: float, low: float, high: float, text: str) -> None:
        """Add a whisker, with a figure above it."""
        ink = self._theme.colour("ink")
        x, y = np.array([place]), np.array([low])
        self.chart.addItem(
            pyqtgraph.ErrorBarItem(x=x, y=y, top=high - low, bottom=0, beam=0.06, pen=ink)
        )
        figure = pyqtgraph.TextItem(text, ink, anchor=(0.5, 1))
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 0.75)
        figure.setFont(font)
        figure.setPos(place, high)
        self.chart.addItem(figure)


def round_label(number: int) -> str:
    return str(number) if number else "Setup"


def bar_brush(series: Series) -> QBrush:
    colour = current_theme().colour(series.colour)
    if series.is_second:
        colour.setAlphaF(0.25)
    return QBrush(colour)
