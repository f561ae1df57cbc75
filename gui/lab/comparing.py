"""Kept runs side by side."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTabWidget, QWidget

from engine.core.words import count
from engine.lab.across_runs import Entry, entries_of, unlike
from engine.lab.kept import KeptRun
from engine.lab.verdict import change_text, rate_text
from gui.common.widgets import column, frame, label, named, row
from gui.lab.estimates import lead_plot, win_rate_plot
from gui.lab.tables import figures_table, text_table

_NOTE = (
    "The figures are those of the automas, or of a line-up’s first player, with 95% intervals. "
    "Games of different runs are not paired; “Is it stronger?” tells small differences sooner."
)


def comparison(runs: Sequence[KeptRun]) -> QWidget:
    entries, tabs = entries_of(runs), named(QTabWidget(), "Results")
    tabs.addTab(_overview(entries), "Side by side")
    columns = [(f"{n}. {e.name}", e.figures, e.side) for n, e in enumerate(entries, 1)]
    tabs.addTab(frame(column(figures_table(columns), margin=6)), "Game figures")
    heading = label(f"{count(len(runs), 'kept run')} compared", 1.2, bold=True)
    alarms = [frame(column(label(text), margin=6), "alarm") for text in [unlike(entries)] if text]
    layout = column(heading, *alarms, tabs, spacing=4)
    layout.setStretchFactor(tabs, 1)
    return frame(layout)


def _overview(entries: Sequence[Entry]) -> QWidget:
    places = range(1, len(entries) + 1)
    names = [*map(str, places)]
    plots = (
        win_rate_plot("", "", places, names, [each.win_rate for each in entries], False),
        lead_plot("", "", places, names, [each.lead for each in entries], False),
    )
    rows = []
    for number, each in enumerate(entries, 1):
        wins, lead = each.gains_on(entries[0])
        name = f"{number}. {each.name} ({count(each.figures['finished'], 'game')})"
        won, led = (change_text(wins, 100), change_text(lead)) if number > 1 else ("", "")
        rows.append((name, rate_text(each.win_rate), won, change_text(each.lead), led))
    columns = "Board and variant", "Win rate", "Against the first", "Lead", "Against the first"
    table = text_table("Compared runs", columns, rows, wide=0)
    layout = column(row(*plots), table, label(_NOTE, soft=True), margin=6)
    layout.setStretch(0, 1)
    layout.setStretch(1, 1)
    return frame(layout)
