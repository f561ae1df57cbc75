"""The start screen. To appear quickly, it loads no game and nothing that a game needs."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QWidget

from assets import FOLDER
from engine.errors import FileError
from engine.storage.catalogue import autosaved_games
from gui.widgets import button, column, frame, label, row, set_text


def app_icon() -> QIcon:
    return QIcon(str(FOLDER / "icons" / "app.svg"))


class StartScreen(QWidget):
    new_wanted = Signal()
    open_wanted = Signal()
    continue_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(app_icon().pixmap(96, 96))
        words = column(
            None,
            label("Empty Chair", 3, bold=True),
            label("You play at the table. It takes the other seats.", 1.2, soft=True),
            None,
            spacing=0,
        )
        heading = row(logo, words, spacing=20)
        heading.setStretch(1, 1)
        self.games = QListWidget()
        self.games.setAccessibleName("Games to continue")
        self.games.setFixedHeight(240)
        self.games.itemActivated.connect(self._continue)
        problem = label()
        set_text(problem, self._list_games())
        has_games = self.games.count() > 0
        new = button("New game", self.new_wanted.emit, primary=not has_games)
        resume = button("Continue", self._continue, primary=has_games)
        resume.setEnabled(has_games)
        buttons = [new, resume, button("Open…", self.open_wanted.emit)]
        for each in buttons:
            each.setMinimumHeight(44)
        card = frame(
            column(heading, row(*buttons), self.games, problem, margin=32, spacing=22), "card"
        )
        card.setFixedWidth(620)
        self.setLayout(column(None, row(None, card, None), None))
        self.games.setVisible(has_games)
        self.setFocusProxy(resume if has_games else new)

    def _list_games(self) -> str:
        try:
            entries = autosaved_games()
        except FileError as error:
            return str(error)
        for entry in sorted(entries, key=lambda entry: entry.is_over):
            stage = "finished" if entry.is_over else entry.stage
            seats = ", ".join(seat.capitalize() for seat in entry.seats)
            item = QListWidgetItem(
                f"{entry.title}, {stage}\n{seats} · {entry.saved_at:%d %b %Y, %H:%M}"
            )
            item.setData(Qt.ItemDataRole.UserRole, entry.id)
            item.setSizeHint(QSize(0, self.fontMetrics().lineSpacing() * 3))
            self.games.addItem(item)
        self.games.setCurrentRow(0)
        return ""

    def _continue(self) -> None:
        self.continue_wanted.emit(self.games.currentItem().data(Qt.ItemDataRole.UserRole))
