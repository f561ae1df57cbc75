"""Bringing the referee's positions and moves into the model."""

from engine.core.compiling import compiled, inner
from engine.games.indonesia.opponents.model.land import add_area, add_city, add_ship, lift_areas
from engine.games.indonesia.opponents.model.layout import (
    ACQUIRING,
    AUCTION,
    BIDDING,
    FOUNDING,
    GROWTH,
    MERGING,
    NOBODY,
    OPERATING,
    REMOVAL,
    SHIPPING,
    Chart,
    Ints,
    State,
)
from engine.games.indonesia.opponents.model.mergers import announce, bid_step, call
from engine.games.indonesia.opponents.model.rounds import advance
from engine.games.indonesia.opponents.model.rules import (
    acquire,
    bid_for_order,
    end_operation,
    expand,
    found_city,
    grow,
    pass_turn,
    research,
)
from engine.games.indonesia.opponents.model.sales import imagine_round, saleable, sell_as_told
from engine.games.indonesia.opponents.model.worth import look_around


@compiled
def put_down(state: State, chart: Chart, pieces: Ints) -> None:
    """Put pieces on the map: rows of a company, or minus a city's size, and an area or a sea."""
    for row in range(len(pieces)):
        company, place = pieces[row, 0], pieces[row, 1]
        if company < 0:
            add_city(state, chart, place, -company)
        elif state.kind[company] == SHIPPING:
            add_ship(state, company, place)
        elif state.holder[place] == NOBODY:
            if not state.pieces[company]:
                state.island_starts[chart.island[place]] += 1
            add_area(state, chart, company, place)


@compiled
def take_stock(state: State, chart: Chart) -> None:
    """Work out what the seats would have seen of their companies, had they played to here."""
    imagine_round(state, chart)
    look_around(state, chart)
    if state.phase == AUCTION:
        state.saleable = saleable(state, chart, state.first, state.second)


@compiled
def make_move(
    state: State, chart: Chart, what: int, where: int, amount: int, places: Ints, goods: Ints
) -> None:
    """Make a legal move of the present phase, and every automatic step after it.

    `what` and `where` are a card and its site, two companies to merge, a deed and its start, or a
    track and whose it is; `what` is also the company that operates. NOBODY for it is a pass.
    `amount` is a bid. `places` are the areas or seas that are added or emptied, or the cities that
    grow, and `goods` is a sale.
    """
    if state.phase == FOUNDING:
        if what != NOBODY:
            state.hand[state.turn] &= ~(1 << what)
        found_city(state, chart, where)
    elif state.phase == BIDDING:
        bid_for_order(state, amount)
    elif state.phase == AUCTION:
        step = bid_step(state, state.first, state.second)
        call(state, chart, max(0, amount - state.bid) // step)
    elif state.phase == REMOVAL:
        _give_up(state, chart, places)
    elif state.phase == OPERATING:
        _operate(state, chart, what, places, goods)
    elif state.phase == GROWTH:
        cities = 0
        for index in range(len(places)):
            cities |= 1 << places[index]
        grow(state, cities)
    elif what == NOBODY:
        pass_turn(state)
    elif state.phase == MERGING:
        announce(state, chart, what, where, amount)
        state.saleable = saleable(state, chart, what, where)
    elif state.phase == ACQUIRING:
        acquire(state, chart, what, where)
    else:
        research(state, what, where)
    advance(state, chart)


@inner
def _give_up(state: State, chart: Chart, areas: Ints) -> None:
    for index in range(lift_areas(state, chart, state.first, 0)):
        area, is_kept = state.lifted[index], True
        for other in range(len(areas)):
            is_kept &= areas[other] != area
        if is_kept:
            add_area(state, chart, state.first, area)
    state.outlet[state.first] = min(state.outlet[state.first], state.keep)


@inner
def _operate(state: State, chart: Chart, company: int, places: Ints, goods: Ints) -> None:
    if state.kind[company] == SHIPPING:
        for index in range(len(places)):
            add_ship(state, company, places[index])
    else:
        sell_as_told(state, chart, company, goods)
        price = 0 if len(goods) >= state.pieces[company] else chart.price[state.kind[company]]
        for index in range(len(places)):
            expand(state, chart, company, places[index], price)
    end_operation(state, company)
