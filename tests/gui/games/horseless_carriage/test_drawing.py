"""What the map shows, and how little of it a step changes."""

from itertools import combinations

import pytest

from engine.games.horseless_carriage.moves import Sell
from engine.games.horseless_carriage.terms import Window
from gui.games import view_of
from gui.graphics.boxes import overlap
from tests.engine.games.horseless_carriage.tables import (
    GAME,
    buyers,
    humans,
    owning,
    played,
    shop,
    table,
)


@pytest.fixture
def view(qapp):
    return view_of(GAME)


def drawn_by(sprites, *functions):
    return [sprite for sprite in sprites if sprite.draw.__name__ in functions]


def test_no_order_of_the_tracks_is_shown_before_it_is_drawn(view):
    before, after = (view.pieces(table(phase, "table")) for phase in ("tracks", "order"))
    assert drawn_by(before, "_demand", "_status") == []
    assert len(drawn_by(after, "_demand", "_status")) == 8 + 5


def test_the_names_of_windows_on_the_same_niches_do_not_hide_each_other(view):
    position = humans("sell")
    for seat in position.colours:
        position = owning(position, seat, shop(marketing=2))
        name = position.factory(seat).dealerships[0].name
        position = position.with_company(seat, windows={name: Window(0, 0, 3, 3)})
    tabs = [sprite.bounds for sprite in drawn_by(view.pieces(position), "_tab")]
    assert len(tabs) == 3
    assert not any(overlap(*pair) for pair in combinations(tabs, 2))


def test_a_sale_redraws_only_the_numbers_that_it_changes(view):
    position = buyers(humans("sell", sparks={"x0y0": {"car": 1}}), x0y0=3)
    position = owning(owning(position, "red", shop()), "blue", shop())
    position = position.with_company("red", windows={"Torino": Window(0, 0, 2, 1)})
    after = played(position, Sell(seat="red", dealership="Torino", niche="x0y0"))
    redrawn = set(view.pieces(after)) - set(view.pieces(position))
    assert sorted(s.draw.__name__ for s in redrawn) == ["_buyer_counts", "mainlines", "wealth"]


@pytest.mark.parametrize(
    ("phase", "year"), [("cards", "Year 2 of 7"), ("sell", "Year 2, the last")]
)
def test_a_clock_that_has_run_out_names_the_last_year(view, phase, year):
    (clock,) = drawn_by(view.pieces(table(phase, clock=0)), "_clock")
    assert clock.arguments == (0, year)
