"""The time at the table, measured from step to step."""

import time
from collections.abc import Callable

from engine.core.session import Session

BREAK_SECONDS = 30 * 60
"""A longer wait between two steps is a break, and none of it counts."""


class TableClock:
    """Only playing winds it, so a game that is merely open or looked at gains no time."""

    def __init__(self, session: Session, now: Callable[[], float] = time.time) -> None:
        # Not the monotonic clock, which stands still while a laptop sleeps.
        self._session, self._now = session, now
        self._latest = now()

    def timed(self, command: Callable[[Session], object]) -> None:
        """Give a command. If it plays on, the time since the last such command counts."""
        session = self._session
        steps, was_over = session.steps_made, session.is_over
        command(session)
        if session.steps_made > steps and not was_over:
            before, self._latest = self._latest, self._now()
            # Whole seconds of the clock, so that no fractions are lost over many quick steps.
            waited = int(self._latest) - int(before)
            counted = waited if 0 <= waited <= BREAK_SECONDS else 0
            session.diary = session.diary.plus("seconds", counted).but(played_at=self._latest)
