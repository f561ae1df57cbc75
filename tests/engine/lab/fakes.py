"""Levels that need no compiler, for testing the lab and not the games."""

import os
import time
from functools import cached_property
from pathlib import Path
from random import Random

from engine.core.opponents import Opponents, Option
from engine.lab.experiment import Experiment


class AnyMove(Opponents):
    def __init__(self, game):
        super().__init__()
        self.game = game

    def warm_up(self):
        pass

    def weigh(self, position, search):
        assert not self.game.is_tables_move(position)
        return [Option(self.game.stand_in(position, Random(search.seed + search.level)), 0.5)]

    def explain(self, position, options, trace):
        trace.reached.append(self.game.rule_sheet.decisions[0].id)


class Compiled(AnyMove):
    """It compiles unless its file is there, and notes each time in that file."""

    def warm_up(self):
        import numba

        if not (cache := Path(os.environ["FAKE_CACHE"])).exists():
            numba.njit(lambda: 1)()
            time.sleep(float(os.environ.get("FAKE_COMPILE_SECONDS", 0)))
            with cache.open("a") as file:
                file.write("compiled\n")


class CompiledExperiment(Experiment):
    """A patch would not reach the workers, but this class does."""

    @cached_property
    def arms(self):
        games = Experiment.arms.func(self)
        for game in games:
            game.opponents = Compiled(game)
        return games
