"""Chance within a playout. It has nothing to do with the dice of the real game."""

import numpy as np

from engine.core.compiling import inner
from engine.games.bus.fast.layout import Options, Table

_STEP = np.uint64(0x9E3779B97F4A7C15)
_STIR = np.uint64(0xBF58476D1CE4E5B9)
_HALF = np.uint64(32)


@inner
def shake(table: Table, options: Options) -> None:
    """Seed one move by its place in the game, so that options are compared under the same luck."""
    step = table.round_number * 16 + table.phase
    turn = (step * 8 + table.turn) * 32 + table.placed[table.turn]
    options.dice = options.seed ^ ((turn * 8 + table.slot + 1) * 8 + table.left) << 8


@inner
def below(options: Options, limit: int) -> int:
    """Return a random number from 0 up to, but without, the limit."""
    options.dice += 1
    bits = np.uint64(options.dice) * _STEP
    bits = (bits ^ bits >> _HALF) * _STIR
    bits = (bits ^ bits >> _HALF) * _STEP
    return int(np.int64(bits >> _HALF)) * limit >> 32
