"""How a seat that plays for itself bids, merges and researches in the model."""

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.bits import how_many, lowest, luck
from engine.games.indonesia.opponents.model.layout import (
    AREAS,
    BID,
    FEE,
    HULL,
    MEMBERS,
    MERGERS,
    NOBODY,
    SHIPPING,
    SLOTS,
    TOP_LEVEL,
    TRACKS,
    Chart,
    State,
)
from engine.games.indonesia.opponents.model.learned import Habits
from engine.games.indonesia.opponents.model.mergers import (
    all_companies,
    bid_step,
    compatible,
    could_hold,
    nominal,
    partners,
)
from engine.games.indonesia.opponents.model.rounds import deeds_to_end_era, multiplied
from engine.games.indonesia.opponents.model.rules import free_slots
from engine.games.indonesia.opponents.model.sales import lines_on
from engine.games.indonesia.opponents.model.worth import company_worth, merger_worth, slot_at_stake

LEAST_STEPS = 2
LEAST_PART = 10
"""A raise is at least so many steps, and this part of the standing bid, so that auctions end."""
_MOOD = 0.7
"""The width of the range, around the estimate, in which a seat values a merger."""
_WHIM = 30.0
"""How much chance adds to the worth of a track."""
_AUTOMAS_STEPS = 2
"""The raises that published automas are expected to force."""


@inner
def order_bid(state: State, chart: Chart, habits: Habits) -> int:
    seat = state.turn
    share = habits.bid_last_round if state.future < 1 else habits.bid_share
    most = int(max(0, state.cash[seat]) * min(1.0, 2 * share * luck(state, 0)))
    return least_for_place(state, chart, most)


@inner
def least_for_place(state: State, chart: Chart, amount: int) -> int:
    """Return the amount; or for the last seat to bid, the least that wins the same place."""
    if how_many(state.done) < chart.seat_count - 1:
        return amount
    least, multiplier = 0, chart.multiplier[state.level[state.turn, BID]]
    for other in range(chart.seat_count):
        needed = multiplied(state, chart, other) // multiplier + 1
        if other != state.turn and least < needed <= amount:
            least = needed
    return least


@inner
def opening_bid(
    state: State, chart: Chart, habits: Habits, first: int, second: int
) -> tuple[int, float]:
    """Return the seat's opening bid for a merger, and what it expects to gain by announcing it."""
    seat, step = state.turn, bid_step(state, first, second)
    lowest_bid = nominal(state, chart, first, second)
    worth = merger_worth(state, chart, habits, first, second, AREAS)
    slot = slot_at_stake(state, habits, seat, first, second)
    limit, rival, faces_automas = min(worth - slot, state.cash[seat]), 0.0, False
    for other in range(chart.seat_count):
        if other != seat and state.cash[other] >= lowest_bid + step:
            if not could_hold(state, other, first, second):
                continue
            if chart.published >> other & 1:
                faces_automas, most = True, lowest_bid + _AUTOMAS_STEPS * step * 1.0
            else:
                most = worth - slot_at_stake(state, habits, other, first, second)
            rival = max(rival, min(most, state.cash[other]))
    wins = rival < lowest_bid + step or limit >= rival
    price = max(lowest_bid, min(limit, rival))
    gain, synergy, own_pieces = worth - slot - price if wins else 0.0, worth + slot, 0
    for company in (first, second):
        before = company_worth(state, chart, habits, company)
        synergy -= before
        if state.owner[company] == seat:
            own_pieces += state.pieces[company]
            gain += price * state.pieces[company] / step - before + slot
    steps = int(max(0.0, limit - lowest_bid) / step)
    if own_pieces < step:
        steps = min(steps, int(habits.jump)) if faces_automas else 0
    return lowest_bid + steps * step, gain - habits.spite * (synergy - gain)


@inner
def best_merger(state: State, chart: Chart, habits: Habits) -> tuple[int, int, int]:
    """Return two companies and the opening bid; NOBODY for them if it passes."""
    best, most = (NOBODY, NOBODY, 0), habits.worth_announcing
    companies = all_companies(state) & ~state.merged
    while companies:
        first = lowest(companies)
        companies &= companies - 1
        others = partners(state, chart, state.turn, first)
        while others:
            second = lowest(others)
            others &= others - 1
            bid, gain = opening_bid(state, chart, habits, first, second)
            gain += _WHIM * (luck(state, first * MEMBERS + second) - 0.5)
            if gain > most:
                best, most = (first, second, bid), gain
    return best


@inner
def highest_bid(state: State, chart: Chart, habits: Habits) -> float:
    """Return the price above which the seat would rather be paid out than win the auction."""
    worth = merger_worth(state, chart, habits, state.first, state.second, state.saleable)
    return worth - slot_at_stake(state, habits, state.turn, state.first, state.second)


