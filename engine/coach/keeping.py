"""The reviews that are kept with a game, and whether they still hold."""

from importlib.metadata import version

from pydantic import ValidationError

from engine.coach.findings import Review
from engine.coach.scales import digest
from engine.core.game import AnyGame
from engine.core.session import Session


def kept_review(session: Session, seat: str) -> Review | None:
    """Return a seat's latest review, unless it is damaged or in another release's form."""
    try:
        return Review.model_validate(session.reviews.get(seat))
    except ValidationError:
        return None


def is_up_to_date(earlier: Review, session: Session) -> bool:
    """Return whether a review covers the game as it stands, and nothing else."""
    return (earlier.last_change, earlier.basis) == (last_change(session), basis_of(session.game))


def last_change(session: Session) -> int:
    done = reversed(session.steps[: session.cursor])
    return next((step.number for step in done if step.changes), 0)


def basis_of(game: AnyGame) -> str:
    """Return a digest of what every measurement depends on, besides its position."""
    given = (each.model_dump(mode="json") for each in (game.board, game.settings))
    return digest(version("emptychair"), *given)
