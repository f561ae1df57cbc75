"""The stored games, as the play log reads and changes them."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from engine.core.play import Play, play_of
from engine.core.session import Session
from engine.errors import FileError
from engine.storage.plays import change_stored, read_play, stored_plays, stored_session
from gui.common.locks import GameLock
from gui.interaction.controller import Controller

# Long enough for input to be heard between one game and the next.
_PAUSE_MS = 10


class StoredGames(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, controller: Controller | None) -> None:
        """The `controller` is that of the open game, which only it may write."""
        super().__init__(parent)
        self._controller = controller
        self.problem = ""
        """Why the store cannot be read."""
        self.failures: dict[str, str] = {}
        """Why a game cannot be read, by its id."""
        if controller:
            controller.store()
        try:
            self.plays = {play.id: play for play in stored_plays()}
        except FileError as error:
            self.plays, self.problem = {}, str(error)
        self.unread = [play for play in reversed(self.plays.values()) if not play.game]
        """The games of an earlier release, which are summed up one by one, the latest first."""
        self._reading = QTimer(self, interval=_PAUSE_MS)
        self._reading.timeout.connect(self._read_one)
        if self.unread:
            self._reading.start()

    def is_open(self, play: Play) -> bool:
        return self._controller is not None and self._controller.session.id == play.id

    def session_of(self, play: Play) -> Session:
        if self._controller and self.is_open(play):
            return self._controller.session
        return stored_session(play.id)

    def change(self, play: Play, change: Callable[[Session], object]) -> None:
        if self._controller and self.is_open(play):
            self._controller.keep(change)
            self.plays[play.id] = play_of(self._controller.session, time.time())
        else:
            lock = GameLock(play.id)
            try:
                if lock.is_held_elsewhere:
                    raise FileError("This game is open in another window.")
                self.plays[play.id] = change_stored(play.id, change)
            finally:
                lock.release()
        self.changed.emit()

    def stop(self) -> None:
        self._reading.stop()

    def _read_one(self) -> None:
        play = self.unread.pop()
        if not self.unread:
            self.stop()
        try:
            self.plays[play.id] = read_play(play)
        except FileError as error:
            self.failures[play.id] = str(error)
        self.changed.emit()
