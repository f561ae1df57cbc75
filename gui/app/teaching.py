"""The window's ways into teaching a box."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from engine.games import game_ids, game_type
from engine.geometry.board import Board
from engine.storage.boards import available_boards
from engine.storage.taught_sheet import has_sheet_to_teach
from gui.common.app_commands import AppCommands
from gui.common.screen import ScreenHost
from gui.common.widgets import button, column, label, row
from gui.screens.teaching.course import Course, progress_of
from gui.screens.teaching.screen import TeachingScreen


def teach(window: ScreenHost, commands: AppCommands, board: Board | None) -> None:
    """Open a sheet's lessons. Without a `board`, ask which."""
    if board is None:
        _ask_which(window, commands)
    else:
        window.after_leaving(lambda: window.show_screen(TeachingScreen(commands, Course(board))))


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
