"""Seeded draws against each bowl's exact odds, worked out by hand."""

from collections import Counter
from math import sqrt

import pytest

from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from engine.games.horseless_carriage.position import FaceDown
from tests.engine.games.horseless_carriage.tables import (
    CARS_ONLY,
    GAME,
    buyers,
    owning,
    shop,
    steps,
    table,
)

DRAWS = 1000
MARKET = {"x0y0": 1, "x1y1": 1}


def growth(move):
    factory = move.factory
    return len(factory.mainlines), factory.dealerships[0].marketing, factory.research


# The game, the position, what to look at in the move, and the weight of each outcome.
CASES = {
    "research": (
        GAME,
        table("research"),
        lambda move: move.markers[0].track,
        {"speed": 4, "range": 5, "design": 3, "reliability": 1, "safety": 1},
    ),
    # Of the 91 pairs, 36 are of the nine active cubes, and each gives one step on both tracks.
    "research of two": (
        GAME,
        owning(table("research"), "green", research=2),
        lambda move: {marker.track for marker in move.markers} == {"speed", "range"},
        {True: 36, False: 55},
    ),
    "focus": (
        GAME,
        steps(table("focus"), speed=(1,)),
        lambda move: getattr(move, "slot", None),
        {1: 3, None: 4, 3: 1},
    ),
    "build": (
        CARS_ONLY,
        owning(buyers(table("build"), **MARKET), "green", shop()),
        growth,
        {(2, 0, 1): 3, (1, 1, 1): 2, (1, 0, 2): 2},
    ),
    # A second department needs green twice: 1/6 × 1/6.
    "marketing": (
        CARS_ONLY,
        owning(table("build"), "green", shop(marketing=1), shop()),
        lambda move: tuple(d.marketing for d in move.factory.dealerships[:2]),
        {(2, 0): 1, (1, 1): 5, (1, 0): 30},
    ),
    "free mainline": (
        GAME,
        buyers(buyers(table("build"), **MARKET), "truck", x0y0=1),
        lambda move: move.factory.mainlines[0].type,
        {"car": 2, "truck": 2},
    ),
    # Two of four red and two green cubes are lost.
    "equipping": (
        CARS_ONLY,
        owning(steps(table("build"), speed=(0, 4), range=(0, 2)), "green", shop()),
        lambda move: move.factory.mainlines[0].spec("range"),
        {2: 6, 1: 8, 0: 1},
    ),
    "sales": (
        GAME,
        owning(
            owning(buyers(table("sell"), x0y0=1, x3y1=1), "green", shop(speed=1)), "red", shop()
        ),
        lambda move: move.niche,
        {"x3y1": 2, "x0y0": 1},
    ),
    # Three of each colour: of 36 pairs, 3 are neutral, 9 of each mix, and 3 + 3 are redrawn evenly.
    "quadrant": (
        GAME,
        steps(table("cards"), speed=(0, 1), range=(0, 1)),
        lambda move: move.quadrant,
        {1: 3, 2: 10.5, 3: 10.5, 4: 12},
    ),
    # The truck comes first, or second after one of the two cars: 1/3 + 2/3 × 1/2.
    "card": (
        GAME,
        owning(
            owning(
                table("reveal", year=1, face_down={"green": FaceDown(quadrant=1)}), "red", shop()
            ),
            "green",
            shop(),
            shop("truck"),
        ),
        lambda move: move.card,
        {"green-02": 4, "green-01": 1, "green-04": 1},
    ),
    "neutral cards": (
        CARS_ONLY,
        table("neutral", "table"),
        lambda move: move.cards[1],
        {f"neutral-{n}": 1 for n in range(1, 7)},
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_draws_match_the_exact_odds(name):
    game, position, outcome, weights = CASES[name]
    traces = (Trace(game.settings, Chance(f"{name}/{seed}")) for seed in range(DRAWS))
    moves = (game.decide(position, trace) for trace in traces)
    seen = Counter(map(outcome, moves))
    assert set(seen) == set(weights)
    for result, weight in weights.items():
        odds = weight / sum(weights.values())
        assert abs(seen[result] - DRAWS * odds) < 3.5 * sqrt(DRAWS * odds * (1 - odds))
