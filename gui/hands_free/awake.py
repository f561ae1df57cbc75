"""Keeping the screen awake while a game is under way."""

import atexit
from contextlib import suppress
from threading import Event, Thread

from PySide6.QtGui import QGuiApplication

from gui.common.preferences import is_switched_on, switch

_PREFERENCE = "keep_awake"
_LAST_WAIT_S = 1


def has_screen() -> bool:
    return QGuiApplication.platformName() not in ("offscreen", "minimal")


class StayingAwake:
    def __init__(self) -> None:
        self.is_on = is_switched_on(_PREFERENCE, default=True)
        self._is_playing = False
        self._release: Event | None = None

    def switch(self) -> None:
        self.is_on = not self.is_on
        switch(_PREFERENCE, self.is_on)
        self.follow(self._is_playing)

    def follow(self, is_playing: bool) -> None:
        self._is_playing = is_playing
        is_wanted = is_playing and self.is_on
        if is_wanted and self._release is None and has_screen():
            self._release = Event()
            # The desktop may take seconds to answer, so the window never waits for it.
            Thread(target=_hold, args=(self._release,), name="awake", daemon=True).start()
        elif self._release and not is_wanted:
            self._release.set()
            self._release = None


def _hold(release: Event) -> None:
    ended = Event()

    def let_go() -> None:
        release.set()
        ended.wait(_LAST_WAIT_S)

    atexit.register(let_go)
    # Whatever goes wrong, the worst outcome is that the screen dims as it always does.
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
    ended.set()
    atexit.unregister(let_go)
