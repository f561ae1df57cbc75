"""Small sets as the bits of a number, and the model's dice."""

from typing import Any

from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import overload

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.layout import State

_LOW_BITS = 0xFFFFFFFF


def lowest(members: int) -> int:
    """Return the lowest member of a set that is not empty."""
    return int(members & -members).bit_length() - 1


@overload(lowest, inline="never")
def _lowest_in_one_instruction(members: Any) -> Any:
    def count_zeros(members: Any) -> Any:
        return trailing_zeros(members)  # type: ignore[call-arg]

    return count_zeros


@inner
def how_many(members: int) -> int:
    found = 0
    while members:
        members &= members - 1
        found += 1
    return found


@inner
def luck(state: State, about: int) -> float:
    """Return a number from 0 up to 1 for the seat to move.

    It depends on the round and not on earlier draws, so games that are compared share their luck.
    """
    mixed = state.seed * 7919 + state.round_number * 104_729 + state.turn * 1_299_709
    mixed = (mixed + state.phase * 15_485_863 + about * 32_452_843) & _LOW_BITS
    mixed = ((mixed ^ mixed >> 16) * 0x45D9F3B) & _LOW_BITS
    mixed = ((mixed ^ mixed >> 16) * 0x45D9F3B) & _LOW_BITS
    return (mixed ^ mixed >> 16) / (_LOW_BITS + 1)
