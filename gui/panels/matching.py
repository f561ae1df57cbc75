"""Which real pieces to move so that the table matches the app."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from engine.core.table_changes import Reset
from engine.core.table_tasks import Matching, Task
from gui.common.theme import current_theme
from gui.common.widgets import button, column, discard, frame, label, named, row
from gui.game_kit.game_view import AnyView
from gui.graphics.canvas import Canvas, piece_picture
from gui.graphics.signs import draw_cross
from gui.interaction.interaction import Interaction
from gui.interaction.table_signs import INKS

# Any more would push the turn's own card out of sight.
_MOST_LINES = 5
_SIGNS = {"put": "+", "move": "→", "swap": "⇄", "set": "="}


class _Line(QWidget):
    """One task. Its places light up while the pointer is on it."""

    def __init__(self, interaction: Interaction, task: Task) -> None:
        super().__init__()
        self._interaction, self._task = interaction, task
        self.text, picture = label(task.text), QLabel()
        draw = partial(_draw_task, view=interaction.view, task=task)
        picture.setPixmap(piece_picture(draw, round(1.6 * self.fontMetrics().height())))
        layout = row(picture, self.text)
        layout.setAlignment(picture, Qt.AlignmentFlag.AlignTop)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._interaction.point_at(self._task.marks)

    def leaveEvent(self, event: QEvent) -> None:
        self._interaction.point_at(())


class MatchingCard(QFrame):
    def __init__(self, interaction: Interaction) -> None:
        super().__init__()
        self._interaction = interaction
        self._shown: object = None
        self._unfolded: Matching | None = None
        self._body: QWidget = QWidget()
        self.setProperty("role", "active")
        self.setLayout(column(self._body, margin=10))
        named(self, "Make the table match").hide()

    def refresh(self) -> None:
        interaction = self._interaction
        matching = interaction.matching
        shown = matching, interaction.view, current_theme(), matching is self._unfolded
        if shown != self._shown:
            self._shown = shown
            old, self._body = self._body, self._filled(matching) if matching else QWidget()
            if layout := self.layout():
                layout.replaceWidget(old, self._body)
            discard(old)
            self._body.show()
        self.setVisible(bool(matching))

    def _filled(self, matching: Matching) -> QWidget:
        lines: list[QWidget] = []
        for title, tasks in matching.parts:
            most = math.ceil(_MOST_LINES / len(matching.parts))
            is_whole = matching is self._unfolded or len(tasks) <= most + 1
            if title:
                lines.append(label(title, soft=True))
            lines += [
                _Line(self._interaction, task) for task in tasks[: None if is_whole else most]
            ]
            if not is_whole:
                lines.append(_quiet_button(f"Show {len(tasks) - most} more", self._unfold))
        if matching.note:
            lines.append(label(matching.note, soft=True))
        heading = row(label(matching.title, bold=True))
        heading.setStretch(0, 1)
        if matching.parts:
            heading.addWidget(_quiet_button("It matches", self._interaction.dismiss_matching))
        return frame(column(heading, *lines, spacing=4))

    def _unfold(self) -> None:
        self._unfolded = self._interaction.matching
        self.refresh()


def _quiet_button(text: str, action: Callable[[], object]) -> QWidget:
    widget = button(text, action)
    # With the focus, it would take the next Space for its own.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def _draw_task(canvas: Canvas, view: AnyView, task: Task) -> None:
    """Draw the task's piece or its owner's shape, with the sign that it has on the map."""
    first = task.changes[0]
    if isinstance(first, Reset):
        piece, owner = None, first.new.owner
    else:
        piece, owner = first.pile.kind.piece, first.pile.kind.owner
    if piece:
        with canvas.at((-2, -2), 0.88):
            view.draw_piece(canvas, piece)
    elif owner:
        canvas.emblem((-2, -2), 12, owner)
    at, radius = ((10, 10), 9.5) if piece or owner else ((0, 0), 13)
    if task.verb == "lift":
        draw_cross(canvas, at, 2.1 * radius)
    else:
        canvas.disc(at, radius, INKS[task.verb], "white", 1.2)
        canvas.text(at, _SIGNS[task.verb], 1.6 * radius, "white", bold=True)
