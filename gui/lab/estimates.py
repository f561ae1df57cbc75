"""Pages that plot estimates with their intervals: a sequential test, a sweep and a tuning."""

import math
from collections.abc import Sequence

import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from engine.core.house_rules import value_name
from engine.core.words import capital, count
from engine.lab.experiment import Experiment
from engine.lab.tally import Figures
from engine.lab.verdict import (
    LEAD,
    WIN_RATE,
    change_text,
    compared_names,
    rate_text,
    rule_title,
)
from gui.common.theme import current_theme
from gui.common.widgets import column, frame, label, row
from gui.graphics.plots import Plot
from gui.lab.tables import text_table

_MOST_TICKS = 10
_DID = {"lead": ("scored better", "worse"), "wins": ("won more", "less")}


def decision_page(experiment: Experiment, figures: Figures) -> QWidget:
    test, theme = figures["sequential_test"], current_theme()
    _, new = compared_names(experiment)
    plot = Plot("The edge as the games came in", "Pairs of games", "Edge, in games of 100")
    pairs = [point["pairs"] for point in test["path"]]
    low, mean, high = ([100 * p[key] for p in test["path"]] for key in ("low", "mean", "high"))
    ink, tint = theme.colour("accent"), theme.colour("accent")
    tint.setAlphaF(0.2)
    ends = (plot.chart.plot(pairs, end, pen=pyqtgraph.mkPen(ink)) for end in (low, high))
    plot.chart.addItem(pyqtgraph.FillBetweenItem(*ends, brush=tint))
    plot.chart.plot(pairs, mean, pen=pyqtgraph.mkPen(ink, width=3))
    _add_level(plot, 0, Qt.PenStyle.SolidLine)
    _add_level(plot, test["margin"])
    _add_level(plot, -test["margin"])
    plot.chart.getAxis("left").setTickSpacing(levels=[(25, 0)])
    plot.chart.setYRange(-100, 100, padding=0.03)
    _mark_wholes(plot, test["pairs"])
    better, worse = _DID[test["judged_by"]]
    text = (
        f"In {count(test['pairs'], 'pair')} of games, “{new}” {better} in {test['better']} and "
        f"{worse} in {test['worse']}: an edge of {change_text(test['edge'], 100)} games in 100."
    )
    note = (
        "The band is a 95% interval that holds however often you look. The run is decided when it "
        "leaves zero, or fits between the dashed lines. Stopping early tends to flatter an edge."
    )
    layout = column(label(text), plot, label(note, soft=True), margin=6)
    layout.setStretch(1, 1)
    return frame(layout)


def sweep_page(experiment: Experiment, figures: Figures) -> QWidget:
    subject, title = experiment.subject, rule_title(experiment, experiment.swept)
    wins, lead = f"{subject}_win_rate", f"{subject}_lead"
    arms = [arm for arm in figures["sweep"] if arm["finished"]]
    names = [value_name(arm["value"]) for arm in arms]
    is_numeric = all(type(arm["value"]) is int for arm in arms)
    places = [arm["value"] if is_numeric else index for index, arm in enumerate(arms)]
    plots = (
        win_rate_plot(subject, title, places, names, [arm[wins] for arm in arms]),
        lead_plot(subject, title, places, names, [arm[lead] for arm in arms]),
    )
    rows = []
    for name, arm in zip(names, arms, strict=True):
        gain = arm.get("difference", {})
        gains = (change_text(gain[k], n) if gain else "" for k, n in ((wins, 100), (lead, 1)))
        won_more, led_more = gains
        rows.append((name, rate_text(arm[wins]), won_more, change_text(arm[lead]), led_more))
    columns = "Value", "Win rate", "Against the first", "Lead", "Against the first"
    note = "Intervals are 95%. Differences are paired by seed, and so sharper than the plots."
    layout = column(row(*plots), text_table("Sweep table", columns, rows), margin=6)
    layout.addWidget(label(note, soft=True))
    layout.setStretch(0, 2)
    layout.setStretch(1, 1)
    return frame(layout)


