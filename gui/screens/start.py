"""The start screen. To appear quickly, it loads no game and nothing that a game needs."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QGridLayout, QLabel, QListWidget, QListWidgetItem, QWidget

from assets import FOLDER
from engine.errors import FileError
from engine.storage.catalogue import (
    BRIEF_WAIT_SECONDS,
    NewerStoreError,
    SetAsideError,
    autosaved_games,
    forget_game,
    set_aside,
)
from engine.storage.damage_reports import dismiss, new_reports
from engine.storage.folders import drafts_folder
from engine.storage.salvage.checks import games_to_continue, thorough_check
from gui.common.app_commands import AppCommands
from gui.common.locks import GameLock
from gui.common.screen import Screen
from gui.common.widgets import button, column, frame, label, message, row, scrolling, set_text
from gui.input.key_names import key_name

# The store is read through in pieces, so that the screen appears at once and stays lively.
_CHECK_MS = 20
_RETRY_MS = 1000
_MOST_REPORT_LINES = 8
_BUTTONS_ACROSS = 4


def app_icon() -> QIcon:
    return QIcon(str(FOLDER / "icons" / "app.svg"))


class StartScreen(Screen):
    def __init__(self, commands: AppCommands, problem: str = "") -> None:
        """A `problem` is shown beneath the list of games."""
        super().__init__()
        self._commands = commands
        self._check = thorough_check()
        self._checking = QTimer(self, interval=_CHECK_MS)
        self._checking.timeout.connect(self._check_on)
        self._retrying = QTimer(self, interval=_RETRY_MS)
        self._retrying.timeout.connect(self._try_again)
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
        # On Linux, the standard key for deleting would take Ctrl+D from the theme.
        QShortcut(QKeySequence("Del"), self.games, self._ask_to_remove)
        self.games.itemActivated.connect(self._continue)
        problems = label()
        self._is_store_newer = False
        text = "\n".join(filter(None, [self._list_games(), problem]))
        has_games = self.games.count() > 0
        new = button("New game", lambda: commands.new_game(None), primary=not has_games)
        resume = button("Continue", self._continue, primary=has_games)
        resume.setEnabled(has_games)
        buttons = [
            new,
            resume,
            button("Open…", commands.ask_to_open),
            button("Play log", commands.show_log),
            button("Teach it your box…", lambda: commands.teach(None)),
            button("Recover a board…" if _has_drafts() else "Boards…", commands.choose_board),
            button("Automa lab", commands.show_lab),
            button("Automa workshop", lambda: commands.show_workshop(None)),
        ]
        grid = QGridLayout()
        for index, each in enumerate(buttons):
            each.setMinimumHeight(44)
            grid.addWidget(each, *divmod(index, _BUTTONS_ACROSS))
        grid.setSpacing(6)
        panels = [self._report_panel(reports)] if (reports := new_reports()) else []
        body = column(heading, grid, *panels, self.games, problems, margin=32, spacing=22)
        if self._is_store_newer:
            body.addLayout(row(button("Salvage its games…", self._ask_to_salvage), None))
        card = frame(body, "card")
        set_text(problems, text)
        card.setMaximumWidth(58 * self.fontMetrics().height())
        middle = row(None, card, None)
        middle.setStretch(1, 100)
        for side in (0, 2):
            middle.setStretch(side, 1)
        self.setCentralWidget(frame(column(None, middle, None)))
        self.games.setVisible(has_games)
        self.setFocusProxy(resume if has_games else new)

    @property
    def is_checking(self) -> bool:
        """Whether the store is still being read through for damage."""
        return self._checking.isActive()

    def follow_text_size(self) -> None:
        # Labels take their size when they are made.
        self._commands.show_start()

    def put_away(self) -> None:
        self._checking.stop()
        self._retrying.stop()

    def _list_games(self) -> str:
        """Fill the list, and return why any games are missing from it."""
        try:
            entries, problem = games_to_continue()
        except FileError as error:
            self._is_store_newer = isinstance(error, NewerStoreError)
            self._retrying.start()
            return str(error)
        self._checking.start()
        for entry in sorted(entries, key=lambda entry: entry.is_over):
            seats = ", ".join(seat.capitalize() for seat in entry.seats)
            item = QListWidgetItem(
                f"{entry.title}, {entry.progress}\n{seats} · {entry.saved_at:%d %b %Y, %H:%M}"
            )
            item.setData(Qt.ItemDataRole.UserRole, entry.id)
            item.setSizeHint(QSize(0, max(80, self.fontMetrics().lineSpacing() * 3)))
            thumbnail = QPixmap()
            is_pictured = thumbnail.loadFromData(entry.thumbnail or b"")
            item.setIcon(QIcon(thumbnail) if is_pictured else app_icon())
            self.games.addItem(item)
        self.games.setCurrentRow(0)
        return problem

    def _check_on(self) -> None:
        try:
            next(self._check)
        except SetAsideError:
            self._commands.show_start()
        # Any other failure is told if it is still there when the store is needed.
        except (StopIteration, FileError):
            self._checking.stop()

    def _try_again(self) -> None:
        with suppress(FileError):
            autosaved_games(BRIEF_WAIT_SECONDS)
            self._commands.show_start()

    def _report_panel(self, reports: dict[Path, str]) -> QWidget:
        text = label("\n\n".join(reports.values()))
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        area = scrolling(text)
        area.setMaximumHeight(_MOST_REPORT_LINES * self.fontMetrics().lineSpacing())
        area.viewport().setAutoFillBackground(False)
        text.setAutoFillBackground(False)
        dismissal = column(button("Dismiss", lambda: self._dismiss(reports)), None)
        return frame(row(area, dismissal, margin=12), "alarm")

    def _dismiss(self, reports: Iterable[Path]) -> None:
        try:
            for report in reports:
                dismiss(report)
        except FileError as error:
            message(self, str(error))
        else:
            self._commands.show_start()

    def _ask_to_salvage(self) -> None:
        text = (
            "If you have used a newer Empty Chair here, update this one instead. If not, the store "
            "is damaged: its games can be copied into a new one, and the old file is kept."
        )
        message(self, text, {"Salvage": self._salvage})

    def _salvage(self) -> None:
        try:
            set_aside()
        except FileError as error:
            message(self, str(error))
        else:
            self._commands.show_start()

    def _ask_to_remove(self) -> None:
        item = self.games.currentItem()
        text = (
            "Remove this game from the list and from the play log for good? "
            f"Its saved files stay.\n\n{item.text()}"
        )
        message(self, text, {"Remove": lambda: self._remove(item.data(Qt.ItemDataRole.UserRole))})

    def _remove(self, game_id: str) -> None:
        lock = GameLock(game_id)
        try:
            if lock.is_held_elsewhere:
                raise FileError("This game is open in another window.")
            forget_game(game_id)
        except SetAsideError:
            self._commands.show_start()
        except FileError as error:
            message(self, str(error))
        else:
            self._commands.show_start()
        finally:
            lock.release()

    def _continue(self) -> None:
        self._commands.continue_game(self.games.currentItem().data(Qt.ItemDataRole.UserRole))


def _has_drafts() -> bool:
    with suppress(OSError):
        return any(drafts_folder().glob("*.json"))
    return False
