"""A player draws no cube that cannot matter, and is told why a new dealership sells nothing."""

import pytest

from engine.core.chance import Chance, Unanswered
from engine.core.rule_sheet import Trace
from tests.engine.games.horseless_carriage.tables import (
    GAME,
    Decision,
    buyers,
    owning,
    shop,
    steps,
    table,
)


def with_real_cubes(position):
    return GAME.decide(position, Trace(GAME.settings, Chance("test", own_dice=True)))


def rivals(**niches):
    position = owning(table("sell"), "green", shop(speed=3, range=3), stock=5)
    return buyers(owning(position, "red", shop()), **niches)


@pytest.mark.parametrize("niches", [{"x0y0": 1}, {"x4y4": 1, "x5y5": 2}, {"x0y0": 4, "x2y0": 1}])
def test_no_cube_is_asked_for_if_both_lead_to_one_sale(niches):
    position = rivals(**niches)
    moves = [Decision(position, cube).move for cube in ("green", "red")]
    assert moves == [with_real_cubes(position)] * 2


def test_a_cube_is_asked_for_if_it_matters():
    with pytest.raises(Unanswered):
        with_real_cubes(rivals(x0y0=1, x4y4=3))


@pytest.mark.parametrize(("design", "cause"), [(2, "at random"), (0, "its access")])
def test_the_card_and_why_tell_of_a_dealership_below_a_minimum(design, cause):
    position = steps(owning(table("build"), "green", shop()), speed=[0, 3], design=[0, design])
    position = position.but(minimums={"design": 1})
    decision = Decision(position, "red", "purple" if design else "red")
    (told,) = GAME.instructions(position, decision.move)
    assert "Luton is below the minimum in design, and will sell nothing." in told.detail
    assert cause in decision.reasons[-1].text
