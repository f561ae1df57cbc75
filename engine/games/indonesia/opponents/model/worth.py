"""Quick estimates of what companies, slots and mergers will bring by the end of the game."""

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.bits import how_many
from engine.games.indonesia.opponents.model.land import demand_of, total
from engine.games.indonesia.opponents.model.layout import (
    ERA_C,
    EXPANSION,
    FOUNDING,
    GROWTH,
    KINDS,
    OVER,
    RESEARCH,
    RICE,
    SHIPPING,
    SIAP_FAJI,
    Chart,
    State,
)
from engine.games.indonesia.opponents.model.learned import Habits
from engine.games.indonesia.opponents.model.rounds import deeds_to_end_era
from engine.games.indonesia.opponents.model.rules import free_slots

_ROUNDS_AN_ERA = 2.3
_NEW_SLOTS = 0.55
"""The slots that a seat frees or researches in a round."""


@inner
def look_around(state: State, chart: Chart) -> None:
    """Bring the rounds to come, the demand and the supply up to date."""
    needed = deeds_to_end_era(state, chart)
    if state.phase == FOUNDING:
        rounds = _ROUNDS_AN_ERA - 1
    else:
        if not RESEARCH <= state.phase <= GROWTH:
            for seat in range(chart.seat_count):
                needed -= free_slots(state, seat)
        rounds = max(0, needed) / (_NEW_SLOTS * chart.seat_count)
        if needed > 0 and RESEARCH <= state.phase <= GROWTH:
            rounds = max(1.0, rounds)
    state.future = (
        0.0 if state.phase == OVER else min(rounds, 3.0) + _ROUNDS_AN_ERA * (ERA_C - state.era)
    )
    state.demand = demand_of(state, (1 << state.city_count) - 1)
    for kind in range(RICE, KINDS):
        state.supply[kind] = total(state.outlet, state.of_kind[kind])


@inner
def _producer(
    state: State, habits: Habits, price: int, fees: float, areas: int, goods: float, spare: float
) -> float:
    """Return the worth of a producer that sells so many goods, with so much demand to spare."""
    future, pace = state.future, state.level[state.turn, EXPANSION]
    room = habits.spare_demand * max(0.0, spare) + habits.new_demand * future
    selling = (goods + 0.5) / (areas + 0.5)
    growth = min(habits.growth * (pace + 1) * future * selling * selling, room)
    later = (habits.income * goods + growth + habits.unsold * (areas - goods)) * future
    resale = habits.resale * areas * price * min(future, 1.0)
    return float((price - fees) * (2 * goods + later) + resale)


@inner
def _line(state: State, habits: Habits, income: float, ships: int) -> float:
    later = income * (habits.line_income + habits.line_growth * state.future)
    return 2 * income + (later + habits.ship * ships) * state.future


@inner
def company_worth(state: State, chart: Chart, habits: Habits, company: int) -> float:
    kind, pieces = state.kind[company], state.pieces[company]
    if kind == SHIPPING:
        return _line(state, habits, 1.0 * state.income[company], pieces)
    goods, spare = 1.0 * state.outlet[company], 1.0 * state.demand - state.supply[kind]
    return _producer(
        state, habits, chart.price[kind], state.fees_paid[company], pieces, goods, spare
    )


@inner
def merger_worth(
    state: State, chart: Chart, habits: Habits, first: int, second: int, most_goods: int
) -> float:
    """Return the worth of two companies as one, which can sell no more than `most_goods`."""
    kind, pieces = state.kind[first], state.pieces[first] + state.pieces[second]
    if kind == SHIPPING:
        income = habits.merged_lines * (state.income[first] + state.income[second])
        return _line(state, habits, income, pieces)
    goods = habits.merged_outlet * (state.outlet[first] + state.outlet[second])
    if kind == state.kind[second]:
        goods, spare = min(goods, pieces, most_goods), 1.0 * state.demand - state.supply[kind]
    else:
        kind, pieces = SIAP_FAJI, pieces // 2
        spare = 1.0 * state.demand - state.supply[kind]
        goods = min(habits.siap_faji * goods, pieces, most_goods, max(spare, state.demand / 3))
        spare -= goods
    fees = (state.fees_paid[first] + state.fees_paid[second]) / 2
    return _producer(state, habits, chart.price[kind], fees, pieces, goods, spare)


@inner
def slot_worth(state: State, habits: Habits, other_free_slots: int) -> float:
    now = habits.slot_now * (state.future + 2) if state.offer else 0.0
    return (now + habits.slot_later * state.future) / (1 + other_free_slots)


@inner
def slot_at_stake(state: State, habits: Habits, seat: int, first: int, second: int) -> float:
    """Return the worth of the slot that the merged company would fill."""
    freed = how_many(state.owned[seat] & (1 << first | 1 << second))
    return slot_worth(state, habits, max(0, free_slots(state, seat) + freed - 1))
