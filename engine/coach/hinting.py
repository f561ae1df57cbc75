"""The best few moves for the seat to move."""

from engine.coach.findings import Hint
from engine.core.session import Session


def hint(session: Session) -> Hint:
    """Return advice on the move under way. The session is only read, on any thread."""
    raise NotImplementedError
