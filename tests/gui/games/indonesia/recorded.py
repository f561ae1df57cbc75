"""Positions from the recorded games, for tests of the drawing."""

from functools import cache

from engine.storage.records import open_record
from gui.games import view_of
from tests.gui.games.indonesia.mirroring import record


@cache
def played(name):
    """Each move of a record, with the positions before and after it and its events."""
    recorded = record(name)
    session = open_record(recorded)
    game, position, steps = session.game, session.position, []
    for move in map(game.read_move, recorded.moves):
        after, events = game.play(position, move)
        steps.append((position, move, after, events))
        position = after
    return steps


@cache
def printed_view(quarter_turns=0):
    return view_of(open_record(record("08")).game, quarter_turns)


def sales(name):
    return [(p, move) for p, move, _, _ in played(name) if move.do == "operate" and move.ship]


def fullest():
    """The position of five seats with the most on the map, and its sale."""
    return sales("08")[-1]


def largest_sale():
    return max(sales("04"), key=lambda sale: sum(len(good.via) for good in sale[1].ship))


def session_at(position):
    session = open_record(record("08"))
    session.position = position
    session.advance()
    return session
