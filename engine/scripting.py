"""The engine for scripts: a game driven in record notation."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Self

from engine.core.position import Seat
from engine.core.session import Session
from engine.core.suggestion import suggestion
from engine.errors import EmptyChairError, MalformedError
from engine.games import game_type
from engine.lab.selfplay import self_play_board
from engine.storage.boards import game_on
from engine.storage.saves import read_save, write_save

__all__ = ["EmptyChairError", "ScriptedGame"]


class ScriptedGame:
    """Whatever it refuses raises an `EmptyChairError`, and changes nothing."""

    def __init__(self, session: Session) -> None:
        """Internal: use `new` or `open`."""
        self._session = session

    @classmethod
    def new(
        cls,
        game: str,
        seats: Sequence[str],
        *,
        automas: Sequence[str] = (),
        settings: Mapping[str, object] | None = None,
        seed: int = 0,
    ) -> Self:
        """On the board, and with the default house rules, that `simulate` uses."""
        board = self_play_board(game)
        rules = game_on(board, {**game_type(game).self_play_settings, **(settings or {})})
        if strangers := set(automas) - set(seats):
            raise MalformedError(f"The automa {min(strangers)!r} is not one of the seats.")
        seating = [Seat(colour=colour, automa=colour in automas) for colour in seats]
        return cls(Session.new(rules, seating, seed))

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        return cls(read_save(Path(path)))

    def save(self, path: str | PathLike[str]) -> None:
        write_save(self._session, Path(path))

    def summary(self) -> dict[str, Any]:
        """Return the position, as `replay` prints it."""
        return self._session.game.summary(self._session.position)

    def suggest(self, dice: Sequence[int] = ()) -> dict[str, Any]:
        """Return the automa's next move and its reasons, as `suggest --json` prints them."""
        return suggestion(self._session, dice)

    def play(self, move: Mapping[str, object]) -> None:
        self._session.replay(self._session.game.read_move(move))
