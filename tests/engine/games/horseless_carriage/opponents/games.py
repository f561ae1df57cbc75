"""Games, boards and decisions for the tests of the searching levels."""

from functools import cache

from engine.core.chance import Chance
from engine.core.players import at_level, move_of
from engine.core.rule_sheet import Trace
from engine.lab.line_up import seats_of
from engine.lab.selfplay import play_out
from engine.storage.boards import game_on
from tests.engine.games.horseless_carriage.tables import GAME


@cache
def edited(**settings):
    """A game on a board where nearly every number differs from the printed one."""
    sheet = GAME.board.sheet
    changes = {
        "bands": [[(x + 2 * y) % 4 for x in range(8)] for y in range(8)],
        "axis": [0, 0, 0, 1, 1, 1, 2, 4],
        "prices": [9, 5, 4, 1],
        "bonuses": {"car": 1, "truck": 0, "sports": 3},
        "research": {"top": 8, "clocks": [2, 7]},
        "capacity": {"top": 3, "clocks": [3]},
        "gantt": {"top": 12, "clocks": [4, 9]},
        "windows": [[[1, 1]], [[3, 1], [1, 3]], [[4, 2]], [[5, 5]]],
        "cards": [card for card in sheet["cards"] if card["id"][-1] in "1357"],
    }
    return game_on(GAME.board.but(sheet=sheet | changes), settings)


@cache
def turns_of(game, line_up, seed=1):
    """Every turn of a whole game. The random stand-in plays the humans' seats."""
    turns = []
    playout = play_out(game, seats_of(game, line_up.split()), seed, observe=turns.append)
    assert not playout.failure
    return turns


def at(position, **levels):
    seats = (seat.but(level=levels.get(seat.colour, seat.level)) for seat in position.seats)
    return position.but(seats=(*seats,))


class Searched:
    """A level's move, which has passed the referee, and the sentences of its Why."""

    def __init__(self, position, level="expert", game=GAME, placed=(), seed="1", **chance):
        trace = Trace(game.settings, Chance(seed, **chance), placed)
        self.move = move_of(at_level(level), game, position, trace)
        self.after = game.play(position, self.move).position
        self.reasons = trace.reasons
        self.why = " ".join(reason.text for reason in trace.reasons if reason.kind == "summary")
