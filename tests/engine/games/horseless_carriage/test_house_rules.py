"""The numbers that take cubes out of a bowl, or scale it."""

from engine.storage.boards import game_on
from tests.engine.games.horseless_carriage.tables import (
    GAME,
    Decision,
    buyers,
    owning,
    shop,
    table,
)


def bowls(position, **house_rules):
    return Decision(position, game=game_on(GAME.board, house_rules)).bowls


def building(**departments):
    return owning(buyers(table("build"), x0y0=1), "green", shop(), **departments)


def test_cubes_off_for_ample_research():
    assert bowls(building(research=4))[0]["red"] == 1
    assert bowls(building(research=4), build_ample_research=0)[0]["red"] == 2


def test_cubes_off_for_a_useless_window():
    assert bowls(building())[0]["green"] == 1
    assert bowls(building(), build_idle_marketing=0)[0]["green"] == 2


def test_cubes_off_a_well_served_car_type():
    assert "purple" not in bowls(building())[0]
    assert bowls(building(), build_surplus_type=0)[0]["purple"] == 1


def test_cubes_off_below_the_minimum():
    position = owning(table("cards"), "green", shop())
    sizes = [sum(bowls(position, demand_below_minimum=n)[0].values()) for n in (0, 1)]
    assert sizes == [5, 3]


def test_inactive_steps_for_each_cube():
    position = building()
    track = position.inactive[0]
    position = position.with_step("green", track, 4)
    for each, cubes in ((1, 4), (2, 2), (3, 2), (4, 1)):
        game = game_on(GAME.board, {"inactive_steps_per_cube": each, "parts_per_loss": 31})
        assert Decision(position, game=game).move.factory.mainlines[0].spec(track) == cubes
