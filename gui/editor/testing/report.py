"""A board's report: seats, length, and the places that nobody uses."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QWidget

from engine.core.lab_places import Place
from engine.core.words import capital, count
from engine.lab.board_report import BoardReport, Usage
from gui.common.widgets import column, label, set_text
from gui.editor.testing.seat_chart import SeatChart
from gui.panels.linked_text import LinkedText, tinted

_MOST_LISTED = 40


class ReportView(QWidget):
    def __init__(self, point_out: Callable[[Sequence[str]], object]) -> None:
        super().__init__()
        self.shown: BoardReport | None = None
        self._is_final = False
        self._point_out = point_out
        self._opened: frozenset[str] = frozenset()
        """The kinds of place that are listed one by one."""
        self.outcome, self.verdict, self.length = label(), label(bold=True), label()
        self.chart, self.places = SeatChart(), LinkedText("Unused places")
        self.places.setStyleSheet("background: transparent")
        self.setLayout(column(self.outcome, self.verdict, self.chart, self.length, self.places))

    def display(self, report: BoardReport | None, is_final: bool = True) -> None:
        """The verdict waits for the last game: looking again and again would find a false one."""
        self.shown, self._is_final = report, is_final
        self.setVisible(report is not None)
        if report is None:
            return
        self.outcome.setText("\n".join([report.outcome, *report.failure_lines()]))
        set_text(self.verdict, report.seat_verdict if report.finished and is_final else "")
        set_text(self.length, report.length if report.finished else "")
        self.chart.display(report)
        usage = report.usage if report.finished else ()
        self.places.write((usage, self._opened), lambda: "".join(map(self._html, usage)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            QTimer.singleShot(0, self, lambda: self.display(self.shown, self._is_final))

    def _html(self, usage: Usage) -> str:
        if not (usage.never or usage.seldom):
            return _line(escape(usage.text))
        is_open = usage.kind in self._opened
        title = tinted(f"{'▾' if is_open else '▸'} {usage.text}", "accent")
        heading = _line(self.places.link(f"<b>{title}</b>", partial(self._switch, usage)))
        return heading + "".join(self._listing(usage) if is_open else ())

    def _listing(self, usage: Usage) -> Iterator[str]:
        listed = [*((place, 0) for place in usage.never), *usage.seldom]
        for place, games in listed[:_MOST_LISTED]:
            show = partial(self._show, [place])
            name = self.places.link(tinted(capital(place.name), "accent"), show)
            uses = f"in {count(games, 'game')}" if games else "never"
            yield _line(f"{name} {tinted(f'({uses})', 'soft')}", indent=12)
        if len(listed) > _MOST_LISTED:
            yield _line(f"and {len(listed) - _MOST_LISTED} more", indent=12)

    def _switch(self, usage: Usage) -> None:
        """Opening a list also shows its places on the map, all at once."""
        self._opened ^= {usage.kind}
        if usage.kind in self._opened:
            self._show(usage.never or [place for place, _ in usage.seldom])
        self.display(self.shown, self._is_final)

    def _show(self, places: Sequence[Place]) -> None:
        self._point_out([feature for place in places for feature in place.features])


def _line(html: str, indent: int = 0) -> str:
    return f'<p style="margin:0 0 4px {indent}px">{html}</p>'
