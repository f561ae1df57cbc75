"""What a dealership's niches are worth, and where the model's players lay its window."""

from engine.core.compiling import inner
from engine.games.horseless_carriage.opponents.fast.chance import lowest
from engine.games.horseless_carriage.opponents.fast.layout import TYPES, State, Table, Work
from engine.games.horseless_carriage.opponents.fast.market import price


@inner
def revenue(table: Table, state: State, seat: int, dealership: int, niche: int) -> tuple[int, int]:
    """Return what a sale would earn, and how many cars it would take."""
    money = cars = 0
    for kind in range(TYPES):
        sold = min(state.buyers[kind, niche], state.cars[seat, dealership, kind])
        money += sold * price(table, state, kind, niche)
        cars += sold
    return money, cars


@inner
def _promise(work: Work, niches: int, cars: int) -> float:
    worth, wanted = 0.0, 0
    while niches:
        niche = lowest(niches)
        niches ^= 1 << niche
        worth += work.worth[niche]
        wanted += work.sold[niche]
    # Buyers beyond its stock still count a little, since others may take some.
    return worth * (min(1.0, cars / wanted) + 0.02) if wanted else 0.0


@inner
def best_window(
    table: Table, state: State, work: Work, dealership: int, niche: int, others: int, cars: int
) -> tuple[int, float]:
    """Return the niches under the best window over a sale, and what the cars left may earn there.

    `work` has the `worth` of each of the `others`, and the cars that would be `sold` there.
    """
    serves = state.serves[state.turn, dealership]
    if state.has_window[state.turn, dealership]:
        return serves, _promise(work, others, cars)
    level = min(state.marketing[state.turn, dealership], table.most_marketing)
    best, most = 1 << niche, -1.0
    for shape in range(table.shapes[level]):
        for up in range(min(table.shape[level, shape, 1], 8 - (niche >> 3))):
            for right in range(min(table.shape[level, shape, 0], 8 - (niche & 7))):
                window = table.covers[level, shape, niche + 8 * up + right]
                if not window & ~serves:
                    promise = _promise(work, window & others, cars)
                    if promise > most:
                        best, most = window, promise
    return best, max(0.0, most)
