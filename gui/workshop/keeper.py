"""Keeping a draft on disk as it changes, so that neither closing nor a crash loses it."""

import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from engine.core.game import AnyGame
from engine.errors import FileError
from engine.storage.folders import make_folder
from engine.workshop.draft import Draft
from engine.workshop.draft_files import (
    blank_draft,
    draft_folder,
    holds_work,
    read_draft,
    write_draft,
)
from gui.common.locks import try_lock

_DELAY_MS = 300


class Keeper(QObject):
    """Each running app locks a file of its own, so that none overwrites another's draft."""

    failed = Signal(str)

    def __init__(self, parent: QObject, kind: type[AnyGame]) -> None:
        super().__init__(parent)
        self.problems: list[str] = []
        """Why any drafts could not be opened."""
        with suppress(FileError):
            make_folder(draft_folder(kind.id))
        fresh = draft_folder(kind.id) / f"{uuid.uuid4().hex}.json"
        taken = self._take_up(kind) or (blank_draft(kind), fresh, _lock(fresh))
        self.draft, self._path, self._lock = taken
        self._written = self.draft
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.flush)

    def keep(self, draft: Draft) -> None:
        self.draft = draft
        # Not restarted, so that a long run of edits is still written as it goes.
        if not self._timer.isActive():
            self._timer.start()

    def flush(self) -> bool:
        """Write the draft now. Returns whether the file holds it."""
        self._timer.stop()
        if self.draft != self._written:
            try:
                write_draft(self.draft, self._path)
            except FileError as error:
                self.failed.emit(f"The draft cannot be kept, so export it before you quit. {error}")
                return False
            self._written = self.draft
        return True

    def close(self) -> None:
        self.flush()
        self._lock.unlock()

    def _take_up(self, kind: type[AnyGame]) -> tuple[Draft, Path, QLockFile] | None:
        """Return the latest draft that nobody has open, preferring one with unsaved work."""
        free = []
        for path in sorted(draft_folder(kind.id).glob("*.json"), key=_written_at, reverse=True):
            if (lock := _lock(path)).error() != QLockFile.LockError.LockFailedError:
                try:
                    free.append((read_draft(kind, path), path, lock))
                except FileError as error:
                    self.problems.append(str(error))
                    lock.unlock()
        free.sort(key=lambda each: not holds_work(each[0]))
        for draft, path, lock in free[1:]:
            with suppress(OSError):
                if not holds_work(draft):
                    path.unlink()
            lock.unlock()
        return free[0] if free else None


def _lock(path: Path) -> QLockFile:
    return try_lock(path.with_suffix(".lock"))


def _written_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
