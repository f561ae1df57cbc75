"""The window's ways into teaching a box."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QStatusBar

from engine.core.session import Session
from engine.games import game_ids, game_type
from engine.geometry.board import Board
from engine.storage.boards import available_boards
from engine.storage.taught_sheet import has_sheet_to_teach, latest
from gui.common.app_commands import AppCommands
from gui.common.screen import Screen, ScreenHost
from gui.common.widgets import button, column, frame, label, row
from gui.screens.teaching.course import Course, progress_of
from gui.screens.teaching.screen import TeachingScreen


def teach(window: ScreenHost, commands: AppCommands, board: Board | None) -> None:
    """Open a sheet's lessons. Without a `board`, ask which."""
    if board is None:
        _ask_which(window, commands)
    else:
        window.after_leaving(lambda: window.show_screen(TeachingScreen(commands, Course(board))))


class Offer(QStatusBar):
    """The line beneath a finished game, if the app does not know the whole of its box."""

    def __init__(self, screen: Screen, session: Session, commands: AppCommands) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session, self._was_over = session, False
        self._words = label()
        teach_it = button("Teach it your box", partial(commands.teach, session.game.board))
        teach_it.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        line = row(self._words, teach_it, margin=6)
        line.setStretch(0, 1)
        self.addWidget(frame(line, "hands"), 1)
        screen.setStatusBar(self)
        self.hide()
        screen.changed.connect(self._refresh)

    def _refresh(self) -> None:
        if self._session.is_over == self._was_over:
            return
        self._was_over = self._session.is_over
        progress = progress_of(latest(self._session.game.board))
        self._words.setText(
            f"The app knows {progress.percent}% of your box. Teach it the rest, and next time it "
            "draws and deals by itself."
        )
        self.setVisible(self._was_over and not progress.is_whole)


def _ask_which(window: ScreenHost, commands: AppCommands) -> None:
    dialog = QDialog(window)
    dialog.setWindowTitle("Teach it your box")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def choose(board: Board) -> None:
        dialog.accept()
        commands.teach(board)

    text = (
        "Show the app what is printed on your components, once. It then draws and deals for the "
        "automa, whose own board stays in the box. You can stop at any time."
    )
    body = column(label("Teach it your box", 1.6, bold=True), label(text), margin=20, spacing=10)
    for game_id in filter(has_sheet_to_teach, game_ids()):
        boards, complaints = available_boards(game_id)
        for board in boards:
            if (progress := progress_of(board)).needed:
                name = f"{game_type(game_id).title}: {board.name} ({progress.percent}% taught)"
                body.addWidget(choice := button(name, partial(choose, board)))
                choice.setMinimumHeight(44)
        for complaint in complaints:
            body.addWidget(label(complaint))
    body.addLayout(row(None, button("Cancel", dialog.reject)))
    dialog.setLayout(body)
    dialog.setMinimumWidth(26 * dialog.fontMetrics().height())
    dialog.open()
