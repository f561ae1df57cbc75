"""Moving a game in progress onto another board."""

from engine.core.session import Session
from engine.errors import EmptyChairError, FileError
from engine.geometry.board import Board
from engine.storage.boards import game_on


def relocate(session: Session, board: Board) -> tuple[Session, list[str]]:
    """Return a new game that goes on from the same position, and the pieces that no longer fit.

    The history belongs to the old board, so it stays with the old game, which is not touched.
    """
    old = session.game
    if board.game != old.id:
        raise FileError(f"{board.name!r} is not a board of {old.title}.")
    # The new board's facts are the corrected ones, and practice data stays with its practice set.
    told = {} if old.board.practice != board.practice else session.position.facts
    facts = {key: value for key, value in told.items() if key not in board.facts}
    game = game_on(board, old.settings.model_dump(mode="json"))
    position, lost = game.refit(session.position.but(facts=facts), old)
    moved = Session(game, position, own_dice=session.own_dice, diary=session.diary)
    # The old game has its result in the play log already.
    if session.is_over:
        moved.become_copy()
    try:
        moved.correct(position, f"Moved onto the board “{board.name}”")
    except EmptyChairError as error:
        raise FileError(f"The game cannot move onto {board.name!r}. {error}") from None
    return moved, lost
