"""The play log's plots of one game: wins, best scores and trends, by level."""

import math
from collections.abc import Callable, Sequence
from itertools import cycle

from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from engine.core.words import count
from engine.play_log.figures import TREND_GAMES, Counted, LevelRecord, running_mean
from engine.play_log.wording import points
from gui.common.widgets import column, frame, label, row
from gui.forms.flow_layout import FlowLayout
from gui.graphics.canvas import emblem_picture
from gui.graphics.plots import Plot, Series

# The four levels have the colours that the lab gives them.
_LEVEL_COLOURS = {"Published": "blue", "Casual": "green", "Strong": "purple", "Expert": "red"}
_OTHER_COLOURS = ("orange", "yellow", "pink", "brown", "grey", "black", "white")
_BAR_WIDTH = 0.6
_MOST_TICKS = 12

_Levels = Sequence[tuple[LevelRecord, Series]]


def charts(records: Sequence[LevelRecord]) -> QWidget:
    others = cycle(_OTHER_COLOURS)
    levels = [(r, Series(r.name, _LEVEL_COLOURS.get(r.name) or next(others))) for r in records]
    plots = [
        _wins(levels),
        _trend(levels, "Your score", lambda game: game.score),
        _best_scores(levels),
        _trend(levels, "Your lead over the best opponent", lambda game: game.lead),
    ]
    grid = QGridLayout()
    for index, plot in enumerate(plots):
        grid.addWidget(plot, *divmod(index, 2))
    grid.setColumnStretch(0, 2)
    grid.setColumnStretch(1, 3)
    layout = column(_legend(levels), grid)
    layout.setStretch(1, 1)
    return frame(layout)


def _legend(levels: _Levels) -> QWidget:
    """The legend also has the bars' figures, for those who do not see the plots."""
    entries: list[QWidget] = []
    for record, series in levels:
        games = count(len(record.games), "game")
        words = label(
            f"{record.name}: won {record.wins} of {games}, best {points(record.best_score)}"
        )
        words.setWordWrap(False)
        entries.append(frame(row(QLabel(pixmap=emblem_picture(series.colour)), words, margin=3)))
    return frame(FlowLayout(entries))


def _wins(levels: _Levels) -> Plot:
    plot = Plot("Games won", y_label="% of games")
    _add_bars(
        plot,
        levels,
        [(100 * r.wins / len(r.games), f"{r.wins} of {len(r.games)}") for r, _ in levels],
    )
    plot.chart.getAxis("left").setTicks([[(n, str(n)) for n in range(0, 101, 25)]])
    plot.chart.setYRange(0, 120, padding=0)
    return plot


def _best_scores(levels: _Levels) -> Plot:
    plot, best = Plot("Best score", y_label="Score"), [record.best_score for record, _ in levels]
    _add_bars(plot, levels, [(score, points(score)) for score in best])
    low, high = min(0, *best), max(1, *best)
    plot.chart.setYRange(low, high + (high - low) / 5, padding=0)
    return plot


def _add_bars(plot: Plot, levels: _Levels, bars: Sequence[tuple[float, str]]) -> None:
    for place, ((_, series), (height, text)) in enumerate(zip(levels, bars, strict=True)):
        plot.add_bars(series, [place], [height], _BAR_WIDTH)
        plot.add_figure(place, max(height, 0), text)
    plot.name_steps([series.name for _, series in levels])
    plot.chart.setXRange(-0.7, len(levels) - 0.3, padding=0)


def _trend(levels: _Levels, title: str, measure: Callable[[Counted], int]) -> Plot:
    plot = Plot(title, f"Game by game; a line is the mean of a level’s last {TREND_GAMES}")
    for record, series in levels:
        values = [*map(measure, record.games)]
        places = [game.number for game in record.games]
        plot.add_trend(places, values, running_mean(values), series.colour)
    plot.count_in_wholes()
    games = sum(len(record.games) for record, _ in levels)
    every = math.ceil(games / _MOST_TICKS)
    plot.chart.getAxis("bottom").setTicks([[(n, str(n)) for n in range(every, games + 1, every)]])
    plot.chart.setXRange(0.5, games + 0.5)
    return plot
