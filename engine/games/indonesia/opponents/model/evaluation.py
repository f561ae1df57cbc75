"""The learned estimate of final scores, for a game that is stopped between two rounds."""

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.bits import lowest
from engine.games.indonesia.opponents.model.layout import (
    EXPANSION,
    FOUNDING,
    OVER,
    SHIPPING,
    TRACKS,
    TRAITS,
    UNITS,
    Chart,
    Floats,
    State,
)
from engine.games.indonesia.opponents.model.learned import Network
from engine.games.indonesia.opponents.model.mergers import compatible
from engine.games.indonesia.opponents.model.rounds import deeds_to_end_era
from engine.games.indonesia.opponents.model.rules import free_slots

MONEY = 200.0
"""The unit of the traits and of the network's output."""

# The traits of a seat. Its levels on the tracks come first.
(
    _CASH, _CASH_SHARE, _FREE_SLOTS, _IS_PUBLISHED, _SUBSIDY,
    _INCOME, _NOMINAL, _STRANDED, _GROWTH, _ROOM, _SPARE_DEMAND, _PRODUCERS, _DEEDS, _OWN_PAIRS,
    _FEES, _SHIPS, _SHIPS_TO_COME,
    _FUTURE, _ERA, _IS_NEW_ERA, _DEEDS_LEFT, _DEMAND, _SEATS,
) = range(TRACKS, TRAITS)  # fmt: skip


@inner
def estimate(state: State, chart: Chart, network: Network, scores: Floats) -> None:
    """Fill in each seat's final score, and last the rounds to come.

    Before the end, only the differences between the scores mean anything.
    """
    seats = chart.seat_count
    for seat in range(seats):
        scores[seat] = state.cash[seat] + state.bank[seat] + state.earnings[seat]
    scores[seats] = 0.0
    if state.phase == OVER:
        return
    scores[seats] = 1 + state.future
    for seat in range(seats):
        _describe(state, chart, seat)
    for unit in range(UNITS):
        state.shared_units[unit] = network.bias[unit]
    for trait in range(TRAITS):
        mean = 0.0
        for seat in range(seats):
            mean += state.traits[seat, trait] / seats
        for unit in range(UNITS):
            state.shared_units[unit] += mean * network.table[trait, unit]
    for seat in range(seats):
        for unit in range(UNITS):
            state.units[unit] = state.shared_units[unit]
        for trait in range(TRAITS):
            value = state.traits[seat, trait]
            for unit in range(UNITS):
                state.units[unit] += value * network.own[trait, unit]
        for unit in range(UNITS):
            scores[seat] += MONEY * max(0.0, state.units[unit]) * network.output[unit]


@inner
def _describe(state: State, chart: Chart, seat: int) -> None:
    traits, richest = state.traits[seat], 1
    for trait in range(TRAITS):
        traits[trait] = (state.level[seat, trait] - 1) / 2 if trait < TRACKS else 0.0
    for other in range(chart.seat_count):
        if other != seat:
            richest = max(richest, state.cash[other])
    cash = max(0, state.cash[seat])
    traits[_CASH], traits[_CASH_SHARE] = cash / (2 * MONEY), 4 * cash / (cash + richest) - 2
    traits[_FREE_SLOTS] = free_slots(state, seat)
    traits[_IS_PUBLISHED], traits[_SUBSIDY] = chart.published >> seat & 1, chart.subsidy[seat] / 20
    traits[_FUTURE], traits[_ERA] = state.future / 3, state.era - 1
    traits[_IS_NEW_ERA] = 1.0 if state.phase == FOUNDING else 0.0
    traits[_DEEDS_LEFT] = min(deeds_to_end_era(state, chart), 8) / 3
    traits[_DEMAND], traits[_SEATS] = state.demand / 12, chart.seat_count - 4
    companies = state.owned[seat]
    while companies:
        company = lowest(companies)
        companies &= companies - 1
        traits[_DEEDS] += (state.deed_count[company] - 1) / 2
        if compatible(state, state.kind[company], state.era) & companies:
            traits[_OWN_PAIRS] += 1
        if state.kind[company] == SHIPPING:
            traits[_FEES] += 2 * state.income[company] / MONEY
            traits[_SHIPS] += state.pieces[company] / 6
            traits[_SHIPS_TO_COME] += (
                state.ship_limit[company, state.era] - state.pieces[company]
            ) / 4
        elif state.pieces[company]:
            _describe_producer(state, chart, company, traits)


@inner
def _describe_producer(state: State, chart: Chart, company: int, traits: Floats) -> None:
    kind, areas, goods = state.kind[company], state.pieces[company], state.outlet[company]
    price, island = chart.price[kind] / MONEY, chart.island[state.newest_area[company]]
    room = chart.island_areas[island] - state.island_taken[island]
    share = min(room / max(1, state.island_starts[island]), 8.0)
    spare = max(0, state.demand - state.supply[kind])
    traits[_PRODUCERS] += 0.5
    traits[_INCOME] += goods * (price - state.fees_paid[company] / MONEY)
    traits[_NOMINAL] += areas * price / 2
    traits[_STRANDED] += state.stranded[company] * price
    traits[_ROOM] += share * price / 2
    traits[_SPARE_DEMAND] += min(spare, 8) * price / 2
    if goods >= areas:
        traits[_GROWTH] += 2 * price * min(room, state.level[state.owner[company], EXPANSION])
