"""Playing on from a table: published automas as themselves, the rest by learned policies."""

from typing import Any, NamedTuple

import numpy as np

from engine.core.compiling import compiled, inner
from engine.games.bus.fast.automa import automa_pick
from engine.games.bus.fast.dice import below, shake
from engine.games.bus.fast.flow import has, unsigned
from engine.games.bus.fast.layout import (
    BUILDINGS,
    CHOOSING,
    CLOCK,
    FIRST_BUILDINGS,
    OVER,
    PASSENGERS,
    TRAITS,
    VROOM,
    Floats,
    Ints,
    Options,
    Streets,
    Table,
    Weights,
)
from engine.games.bus.fast.marker_traits import OWN_TRAITS, describe_markers, describe_time
from engine.games.bus.fast.piece_traits import (
    describe_buildings,
    describe_first_streets,
    describe_rides,
    describe_stations,
    describe_streets,
)
from engine.games.bus.fast.rules import list_moves, play

_FINENESS = 1 << 24
_WORDS_A_STEP = 64


class Snapshot(NamedTuple):
    """A table to come back to."""

    live: Ints
    """The table's own memory."""
    saved: Ints
    spans: Ints
    """The start and the stop of each stretch that is in use."""


@inner
def restore(snapshot: Snapshot, options: Options) -> None:
    live, saved, spans = snapshot
    for span in range(len(spans)):
        # With a start that cannot be below zero, the loop becomes a block copy.
        for word in range(max(0, spans[span, 0]), spans[span, 1]):
            live[word] = saved[word]
        options.steps += (spans[span, 1] - spans[span, 0]) // _WORDS_A_STEP


@compiled
def weigh_options(city: Streets, table: Table, options: Options, weights: Weights) -> None:
    """Give each listed option its odds of being played in the style of the seat to move."""
    phase, options.shared_count = table.phase, 0
    if phase == CHOOSING:
        describe_markers(city, table, options)
    elif phase in (BUILDINGS, FIRST_BUILDINGS):
        describe_buildings(city, table, options)
    elif phase == VROOM:
        describe_rides(table, options)
    elif phase == PASSENGERS:
        describe_stations(table, options)
    elif phase == CLOCK:
        describe_time(table, options)
    elif table.length[table.turn]:
        describe_streets(city, table, options)
    else:
        describe_first_streets(city, table, options)
    learned: Any = weights.odds[table.style[table.turn], options.decision]
    own, total = options.trait_count, 0.0
    for index in range(options.count):
        odds = 1.0
        for number in range(own):
            odds *= learned[number, options.traits[index, number]]
        if options.shared_count:
            odds *= _shared_odds(options, learned, options.moves[index])
        options.odds[index] = odds
        total += odds
    options.total_odds = total


@inner
def _shared_odds(options: Options, learned: Floats, move: int) -> float:
    # Two products at once, since each must wait for its last step.
    even = odd = np.float32(1)
    for number in range(0, TRAITS - OWN_TRAITS, 2):
        even *= learned[OWN_TRAITS + number, unsigned(options.shared_traits[number] + move)]
        odd *= learned[OWN_TRAITS + number + 1, unsigned(options.shared_traits[number + 1] + move)]
    return float(even) * float(odd)


@compiled
def pick(city: Streets, table: Table, options: Options, weights: Weights) -> int:
    """List the options, and return the index of one that the seat to move might well take."""
    list_moves(city, table, options)
    if options.count == 1:
        return 0
    shake(table, options)
    if has(table.published, table.turn):
        return automa_pick(city, table, options)
    weigh_options(city, table, options, weights)
    rest, index = options.total_odds * below(options, _FINENESS) / _FINENESS, 0
    for passed in range(options.count - 1):
        rest -= options.odds[passed]
        index += rest >= 0
    return index


@compiled
def play_until(city: Streets, table: Table, options: Options, weights: Weights, round: int) -> None:
    """Play until that round begins, or the game ends."""
    while table.phase != OVER and table.round_number < round:
        play(city, table, options.moves[pick(city, table, options, weights)])
