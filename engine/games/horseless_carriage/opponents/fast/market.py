"""The referee's rules for the market: brochures, Sell and Grow Demand."""

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast.chance import lowest, size
from engine.games.horseless_carriage.opponents.fast.layout import (
    CAPACITY,
    GANTT,
    MOST_REACH,
    MOST_STEPS,
    MOST_YEARS,
    NONE,
    TRACKS,
    TYPES,
    State,
    Table,
)
from engine.games.horseless_carriage.opponents.fast.research import clocks_passed


@inner
def within(table: Table, state: State, across: int, up: int) -> int:
    """Return the niches whose demands are met by these specs on the two axes."""
    across -= state.minimum[state.tracks[0]]
    up -= state.minimum[state.tracks[1]]
    if across < 0 or up < 0:
        return 0
    return int(table.within[min(across, MOST_REACH), min(up, MOST_REACH)])


@inner
def spec(state: State, seat: int, dealership: int, track: int) -> int:
    touched = state.touches[seat, dealership]
    least = 2 * MOST_STEPS if touched else 0
    while touched:
        mainline = lowest(touched)
        touched ^= 1 << mainline
        least = min(least, state.specs[seat, mainline, track])
    return least


@inner
def servable(table: Table, state: State, seat: int, dealership: int) -> int:
    across = up = 0
    for place in range(TRACKS):
        built = spec(state, seat, dealership, state.tracks[place])
        if built < state.minimum[state.tracks[place]]:
            return 0
        across = built if place == 0 else across
        up = built if place == 1 else up
    return within(table, state, across, up) if state.touches[seat, dealership] else 0


@inner
def _count_cars(state: State, seat: int) -> None:
    for dealership in range(state.dealerships[seat]):
        for kind in range(TYPES):
            state.cars[seat, dealership, kind] = 0
        for mainline in range(state.mainlines[seat]):
            if state.touches[seat, dealership] >> mainline & 1:
                kind = state.mainline_type[seat, mainline]
                state.cars[seat, dealership, kind] += state.stock[seat, mainline]


@inner
def print_brochures(table: Table, state: State) -> None:
    for seat in range(table.seats):
        before = state.gantt[seat]
        state.gantt[seat] = min(table.top[GANTT], before + state.planning[seat])
        state.clock = max(0, state.clock - clocks_passed(table, GANTT, before, state.gantt[seat]))
        state.sales_made[seat] = 0
        for mainline in range(state.mainlines[seat]):
            state.stock[seat, mainline] = state.steps[seat, CAPACITY]
        for dealership in range(state.dealerships[seat]):
            state.serves[seat, dealership] = servable(table, state, seat, dealership)
            state.has_window[seat, dealership] = 0
        _count_cars(state, seat)


@inner
def open_niches(state: State, seat: int, dealership: int) -> int:
    """Return the niches in which a dealership can sell now."""
    wanted = 0
    for kind in range(TYPES):
        if state.cars[seat, dealership, kind]:
            wanted |= state.with_buyers[kind]
    return wanted & int(state.serves[seat, dealership])


@inner
def price(table: Table, state: State, kind: int, niche: int) -> int:
    return int(state.prices[table.band[niche]] + table.bonus[kind])


@inner
def add_buyers(state: State, kind: int, niche: int, more: int) -> None:
    state.buyers[kind, niche] += more
    state.with_buyers[kind] |= 1 << niche
    if state.buyers[kind, niche] == 0:
        state.with_buyers[kind] ^= 1 << niche


@inner
def _least_shared(state: State, seat: int, dealership: int, kind: int) -> int:
    """Return the mainline that supplies a dealership's next car of a type that it has."""
    best, fewest = 0, MOST_STEPS
    for mainline in range(state.mainlines[seat]):
        is_touched = state.touches[seat, dealership] >> mainline & 1
        if is_touched and state.mainline_type[seat, mainline] == kind:
            sharers = 0
            for other in range(state.dealerships[seat]):
                sharers += state.touches[seat, other] >> mainline & 1
            if state.stock[seat, mainline] and sharers < fewest:
                best, fewest = mainline, sharers
    return best


@inner
def sell(table: Table, state: State, seat: int, dealership: int, niche: int, window: int) -> None:
    state.sales_made[seat] += 1
    if dealership == NONE:
        return
    state.serves[seat, dealership] &= window
    state.has_window[seat, dealership] = 1
    if niche == NONE:
        return
    for kind in range(TYPES):
        left = min(state.buyers[kind, niche], state.cars[seat, dealership, kind])
        if left:
            state.wealth[seat] += left * price(table, state, kind, niche)
            add_buyers(state, kind, niche, -left)
        while left:
            mainline = _least_shared(state, seat, dealership, kind)
            taken = min(left, state.stock[seat, mainline])
            state.stock[seat, mainline] -= taken
            left -= taken
    _count_cars(state, seat)


@inner
def playable_cards(table: Table, state: State, seat: int) -> int:
    return int(table.cards_by_year[seat, min(state.year, MOST_YEARS)] & ~state.spent[seat])


@inner
def turn_up(table: Table, state: State, seat: int, card: int) -> None:
    origin = table.origin[state.quadrant[seat]]
    state.quadrant[seat], state.card[seat] = 0, NONE
    if card == NONE:
        return
    for spark in range(table.card_sparks[seat, card]):
        kind, niche = table.spark[seat, card, spark, 0], origin + table.spark[seat, card, spark, 1]
        state.sparks[kind, niche] += 1
        state.with_sparks[kind] |= 1 << niche
    state.spent[seat] |= 1 << card
    state.clock = max(0, state.clock - table.card_clocks[seat, card])


@inner
def grow_buyers(state: State) -> None:
    for kind in range(TYPES):
        niches = state.with_sparks[kind]
        while niches:
            niche = lowest(niches)
            niches ^= 1 << niche
            sparks = state.sparks[kind, niche]
            more = min(sparks, 2 * sparks - state.buyers[kind, niche])
            add_buyers(state, kind, niche, max(0, more))


@inner
def add_neutral_buyer(table: Table, state: State, card: int) -> None:
    origin = table.origin[table.yearly_quadrant[size(state.neutral_drawn)]]
    add_buyers(state, table.neutral_buyer[card, 0], origin + table.neutral_buyer[card, 1], 1)
    state.neutral_drawn |= 1 << card


@inner
def set_prices(table: Table, state: State) -> None:
    occupied, rank = state.with_buyers[0] | state.with_buyers[1] | state.with_buyers[2], 0
    for band in range(3, -1, -1):
        state.prices[band] = 0
        if occupied & table.band_niches[band]:
            state.prices[band] = table.prices[rank]
            rank += 1
