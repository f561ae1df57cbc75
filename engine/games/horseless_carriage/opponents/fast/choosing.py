"""How the learned policy picks: it lists options, notes their features, and draws by softmax."""

from math import exp

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast.chance import uniform
from engine.games.horseless_carriage.opponents.fast.layout import (
    FEATURES,
    FINAL_YEAR,
    MOST_NOTES,
    STAGES,
    Action,
    State,
    Table,
    Work,
)

_TAKEN = -1e30


@inner
def begin(table: Table, state: State, work: Work) -> None:
    """Start a decision of the seat to move, with the weights for its role and this stage."""
    by_clock = (state.clock + 2 * table.seats - 1) // (2 * table.seats)
    stage = max(0, min(FINAL_YEAR - state.year, by_clock))
    work.weights_row = (table.role[state.turn] * STAGES + stage) * FEATURES
    work.gradient_row = (state.turn * STAGES + stage) * FEATURES
    work.options = work.notes = 0


@inner
def offer(work: Work, what: int, where: int, window: int) -> None:
    """List an `Action`. The notes that follow are about it."""
    option = work.options
    work.action[option, 0], work.action[option, 1], work.action[option, 2] = what, where, window
    work.score[option] = 0.0
    work.options += 1


@inner
def note(work: Work, feature: int, value: float) -> None:
    work.score[work.options - 1] += work.weights[work.weights_row + feature] * value
    if work.is_learning and work.notes < MOST_NOTES:
        work.note_option[work.notes] = work.options - 1
        work.note_feature[work.notes] = feature
        work.note_value[work.notes] = value
        work.notes += 1


@inner
def choose(state: State, work: Work) -> Action:
    """Return one of the options, which is not chosen again.

    While learning, the gradient of the logarithm of its chance is added up.
    """
    score, odds, best, total = work.score, work.odds, _TAKEN, 0.0
    for option in range(work.options):
        best = max(best, score[option])
    for option in range(work.options):
        behind = (score[option] - best) * work.sharpness
        odds[option] = exp(behind) if behind > -9 else 0.0
        total += odds[option]
    chosen, place = 0, uniform(state) * total
    for option in range(work.options):
        if odds[option] and place >= 0:
            chosen, place = option, place - odds[option]
    for each in range(work.notes):
        option = work.note_option[each]
        change = work.note_value[each] * ((option == chosen) - odds[option] / total)
        work.gradient[work.gradient_row + work.note_feature[each]] += change
    score[chosen] = _TAKEN
    return work.action[chosen, 0], work.action[chosen, 1], work.action[chosen, 2]
