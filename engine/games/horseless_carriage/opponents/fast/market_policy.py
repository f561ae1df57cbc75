"""The learned policy for Sell and Grow Demand. It stands for humans and for searchers."""

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast import features, market, prospects
from engine.games.horseless_carriage.opponents.fast.chance import lowest, size
from engine.games.horseless_carriage.opponents.fast.choosing import choose, note, offer
from engine.games.horseless_carriage.opponents.fast.layout import (
    NONE,
    REVEAL,
    TYPES,
    Action,
    State,
    Table,
    Work,
)
from engine.games.horseless_carriage.opponents.fast.windows import best_window, revenue


@inner
def _also_open(state: State, dealership: int, seat: int) -> int:
    """Return where another dealership, of `seat`, could take the buyers of this one's types."""
    niches = 0
    for other in range(state.dealerships[seat]):
        for kind in range(0 if seat == state.turn and other == dealership else TYPES):
            if state.cars[seat, other, kind] and state.cars[state.turn, dealership, kind]:
                niches |= state.serves[seat, other] & state.with_buyers[kind]
    return niches


@inner
def _offer_sales(table: Table, state: State, work: Work, dealership: int, niches: int) -> None:
    seat, contested, stock = state.turn, 0, 0
    for rival in range(table.seats):
        contested |= _also_open(state, dealership, rival) if rival != seat else 0
    leaders = _also_open(state, dealership, prospects.richest_rival(table, state))
    shared = _also_open(state, dealership, seat)
    for kind in range(TYPES):
        stock += state.cars[seat, dealership, kind]
    left = niches
    while left:
        niche = lowest(left)
        left ^= 1 << niche
        money, work.sold[niche] = revenue(table, state, seat, dealership, niche)
        work.worth[niche] = money * (prospects.LEFT_BY_RIVALS if contested >> niche & 1 else 1.0)
    # Each sale is measured against the dealership's best, so all are worked out before any note.
    first, left, best = work.options, niches, 0.0
    for option in range(first, first + size(niches)):
        niche = lowest(left)
        left ^= 1 << niche
        money, cars = revenue(table, state, seat, dealership, niche)
        others = niches ^ 1 << niche
        window, promise = best_window(table, state, work, dealership, niche, others, stock - cars)
        work.action[option, 1], work.action[option, 2] = niche, window
        work.odds[option] = money + promise
        best = max(best, money + promise)
    for option in range(first, first + size(niches)):
        niche = work.action[option, 1]
        money, cars = revenue(table, state, seat, dealership, niche)
        offer(work, dealership, niche, work.action[option, 2])
        note(work, features.REVENUE, 0.1 * money)
        note(work, features.UNIT_PRICE, 0.3 * money / cars)
        note(work, features.CONTESTED, 0.2 * money * (contested >> niche & 1))
        note(work, features.TAKEN_FROM_LEADER, 0.1 * money * (leaders >> niche & 1))
        note(work, features.REGRET, 0.3 * (best - work.odds[option]))
        note(work, features.LAYS_WINDOW, 1.0 - state.has_window[seat, dealership])
        note(work, features.SHARED_NICHE, 1.0 * (shared >> niche & 1))
        note(work, features.DEALERSHIP_REACH, 0.2 * size(niches))


@inner
def choose_sale(table: Table, state: State, work: Work) -> Action:
    for dealership in range(state.dealerships[state.turn]):
        niches = market.open_niches(state, state.turn, dealership)
        if niches:
            _offer_sales(table, state, work, dealership, niches)
    if not work.options:
        offer(work, NONE, NONE, 0)
    return choose(state, work)


@inner
def choose_card(table: Table, state: State, work: Work) -> Action:
    """Return a card and its quadrant. For a secret card, the quadrant is settled already."""
    seat, standing = state.turn, prospects.standing(table, state)
    across, up = state.steps[seat, state.tracks[0]], state.steps[seat, state.tracks[1]]
    # The bowl is free, and holds for each type what is within reach and what is a step away.
    niches = state.bowl
    for kind in range(TYPES):
        niches[kind] = prospects.reach(table, state, work, kind, across, up)
        niches[TYPES + kind] = prospects.reach(table, state, work, kind, across + 1, up + 1)
    hand = market.playable_cards(table, state, seat)
    while hand:
        card = lowest(hand)
        hand ^= 1 << card
        clocks = min(8, table.card_clocks[seat, card])
        for quadrant in range(1, 5):
            if state.phase == REVEAL and quadrant != state.quadrant[seat]:
                continue
            offer(work, card, quadrant, 0)
            note(work, features.QUADRANT + quadrant - 1, 1.0)
            note(work, features.CARD_CLOCKS, 0.5 * clocks)
            note(work, features.CARD_CLOCKS_BY_STANDING, standing * clocks)
            for spark in range(table.card_sparks[seat, card]):
                kind = table.spark[seat, card, spark, 0]
                niche = table.origin[quadrant] + table.spark[seat, card, spark, 1]
                nearness = (niches[kind] >> niche & 1) + (niches[TYPES + kind] >> niche & 1)
                case = 6 * (work.owned[kind] > 0) + 2 * nearness
                note(work, features.SPARK + case + (work.threatened[kind] >> niche & 1), 1.0)
                if nearness and work.owned[kind]:
                    others = state.with_sparks[kind] | state.with_buyers[kind]
                    note(work, features.SPARK_BAND + table.band[niche], 1.0)
                    note(work, features.SPARK_BONUS, 0.5 * min(4, table.bonus[kind]))
                    note(
                        work, features.SPARK_CLUSTER, 1.0 * (others & table.neighbours[niche] != 0)
                    )
                    note(work, features.SPARK_CLUSTER + 1, 1.0 * (others >> niche & 1))
    if not work.options:
        offer(work, NONE, 1, 0)
    return choose(state, work)
