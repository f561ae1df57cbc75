"""The published automa in the model: its dice in an auction exactly, and the rest roughly.

It places its pieces as any other seat does.
"""

from engine.core.compiling import inner
from engine.games.indonesia.opponents.model.bits import how_many, lowest, luck
from engine.games.indonesia.opponents.model.deals import has_pair, hull_gain, least_for_place
from engine.games.indonesia.opponents.model.land import total, union
from engine.games.indonesia.opponents.model.layout import (
    BID,
    ERA_C,
    EXPANSION,
    FEE,
    HULL,
    KINDS,
    MERGERS,
    NOBODY,
    SHIPPING,
    SIAP_FAJI,
    SLOTS,
    TOP_LEVEL,
    TRACKS,
    Chart,
    State,
)
from engine.games.indonesia.opponents.model.mergers import (
    all_companies,
    bid_step,
    can_outbid,
    could_hold,
    nominal,
    partners,
)
from engine.games.indonesia.opponents.model.rounds import deeds_to_end_era
from engine.games.indonesia.opponents.model.rules import free_slots

_LONGER_ROUTE = 0.6
"""How often two lines that meet are taken to lengthen a route."""
_LINE_INCOME = 1.4
"""Its estimate for a line, which has no rivals in it, as a multiple of the real income."""
_REROLLS = 8


@inner
def automas_order_bid(state: State, chart: Chart) -> int:
    highest = NOBODY
    for seat in range(chart.seat_count):
        if (state.done & ~chart.published) >> seat & 1:
            highest = max(highest, state.bids[seat])
    if highest == NOBODY:
        wish = int(chart.bid_dice[state.era] * (1.5 + 2 * luck(state, 0) + 2 * luck(state, 1)))
    else:
        die = 1 + int(6 * luck(state, 0))
        wish = highest + die if die > 3 else highest - die
    return least_for_place(state, chart, max(0, min(wish, state.cash[state.turn])))


@inner
def _is_vetoed(state: State, chart: Chart, first: int, second: int, is_end_near: bool) -> bool:
    seat = state.turn
    own = how_many(state.owned[seat] & (1 << first | 1 << second))
    if is_end_near and own < 2:
        return True
    for rival in range(chart.seat_count if own == 0 else 0):
        is_richer = state.cash[rival] * 100 > state.cash[seat] * (100 + chart.richer_by)
        if (
            is_richer
            and not chart.published >> rival & 1
            and could_hold(state, rival, first, second)
        ):
            return True
    if state.kind[first] != SHIPPING:
        return False
    seas = state.seas[first] | state.seas[second]
    if state.pieces[first] + state.pieces[second] - how_many(seas) > chart.doubled_seas:
        return True
    do_meet = union(chart.water, state.seas[first]) & state.seas[second] != 0
    return own < 2 and not (do_meet and luck(state, first + second) < _LONGER_ROUTE)


@inner
def automas_merger(state: State, chart: Chart) -> tuple[int, int, int]:
    """Return two companies and the opening bid; NOBODY for them if it passes."""
    seat, slots = state.turn, 0
    for other in range(chart.seat_count):
        slots += free_slots(state, other)
    is_end_near = state.era == ERA_C and slots >= deeds_to_end_era(state, chart)
    best, most, companies = (NOBODY, NOBODY, 0), -1, all_companies(state) & ~state.merged
    while companies:
        first = lowest(companies)
        companies &= companies - 1
        others, kind = partners(state, chart, seat, first), state.kind[first]
        while others:
            second = lowest(others)
            others &= others - 1
            step = bid_step(state, first, second)
            sold = step if kind == SHIPPING else state.outlet[first] + state.outlet[second]
            rank = (step + 2 * sold) * KINDS + kind
            if rank > most and not _is_vetoed(state, chart, first, second, is_end_near):
                bid = nominal(state, chart, first, second)
                if state.owner[first] == seat and state.owner[second] == seat:
                    bid += (state.cash[seat] - bid) // step * step
                best, most = (first, second, bid), rank
    return best


@inner
def automas_call(state: State, chart: Chart) -> int:
    """Return the steps by which it raises: one, or none to leave the auction."""
    first, second = state.first, state.second
    deeds, has_rival, is_safe = state.deed_count[first] + state.deed_count[second], False, True
    for seat in range(chart.seat_count):
        if not chart.published >> seat & 1:
            has_rival |= seat == state.bidder or can_outbid(state, seat)
            is_safe &= state.level[seat, MERGERS] < deeds
    if not has_rival or state.is_intimidated:
        return 0
    if luck(state, 2 * state.bid) >= chart.stays_in**state.steps_raised:
        state.is_intimidated = 1
        return 0
    if state.kind[first] == SHIPPING:
        income = int(_LINE_INCOME * (state.income[first] + state.income[second]))
    elif state.kind[first] == state.kind[second]:
        income = state.saleable * (chart.price[state.kind[first]] - chart.expected_fees)
    else:
        goods = min(state.saleable, bid_step(state, first, second) // 2)
        income = goods * (chart.price[SIAP_FAJI] - chart.expected_fees)
    if income <= 0:
        return 0
    dice = (state.bid + income - 1) // income - (chart.safe_dice if is_safe else 0)
    return 1 if luck(state, 2 * state.bid + 1) < chart.stays_in ** max(0, dice) else 0


@inner
def _suits(state: State, chart: Chart, track: int) -> bool:
    """Return whether a face of its research die stands."""
    seat = state.turn
    slots, mergers = state.level[seat, SLOTS], state.level[seat, MERGERS]
    if track == BID:
        return bool(slots >= 2)
    if track == SLOTS:
        return free_slots(state, seat) == 0
    if track == MERGERS:
        return bool(mergers <= slots) and has_pair(state, chart, mergers + 1, state.cash[seat])
    if track == EXPANSION:
        return bool(state.level[seat, EXPANSION] < max(slots, mergers))
    return bool(total(state.income, state.owned[seat] & state.of_kind[SHIPPING]) >= 6 * FEE)


@inner
def automas_research(state: State, chart: Chart) -> tuple[int, int]:
    """Return a track and whose it is; NOBODY for them if it passes."""
    seat, is_ending = state.turn, deeds_to_end_era(state, chart) == 0
    slots, mergers = state.level[seat, SLOTS], state.level[seat, MERGERS]
    if is_ending and state.era == ERA_C and state.level[seat, HULL] < TOP_LEVEL:
        return HULL, seat
    if is_ending and mergers == 1 and slots < TOP_LEVEL and not free_slots(state, seat):
        return SLOTS, seat
    best, most = seat, 0
    for owner in range(chart.seat_count):
        goods = hull_gain(state, chart, owner)[0]
        if goods > most and state.level[owner, HULL] < TOP_LEVEL:
            best, most = owner, goods
    if 1 < 1 + int(6 * luck(state, 0)) <= most:
        return HULL, best
    for roll in range(_REROLLS):
        face = int(6 * luck(state, 1 + roll))
        track = face if face < TRACKS else SLOTS if slots <= mergers else MERGERS
        if state.level[seat, track] < TOP_LEVEL and (face == TRACKS or _suits(state, chart, track)):
            return track, seat
    return NOBODY, NOBODY
