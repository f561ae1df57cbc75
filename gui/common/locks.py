"""One writer for each game."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile

from engine.storage.folders import data_folder


class GameLock:
    """A window's claim to a game. It is tried for at once, without waiting.

    A claim is a file in the data folder and one among the temporary files, so it outlasts the
    deletion of either. Each claim has a name of its own: Qt lets go of a lock by deleting whatever
    has its name.
    """

    def __init__(self, game_id: str) -> None:
        # The id comes from a file, so it is not trusted as a name.
        elsewhere = f"emptychair-{_digest(os.path.realpath(data_folder()) + game_id)}"
        self._stems = data_folder() / "locks" / _digest(game_id), Path(QDir.tempPath(), elsewhere)
        self._files: dict[Path, QLockFile] = {}
        self.is_held_elsewhere = False
        self._claim()

    def renew(self) -> None:
        """Claim the game again if a file of the claim has gone. Another window may have it now."""
        if not all(map(os.path.exists, self._files)):
            self._claim()

    def release(self) -> None:
        for lock in self._files.values():
            lock.unlock()
        self._files = {}

    def _claim(self) -> None:
        files = {}
        for stem in self._stems:
            # Without the folder no lock can be had, and autosave will report why.
            with suppress(OSError):
                stem.parent.mkdir(parents=True, exist_ok=True)
            path = stem.with_suffix(f".{os.urandom(16).hex()}.lock")
            if (lock := try_lock(path)).isLocked():
                files[path] = lock
        self.release()
        self._files = files
        self.is_held_elsewhere = any(map(self._has_rival, self._stems))
        if self.is_held_elsewhere:
            self.release()

    def _has_rival(self, stem: Path) -> bool:
        with suppress(OSError):
            claims = stem.parent.glob(f"{stem.name}*.lock")
            return any(_is_held(path) for path in claims if path not in self._files)
        return False


def try_lock(path: Path) -> QLockFile:
    """Try for a lock, without waiting. A file that no running program holds is no obstacle."""
    lock = QLockFile(str(path))
    # Age says nothing: a game may well stay open for days.
    lock.setStaleLockTime(0)
    # Qt cannot judge a file that is empty or from another computer. But an owner also has the
    # system's lock on its file, and then removing it fails.
    if not lock.tryLock(0) and lock.removeStaleLockFile():
        lock.tryLock(0)
    return lock


def _is_held(path: Path) -> bool:
    # What we cannot open is no lock of this player's, and could never be shown to be stale.
    if not (path.is_file() and os.access(path, os.W_OK)):
        return False
    lock = try_lock(path)
    is_held = not lock.isLocked() and lock.error() == QLockFile.LockError.LockFailedError
    lock.unlock()
    return is_held


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:32]
