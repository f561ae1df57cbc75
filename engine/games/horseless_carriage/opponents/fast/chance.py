"""The model's own random numbers, its bowl, and sets as bits."""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast.layout import NONE, State

_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIX = np.uint64(0xBF58476D1CE4E5B9)
_MIX_AGAIN = np.uint64(0x94D049BB133111EB)


@inner
def lowest(bits: int) -> int:
    """Return the lowest member of a set that has one."""
    index: int = trailing_zeros(bits)  # type: ignore[call-arg]
    return index


@inner
def size(bits: int) -> int:
    members = 0
    while bits:
        bits ^= 1 << lowest(bits)
        members += 1
    return members


@inner
def reseed(state: State, purpose: int) -> None:
    """Give this turn numbers of its own, so that every option meets the same later luck."""
    key = (((state.year * 8 + state.phase) * 8 + state.turn + 1) << 12) + purpose
    state.random = (state.seed ^ np.uint64(key)) * _MIX


@inner
def uniform(state: State) -> float:
    """Return a number from 0 to below 1, by SplitMix64."""
    state.random += _STEP
    bits = state.random
    bits = (bits ^ (bits >> np.uint64(30))) * _MIX
    bits = (bits ^ (bits >> np.uint64(27))) * _MIX_AGAIN
    return float(bits >> np.uint64(11)) / 2.0**53


@inner
def any_of(state: State, bits: int) -> int:
    """Return a random member of a set that has one."""
    for _ in range(int(uniform(state) * size(bits))):
        bits ^= 1 << lowest(bits)
    return lowest(bits)


@inner
def draw(state: State, colours: int) -> int:
    """Take a cube from the first colours of the bowl, and return its colour or `NONE`."""
    bowl, cubes = state.bowl, 0
    for colour in range(colours):
        cubes += bowl[colour]
    place = int(uniform(state) * cubes)
    for colour in range(colours):
        place -= bowl[colour]
        if place < 0:
            bowl[colour] -= 1
            return colour
    return NONE
