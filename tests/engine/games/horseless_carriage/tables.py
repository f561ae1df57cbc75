"""Small positions, and decisions with the cubes given."""

from functools import cache

import pytest

from engine.core.chance import Chance
from engine.core.position import Seat
from engine.core.rule_sheet import Trace
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.position import Dealership, Factory, Mainline, added
from engine.storage.boards import game_on, shipped_board


@cache
def game_with(**settings):
    return game_on(shipped_board("horseless-carriage"), settings)


GAME = game_with()
CARS_ONLY = game_with(trucks_and_sports_cars=False)
BOX = GAME.box
RGB = ("red", "green", "blue")


def table(
    phase, turn="green", automas=("green", "purple"), seats=("red", "green", "purple"), **more
):
    """Year 2, with no research or factory. Speed is horizontal and outgoing, range vertical."""
    position = GAME.start([Seat(colour=c, automa=c in automas) for c in seats], {})
    for seat in seats:
        position = position.with_company(seat, factory=Factory())
    return position.but(**{"phase": phase, "turn": turn, "year": 2, "prices": (3, 4, 6, 0), **more})


def steps(position, **tracks):
    """Each track's steps, in the order of the seats."""
    for track, numbers in tracks.items():
        for seat, step in zip(position.colours, numbers, strict=False):
            position = position.with_step(seat, track, step)
    return position


def shop(kind="car", marketing=0, **specs):
    return Mainline(type=kind, specs=specs), marketing


def owning(position, seat, *shops, stock=1, **departments):
    """A dealership for each mainline."""
    names = GAME.box.sheet.dealerships[seat]
    factory = Factory(
        mainlines=[mainline for mainline, _ in shops],
        dealerships=[
            Dealership(name=names[i], mainlines=[i], marketing=marketing)
            for i, (_, marketing) in enumerate(shops)
        ],
        **departments,
    )
    return position.with_company(seat, factory=factory, capacity=stock, stock=(stock,) * len(shops))


def buyers(position, kind="car", **niches):
    pieces = position.buyers
    for niche, number in niches.items():
        pieces = added(pieces, niche, kind, number)
    return position.but(buyers=pieces)


def humans(phase, **more):
    return table(phase, **{"turn": "red", "automas": (), "seats": RGB, **more})


def played(position, *moves, game=GAME):
    for move in moves:
        position = game.play(position, move).position
    return position


def refused(position, move, words, game=GAME):
    with pytest.raises(IllegalMoveError, match=words):
        game.play(position, move)


def factory(*mainlines, touching=None, **more):
    touching = touching or [range(len(mainlines))]
    names = BOX.sheet.dealerships["red"]
    dealerships = [
        Dealership(name=n, mainlines=[*t]) for n, t in zip(names, touching, strict=False)
    ]
    return Factory(mainlines=mainlines, dealerships=dealerships, **more)


class Scripted(Chance):
    """Gives the listed draws in turn, and then the app's."""

    def __init__(self, draws):
        super().__init__("test")
        self.draws = [(draw,) if isinstance(draw, str) else draw for draw in draws]

    def draw(self, key, bowl, number, text):
        if not self.draws:
            return super().draw(key, bowl, number, text)
        drawn, held = self.draws.pop(0), {choice.value: choice.count for choice in bowl}
        assert len(drawn) == min(number, sum(held.values())), key
        assert all(drawn.count(value) <= held.get(value, 0) for value in drawn), key
        return drawn


class Decision:
    """The app's move, which has passed the referee, and what it was drawn from."""

    def __init__(self, position, *draws, game=GAME, placed=(), settings=None):
        chance = Scripted(draws)
        trace = Trace(settings or game.settings, chance, placed)
        self.move = game.decide(position, trace)
        assert chance.draws == []
        self.after, self.events = game.play(position, self.move)
        self.reasons = trace.reasons
        self.clauses = [reason.clause for reason in trace.reasons if reason.clause]
        self.decided = trace.decided
        self.bowls = [
            {choice.value: choice.count for choice in reason.bowl if choice.count}
            for reason in trace.reasons
            if reason.kind == "draw"
        ]
