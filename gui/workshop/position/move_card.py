"""An automa's move under one set of rules, and its Why."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame

from engine.workshop.comparing import Response
from gui.common.theme import Ink
from gui.common.widgets import column, frame, keep_room_for_bar, label, row, scrolling, set_text
from gui.workshop.controls import Picture, short_label
from gui.workshop.position.marked_why import MarkedWhy

_MOST_STEPS = 8


class MoveCard(QFrame):
    def __init__(self, title: str, ink: Ink) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.verdict = short_label(scale=0.9, soft=True)
        self.text = label(bold=True)
        self._steps, self._made_up = label(scale=0.9), label(scale=0.9, soft=True)
        self.why = MarkedWhy("Why")
        self.why.is_open = True
        self.why.document().setDocumentMargin(0)
        self.why.viewport().setAutoFillBackground(False)
        body = frame(column(self._steps, self._made_up, self.why, None, spacing=5))
        self.area = area = scrolling(body)
        # The text takes its height only once it is laid out.
        self._scrolling = QTimer(self, singleShot=True, interval=0)
        self._scrolling.timeout.connect(self._scroll_to_mark)
        self._is_following = False
        area.verticalScrollBar().rangeChanged.connect(lambda: self._scrolling.start())
        area.verticalScrollBar().actionTriggered.connect(self._let_go)
        self.why.anchorClicked.connect(self._let_go)
        area.setAccessibleName(title)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_room_for_bar(area)
        area.verticalScrollBar().setStyleSheet("QScrollBar { background: transparent; }")
        for each in (area.viewport(), body):
            each.setAutoFillBackground(False)
        dot = Picture(12, 12, lambda canvas: canvas.disc((6, 6), 5, ink))
        head = row(dot, short_label(title), None, self.verdict)
        self.setLayout(whole := column(head, self.text, area))
        whole.setStretch(2, 1)
        whole.setContentsMargins(9, 7, 4, 5)
        whole.setSpacing(4)

    def display(self, response: Response, other: Response, verdict: str = "") -> None:
        self.verdict.setText(verdict)
        set_text(self.text, response.text)
        steps = [each.line or each.text for each in response.instructions]
        lines = [f"{number}. {text}" for number, text in enumerate(steps[:_MOST_STEPS], 1)]
        lines += [f"and {len(steps) - _MOST_STEPS} more"] * (len(steps) > _MOST_STEPS)
        set_text(self._steps, "\n".join(lines) if len(lines) > 1 else "")
        set_text(self._made_up, "\n".join(f"Made-up answer: {each}" for each in response.made_up))
        self.why.display_marked(response.reasons, response.first_difference(other))
        self._is_following = True
        self._scrolling.start()

    def _let_go(self) -> None:
        self._is_following = False

    def _scroll_to_mark(self) -> None:
        if self._is_following:
            top = self.why.marked_top
            self.area.verticalScrollBar().setValue(0 if top is None else self.why.y() + top)
