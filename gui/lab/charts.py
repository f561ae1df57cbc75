"""The lab's plots."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from engine.lab.line_up import player_title
from engine.lab.tally import Figures, each_preset, name_of
from engine.lab.trial import Side
from gui.common.widgets import column, frame, label, row, scrolling
from gui.forms.flow_layout import FlowLayout
from gui.graphics.canvas import Canvas, emblem_shape, piece_picture
from gui.graphics.plots import Plot, Series, round_label

_SIDE_COLOURS = {
    "automa": "blue",
    "stand_in": "orange",
    "random": "yellow",
    "competent": "orange",
    "published": "blue",
    "casual": "green",
    "strong": "purple",
    "expert": "red",
}
_VARIANT_COLOURS = ("green", "blue", "purple", "red", "pink", "brown", "grey")
_MOST_BINS = 14
_MOST_FIGURES = 12
_MOST_ROUND_NAMES = 8
_GROUP_WIDTH = 0.84


def side_name(side: Side, preset: Figures, figures: Figures) -> str:
    """Return the side's name, with that of its arm where there are several."""
    name = player_title(side)
    return f"{name}, {name_of(preset)}" if each_preset(figures)[1:] else name


def side_colours(sides: Sequence[Side]) -> dict[Side, str]:
    """A variant takes a colour that no other side has."""
    taken = {_SIDE_COLOURS.get(side) for side in sides}
    free = cycle(colour for colour in _VARIANT_COLOURS if colour not in taken)
    return {side: _SIDE_COLOURS.get(side) or next(free) for side in sides}


def sides_of(figures: Figures) -> list[Side]:
    return [*figures["actions"]]


def overview(figures: Figures) -> QWidget:
    grid = QGridLayout()
    for index, plot in enumerate((_win_rates, _scores, _by_round, _lengths)):
        grid.addWidget(plot(figures), *divmod(index, 2))
    return frame(column(_legend(figures), grid, margin=6))


def action_mix(figures: Figures) -> QWidget:
    plot = Plot("Action mix", "% of that side’s moves")
    totals: Counter[str] = Counter()
    for _, each, side, _ in _series(figures):
        totals.update(each["actions"][side])
    names = [name for name, _ in totals.most_common()][::-1]
    width = _bar_width(figures)
    for series, each, side, shift in _series(figures):
        made = each["actions"][side]
        shares = [100 * made.get(name, 0) / max(sum(made.values()), 1) for name in names]
        plot.add_bars(series, [i - shift for i in range(len(names))], shares, width, True)
    plot.name_steps(names, "left")
    plot.chart.showGrid(x=True, y=False, alpha=0.15)
    plot.setMinimumHeight((len(names) + 5) * (plot.fontMetrics().height() + 4))
    layout = column(_legend(figures), scrolling(plot), margin=6)
    layout.setStretch(1, 1)
    return frame(layout)


def _series(figures: Figures) -> Iterator[tuple[Series, Figures, Side, float]]:
    """Yield each side under each preset, with its bar's distance from the middle of its group."""
    pairs = [(side, each) for side in sides_of(figures) for each in each_preset(figures)]
    colours = side_colours(sides_of(figures))
    for index, (side, each) in enumerate(pairs):
        name = side_name(side, each, figures)
        shift = (index - (len(pairs) - 1) / 2) * _bar_width(figures)
        if each["finished"]:
            yield Series(name, colours[side], each is not figures), each, side, shift


def _bar_width(figures: Figures) -> float:
    return _GROUP_WIDTH / len(sides_of(figures)) / len(each_preset(figures))


def _legend(figures: Figures) -> QWidget:
    def entry(series: Series) -> QWidget:
        def draw(canvas: Canvas) -> None:
            fill = None if series.is_second else series.colour
            canvas.path(emblem_shape((0, 0), 16, series.colour), fill, series.colour, 4)

        swatch, name = QLabel(), label(series.name)
        swatch.setPixmap(piece_picture(draw, 16))
        name.setWordWrap(False)
        return frame(row(swatch, name, margin=2))

    # The layout does not own them; the frame will.
    entries = [entry(series) for series, *_ in _series(figures)]
    return frame(FlowLayout(entries))


def _win_rates(figures: Figures) -> Plot:
    plot = Plot("Games won, with 95% intervals", y_label="% of games")
    counts = [*figures["games_by_seats"]]
    groups = ["", *counts] if len(counts) > 1 else counts
    # The figures above many bars would run into each other.
    is_crowded = len(groups) * len([*_series(figures)]) > _MOST_FIGURES
    for series, each, side, shift in _series(figures):
        rates = {"": each["win_rate"], **each["win_rate_by_seats"]}
        for index, group in enumerate(groups):
            if rate := rates.get(group, {}).get(side):
                share, low, high = (100 * rate[key] for key in ("rate", "low", "high"))
                plot.add_bars(series, [index + shift], [share], _bar_width(figures) * 0.9)
                plot.add_interval(index + shift, low, high, "" if is_crowded else f"{share:.0f}")
    plot.name_steps([f"{group} seats" if group else "All" for group in groups])
    plot.chart.getAxis("left").setTicks([[(n, str(n)) for n in range(0, 101, 25)]])
    plot.chart.setYRange(0, 116, padding=0)
    return plot


def _scores(figures: Figures) -> Plot:
    plot = Plot("Final scores", "Score", "% of scores")
    spreads = [(s, each["scores"][side], shift) for s, each, side, shift in _series(figures)]
    _histograms(plot, spreads, _bar_width(figures))
    return plot


def _by_round(figures: Figures) -> Plot:
    plot = Plot("Mean score by round", "Round, in games that got there", "Score")
    longest = max((each["score_by_round"] for each in each_preset(figures)), key=len)
    every = math.ceil(len(longest) / _MOST_ROUND_NAMES) or 1
    names = [round_label(stage["number"]) for stage in longest]
    plot.name_steps(["" if index % every else name for index, name in enumerate(names)])
    for series, each, side, _ in _series(figures):
        plot.add_line([s[side] for s in each["score_by_round"]], series.colour, series.is_second)
    return plot


def _lengths(figures: Figures) -> Plot:
    plot, presets = Plot("Game length", "Rounds", "% of games"), each_preset(figures)
    width = _GROUP_WIDTH / len(presets)
    spreads = [
        (Series("", "accent", index > 0), each["rounds"], (index - (len(presets) - 1) / 2) * width)
        for index, each in enumerate(presets)
    ]
    _histograms(plot, spreads, width)
    return plot


def _histograms(
    plot: Plot, spreads: list[tuple[Series, Mapping[str, int], float]], width: float
) -> None:
    values = [int(value) for _, spread, _ in spreads for value in spread] or [0]
    span = max(values) - min(values) + 1
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step = next(step for step in steps if span <= step * _MOST_BINS)
    for series, spread, shift in spreads:
        bins: Counter[int] = Counter()
        for value, times in spread.items():
            bins[int(value) // step] += times
        places = [(index + shift) * step + (step - 1) / 2 for index in bins]
        plot.add_bars(series, places, [100 * n / bins.total() for n in bins.values()], width * step)
    every = step * (1 if span <= step * _MOST_BINS / 2 else 2)
    ticks = range(min(values) // every * every, max(values) + every + 1, every)
    plot.chart.getAxis("bottom").setTicks([[(tick, str(tick)) for tick in ticks]])
