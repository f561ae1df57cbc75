"""One writer for each game."""

from contextlib import suppress
from hashlib import sha256

from PySide6.QtCore import QLockFile

from engine.storage.folders import data_folder


def lock_game(game_id: str) -> QLockFile:
    """Try for a game's lock, without waiting."""
    folder = data_folder() / "locks"
    # Without the folder no lock can be had, and autosave will report why.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    # The id comes from a file, so it is not trusted as a name.
    lock = QLockFile(str(folder / f"{sha256(game_id.encode()).hexdigest()[:32]}.lock"))
    # Only its owner's death makes a lock stale; a game may well stay open for days.
    lock.setStaleLockTime(0)
    lock.tryLock(0)
    return lock


def is_held_elsewhere(lock: QLockFile) -> bool:
    return lock.error() == QLockFile.LockError.LockFailedError
