"""Playing any game through a session, for tests."""

from functools import cache
from random import Random

from engine.core.session import Session
from engine.lab.selfplay import any_answer, seating, self_play_board
from engine.storage.boards import game_on


@cache
def game_of(game_id):
    return game_on(self_play_board(game_id))


def new_session(game_id="bus", seed=1, seats=None, own_dice=False):
    game = game_of(game_id)
    session = Session.new(game, seating(game, seats or game.usual_seats), seed, own_dice)
    session.advance()
    return session


def give_input(session, random):
    """Do what the session is waiting for."""
    assert not session.pending.trouble
    if question := session.pending.question:
        session.answer(any_answer(question, random))
    elif session.pending.plans:
        session.confirm()
    else:
        session.play(session.game.stand_in(session.position, random))
    session.advance()


def play_until(session, condition, seed=0):
    random = Random(seed)
    while not condition(session):
        assert not session.is_over, "the game ended first"
        give_input(session, random)
    return session


def state_of(session):
    return session.position, session.pending, session.cursor, [*session.steps], [*session.abandoned]
