"""Playing the model on, with each seat following its habits."""

from typing import Any

from numpy.typing import NDArray

from engine.core.compiling import compiled, inner
from engine.games.indonesia.opponents.model.automas import (
    automas_call,
    automas_merger,
    automas_order_bid,
    automas_research,
)
from engine.games.indonesia.opponents.model.bits import how_many, lowest
from engine.games.indonesia.opponents.model.deals import (
    best_merger,
    best_research,
    highest_bid,
    opening_bid,
    order_bid,
    research_worth,
    steps_to_raise,
)
from engine.games.indonesia.opponents.model.evaluation import estimate
from engine.games.indonesia.opponents.model.land import (
    add_ship,
    stones_left,
    union,
)
from engine.games.indonesia.opponents.model.layout import (
    ACQUIRING,
    AUCTION,
    BIDDING,
    EXPANSION,
    FOUNDING,
    GROWTH,
    MERGING,
    NOBODY,
    OPERATING,
    OVER,
    REMOVAL,
    RESEARCH,
    SHIPPING,
    Chart,
    Floats,
    Ints,
    State,
)
from engine.games.indonesia.opponents.model.learned import Habits, Network
from engine.games.indonesia.opponents.model.mergers import announce, call, shrink
from engine.games.indonesia.opponents.model.places import (
    area_merit,
    best_area,
    best_sea,
    best_site,
    best_start,
    sea_merit,
    site_merit,
    start_worth,
    urgency,
)
from engine.games.indonesia.opponents.model.rounds import advance
from engine.games.indonesia.opponents.model.rules import (
    acquire,
    bid_for_order,
    cities_that_qualify,
    end_operation,
    expand,
    found_city,
    grow,
    pass_turn,
    research,
    ships_to_spare,
)
from engine.games.indonesia.opponents.model.sales import (
    deliver,
    pay_for_sale,
    saleable,
)
from engine.games.indonesia.opponents.model.worth import look_around

_MOST_STEPS = 5000
"""Far beyond a game on the printed map. One that gets here is scored as it stands."""


@compiled
def liking(state: State, chart: Chart, habits: Habits, what: int, where: int) -> float:
    """Return how the seat's habits rate a choice in the present phase; higher is better.

    `what` and `where` are as in `make_move`, or else a company and its next place. With NOBODY for
    that place, the rating is the company's urgency. In an auction, it is the seat's limit.
    """
    if state.phase in (FOUNDING, GROWTH):
        return site_merit(state, chart, where)
    if state.phase == MERGING:
        return opening_bid(state, chart, habits, what, where)[1] - habits.worth_announcing
    if state.phase == AUCTION:
        return highest_bid(state, chart, habits)
    if state.phase == ACQUIRING:
        return start_worth(state, chart, habits, what, where)
    if state.phase == RESEARCH:
        return research_worth(state, chart, habits, what, where)
    if where == NOBODY:
        return urgency(state, chart, habits, what)
    if state.kind[what] == SHIPPING:
        return sea_merit(state, chart, habits, what, where)
    afloat = union(state.seas, state.of_kind[SHIPPING])
    return area_merit(state, chart, habits, what, where, afloat)


@compiled
def play_out(
    start: Ints,
    memory: Ints,
    state: State,
    chart: Chart,
    habits: NDArray[Any],
    network: Network,
    seed: int,
    last_round: int,
    scores: Floats,
) -> int:
    """Play one game on from `start` for each row of `scores`, and return the steps that it took.

    `state` lies in `memory`, and `habits` has a record for each seat. The games take the seeds from
    `seed` up. A game that is not over after its `last_round` is scored by the network. A row holds
    each seat's score, and last the rounds that were still to come.
    """
    all_steps = 0
    for game in range(len(scores)):
        for index in range(len(start)):
            memory[index] = start[index]
        state.seed, steps = seed + game, 0
        while state.phase != OVER and state.round_number <= last_round and steps < _MOST_STEPS:
            own, is_published = habits[state.turn], chart.published >> state.turn & 1 != 0
            if state.phase == OPERATING:
                steps += _operate(state, chart, own)
            elif state.phase == AUCTION:
                if is_published:
                    call(state, chart, automas_call(state, chart))
                else:
                    call(state, chart, steps_to_raise(state, chart, own))
            else:
                _decide(state, chart, own, is_published)
            advance(state, chart)
            steps += 1
        look_around(state, chart)
        estimate(state, chart, network, scores[game])
        all_steps += steps
    return all_steps


@inner
def _decide(state: State, chart: Chart, habits: Habits, is_published: bool) -> None:
    """Make the move of any phase but an auction or the operations."""
    look_around(state, chart)
    if state.phase == BIDDING:
        amount = (
            automas_order_bid(state, chart) if is_published else order_bid(state, chart, habits)
        )
        bid_for_order(state, amount)
    elif state.phase == MERGING:
        first, second, bid = (
            automas_merger(state, chart) if is_published else best_merger(state, chart, habits)
        )
        if first == NOBODY:
            pass_turn(state)
        else:
            announce(state, chart, first, second, bid)
            state.saleable = saleable(state, chart, first, second)
    elif state.phase == ACQUIRING:
        deed, place = best_start(state, chart, habits)
        if deed == NOBODY:
            pass_turn(state)
        else:
            acquire(state, chart, deed, place)
    elif state.phase == RESEARCH:
        track, owner = (
            automas_research(state, chart) if is_published else best_research(state, chart, habits)
        )
        if track == NOBODY:
            pass_turn(state)
        else:
            research(state, track, owner)
    elif state.phase == FOUNDING:
        found_city(state, chart, best_site(state, chart))
    elif state.phase == REMOVAL:
        shrink(state, chart)
    else:
        cities = cities_that_qualify(state)
        for _ in range(how_many(cities) - stones_left(state, chart, state.growing_to)):
            cities &= cities - 1
        grow(state, cities)


@inner
def _operate(state: State, chart: Chart, habits: Habits) -> int:
    """Operate the most urgent company, and return the steps that its size adds."""
    seat, waiting = state.turn, state.owned[state.turn] & ~state.operated
    company, most, pace = lowest(waiting), -1.0, state.level[seat, EXPANSION]
    while waiting:
        haste = urgency(state, chart, habits, lowest(waiting))
        if haste > most:
            company, most = lowest(waiting), haste
        waiting &= waiting - 1
    if state.kind[company] == SHIPPING:
        for _ in range(min(pace, ships_to_spare(state, company))):
            sea = best_sea(state, chart, habits, company)
            if sea != NOBODY:
                add_ship(state, company, sea)
    else:
        sold = deliver(state, chart, company, state.kind[company])
        pay_for_sale(state, chart, company, sold)
        price = 0 if sold == state.pieces[company] else chart.price[state.kind[company]]
        afloat = union(state.seas, state.of_kind[SHIPPING])
        may_buy = state.future > 0 and afloat & ~state.seas[company] and state.cash[seat] >= price
        for _ in range(pace if not price else 1 if may_buy else 0):
            area = best_area(state, chart, habits, company)
            if area == NOBODY:
                break
            is_on_new_ships = chart.coast[area] & ~state.seas[company] & afloat != 0
            if price and not (is_on_new_ships and state.future > habits.area_price):
                break
            expand(state, chart, company, area, price)
    end_operation(state, company)
    return int(state.pieces[company]) // 2
