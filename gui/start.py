"""The start screen. To appear quickly, it loads no game and nothing that a game needs."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QWidget

from assets import FOLDER
from engine.errors import FileError
from engine.storage.catalogue import autosaved_games, forget_game
from engine.storage.folders import drafts_folder
from gui.input.key_names import key_name
from gui.locks import is_held_elsewhere, lock_game
from gui.widgets import button, column, frame, label, message, row, set_text


def app_icon() -> QIcon:
    return QIcon(str(FOLDER / "icons" / "app.svg"))


class StartScreen(QWidget):
    new_wanted = Signal()
    open_wanted = Signal()
    lab_wanted = Signal()
    changed = Signal()
    boards_wanted = Signal()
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
        self.games.setIconSize(QSize(104, 72))
        self.games.setMaximumHeight(320)
        self.games.setToolTip(
            f"Double-click a game to continue it; {key_name('Delete')} removes it."
        )
        QShortcut(QKeySequence.StandardKey.Delete, self.games, self._ask_to_remove)
        self.games.itemActivated.connect(self._continue)
        problem = label()
        set_text(problem, self._list_games())
        has_games = self.games.count() > 0
        new = button("New game", self.new_wanted.emit, primary=not has_games)
        resume = button("Continue", self._continue, primary=has_games)
        resume.setEnabled(has_games)
        has_drafts = any(drafts_folder().glob("*.json"))
        buttons = [
            new,
            resume,
            button("Open…", self.open_wanted.emit),
            button("Recover a board…" if has_drafts else "Boards…", self.boards_wanted.emit),
            button("Automa lab", self.lab_wanted.emit),
        ]
        for each in buttons:
            each.setMinimumHeight(44)
        card = frame(
            column(heading, row(*buttons), self.games, problem, margin=32, spacing=22), "card"
        )
        card.setMaximumWidth(44 * self.fontMetrics().height())
        middle = row(None, card, None)
        middle.setStretch(1, 100)
        for side in (0, 2):
            middle.setStretch(side, 1)
        self.setLayout(column(None, middle, None))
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
            item.setSizeHint(QSize(0, max(80, self.fontMetrics().lineSpacing() * 3)))
            thumbnail = QPixmap()
            is_pictured = thumbnail.loadFromData(entry.thumbnail or b"")
            item.setIcon(QIcon(thumbnail) if is_pictured else app_icon())
            self.games.addItem(item)
        self.games.setCurrentRow(0)
        return ""

    def _ask_to_remove(self) -> None:
        item = self.games.currentItem()
        text = f"Remove this game from the list for good? Its saved files stay.\n\n{item.text()}"
        message(self, text, {"Remove": lambda: self._remove(item.data(Qt.ItemDataRole.UserRole))})

    def _remove(self, game_id: str) -> None:
        lock = lock_game(game_id)
        try:
            if is_held_elsewhere(lock):
                raise FileError("This game is open in another window.")
            forget_game(game_id)
        except FileError as error:
            message(self, str(error))
        else:
            self.changed.emit()
        finally:
            lock.unlock()

    def _continue(self) -> None:
        self.continue_wanted.emit(self.games.currentItem().data(Qt.ItemDataRole.UserRole))
