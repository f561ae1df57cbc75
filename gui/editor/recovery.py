"""Unsaved work is kept in a draft file, which outlives a crash."""

import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from engine.errors import EmptyChairError, FileError
from engine.geometry.board import Board
from engine.storage.boards import read_board, write_board
from engine.storage.folders import drafts_folder, make_folder
from engine.storage.library import stored
from gui.common.locks import try_lock
from gui.editor.document import Document

_DELAY_MS = 400


class Draft(QObject):
    """A file that follows a document. Its lock tells other windows that the work goes on."""

    def __init__(self, document: Document, path: Path | None = None) -> None:
        super().__init__(document)
        self._document = document
        self._path = path or drafts_folder() / f"{uuid.uuid4().hex}.json"
        with suppress(FileError):
            make_folder(drafts_folder())
        self._lock = _lock(self._path)
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._sync)
        document.committed.connect(self._schedule)

    def close(self) -> None:
        """End the draft, once the work has been saved or given up."""
        self._document.committed.disconnect(self._schedule)
        self._timer.stop()
        self._writer.shutdown(cancel_futures=True)
        discard_draft(self._path)
        self._lock.unlock()

    def _schedule(self) -> None:
        # Not restarted, so that a long run of edits is still written as it goes.
        if not self._timer.isActive():
            self._timer.start()

    def _sync(self) -> None:
        if self._document.is_previewing:
            # Writing a large board would make the drag stutter.
            self._timer.start()
        elif self._document.is_modified:
            self._writer.submit(self._write, self._document.board)
        else:
            self._writer.submit(discard_draft, self._path)

    def _write(self, board: Board) -> None:
        try:
            write_board(board, self._path)
        except FileError as error:
            self._document.refused.emit(f"Your changes would not survive a crash. {error}")


def abandoned_drafts() -> Iterator[tuple[Path, Board]]:
    for path in sorted(drafts_folder().glob("*.json")):
        if (lock := _lock(path)).isLocked():
            lock.unlock()
            with suppress(EmptyChairError):
                yield path, read_board(path)


def recovered(path: Path, board: Board) -> Document:
    """If its board has been saved since, the draft is saved beside that and not over it."""
    found = stored(board)
    try:
        base = found[1] if found and found[0].stat().st_mtime <= path.stat().st_mtime else None
    except OSError:
        base = None
    return Document(board, base, is_recovered=True)


def discard_draft(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _lock(path: Path) -> QLockFile:
    return try_lock(path.with_suffix(".lock"))
