"""Whole games of automas against a stand-in for the human."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from engine.core.chance import Answer, Chance, Question, Unanswered
from engine.core.game import AnyGame, Json
from engine.core.planning import chance_source
from engine.core.players import Player, automa_at_its_level, move_of, random_stand_in
from engine.core.position import Move, Position, Seat, Standing
from engine.core.rule_sheet import Trace
from engine.core.speech import Event
from engine.errors import IllegalMoveError
from engine.geometry.board import Board
from engine.storage.boards import shipped_boards
from engine.storage.records import Record

# Far beyond any real game; one that gets here has stalled.
_MOST_MOVES = 20_000


@dataclass
class Playout:
    record: Record
    standings: list[Standing] = field(default_factory=list)
    failure: str = ""
    """The illegal move or the stall that ended the game early."""
    decision_seconds: list[float] = field(default_factory=list)


class Turn(NamedTuple):
    """A move that has just been made."""

    move: Move
    written: Json
    before: Position
    after: Position
    trace: Trace
    events: Sequence[Event]
    answers: int
    """How many questions about the table it took."""
    seconds: float
    """The processor time that choosing it took."""


def self_play_board(game_id: str) -> Board:
    """Return the usual board; or the practice set, if the game's real components are not known."""
    boards = shipped_boards(game_id)
    return next((board for board in boards if board.practice), boards[0])


def seating(game: AnyGame, number: int, human: int = 0) -> list[Seat]:
    """Return so many seats: automas as far as the game allows, but not at `human` (wrapped)."""
    game.check_seat_count(number)
    automas = [i for i in range(number) if i != human % number][: game.most_automas]
    seats = [Seat(colour=c, automa=i in automas) for i, c in enumerate(game.colours[:number])]
    game.check_seats(seats)
    return seats


def play_out(
    game: AnyGame,
    seats: Sequence[Seat],
    seed: int,
    stand_in: Player = random_stand_in,
    observe: Callable[[Turn], object] = lambda turn: None,
) -> Playout:
    random = Random(seed)
    setup = game.deal(seats, Chance(f"{seed}/setup"))
    position = game.start(seats, setup)
    record = Record(
        game=game.id,
        seats=list(position.colours),
        board=None if game.board.id == game.default_board else game.board.id,
        automas=list(position.automas),
        levels={seat.colour: seat.level for seat in position.seats if seat.level},
        variants={seat.colour: seat.variant for seat in position.seats if seat.variant},
        settings=game.settings.model_dump(mode="json", exclude_defaults=True),
        setup=setup,
        moves=[],
    )
    playout = Playout(record)
    try:
        while game.to_move(position) is not None:
            if len(record.moves) >= _MOST_MOVES:
                raise IllegalMoveError("The game has stalled.")
            player = automa_at_its_level if game.app_decides(position) else stand_in
            started, source = time.perf_counter(), chance_source(seed, len(record.moves))
            used = time.process_time()
            move, trace, answers = _answered_move(player, game, position, source, random)
            seconds = time.process_time() - used
            if player is automa_at_its_level:
                playout.decision_seconds.append(time.perf_counter() - started)
            before, (position, events) = position, game.play(position, move)
            record.moves.append(written := game.record_move(move))
            observe(Turn(move, written, before, position, trace, events, answers, seconds))
    except IllegalMoveError as error:
        playout.failure = f"Move {len(record.moves) + 1}: {error}"
    playout.standings = game.standings(position)
    return playout


def any_answer(question: Question, random: Random) -> Answer:
    """Return what a stand-in says when the app asks about dice or the table."""
    if question.parts:
        return tuple(any_answer(part, random)[0] for part in question.parts)
    wanted = len(question.blanks)
    if question.bounds:
        return tuple(str(random.randint(*question.bounds)) for _ in range(wanted))
    values = [choice.value for choice in question.choices for _ in range(choice.count)]
    pick = random.sample if question.kind == "draw" else random.choices
    return tuple(pick(values, k=wanted))


def _answered_move(
    player: Player, game: AnyGame, position: Position, source: str, random: Random
) -> tuple[Move, Trace, int]:
    """Return a player's move, its trace, and how many questions were answered at random."""
    answers: dict[str, Answer] = {}
    while True:
        trace = Trace(game.settings, Chance(source, answers=answers, facts=game.board.facts))
        try:
            return move_of(player, game, position, trace), trace, len(answers)
        except Unanswered as pause:
            if pause.question.kind == "fact":
                missing = f"The board lacks a printed fact: {pause.question.text}"
                raise IllegalMoveError(missing) from None
            answers[pause.question.key] = any_answer(pause.question, random)
