"""A chapter's plot, with its key."""

from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from engine.core import story
from gui.common.theme import current_theme
from gui.common.widgets import column, label, row
from gui.graphics.canvas import emblem_picture
from gui.graphics.plots import Plot, Series, bar_brush

_BARS_WIDTH = 0.8
_KEY_PIXELS = 14
# In lines of text, so that the plot grows with the text size.
_LEAST_WIDTH = 22
_HEIGHT = 14


class StoryChart(QWidget):
    def __init__(self, chart: story.Chart) -> None:
        super().__init__()
        self.plot = Plot(chart.title, chart.step_name)
        self.plot.name_steps(chart.steps)
        self.plot.chart.setXRange(-0.5, len(chart.steps) - 0.5, padding=0)
        if chart.kind == "lines":
            # The first series is the one that matters most, so it is drawn on top.
            for series in reversed(chart.series):
                self.plot.add_line(series.values, series.colour, series.is_pale)
        else:
            self._add_stacks(chart)
        self.plot.count_in_wholes()
        line = self.fontMetrics().height()
        self.plot.setFixedHeight(_HEIGHT * line)
        keys = (_key(series, chart.kind == "lines") for series in chart.series)
        layout = column(self.plot, row(None, *keys, None, spacing=12), spacing=2)
        self.setLayout(layout)
        self.setMinimumWidth(max(_LEAST_WIDTH * line, layout.minimumSize().width()))

    def _add_stacks(self, chart: story.Chart) -> None:
        tops = [0] * len(chart.steps)
        for series in chart.series:
            self.plot.stack_bars(_style(series), tops, series.values, _BARS_WIDTH)
            tops = [top + value for top, value in zip(tops, series.values, strict=True)]


def _style(series: story.Series) -> Series:
    return Series(series.name, series.colour, series.is_pale)


def _key(series: story.Series, is_line: bool) -> QWidget:
    sample, name, key = QLabel(), label(series.name), QWidget()
    sample.setPixmap(emblem_picture(series.colour, _KEY_PIXELS) if is_line else _swatch(series))
    name.setWordWrap(False)
    key.setLayout(row(sample, name, spacing=4))
    return key


def _swatch(series: story.Series) -> QPixmap:
    picture = QPixmap(_KEY_PIXELS, _KEY_PIXELS)
    picture.fill(current_theme().colour("card"))
    with QPainter(picture) as painter:
        painter.setPen(current_theme().colour(series.colour))
        painter.setBrush(bar_brush(_style(series)))
        painter.drawRect(0, 0, _KEY_PIXELS - 1, _KEY_PIXELS - 1)
    return picture
