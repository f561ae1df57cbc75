"""Going over one seat's game."""

from collections.abc import Callable

from engine.coach.findings import Review
from engine.core.session import Session

Progress = Callable[[float], object]
"""Is told the share of the work that is done, many times a second. It cancels by raising."""


def review(
    session: Session,
    seat: str | None = None,
    earlier: Review | None = None,
    progress: Progress = lambda _: None,
) -> Review:
    """Return the review of a seat, by default the first human's. The session is only read.

    What an `earlier` review has measured is used again, as far as the game is still the same.
    """
    raise NotImplementedError


def is_up_to_date(earlier: Review, session: Session) -> bool:
    """Return whether a review covers the game as it stands, and nothing else."""
    return earlier.steps == session.cursor
