"""Plots in the app's style."""

from collections.abc import Sequence

import pyqtgraph
from PySide6.QtWidgets import QWidget

from gui.table.canvas import emblem_shape
from gui.theme import current_theme
from gui.widgets import column


class Plot(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._theme = theme = current_theme()
        self.chart = pyqtgraph.PlotWidget(background=theme.colour("card"), enableMenu=False)
        self.chart.setAntialiasing(True)
        self.chart.setTitle(title, color=theme.colour("soft"))
        self.chart.setMouseEnabled(x=False, y=False)
        self.chart.hideButtons()
        self.chart.showGrid(y=True, alpha=0.15)
        for side in ("left", "bottom"):
            self.chart.getAxis(side).setPen(theme.colour("soft"))
            self.chart.getAxis(side).setTextPen(theme.colour("soft"))
        self.setAccessibleName(title)
        self.setLayout(column(self.chart))

    def name_steps(self, names: Sequence[str]) -> None:
        self.chart.getAxis("bottom").setTicks([list(enumerate(names))])

    def add_line(self, values: Sequence[float], colour: str) -> None:
        """In a seat's colour, and marked with its shape."""
        ink = self._theme.colour(colour)
        self.chart.plot(
            list(values),
            pen=pyqtgraph.mkPen(ink, width=2),
            symbol=emblem_shape((0, 0), 0.42, colour),
            symbolBrush=ink,
            symbolPen=self._theme.colour("outline"),
            symbolSize=11,
            antialias=True,
        )
