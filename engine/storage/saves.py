"""Saved games: `.emptychair` files."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator
from pydantic_core import to_json

from engine.core.added_settings import settings_before
from engine.core.diary import Diary
from engine.core.diff import patch
from engine.core.history import Step
from engine.core.session import Session
from engine.errors import EmptyChairError, FileError
from engine.games import game_type
from engine.storage.boards import board_from_json, board_to_json, game_on
from engine.storage.formats import Format, parse, upgrading
from engine.storage.jsonfile import read_json
from engine.storage.old_answers import with_answers_in_order
from engine.storage.old_positions import History, upgraded_history
from engine.storage.steps import steps_to_json, with_plans, without_references
from engine.value import Value
from engine.writing import write_atomically

FORMAT = Format("game", newest=2, upgrades={2: with_answers_in_order})
"""That of autosaves too. What changes within a position is in `Game.position_upgrades`."""
SUFFIX = ".emptychair"


class _SavedGame(Value):
    format: int
    type: Literal["game"]
    game: str
    id: str = Field(min_length=1)
    seed: int
    settings: dict[str, Any]
    board: dict[str, Any]
    own_dice: bool
    cursor: int = Field(ge=0)
    position: dict[str, Any]
    steps: list[Step]
    abandoned: list[Step]
    diary: Diary = Field(default_factory=Diary)
    reviews: dict[str, dict[str, Any]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _cursor_is_on_a_step(self) -> Self:
        if self.cursor > len(self.steps):
            raise ValueError(f"cursor: it is {self.cursor}, but there are {len(self.steps)} steps")
        return self


def fixed_part(session: Session) -> dict[str, Any]:
    """Return what never changes during a game."""
    game = session.game
    return {
        "format": FORMAT.newest,
        "type": "game",
        "game": game.id,
        "id": session.id,
        "seed": session.seed,
        # Defaults too: a later change of default must not alter a game under way.
        "settings": game.settings.model_dump(mode="json"),
        "board": board_to_json(game.board),
    }


def moving_part(session: Session) -> dict[str, Any]:
    return {
        "own_dice": session.own_dice,
        "cursor": session.cursor,
        "diary": session.diary.model_dump(mode="json", exclude_defaults=True),
        "position": session.position.model_dump(mode="json"),
    }


def write_save(session: Session, path: Path) -> None:
    write_atomically(path, save_text(session))


def save_text(session: Session) -> str:
    reviews = {"reviews": session.reviews} if session.reviews else {}
    head = to_json(fixed_part(session) | moving_part(session) | reviews).decode().removesuffix("}")
    # One step to a line, so that a save can be read and compared with ordinary tools.
    steps, abandoned = (",\n".join(steps_to_json(s)) for s in (session.steps, session.abandoned))
    return f'{head},"steps":[\n{steps}\n],"abandoned":[\n{abandoned}\n]}}\n'


def read_save(path: Path) -> Session:
    return session_from_json(read_json(path), path.name)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Loading makes many objects and no garbage; looking for some only slows it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def session_from_json(data: dict[str, Any], name: str) -> Session:
    """Check shape and ids. What is merely against the rules is left to `Game.oddities`."""
    written_in = FORMAT.number_of(data, name)
    saved = _parsed(FORMAT.upgraded(data, name), name)
    try:
        board = board_from_json(saved.board, "Its board")
        settings = settings_before(game_type(board.game).settings_type, written_in)
        game = game_on(board, settings | saved.settings)
        if game.id != saved.game:
            raise FileError(f"It is a game of {saved.game!r} on a board of {game.title}.")
        history = History(saved.position, saved.cursor, saved.steps, saved.abandoned)
        if written_in < FORMAT.newest:
            with upgrading("Its position"):
                history = upgraded_history(game, history, written_in)
        session = Session(
            game,
            game.read_position(history.position),
            saved.seed,
            saved.own_dice,
            saved.id,
            steps=[*history.steps],
            cursor=history.cursor,
            abandoned=[*history.abandoned],
            diary=saved.diary,
            reviews=saved.reviews,
        )
        _check_history(session)
    except EmptyChairError as error:
        raise FileError(f"{name} cannot be opened. {error}") from None
    return session


def _parsed(data: dict[str, Any], name: str) -> _SavedGame:
    lists = {key: without_references(data[key]) for key in ("steps", "abandoned") if key in data}
    saved = parse(_SavedGame, data | {key: steps for key, (steps, _) in lists.items()}, name)
    return saved.but(**{k: with_plans(getattr(saved, k), refs) for k, (_, refs) in lists.items()})


def _check_history(session: Session) -> None:
    """Find damage now, not at some later undo."""
    data = session.position_at(0).model_dump(mode="json")
    for step in session.steps:
        patch(data, step.changes)
        for plan in step.pending.plans:
            session.game.read_move(plan.move)
    session.game.read_position(data)
    pending = session.pending
    # What today's rules would not carry out is dropped, to be made afresh.
    if not _is_sound(session):
        index = session.cursor - 1
        session.steps[index] = session.steps[index].but(pending=pending.rolls_only())


def _is_sound(session: Session) -> bool:
    """Return whether the move under way, with its pieces and its plans, fits the rules."""
    game, position, pending = session.game, session.position, session.pending
    try:
        if pending.pieces:
            game.preview(position, pending.pieces)
        for plan in pending.plans:
            after = game.play(position, move := game.read_move(plan.move)).position
            today = [instruction.piece for instruction in game.instructions(position, move)]
            if today != [instruction.piece for instruction in plan.instructions]:
                return False
            position = after
    except EmptyChairError:
        return False
    return not pending.plans or len(pending.placed) < len(pending.plans[0].instructions)