@inner
def steps_to_raise(state: State, chart: Chart, habits: Habits) -> int:
    """Return the seat's jump, or 0 to leave the auction."""
    seat, step, richest = state.turn, bid_step(state, state.first, state.second), 0
    for other in range(chart.seat_count):
        is_in = other != seat and not state.out >> other & 1
        if is_in and could_hold(state, other, state.first, state.second):
            richest = max(richest, state.cash[other])
    # Beyond the richest rival's cash, a higher bid buys nothing.
    most = max(1, (min(richest, state.cash[seat]) - state.bid) // step)
    mood = 1 + _MOOD * (luck(state, state.first) - 0.5)
    worth_paying = int((highest_bid(state, chart, habits) * mood - state.bid) / step)
    jump = max(LEAST_STEPS, state.bid // (step * LEAST_PART))
    if worth_paying < min(jump, most):
        return 0
    if chart.published & ~state.out and not state.is_intimidated:
        jump = max(jump, int(habits.jump))
    return int(min(jump, most, worth_paying))


@inner
def has_pair(state: State, chart: Chart, deeds: int, cash: int) -> bool:
    """Return whether a merger of exactly so many deeds is in sight, at no more than this price."""
    era = state.era + (deeds_to_end_era(state, chart) == 0)
    companies = all_companies(state)
    while companies:
        first = lowest(companies)
        companies &= companies - 1
        others = compatible(state, state.kind[first], era) & companies
        while others:
            second = lowest(others)
            others &= others - 1
            if (
                state.deed_count[first] + state.deed_count[second] == deeds
                and nominal(state, chart, first, second) <= cash
                and could_hold(state, state.turn, first, second)
            ):
                return True
    return False


@inner
def hull_gain(state: State, chart: Chart, owner: int) -> tuple[int, int, int]:
    """Return what one more level of a seat's Hull would ship.

    That is the goods of the seat to move, their worth to it, and the goods of other seats.
    """
    lines, hull = state.owned[owner] & state.of_kind[SHIPPING], state.level[owner, HULL]
    own = money = others = 0
    companies = all_companies(state) & ~state.of_kind[SHIPPING] if lines else 0
    while companies:
        company = lowest(companies)
        companies &= companies - 1
        if state.full_lines[company] & lines:
            goods = min(state.stranded[company], 1 + state.outlet[company] // (2 * hull))
        elif state.outlet[company] == state.pieces[company] > hull:
            goods = min(1, lines_on(state, state.seas[company]) & lines)
        else:
            continue
        if state.owner[company] == state.turn:
            own += goods
            money += goods * (chart.price[state.kind[company]] - 2 * FEE * (owner != state.turn))
        else:
            others += goods
    return own, money, others


@inner
def research_worth(state: State, chart: Chart, habits: Habits, track: int, owner: int) -> float:
    seat, future, level = state.turn, state.future, state.level[owner, track]
    if track == HULL:
        _, money, others = hull_gain(state, chart, owner)
        if owner != seat:
            return habits.hull_other * money * (future + 2) if money else -_WHIM
        return (habits.hull * money + habits.hull_fees * others) * (future + 2)
    if track == BID:
        return float(habits.bid_track * min(future, 2.0) / (level * level))
    soon = min(future, 1.0)
    if track == SLOTS:
        spare = habits.slots_spare if free_slots(state, seat) else 1.0
        return float(habits.slots * spare * (future + soon) / (1 + habits.slots_decline * level))
    if track == MERGERS:
        richest = 1
        for other in range(chart.seat_count):
            richest = max(richest, state.cash[other])
        wealth = max(0, state.cash[seat]) / richest
        worth = habits.mergers * future
        if has_pair(state, chart, level + 1, 2 * state.cash[seat] + 100):
            worth += soon * (habits.mergers_pair + habits.mergers_rich * wealth)
        return float(worth / (1 + habits.mergers_decline * level))
    growing, companies = habits.expansion_base, state.owned[seat] & ~state.of_kind[SHIPPING]
    while companies:
        company = lowest(companies)
        companies &= companies - 1
        kind = state.kind[company]
        if state.outlet[company] >= state.pieces[company] and state.supply[kind] < state.demand:
            growing += chart.price[kind]
    return float(
        habits.expansion * growing * (future + soon) / (1 + habits.expansion_decline * level)
    )


@inner
def best_research(state: State, chart: Chart, habits: Habits) -> tuple[int, int]:
    """Return a track and whose it is; NOBODY for them if it passes."""
    best, most = (NOBODY, NOBODY), 0.0
    for choice in range(TRACKS + chart.seat_count):
        track = choice if choice < TRACKS else HULL
        owner = state.turn if choice < TRACKS else choice - TRACKS
        if state.level[owner, track] < TOP_LEVEL and (choice < TRACKS or owner != state.turn):
            worth = research_worth(state, chart, habits, track, owner)
            worth += _WHIM * luck(state, choice)
            if worth > most:
                best, most = (track, owner), worth
    return best
