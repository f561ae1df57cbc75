"""The player's own sums, on the worked examples of the rules."""

from engine.games.horseless_carriage.prospects import next_year, slot_prospects
from tests.engine.games.horseless_carriage.tables import humans, steps


def test_each_free_slot_has_its_access_its_lenders_and_its_place_in_selling():
    position = steps(humans("focus"), speed=(1, 3, 5))
    found = [(p.steps["speed"], p.lenders, p.selling_place) for p in slot_prospects(position)]
    assert found == [(5, ("blue",), 3), (3, ("green", "blue"), 2), (1, (), 1)]
    assert [p.slot for p in slot_prospects(position.but(claims={"blue": 1}))] == [2, 3]


def test_next_year_has_the_entering_track_and_the_raised_minimum():
    position = humans("build", minimums={"reliability": 1})
    coming = next_year(steps(position, safety=(1, 1, 1), design=(2, 2, 0), reliability=(4, 2, 0)))
    assert coming.text == "Reliability replaces speed."
    assert coming.innovation == {"design": 4, "reliability": 4, "safety": 3}
    assert {d: n for d, n in coming.minimums.items() if n} == {"speed": 1, "reliability": 1}


def test_the_last_year_has_no_next():
    assert next_year(humans("build", year=7)) is None
    assert next_year(humans("build", clock=0)) is None
