"""The moves outside mergers. Each is taken to be legal."""

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.bits import how_many
from engine.games.indonesia.opponents.model.land import (
    add_area,
    add_city,
    add_ship,
    drop_dead_deeds,
    total,
)
from engine.games.indonesia.opponents.model.layout import (
    ERAS,
    KINDS,
    NOBODY,
    RICE,
    SHIPPING,
    SLOTS,
    Chart,
    State,
)
from engine.games.indonesia.opponents.model.sales import lines_on


@inner
def free_slots(state: State, seat: int) -> int:
    return max(0, int(state.level[seat, SLOTS]) - how_many(state.owned[seat]))


@inner
def ships_to_spare(state: State, line: int) -> int:
    return max(0, int(state.ship_limit[line, state.era] - state.pieces[line]))


@inner
def found_city(state: State, chart: Chart, area: int) -> None:
    """End a seat's turn in a new era. With NOBODY for the area, its card has no site."""
    if area != NOBODY:
        add_city(state, chart, area, 1)
    state.city_turn += 1


@inner
def bid_for_order(state: State, amount: int) -> None:
    state.cash[state.turn] -= amount
    state.bank[state.turn] += amount
    state.bids[state.turn] = amount
    state.done |= 1 << state.turn


@inner
def pass_turn(state: State) -> None:
    state.done |= 1 << state.turn


@inner
def acquire(state: State, chart: Chart, deed: int, place: int) -> None:
    seat, kind = state.turn, chart.deed_kind[deed]
    state.offer &= ~(1 << deed)
    state.taken |= 1 << deed
    state.owned[seat] |= 1 << deed
    state.of_kind[kind] |= 1 << deed
    state.owner[deed], state.kind[deed], state.deed_count[deed] = seat, kind, 1
    for era in range(ERAS):
        state.ship_limit[deed, era] = chart.deed_ships[deed, era]
    if kind == SHIPPING:
        add_ship(state, deed, place)
    else:
        add_area(state, chart, deed, place)
        drop_dead_deeds(state, chart, chart.deeds_nearby[place])
        state.island_starts[chart.island[place]] += 1
        state.outlet[deed] = 1 if lines_on(state, chart.coast[place]) else 0
    state.turn = state.after[seat]


@inner
def research(state: State, track: int, beneficiary: int) -> None:
    state.level[beneficiary, track] += 1
    state.done |= 1 << state.turn


@inner
def expand(state: State, chart: Chart, company: int, area: int, price: int) -> None:
    state.cash[state.turn] -= price
    state.outlet[company] += 1
    add_area(state, chart, company, area)
    drop_dead_deeds(state, chart, chart.deeds_nearby[area])


@inner
def end_operation(state: State, company: int) -> None:
    state.operated |= 1 << company
    state.turn = state.after[state.turn]


@inner
def cities_that_qualify(state: State) -> int:
    cities = int(state.of_size[state.growing_to - 1])
    for kind in range(RICE, KINDS):
        if total(state.pieces, state.of_kind[kind]):
            cities &= ~state.wanting[kind]
    return cities


@inner
def grow(state: State, cities: int) -> None:
    state.of_size[state.growing_to - 1] &= ~cities
    state.of_size[state.growing_to] |= cities
    state.growing_to -= 1
