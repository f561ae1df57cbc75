"""The referee, with the worked examples of the base rules."""

import pytest

from engine.core.position import Seat
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.moves import (
    AddBuyers,
    Build,
    LayTracks,
    Pass,
    PlaceCard,
    Research,
    Reveal,
    Sell,
    SetOrder,
    TakeSlot,
)
from engine.games.horseless_carriage.position import Dealership, FaceDown, Factory, Mainline
from engine.games.horseless_carriage.rules import brochures, build, cards, expectations
from engine.games.horseless_carriage.rules.buyers import set_prices
from engine.games.horseless_carriage.terms import COLOURS, DIMENSIONS, Window
from tests.engine.games.horseless_carriage.tables import (
    CARS_ONLY,
    GAME,
    buyers,
    owning,
    shop,
    steps,
    table,
)

BOX = GAME.box
RGB = ("red", "green", "blue")


def humans(phase, **more):
    return table(phase, **{"turn": "red", "automas": (), "seats": RGB, **more})


def played(position, *moves, game=GAME):
    for move in moves:
        position = game.play(position, move).position
    return position


def refused(position, move, words, game=GAME):
    with pytest.raises(IllegalMoveError, match=words):
        game.play(position, move)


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


def factory(*mainlines, touching=None, **more):
    touching = touching or [range(len(mainlines))]
    names = BOX.sheet.dealerships["red"]
    dealerships = [
        Dealership(name=n, mainlines=[*t]) for n, t in zip(names, touching, strict=False)
    ]
    return Factory(mainlines=mainlines, dealerships=dealerships, **more)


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
    assert played(position, GAME.proposal(position)).factory("red") == position.factory("red")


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


def example_market():
    specs = {"speed": 3, "range": 1}
    built = factory(Mainline(specs=specs), Mainline(type="truck", specs=specs))
    built = built.with_dealership(built.dealerships[0].but(marketing=1))
    position = humans("sell", minimums={"speed": 1})
    position = position.with_company("red", factory=built, capacity=2, stock=(2, 2))
    position = buyers(buyers(position, x5y3=3, x4y2=2), "truck", x5y3=1, x4y2=2)
    return buyers(position, "sports", x5y3=1)


def sale(niche, *window, dealership="Torino"):
    return Sell(seat="red", dealership=dealership, niche=niche, window=window or None)


def test_example_a_sale():
    position = example_market()
    refused(position, sale("x5y3", 5, 2, 2, 2), "every niche under its window")
    assert GAME.proposal(position) == sale("x5y3", 4, 2, 2, 2)
    position = played(position, sale("x5y3", 4, 2, 2, 2))
    assert position.companies["red"].wealth == 19
    assert position.buyers["x5y3"] == {"car": 1, "sports": 1}
    assert GAME.forced_move(position) == sale("x4y2")
    refused(position, sale("x4y2", 4, 1, 2, 2), "stays where it is")
    position = played(position, sale("x4y2"))
    assert (position.companies["red"].wealth, position.companies["red"].windows) == (24, {})
    assert (position.phase, position.buyers["x4y2"]) == ("cards", {"car": 2, "truck": 1})


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (sale("x5y3"), "must place its window"),
        (sale("x5y3", 4, 3, 2, 1), "window is 2×2"),
        (sale("x0y0", 0, 0, 2, 2), "compulsory"),
        (sale("x0y0", -5, 0, 2, 2), "at least one niche"),
        (sale("x5y3", 3, 1, 2, 2), "under its window"),
        (sale("x4y3", 4, 2, 2, 2), "no car in stock"),
        (sale("x5y3", dealership="Luton"), "no dealership"),
        (sale("x5y3").but(seat="blue"), "Red’s turn"),
    ],
)
def test_illegal_sales(move, words):
    refused(example_market(), move, words)


def test_a_shared_mainline_supplies_last_and_its_cars_are_sold_once():
    built = factory(Mainline(), Mainline(), touching=[[0, 1], [0]])
    position = buyers(humans("sell"), x0y0=1, x1y0=5).with_company(
        "red", factory=built, stock=(1, 1)
    )
    position = played(position, sale("x0y0", 0, 0, 2, 1))
    assert position.companies["red"].stock == (1, 0)
    position = played(position, sale("x1y0", 0, 0, 2, 1, dealership="Grugliasco"))
    assert (position.phase, position.buyers) == ("cards", {"x1y0": {"car": 4}})


