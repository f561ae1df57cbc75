"""Playing any game through a session, for tests."""

from functools import cache, partial
from random import Random
from typing import NamedTuple

from engine.core.card import Card
from engine.core.seat_levels import levels_of, opponents_held
from engine.core.session import Session
from engine.games import game_ids
from engine.lab.selfplay import any_answer, seating, self_play_board
from engine.storage.boards import game_on


@cache
def game_of(game_id):
    return game_on(self_play_board(game_id))


def forget_opponents():
    """Keep a test's fake levels from staying on the games that all tests share."""
    for game_id in game_ids():
        vars(game_of(game_id)).pop("opponents", None)


def levels_held(session):
    return {colour: levels_of(held) for colour, held in opponents_held(session).items()}


def new_session(game_id="bus", seed=1, seats=None, own_dice=False):
    game = game_of(game_id)
    session = Session.new(game, seating(game, seats or game.usual_seats), seed, own_dice)
    session.advance()
    return session


def confirm_piece(session):
    session.confirm(Card(session).next_piece())


def either_pace(session):
    confirm_piece(session) if session.cursor % 2 else session.confirm()


def next_input(session, random, confirm=confirm_piece):
    """The command that the session is waiting for. Piece by piece, it stops at every position."""
    assert not session.pending.trouble
    if question := session.pending.question:
        return partial(Session.answer, answer=any_answer(question, random))
    if session.pending.plans:
        return confirm
    return partial(Session.play, move=session.game.stand_in(session.position, random))


def give_input(session, random, confirm=confirm_piece):
    next_input(session, random, confirm)(session)
    session.advance()


class Pause(NamedTuple):
    position: object
    position_so_far: object
    pending: object
    instruction: object
    cursor: int


def pause_of(session):
    return Pause(*(getattr(session, name) for name in Pause._fields))


@cache
def whole_game(game_id, seed):
    """A finished game, and each pause on the way. Tests must not change it."""
    session, random, pauses = new_session(game_id, seed), Random(seed), []
    while not session.is_over:
        pauses.append(pause_of(session))
        give_input(session, random, either_pace)
    return session, pauses


def play_until(session, condition, seed=0):
    random = Random(seed)
    while not condition(session):
        assert not session.is_over, "the game ended first"
        give_input(session, random)
    return session


def state_of(session):
    return session.position, session.pending, session.cursor, [*session.steps], [*session.abandoned]
