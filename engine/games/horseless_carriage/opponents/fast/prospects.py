"""Rough sums for the learned policy: what a seat's mainlines could take this year."""

from math import tanh

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast.chance import lowest
from engine.games.horseless_carriage.opponents.fast.layout import (
    CAPACITY,
    TYPES,
    State,
    Table,
    Work,
)
from engine.games.horseless_carriage.opponents.fast.market import price, within

LEFT_BY_RIVALS = 0.6
"""The share of a contested niche that a seat counts on."""


@inner
def richest_rival(table: Table, state: State) -> int:
    richest = int(state.turn == 0)
    for seat in range(table.seats):
        if seat != state.turn and state.wealth[seat] > state.wealth[richest]:
            richest = seat
    return richest


@inner
def standing(table: Table, state: State) -> float:
    """Return how the seat to move stands in wealth, from -1 for far behind to 1 for far ahead."""
    return tanh((state.wealth[state.turn] - state.wealth[richest_rival(table, state)]) / 25)


@inner
def survey(table: Table, state: State, work: Work) -> None:
    """Note by type what the seat to move has built, and what its rivals could serve."""
    for kind in range(TYPES):
        work.owned[kind] = work.breadth[kind] = work.rivals_own[kind] = work.threatened[kind] = 0
        work.best_spec[kind, 0] = work.best_spec[kind, 1] = 0
    for seat in range(table.seats):
        for mainline in range(state.mainlines[seat]):
            kind = state.mainline_type[seat, mainline]
            across = state.specs[seat, mainline, state.tracks[0]]
            up = state.specs[seat, mainline, state.tracks[1]]
            if seat == state.turn:
                work.owned[kind] += 1
                work.best_spec[kind, 0] = max(work.best_spec[kind, 0], across)
                work.best_spec[kind, 1] = max(work.best_spec[kind, 1], up)
                for dealership in range(state.dealerships[seat]):
                    if state.touches[seat, dealership] >> mainline & 1:
                        work.breadth[kind] += 1 + state.marketing[seat, dealership]
            else:
                across = max(across, state.steps[seat, state.tracks[0]])
                up = max(up, state.steps[seat, state.tracks[1]])
                work.rivals_own[kind] += 1
                work.threatened[kind] |= within(table, state, across, up)


@inner
def reach(table: Table, state: State, work: Work, kind: int, across: int, up: int) -> int:
    """Return the niches that its best mainline of a type could serve, with this access."""
    across, up = max(across, work.best_spec[kind, 0]), max(up, work.best_spec[kind, 1])
    return within(table, state, across, up)


@inner
def takings(
    table: Table, state: State, work: Work, kind: int, niches: int, cars: int, breadth: int
) -> float:
    """Return tens of dollars: the best niche, and a share of the rest that grows with `breadth`."""
    niches &= state.with_buyers[kind]
    total, best, dearest = 0.0, 0.0, 0.0
    while niches:
        niche = lowest(niches)
        niches ^= 1 << niche
        each = float(price(table, state, kind, niche))
        share = LEFT_BY_RIVALS if work.threatened[kind] >> niche & 1 else 1.0
        worth = each * min(cars, share * state.buyers[kind, niche])
        total, best, dearest = total + worth, max(best, worth), max(dearest, each)
    covered = best + (total - best) * breadth / (breadth + 2)
    return 0.1 * covered / (1 + 0.5 * covered / (cars * dearest)) if best else 0.0


@inner
def prospect(table: Table, state: State, work: Work, across: int, up: int, more_cars: int) -> float:
    """Return the takings of all types with this access. One that it does not make counts less."""
    capacity, total = state.steps[state.turn, CAPACITY] + more_cars, 0.0
    for kind in range(table.types):
        owned = work.owned[kind]
        if owned or state.mainlines[state.turn] < table.most_mainlines:
            niches = reach(table, state, work, kind, across, up)
            cars, breadth = capacity * max(1, owned), max(1, work.breadth[kind])
            share = 1.0 if owned else 0.4
            total += share * takings(table, state, work, kind, niches, cars, breadth)
    return total