def test_selling_goes_round_in_sales_order_and_skips_who_cannot():
    position = buyers(humans("sell", turn="blue"), x0y0=1, x1y0=1, x0y1=1)
    position = owning(owning(position, "red", shop(), stock=2), "blue", shop(marketing=1), stock=2)
    first = Sell(seat="blue", dealership="Detroit", niche="x0y0", window=(0, 0, 2, 2))
    assert played(position, first).turn == "red"
    assert played(position, first, sale("x1y0", 0, 0, 2, 1)).turn == "blue"


@pytest.mark.parametrize(
    ("year", "clock", "phase"), [(7, 9, "over"), (3, 0, "over"), (6, 1, "cards")]
)
def test_the_game_ends_after_selling(year, clock, phase):
    assert GAME.resume(humans("sell", year=year, clock=clock)).position.phase == phase


def test_the_richest_wins_and_a_tie_goes_by_sales_order():
    position = humans("over").with_company("red", wealth=9).with_company("green", wealth=9)
    found = [(standing.seat, standing.is_winner) for standing in GAME.standings(position)]
    assert found == [("green", True), ("red", False), ("blue", False)]


def test_example_advance_expectations():
    tracks = ("speed", "range", "safety", "design", "reliability")
    position = humans("sell", tracks=tracks, minimums={"reliability": 1})
    position = steps(position, safety=(1, 1, 1), design=(2, 2, 0), reliability=(4, 2, 0))
    assert [expectations.innovation(position, d)[0] for d in position.inactive] == [3, 4, 4]
    position = expectations.advance_expectations(position).position
    assert position.tracks == ("reliability", "range", "safety", "design", "speed")
    assert (position.minimums, position.outgoing) == ({"reliability": 1, "speed": 1}, "range")


def test_a_full_tie_in_innovation_goes_to_the_top_of_the_stack():
    assert expectations.incoming(steps(humans("sell"), design=(1,), safety=(0, 1))) == "design"


def test_example_a_card():
    position = humans("reveal", turn="blue", year=4, face_down={"blue": FaceDown(quadrant=2)})
    position = buyers(position, x7y3=2, x1y1=2).but(sparks={"x7y3": {"car": 1}, "x1y1": {"car": 1}})
    position = played(position, Reveal(seat="blue", card="blue-17"))
    assert (position.clock, position.sparks["x7y3"]) == (23, {"car": 3})
    found = {niche: held["car"] for niche, held in position.buyers.items()}
    assert found == {"x6y2": 1, "x6y3": 1, "x7y3": 5, "x1y1": 2}


def test_example_prices():
    position = buyers(humans("neutral"), x0y0=1, x5y0=1).but(sparks={"x4y4": {"car": 1}})
    position = set_prices(BOX, buyers(position, "sports", x6y6=1)).position
    assert position.prices == (3, 4, 0, 6)
    position = owning(position.but(phase="sell"), "red", shop("sports", speed=3, range=3))
    assert played(position, sale("x6y6", 6, 6, 2, 1)).companies["red"].wealth == 8


def test_a_card_must_be_the_seats_own_unplayed_and_of_this_year_or_earlier():
    position = humans("cards", year=1).with_company("red", spent=("red-01",))
    assert [c.id for c in cards.playable_cards(BOX, position, "red")] == [
        "red-02",
        "red-03",
        "red-04",
    ]
    for card, words in {"red-01": "gone", "red-05": "year 2", "blue-01": "Red’s deck"}.items():
        refused(position, PlaceCard(seat="red", quadrant=1, card=card), words)


def test_named_cards_reveal_themselves_by_quadrant_and_a_secret_one_is_asked_for():
    position = played(
        humans("cards"),
        PlaceCard(seat="red", quadrant=4, card="red-01"),
        PlaceCard(seat="green", quadrant=3),
        PlaceCard(seat="blue", quadrant=1, card="blue-01"),
    )
    assert (position.phase, position.turn, [*position.sparks]) == ("reveal", "green", ["x2y0"])
    position = played(position, Reveal(seat="green", card="green-10"))
    assert (position.phase, position.clock, [*position.sparks]) == ("neutral", 20, ["x2y0", "x4y6"])


def test_neutral_buyers_go_to_quadrants_two_three_and_one_and_ignore_the_limit():
    position = buyers(humans("neutral", turn="table", clock=0), x0y2=4)
    position = played(
        position, AddBuyers(seat="table", cards=["neutral-7", "neutral-4", "neutral-3"])
    )
    assert position.buyers == {"x4y0": {"truck": 1}, "x1y4": {"car": 1}, "x0y2": {"car": 5}}
    assert (position.year, position.phase, position.prices) == (3, "research", (4, 6, 0, 0))
