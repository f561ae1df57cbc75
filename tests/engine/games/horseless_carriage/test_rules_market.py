"""The referee from Sell to Grow Demand, with the base rules' worked examples."""

from itertools import product

import pytest

from engine.games.horseless_carriage.moves import (
    AddBuyers,
    PlaceCard,
    Reveal,
    Sell,
)
from engine.games.horseless_carriage.position import FaceDown, Mainline
from engine.games.horseless_carriage.rules import cards, expectations
from engine.games.horseless_carriage.rules.buyers import set_prices
from engine.games.horseless_carriage.rules.sell import best_first
from engine.games.horseless_carriage.terms import Window
from tests.engine.games.horseless_carriage.tables import (
    BOX,
    GAME,
    buyers,
    factory,
    humans,
    owning,
    played,
    refused,
    shop,
    steps,
)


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
    assert best_first(BOX, position)[0] == sale("x5y3", 4, 2, 2, 2)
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
        (sale("x0y0", 0, 0, 2, 2), "no car in stock"),
        (sale(None), "compulsory"),
        (sale(None, 4, 2, 2, 2), "compulsory"),
        (sale(None, 6, 0, 2, 2), "every niche under its window"),
        (sale("x0y0", -5, 0, 2, 2), "at least one niche"),
        (sale("x5y3", 3, 1, 2, 2), "under its window"),
        (sale("x4y3", 4, 2, 2, 2), "no car in stock"),
        (sale("x5y3", dealership="Luton"), "no dealership"),
        (sale("x5y3").but(seat="blue"), "Red’s turn"),
    ],
)
def test_illegal_sales(move, words):
    refused(example_market(), move, words)


def with_a_second_dealership():
    position = owning(buyers(humans("sell"), x0y0=1, x1y1=1), "red", shop(), shop("truck"))
    return owning(position, "blue", shop())


IDLE = sale(None, 0, 0, 2, 1, dealership="Grugliasco")


def test_a_human_may_spend_a_turn_on_a_window_that_sells_nothing():
    position = with_a_second_dealership()
    after = played(position, IDLE)
    assert (after.turn, after.buyers) == ("blue", position.buyers)
    assert after.companies["red"] == position.companies["red"].but(
        windows={"Grugliasco": IDLE.window}
    )
    assert GAME.read_move(GAME.record_move(IDLE)) == IDLE
    assert "sells nothing" in GAME.narrate(position, IDLE)
    assert [step.piece.kind for step in GAME.instructions(position, IDLE)] == [
        IDLE.window.piece("red").kind
    ]
    refused(after.but(turn="red"), IDLE, "stays where it is")


def test_an_automa_never_lays_a_window_that_sells_nothing():
    position = GAME.with_automas(with_a_second_dealership(), ["red"])
    refused(position, IDLE, "compulsory")
    assert all(move.niche for move in GAME.legal_moves(position))


def test_the_listed_windows_that_sell_nothing_are_those_that_the_referee_accepts():
    position = with_a_second_dealership()
    listed = [move for move in GAME.legal_moves(position) if move.niche is None]
    assert {move.dealership for move in listed} == {"Torino", "Grugliasco"}
    for name, window in product(("Torino", "Grugliasco"), BOX.market.covers):
        if (move := sale(None, *window, dealership=name)) in listed:
            assert played(position, move).turn == "blue"
        else:
            refused(position, move, "window")


def test_an_only_sale_is_not_forced_while_a_window_could_be_laid_instead():
    position = with_a_second_dealership()
    position = position.with_company("red", windows={"Torino": Window(0, 0, 2, 1)})
    assert GAME.forced_move(position) is None
    assert GAME.forced_move(played(position, IDLE).but(turn="red")) == sale("x0y0")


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
