"""The strip above the map: the round's phases, a warning of the last round, and closed panels."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from engine.core.speech import PhaseStrip
from gui.common.theme import current_theme
from gui.common.widgets import discard, row, tooltip
from gui.interaction.interaction import Interaction
from gui.panels.stage import Stage

_PADDING = 8
_THEN = "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"


class Phases(QWidget):
    """Where room is short, the phases furthest from the current one give way, never the warning."""

    def __init__(self) -> None:
        super().__init__()
        self.strip, self.warning = PhaseStrip(), ""
        self.setAccessibleName("Phases")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def display(self, strip: PhaseStrip, warning: str) -> None:
        if (strip, warning) != (self.strip, self.warning):
            self.strip, self.warning = strip, warning
            now = "" if strip.current is None else f"Now: {strip.names[strip.current]}"
            self.setAccessibleDescription(". ".join(filter(None, (now, warning))))
            phases = f" {_THEN} ".join(strip.names)
            self.setToolTip(tooltip("\n".join(filter(None, (phases, warning)))))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 10)

    def shown_phases(self) -> list[int]:
        """Return the indices of the phases that there is room for."""
        current, shown = self.strip.current or 0, list(range(len(self.strip.names)))
        room = self.width() - self._width(self.warning) - _PADDING
        while len(shown) > 1 and room < sum(
            self._width(self.strip.names[index]) + self._gap for index in shown
        ):
            shown.pop(0 if current - shown[0] >= shown[-1] - current else -1)
        return shown

    def paintEvent(self, event: QPaintEvent) -> None:
        current, left = self.strip.current, 4
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shown = self.shown_phases()
            for index in shown:
                name = self.strip.names[index]
                if index == current:
                    self._write(painter, left, self._width(name), name, "on_accent", "accent")
                else:
                    ink = "soft" if current is None or index < current else "ink"
                    self._write(painter, left, self._width(name), name, ink)
                left += self._width(name)
                if index < len(self.strip.names) - 1:
                    self._write(painter, left, self._gap, _THEN, "grey")
                left += self._gap
            if self.warning:
                width = min(self._width(self.warning), self.width() - left - 4)
                text = QFontMetrics(self._bold()).elidedText(
                    self.warning, Qt.TextElideMode.ElideRight, width - _PADDING
                )
                self._write(painter, self.width() - width - 4, width, text, "on_warning", "warning")

    @property
    def _gap(self) -> int:
        return self.fontMetrics().height()

    def _bold(self) -> QFont:
        font = self.font()
        font.setBold(True)
        return font

    def _width(self, text: str) -> int:
        # Measured in bold, so that nothing shifts as the round goes on.
        return _bold_width(self.font(), text) + 2 * _PADDING if text else 0

    def _write(
        self, painter: QPainter, left: int, width: int, text: str, ink: str, fill: str = ""
    ) -> None:
        theme, box = current_theme(), QRectF(left, 2, width, self.height() - 4)
        if fill:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(fill))
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setFont(self._bold() if fill else self.font())
        painter.setPen(theme.colour(ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


@lru_cache(maxsize=64)
def _bold_width(usual: QFont, text: str) -> int:
    font = QFont(usual)
    font.setBold(True)
    return QFontMetrics(font).horizontalAdvance(text)


class Strip(QWidget):
    def __init__(self, interaction: Interaction, stage: Stage) -> None:
        super().__init__()
        self._interaction, self._stage = interaction, stage
        self.phases = Phases()
        self._row = row(self.phases, spacing=4)
        self._row.setStretch(0, 1)
        self._offers: dict[tuple[str, str, bool], QToolButton] = {}
        self.setLayout(self._row)
        interaction.changed.connect(self._show_phases)
        stage.changed.connect(self._offer_closed_panels)
        self._show_phases()

    def _show_phases(self) -> None:
        game, position = self._interaction.session.game, self._interaction.shown
        self.phases.display(game.phase_strip(position), game.last_round_warning(position))

    def _offer_closed_panels(self) -> None:
        closed = [
            (dock.front.key, dock.front.title, dock.is_in_use)
            for dock in self._stage.docks
            if dock.isHidden()
        ]
        for offer in self._offers.keys() - closed:
            discard(self._offers.pop(offer))
        for offer in closed:
            if offer not in self._offers:
                self._offers[offer] = self._offer(*offer)

    def _offer(self, key: str, title: str, is_needed: bool) -> QToolButton:
        button = QToolButton()
        button.setText(f"Show {title}".replace("&", "&&"))
        button.setProperty("role", "needed" if is_needed else "slim")
        button.setToolTip("Something is lit there" if is_needed else "")
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: self._stage.open_panel(key))
        self._row.addWidget(button)
        button.show()
        return button