def tuning_page(experiment: Experiment, figures: Figures) -> QWidget:
    tuning, subject = figures["tuning"], experiment.subject
    tried = [
        *tuning["tried"],
        {"values": tuning["values"], "win_rate": figures[f"{subject}_win_rate"]},
    ]
    names = [*map(str, range(1, len(tried))), "Fresh"]
    rates = [each["win_rate"] for each in tried]
    plot = win_rate_plot(subject, "Setting", range(len(tried)), names, rates, is_joined=False)
    _add_level(plot, 100 * tuning["target"])
    titles = {key: rule_title(experiment, key) for key in tuning["values"]}
    rows = [
        (name, "; ".join(f"{titles[k]}: {v}" for k, v in each["values"].items()), rate_text(rate))
        for name, each, rate in zip(names, tried, rates, strict=True)
    ]
    table = text_table("Settings tried", ("Setting", "Numbers", "Win rate"), rows, wide=1)
    ranges = "; ".join(f"{titles[k]}, {a} to {b}" for k, (a, b) in tuning["ranges"].items())
    note = (
        f"Each setting had the same {count(tuning['search_games'], 'game')}, of seed "
        f"{tuning['search_seed']}. The other pages show the fresh ones. Searched: {ranges}."
    )
    both = row(plot, table)
    both.setStretch(0, 1)
    both.setStretch(1, 1)
    layout = column(both, label(note, soft=True), margin=6)
    layout.setStretch(0, 1)
    return frame(layout)


def win_rate_plot(
    subject: str,
    x_label: str,
    places: Sequence[float],
    names: Sequence[str],
    rates: Sequence[Figures],
    is_joined: bool = True,
) -> Plot:
    plot = Plot(capital(WIN_RATE.get(subject, "win rate")), x_label, "% of games")
    points = [(100 * each["rate"], 100 * each["low"], 100 * each["high"]) for each in rates]
    _add_estimates(plot, places, names, points, "blue", is_joined)
    plot.chart.getAxis("left").setTickSpacing(levels=[(25, 0)])
    plot.chart.setYRange(0, 100, padding=0.05)
    return plot


def lead_plot(
    subject: str,
    x_label: str,
    places: Sequence[float],
    names: Sequence[str],
    leads: Sequence[Figures],
    is_joined: bool = True,
) -> Plot:
    plot = Plot(capital(LEAD.get(subject, "lead")), x_label, "Points")
    _add_estimates(plot, places, names, [*map(with_ends, leads)], "green", is_joined)
    plot.count_in_wholes()
    return plot


def with_ends(lead: Figures) -> tuple[float, float, float]:
    """Return a mean and its interval, which has no width if there is none."""
    mean = lead["mean"]
    return (mean, mean, mean) if lead["low"] is None else (mean, lead["low"], lead["high"])


def _add_estimates(
    plot: Plot,
    places: Sequence[float],
    names: Sequence[str],
    points: Sequence[tuple[float, float, float]],
    colour: str,
    is_joined: bool,
) -> None:
    ordered = sorted(zip(places, names, points, strict=True))
    if not ordered:
        return
    if is_joined:
        line = [place for place, *_ in ordered], [point[0] for *_, point in ordered]
        plot.chart.plot(*line, pen=pyqtgraph.mkPen(current_theme().colour(colour), width=2))
    for place, _, (mean, low, high) in ordered:
        plot.add_interval(place, low, high, "")
        plot.add_point(place, mean, colour, "")
    first, last = ordered[0][0], ordered[-1][0]
    gap = (last - first) / _MOST_TICKS
    # From the right, so that the last place keeps its name.
    ticks: list[tuple[float, str]] = []
    for place, name, _ in reversed(ordered):
        if not ticks or ticks[-1][0] - place >= gap:
            ticks.append((place, name))
    plot.chart.getAxis("bottom").setTicks([ticks])
    margin = max(0.5, gap)
    plot.chart.setXRange(first - margin, last + margin, padding=0)


def _add_level(plot: Plot, height: float, style: Qt.PenStyle = Qt.PenStyle.DashLine) -> None:
    pen = pyqtgraph.mkPen(current_theme().colour("ink"), style=style)
    plot.chart.addItem(pyqtgraph.InfiniteLine(height, angle=0, pen=pen))


def _mark_wholes(plot: Plot, most: int) -> None:
    power = 10 ** int(math.log10(max(most / _MOST_TICKS, 1)))
    step = next(power * first for first in (1, 2, 5, 10) if most <= _MOST_TICKS * power * first)
    plot.chart.getAxis("bottom").setTickSpacing(levels=[(step, 0)])
