"""The model's entry points: asking a seat for its move, and playing games out."""

from engine.core.compiling import compiled, inner
from engine.games.horseless_carriage.opponents.fast import (
    market_policy,
    planning_policy,
    prospects,
    published,
)
from engine.games.horseless_carriage.opponents.fast.chance import any_of, reseed
from engine.games.horseless_carriage.opponents.fast.choosing import begin
from engine.games.horseless_carriage.opponents.fast.flow import play
from engine.games.horseless_carriage.opponents.fast.layout import (
    BUILD,
    CARDS,
    FOCUS,
    NEUTRAL,
    OVER,
    PUBLISHED,
    RESEARCH,
    SELL,
    Action,
    Array,
    State,
    Table,
    Work,
)


@inner
def _decide(table: Table, state: State, work: Work) -> Action:
    phase = state.phase
    if phase == NEUTRAL:
        reseed(state, state.neutral_drawn & 255)
        return any_of(state, (1 << table.neutral_cards) - 1 - state.neutral_drawn), 0, 0
    reseed(state, state.sales_made[state.turn] if phase == SELL else 0)
    if table.role[state.turn] == PUBLISHED:
        if phase == RESEARCH:
            return published.choose_markers(table, state)
        if phase == FOCUS:
            return published.choose_focus(table, state)
        if phase == BUILD:
            return published.choose_tile(table, state)
        if phase == SELL:
            return published.choose_sale(table, state, work)
        if phase == CARDS:
            return published.choose_quadrant(table, state)
        return published.choose_card(table, state)
    begin(table, state, work)
    if phase == SELL:
        return market_policy.choose_sale(table, state, work)
    prospects.survey(table, state, work)
    if phase == RESEARCH:
        return planning_policy.choose_markers(table, state, work)
    if phase == FOCUS:
        return planning_policy.choose_focus(table, state, work)
    if phase == BUILD:
        return planning_policy.choose_tile(table, state, work)
    return market_policy.choose_card(table, state, work)


@compiled
def play_out(
    tables: Array,
    states: Array,
    works: Array,
    seeds: Array,
    actions: Array,
    is_given: bool,
    scores: Array,
) -> None:
    """Play from `states[0]` once for each seed, for as many years as `scores` has room.

    Each playout begins with its row of `actions` if that `is_given`, and else writes there what
    the seat chose. `scores[playout, n, seat]` gets the wealth after selling in n years' time, with
    a fraction that breaks a tie. With room for no year, only one move is made. `states[1]` is
    left as the last playout ended.
    """
    table, work = tables[0], works[0]
    for game in range(len(seeds)):
        states[1] = states[0]
        state = states[1]
        state.seed = seeds[game]
        if not is_given:
            actions[game, 0], actions[game, 1], actions[game, 2] = _decide(table, state, work)
        play(table, state, actions[game, 0], actions[game, 1], actions[game, 2])
        for ahead in range(scores.shape[1]):
            year = states[0].year + ahead
            while state.phase != OVER and state.year + (state.phase > SELL) <= year:
                what, where, window = _decide(table, state, work)
                play(table, state, what, where, window)
            for place in range(table.seats):
                seat = state.focus[place]
                scores[game, ahead, seat] = state.wealth[seat] + place / table.seats
