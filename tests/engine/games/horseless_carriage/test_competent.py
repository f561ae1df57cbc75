"""The competent stand-in plays Red."""

from random import Random

from engine.games.horseless_carriage.competent.building import (
    PARTS_A_YEAR,
    TILES_A_YEAR,
    parts,
    tiles,
)
from engine.games.horseless_carriage.moves import TakeSlot
from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.terms import DIMENSIONS, Marker
from tests.engine.games.horseless_carriage.tables import (
    BOX,
    GAME,
    buyers,
    humans,
    owning,
    played,
    shop,
    steps,
)


def wanting(position, kind="car", *, at):
    return buyers(position, kind, **{BOX.market.grid[xy].id: n for xy, n in at.items()})


def chosen(position):
    move = GAME.competent_stand_in(position, Random(0))
    played(position, move)
    return move


def test_it_researches_the_step_that_reaches_the_buyers():
    position = owning(humans("research", year=7), "red", shop(), stock=2)
    assert chosen(wanting(position, at={(0, 2): 2})).markers == (Marker("red", "range"),)
    assert chosen(wanting(position, at={(2, 0): 2})).markers == (Marker("red", "speed"),)


def test_it_researches_capacity_when_buyers_outnumber_its_cars():
    position = wanting(owning(humans("research", year=7), "red", shop()), at={(0, 0): 6})
    assert chosen(position).markers == (Marker("red", "capacity"),)


def test_it_takes_the_first_slot_for_a_rivals_research():
    position = humans("focus", year=7, focus=("green", "blue", "red"))
    position = owning(steps(position, speed=(0, 3, 0)), "red", shop(), stock=3)
    assert chosen(wanting(position, at={(6, 0): 3})) == TakeSlot(seat="red", slot=1)


def test_it_builds_the_type_and_the_specs_that_the_buyers_want():
    position = steps(humans("build", year=7), speed=(3,), range=(3,))
    (mainline,) = chosen(wanting(position, "truck", at={(4, 2): 2})).factory.mainlines
    assert (mainline.type, mainline.specs) == ("truck", {"speed": 2, "range": 1})


def test_it_keeps_to_its_budget_however_much_would_pay():
    position = steps(humans("build"), **dict.fromkeys(DIMENSIONS, (6,)))
    position = owning(position, "red", shop(), shop("truck"), stock=3)
    for kind in BOX.types:
        position = wanting(position, kind, at={(5, 5): 4, (4, 4): 4, (2, 2): 1})
    old, new = position.factory("red"), chosen(position).factory
    assert parts(new) - parts(old) == PARTS_A_YEAR
    assert tiles(new) - tiles(old) <= TILES_A_YEAR


def test_it_lays_its_window_on_two_sales_rather_than_on_one_dearer():
    position = owning(humans("sell"), "red", shop(speed=3), stock=2)
    move = chosen(wanting(position, at={(0, 0): 1, (1, 0): 1, (6, 0): 1}))
    assert {*BOX.market.covers[move.window]} == {BOX.market.grid[x, 0].id for x in (0, 1)}


def test_it_grows_demand_that_it_can_serve_whatever_lies_face_down():
    position = owning(humans("cards"), "red", *[shop("truck")] * 3, stock=2)
    position = steps(position, speed=(1,), range=(1,))
    (move,) = {
        chosen(position.but(face_down={"green": FaceDown(quadrant=1, card=card)}))
        for card in (None, "green-02", "green-08")
    }
    assert (BOX.cards[move.card].types, move.quadrant) == ({"truck"}, 1)
