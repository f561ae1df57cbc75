"""The player's own sheet of printed facts, while they teach it outside any game."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from engine.core.box_game import BoxGame
from engine.errors import FileError
from engine.games import game_type
from engine.geometry.board import Board
from engine.storage.library import save_board, stored


class Change(NamedTuple):
    """The values of some facts, of which an empty one is not known."""

    before: Mapping[str, str]
    after: Mapping[str, str]
    lesson: int


def has_sheet_to_teach(game_id: str) -> bool:
    return issubclass(game_type(game_id), BoxGame)


def can_be_taught(board: Board) -> bool:
    return has_sheet_to_teach(board.game) and not board.practice


def latest(board: Board) -> Board:
    """Return the player's copy of a board as it is stored now, or else the board."""
    return found[1] if (found := stored(board)) else board


class TaughtSheet:
    """Each change is written at once. One that cannot be is kept, and goes with the next."""

    def __init__(self, board: Board) -> None:
        if not can_be_taught(board):
            raise FileError(f"{board.name} is not a sheet of your own box, so it cannot be taught.")
        self.board = self._written = latest(board)
        self.problem = ""
        """Why the latest changes are not stored, if they are not."""
        self.done: list[Change] = []
        self.undone: list[Change] = []

    @property
    def known(self) -> Mapping[str, str]:
        """The facts. This is another object after each change."""
        return self.board.facts

    def tell(self, told: Mapping[str, str], lesson: int) -> None:
        """Take these facts as one step, and forget any that is empty."""
        after = {key: value for key, value in told.items() if value != self.known.get(key, "")}
        if after:
            self.done.append(Change({key: self.known.get(key, "") for key in after}, after, lesson))
            self.undone.clear()
            self._set(after)

    def undo(self) -> Change:
        self.undone.append(change := self.done.pop())
        self._set(change.before)
        return change

    def redo(self) -> Change:
        self.done.append(change := self.undone.pop())
        self._set(change.after)
        return change

    def write(self) -> None:
        """Store the changes, beside whatever another window has stored meanwhile."""
        try:
            now = latest(self.board)
            edited, base = now.but(facts=self.board.facts), now.but(facts=self._written.facts)
            self.board = self._written = save_board(edited, base)
        except FileError as error:
            self.problem = str(error)
        else:
            self.problem = ""

    def _set(self, values: Mapping[str, str]) -> None:
        self.board = self.board.but(facts=_without_empty(self.board.facts | dict(values), values))
        self.write()


def _without_empty(facts: Mapping[str, str], keys: Collection[str]) -> dict[str, str]:
    return {key: value for key, value in facts.items() if value or key not in keys}
