"""An automa's move under one set of rules, and its Why."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from engine.workshop.comparing import Response
from gui.common.theme import Ink
from gui.common.widgets import column, frame, keep_room_for_bar, label, row, scrolling, set_text
from gui.panels.why import Why
from gui.workshop.controls import Picture, short_label

_MOST_STEPS = 8


class MoveCard(QFrame):
    def __init__(self, title: str, ink: Ink) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.verdict = short_label(scale=0.9, soft=True)
        self.text = label(bold=True)
        self._steps, self._made_up = label(scale=0.9), label(scale=0.9, soft=True)
        self.why = Why("Why")
        self.why.is_open = True
        self.why.document().setDocumentMargin(0)
        self.why.viewport().setAutoFillBackground(False)
        body = frame(column(self.text, self._steps, self._made_up, self.why, None, spacing=5))
        area = scrolling(body)
        area.setAccessibleName(title)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_room_for_bar(area)
        area.verticalScrollBar().setStyleSheet("QScrollBar { background: transparent; }")
        for each in (area.viewport(), body):
            each.setAutoFillBackground(False)
        dot = Picture(12, 12, lambda canvas: canvas.disc((6, 6), 5, ink))
        self.setLayout(whole := column(row(dot, short_label(title), None, self.verdict), area))
        whole.setContentsMargins(9, 7, 4, 5)
        whole.setSpacing(4)

    def display(self, response: Response | None, verdict: str = "") -> None:
        self.verdict.setText(verdict)
        set_text(self.text, response.text if response else "")
        steps = [each.line or each.text for each in response.instructions] if response else []
        lines = [f"{number}. {text}" for number, text in enumerate(steps[:_MOST_STEPS], 1)]
        lines += [f"and {len(steps) - _MOST_STEPS} more"] * (len(steps) > _MOST_STEPS)
        set_text(self._steps, "\n".join(lines) if len(lines) > 1 else "")
        answers = response.made_up if response else ()
        set_text(self._made_up, "\n".join(f"Made-up answer: {each}" for each in answers))
        self.why.display(response.reasons if response else ())
