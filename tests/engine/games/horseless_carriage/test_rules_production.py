"""The referee from setup to brochures, with the base rules' worked examples."""

import pytest

from engine.core.position import Seat
from engine.games.horseless_carriage.moves import (
    AddBuyers,
    Build,
    LayTracks,
    Pass,
    Research,
    SetOrder,
    TakeSlot,
)
from engine.games.horseless_carriage.position import Factory, Mainline
from engine.games.horseless_carriage.rules import brochures, build
from engine.games.horseless_carriage.terms import COLOURS, DIMENSIONS, Window
from tests.engine.games.horseless_carriage.tables import (
    BOX,
    CARS_ONLY,
    GAME,
    RGB,
    factory,
    humans,
    owning,
    played,
    refused,
    shop,
    steps,
    table,
)


def advance(*markers):
    return Research(seat="red", markers=markers)


def test_the_bands_hold_10_26_22_and_6_niches():
    niches = BOX.market.niches.values()
    assert [sum(n.band == band for n in niches) for band in range(4)] == [10, 26, 22, 6]
    assert all(n.band == (n.x + n.y) // 4 and n.id == f"x{n.x}y{n.y}" for n in niches)


def test_a_window_covers_the_niches_under_it_and_may_overhang():
    assert BOX.market.covers[Window(4, 2, 2, 2)] == ("x4y2", "x4y3", "x5y2", "x5y3")
    assert BOX.market.covers[Window(-2, 6, 3, 3)] == ("x0y6", "x0y7")


def test_the_introductory_game_keeps_eight_cards_each_and_six_neutral_ones():
    assert (len(BOX.cards), len(BOX.neutral_cards)) == (85, 7)
    assert (len(CARS_ONLY.box.cards), len(CARS_ONLY.box.neutral_cards)) == (40, 6)


@pytest.mark.parametrize(("number", "clock"), [(3, 24), (4, 32), (5, 40)])
def test_setup(number, clock):
    order, tracks = COLOURS[:number][::-1], DIMENSIONS[::-1]
    position = played(
        GAME.start([Seat(colour=colour) for colour in COLOURS[:number]], {}),
        LayTracks(seat="table", order=tracks),
        SetOrder(seat="table", order=order),
        AddBuyers(seat="table", cards=[f"neutral-{n + 1}" for n in range(number + 1)]),
    )
    assert (position.clock, position.phase, position.turn) == (clock, "research", order[0])
    assert [position.companies[seat].gantt for seat in order] == [*range(number, 0, -1)]
    assert [position.step("red", track) for track in tracks] == [1, 1, 0, 0, 0]
    assert (position.outgoing, position.prices) == (tracks[0], (6, 0, 0, 0))
    assert len(position.buyers) == number + 1


@pytest.mark.parametrize(
    ("phase", "move", "words"),
    [
        ("tracks", LayTracks(seat="table", order=["speed"] * 5), "exactly once"),
        ("order", SetOrder(seat="table", order=["red"]), "exactly one place"),
        ("neutral", AddBuyers(seat="table", cards=["neutral-1"]), "3 neutral cards"),
        ("neutral", AddBuyers(seat="table", cards=["neutral-1"] * 3), "one of each"),
        ("neutral", AddBuyers(seat="table", cards=[*"abc"]), "not in the neutral deck"),
        ("neutral", Pass(seat="table"), "not a move of this phase"),
        ("over", Pass(seat="red"), "is over"),
    ],
)
def test_impossible_draws_are_refused(phase, move, words):
    refused(humans(phase, turn="table"), move, words)


def test_research_takes_one_move_per_department_on_different_markers():
    position = played(owning(humans("research"), "red", research=2), advance(("blue", "safety")))
    assert (position.turn, position.step("blue", "safety")) == ("red", 1)
    refused(position, advance(("blue", "safety")), "same marker twice")
    refused(position, advance(("blue", "capacity")), "only their own")
    refused(position, advance(("red", "speed"), ("red", "range")), "1 research move left")
    refused(position, advance(), "must advance")
    position = played(position, advance(("red", "capacity")))
    position = played(position, Research(seat="green", markers=[("blue", "safety")]))
    assert (position.companies["red"].capacity, position.step("blue", "safety")) == (2, 2)


@pytest.mark.parametrize(
    ("track", "step", "clock"),
    [
        ("speed", 3, 23),
        ("speed", 4, 24),
        ("speed", 5, 23),
        ("capacity", 3, 24),
        ("capacity", 4, 23),
    ],
)
def test_arriving_on_a_clock_space_moves_the_clock(track, step, clock):
    position = humans("research").with_step("red", track, step)
    assert played(position, advance(("red", track))).clock == clock


def test_a_last_open_marker_is_forced_and_without_one_the_turn_is_lost():
    position = steps(humans("research"), **dict.fromkeys(DIMENSIONS, (6, 6, 6)))
    refused(position, advance(("red", "speed")), "end of its track")
    assert GAME.forced_move(position) == advance(("red", "capacity"))
    assert GAME.resume(position.with_step("red", "capacity", 5)).position.turn == "green"


def test_example_set_focus():
    position = humans("focus", turn="table")
    for seat, gantt in zip(RGB, (2, 5, 5), strict=True):
        position = position.with_company(seat, gantt=gantt)
    position = GAME.resume(position).position
    position = played(position, Pass(seat="green"), TakeSlot(seat="blue", slot=1))
    refused(position, TakeSlot(seat="red", slot=1), "not free")
    position = played(position, Pass(seat="red"))
    assert position.focus == ("blue", "red", "green")
    assert position.sales_order == ("green", "red", "blue")
    assert [position.companies[seat].gantt for seat in RGB] == [2, 5, 0]


def test_example_access():
    position = steps(humans("build"), speed=(1, 3, 5))
    found = [[build.access(position, seat, "speed", slot) for slot in (1, 2, 3)] for seat in RGB]
    assert found == [[5, 3, 1], [5, 3, 3], [5, 5, 5]]


OLD = Mainline(specs={"speed": 1})


@pytest.mark.parametrize(
    ("built", "words"),
    [
        (Factory(), "no mainline is removed"),
        (factory(OLD.but(type="truck")), "changes its type"),
        (factory(OLD, research=0), "no department is removed"),
        (factory(Mainline()), "keeps speed 1"),
        (factory(OLD, Mainline(specs={"speed": 3})), "access to step 2 of speed"),
        (factory(OLD, OLD, touching=[[0]]), "mainline 2 has none"),
        (factory(OLD, touching=[[0], []]), "Grugliasco has none"),
        (factory(OLD, OLD, touching=[[1], [0]]), "Torino keeps"),
        (factory(OLD, touching=[[0, 4]]), "mainline 5"),
        (factory(*[OLD] * 7), "5 standard car mainlines left"),
        (factory(OLD, research=14), "12 research departments left"),
    ],
)
def test_illegal_builds(built, words):
    position = steps(humans("build"), speed=(1, 2, 0)).with_company("red", factory=factory(OLD))
    refused(position, Build(seat="red", factory=built), words)


def test_built_parts_outlast_access_and_skipped_steps_can_follow():
    position = steps(humans("build", focus=RGB[::-1]), speed=(1, 4, 0))
    position = owning(position, "red", shop(speed=2))
    assert build.spec_range(position, "red", 0, "speed") == range(2, 4)
    assert build.spec_range(position, "red", 1, "speed") == range(2)
    unchanged = Build(seat="red", factory=position.factory("red"))
    assert played(position, unchanged).factory("red") == position.factory("red")


@pytest.mark.parametrize(("before", "after", "warnings"), [(2, 3, 1), (1, 2, 0), (3, 3, 0)])
def test_a_spec_that_rises_above_the_seats_access_gets_a_warning(before, after, warnings):
    position = steps(humans("build", focus=RGB[::-1]), speed=(2, 4, 0))
    position = owning(position, "red", shop(speed=before))
    move = Build(seat="red", factory=factory(Mainline(specs={"speed": after})))
    said = " ".join(event.text for event in GAME.play(position, move).events)
    assert said.count(f"speed {after} is above Red’s access to step 2") == warnings


def test_in_the_introductory_game_every_tile_makes_standard_cars():
    assert build.supply(CARS_ONLY.box, humans("build")).mainlines == {"car": 18}
    move = Build(seat="red", factory=factory(Mainline(type="truck")))
    refused(humans("build"), move, "without trucks", CARS_ONLY)


def test_automas_take_nothing_from_the_supply():
    position = owning(table("build"), "green", shop(), research=6)
    assert build.supply(BOX, position) == ({"car": 6, "truck": 6, "sports": 6}, 14, 17)


@pytest.mark.parametrize(("before", "after", "clock"), [(7, 10, 23), (10, 13, 24), (19, 20, 24)])
def test_planning_departments_give_gantt_charts(before, after, clock):
    position = owning(humans("build"), "red", planning=3).with_company("red", gantt=before)
    position = brochures.print_brochures(BOX, position).position
    assert (position.companies["red"].gantt, position.clock) == (after, clock)


def test_a_dealership_has_the_lowest_specs_of_its_mainlines_and_needs_every_minimum():
    built = factory(Mainline(specs={"speed": 2}), Mainline(specs={"speed": 1, "range": 3}))
    served = brochures.servable(BOX, humans("sell"), built, built.dealerships[0])
    assert served == {f"x{x}y{y}" for x in range(4) for y in range(2)}
    strict = humans("sell", minimums={"safety": 1})
    assert not brochures.servable(BOX, strict, built, built.dealerships[0])
