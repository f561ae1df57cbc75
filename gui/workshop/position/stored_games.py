"""Choosing one of the games that the app has stored."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from engine.core.game import AnyGame
from engine.core.play import Play
from engine.core.words import capital
from engine.errors import FileError
from engine.storage.plays import stored_plays
from gui.common.widgets import button, column, named, resize_within_screen, row


def choose_stored_game(
    parent: QWidget, kind: type[AnyGame], then: Callable[[Play], object]
) -> None:
    # Of a game that an earlier release has stored, only the title is known.
    plays = [
        p for p in stored_plays() if p.game == kind.id or (not p.game and kind.title in p.title)
    ]
    if not plays:
        raise FileError(f"No game of {kind.title} is stored yet.")
    dialog = QDialog(parent)
    dialog.setWindowTitle("A stored game")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    games = named(QListWidget(), "Stored games")
    games.addItems([*map(_line, plays)])
    games.setCurrentRow(0)
    games.itemDoubleClicked.connect(dialog.accept)
    dialog.accepted.connect(lambda: then(plays[games.currentRow()]))
    use = button("Use this game", dialog.accept, primary=True)
    dialog.setLayout(column(games, row(None, button("Cancel", dialog.reject), use), margin=12))
    use.setDefault(True)
    em = parent.fontMetrics().height()
    resize_within_screen(dialog, 34 * em, 22 * em)
    dialog.open()


def _line(play: Play) -> str:
    seats = ", ".join(capital(seat.colour) for seat in play.seats)
    parts = f"{play.date:%d %b %Y, %H:%M}", play.title, play.result_line(), seats
    return " · ".join(filter(None, parts))
