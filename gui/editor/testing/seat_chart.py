"""Each seat's share of the wins, with its interval, against an even share."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.core.words import capital, ordinal
from engine.lab.board_report import BoardReport
from gui.common.theme import current_theme
from gui.common.widgets import tooltip
from gui.graphics.canvas import Canvas

_CAPTION = "Wins, with their 95% intervals"
_GAP = 8


class SeatChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_CAPTION)
        self._rates: list[dict[str, float]] = []
        self._even = 0.0
        self.hide()

    def display(self, report: BoardReport) -> None:
        self._rates = report.seat_rates() if report.finished else []
        self.setVisible(bool(self._rates))
        if self._rates:
            self._even = report.even_share
            lines = "\n".join(report.seat_lines())
            self.setAccessibleDescription(lines)
            self.setToolTip(tooltip(f"{lines}\nThe upright line is an even share."))
            self.setFixedHeight((len(self._rates) + 1) * self.fontMetrics().lineSpacing() + 2)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, theme, flag = self.fontMetrics(), current_theme(), Qt.AlignmentFlag
        line = self.height() / (len(self._rates) + 1)
        left = metrics.horizontalAdvance("Second") + _GAP
        width = self.width() - left - metrics.horizontalAdvance("00% (00–00)") - _GAP
        scale = width / max(2 * self._even, *(rate["high"] for rate in self._rates))
        with QPainter(self) as painter:
            painter.setPen(theme.colour("soft"))
            caption = QRectF(0, 0, self.width(), line)
            painter.drawText(caption, flag.AlignVCenter, _CAPTION)
            painter.setPen(theme.colour("ink"))
            for place, rate in enumerate(self._rates, 1):
                box = caption.translated(0, place * line)
                low, high = (round(100 * rate[end]) for end in ("low", "high"))
                painter.drawText(box, flag.AlignVCenter, capital(ordinal(place)))
                figures = f"{rate['rate']:.0%} ({low}–{high})"
                painter.drawText(box, flag.AlignVCenter | flag.AlignRight, figures)
            canvas, even = Canvas(painter, theme), left + scale * self._even
            canvas.line([(even, line), (even, self.height())], "soft", 1)
            for place, rate in enumerate(self._rates, 1):
                y = (place + 0.5) * line
                canvas.line([(left + scale * rate[e], y) for e in ("low", "high")], "accent", 2)
                canvas.disc((left + scale * rate["rate"], y), 4, "accent")
