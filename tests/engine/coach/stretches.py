"""Short games to coach, cut from a record of the competent stand-in against published automas."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import pytest

from engine.core.judging import Outcomes, Trial
from engine.core.session import Session
from tests.coaching.games import Recorded

each_game = pytest.mark.parametrize("game_id", ["bus", "indonesia", "horseless-carriage"])


class Played(NamedTuple):
    game: object
    turns: list
    seat: str

    def own(self, condition=lambda turn: True):
        """Return the indexes of the human's moves that meet a condition."""
        turns = enumerate(self.turns)
        return [i for i, turn in turns if turn.move.seat == self.seat and condition(turn)]

    def first(self, phase, round=2):
        return self.own(
            lambda turn: turn.before.phase == phase and self.game.round(turn.before) >= round
        )[0]

    def session(self, start, end=None, seed=1):
        """Return a game that begins before one move, and has gone on until before another."""
        session = Session(self.game, self.turns[start].before, seed)
        for turn in self.turns[start : start if end is None else end]:
            session.replay(turn.move)
        return session


@cache
def played(game_id):
    recorded = Recorded(Path(__file__).parent / f"records/{game_id}.json")
    return Played(recorded.game, recorded.turns, recorded.turns[0].before.humans[0])


def open_choice(game_id):
    """Return the index of a move of the human's that had many rivals, early in the game."""
    phase = {"bus": "choosing", "indonesia": "acquisitions", "horseless-carriage": "research"}
    return played(game_id).first(phase[game_id])


def script_chances(monkeypatch, game, chance_of, noise=0.0, lead_of=lambda move: 0):
    """Make playouts give `chance_of(position, move)`, with a noise of its own for each move."""
    judge = game.make_judge()
    real_trial = judge.trial

    class Scripted(Trial):
        def __init__(self, position, seat, search):
            self._position, self._seat, self._search = position, seat, search

        def candidates(self, played=None):
            return real_trial(self._position, self._seat, self._search).candidates(played)

        def outcomes(self, move, samples):
            random = np.random.default_rng(Random(f"{self._search.seed}{move}").getrandbits(32))
            wins = chance_of(self._position, move) + random.uniform(-noise, noise, samples)
            return Outcomes(float(wins.mean()), wins, np.full(samples, lead_of(move)))

    judge.trial = Scripted
    monkeypatch.setattr(type(game), "make_judge", lambda _: judge)
