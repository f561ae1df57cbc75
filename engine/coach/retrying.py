"""*Try again from here*."""

from engine.core.diary import Diary
from engine.core.session import Session
from engine.errors import MalformedError


def retry(session: Session, step: int) -> Session:
    """Return a new game that begins in the position before a step. The first game is untouched.

    It has fresh dice, since the player knows how the old ones fell.
    """
    if not 0 <= step <= session.cursor:
        raise MalformedError(f"The game has no step {step}.")
    position = session.position_at(step)
    return Session(session.game, position, own_dice=session.own_dice, diary=Diary.begun("retry"))
