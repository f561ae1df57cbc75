"""Sales and Grow Demand: a position for each clause."""

from pathlib import Path

import pytest

from engine.core.chance import Chance
from engine.core.rule_sheet import Trace
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.deck import prepare_deck
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.terms import COLOURS, Window
from engine.storage.boards import game_on
from engine.storage.records import open_record, read_record, replay
from tests.engine.games.horseless_carriage.tables import (
    CARS_ONLY,
    GAME,
    Decision,
    buyers,
    game_with,
    owning,
    shop,
    steps,
    table,
)

GOOD = shop(speed=2, range=2)


def prepared_deck(outlook):
    return prepare_deck(Trace(outlook.settings, Chance("")), outlook)


def selling(*shops, stock=2, **niches):
    return owning(buyers(table("sell"), **niches), "green", *shops, stock=stock)


def sale(position, cube="green"):
    return Decision(position, cube).move


def test_every_sales_turn_draws_from_two_green_and_one_red():
    assert Decision(selling(GOOD, x0y0=1)).bowls == [{"green": 2, "red": 1}]


def test_green_makes_the_most_valuable_sale_counting_its_stock():
    assert sale(selling(GOOD, x0y0=5, x4y4=1, stock=1)).niche == "x4y4"
    assert sale(selling(GOOD, x0y0=5, x4y4=1, stock=3)).niche == "x0y0"


def test_green_counts_the_type_bonus():
    position = buyers(selling(GOOD, shop("sports"), x4y0=1), "sports", x0y0=1)
    assert sale(position).dealership == "Dunstable"


def test_the_window_takes_in_the_most_value_of_its_own_type():
    position = buyers(selling(GOOD, x2y2=2, x2y3=1, x1y2=1), "sports", x3y2=5)
    assert sale(position).window == Window(2, 2, 1, 2)


def test_then_the_window_lies_nearest_the_lower_left():
    assert sale(selling(shop(marketing=1, speed=2, range=2), x3y3=1)).window == Window(2, 2, 2, 2)


def test_the_window_nearest_the_lower_left_comes_before_the_nearest_niche():
    position = selling(shop(marketing=1, speed=2, range=2), GOOD, x1y2=1, x2y0=1)
    windows = {"Luton": Window(0, 1, 2, 2), "Dunstable": Window(2, 0, 2, 1)}
    assert sale(position.with_company("green", windows=windows)).niche == "x1y2"


def test_the_niche_nearest_the_lower_left_comes_before_the_weakest_dealership():
    position = selling(GOOD, shop(speed=1, range=1), x0y1=1, x2y0=1)
    windows = {"Luton": Window(0, 1, 1, 2), "Dunstable": Window(1, 0, 2, 1)}
    assert sale(position.with_company("green", windows=windows)).niche == "x0y1"


def test_the_weakest_dealership_sells_even_if_its_window_hangs_over_the_edge():
    assert sale(selling(GOOD, shop(marketing=2), x0y0=1)).dealership == "Dunstable"


def test_then_the_weakest_dealership_sells():
    assert sale(selling(GOOD, shop(speed=1), x0y0=1)).dealership == "Dunstable"


def test_a_window_hangs_over_the_edge_only_when_it_must():
    assert sale(selling(shop(marketing=1), x0y0=1)).window == Window(0, 0, 2, 2)
    assert sale(selling(shop(marketing=2), x0y0=1)).window == Window(-1, -1, 3, 3)


def test_a_new_window_is_placed_only_if_necessary():
    position = selling(GOOD, shop(), x0y0=1)
    move = sale(position.with_company("green", windows={"Luton": Window(0, 0, 2, 1)}))
    assert (move.dealership, move.window) == ("Luton", None)


def test_a_window_laid_by_the_player_binds_the_sale_to_that_dealership():
    placed = [parts.write(parts.SalePart("Dunstable", Window(0, 0, 2, 1)))]
    move = Decision(selling(GOOD, shop(), x0y0=1, x4y4=1), "green", placed=placed).move
    assert (move.dealership, move.niche) == ("Dunstable", "x0y0")


def test_red_makes_the_sale_that_lowers_a_humans_revenue_most():
    position = selling(GOOD, x0y0=3, x3y1=1, x4y4=2, stock=1)
    position = owning(position, "red", shop(speed=1), stock=3)
    # The human could earn $9 in the corner, but one car takes only $3 of it.
    assert sale(position, "red").niche == "x3y1"
    assert sale(position.with_company("green", stock=(2,)), "red").niche == "x0y0"


def test_red_does_no_harm_where_buyers_enough_are_left():
    position = owning(selling(GOOD, x1y0=1, x3y1=2, stock=1), "red", shop(speed=1))
    assert sale(position, "red").niche == "x1y0"


def test_red_sells_the_type_that_a_human_could_serve():
    position = buyers(selling(shop("truck", speed=1), shop(), x0y0=2), "truck", x0y0=1)
    assert sale(owning(position, "red", shop("truck")), "red").dealership == "Luton"
    assert sale(owning(position, "red", shop(), stock=2), "red").dealership == "Dunstable"


def test_a_niche_is_not_contested_if_the_human_serves_another_type_there():
    position = buyers(selling(GOOD, x0y0=1, x4y4=1), "truck", x0y0=1)
    assert sale(owning(position, "red", shop("truck")), "red").niche == "x4y4"


def test_a_sale_is_contested_even_if_it_leaves_the_human_buyers_enough():
    position = owning(selling(GOOD, x0y0=2, x4y4=1, stock=1), "red", shop())
    assert sale(position, "red").niche == "x0y0"


def test_red_counts_only_the_best_revenue_that_any_human_is_left_with():
    position = buyers(selling(GOOD, x0y0=1, x1y1=1), "truck", x0y0=1)
    assert sale(owning(position, "red", shop(), shop("truck")), "red").niche == "x1y1"


def test_the_record_in_which_only_a_truck_takes_from_the_human():
    record = read_record(Path(__file__).parent / "records" / "spite-sale.json")
    session = open_record(record)
    list(replay(record, session))
    move = Decision(session.position, "red", game=session.game).move
    assert (move.dealership, move.niche) == ("Mannheim", "x0y0")


def test_red_looks_at_every_human_and_at_no_automa():
    position = owning(selling(GOOD, x0y0=1, x4y4=2), "purple", shop())
    assert sale(position, "red").niche == "x4y4"
    seats = tuple(seat.but(automa=seat.colour == "green") for seat in position.seats)
    assert sale(position.but(seats=seats), "red").niche == "x0y0"


def test_red_prefers_a_niche_under_a_humans_placed_window():
    position = owning(selling(GOOD, x0y0=1, x1y1=1), "red", shop(), shop())
    assert sale(position, "red").niche == "x0y0"
    position = position.with_company("red", windows={"Torino": Window(0, 1, 2, 1)})
    assert sale(position, "red").niche == "x1y1"


def test_the_harm_counts_before_a_humans_placed_window():
    position = owning(selling(GOOD, x0y0=1, x3y1=1), "red", shop(), shop(speed=1))
    position = position.with_company("red", windows={"Torino": Window(0, 0, 2, 1)})
    assert sale(position, "red").niche == "x3y1"


def test_a_placed_window_counts_only_for_the_types_that_it_sells():
    position = buyers(selling(GOOD, x0y0=2, x1y1=2, stock=1), "truck", x1y1=1)
    position = owning(position, "red", shop("truck"), shop())
    position = position.with_company("red", windows={"Torino": Window(0, 1, 2, 1)})
    assert sale(position, "red").niche == "x0y0"


def test_red_with_nothing_contested_acts_as_green():
    decision = Decision(selling(GOOD, x0y0=1, x4y4=1), "red")
    assert (decision.move.niche, "sales.uncontested" in decision.clauses) == ("x4y4", True)


def demanding(**more):
    return steps(table("cards", **more), speed=(0, 1), range=(0, 1))


def test_the_quadrant_bowl_has_a_cube_per_active_track_two_per_step_ahead_and_three_neutral():
    position = steps(demanding(minimums={"speed": 1}), speed=(0, 3))
    assert Decision(position).bowls[0] == {"red": 5, "green": 3, "purple": 3}


def test_its_best_dealership_counts_if_that_is_further_ahead():
    assert Decision(owning(demanding(), "green", shop(), shop(range=3))).bowls[0]["green"] == 7


@pytest.mark.parametrize(
    ("minimum", "strictly", "red"), [(1, False, 0), (1, True, 1), (2, False, 0), (2, True, 0)]
)
def test_a_marker_below_the_indicator_loses_a_cube(minimum, strictly, red):
    game = game_with(strictly_below_minimum=strictly)
    assert Decision(demanding(minimums={"speed": minimum}), game=game).bowls[0].get("red", 0) == red


@pytest.mark.parametrize(
    ("draws", "quadrant"),
    [
        ([("purple", "purple")], 1),
        ([("purple", "red")], 2),
        ([("green", "purple")], 3),
        ([("green", "red")], 4),
        ([("red", "red"), "purple"], 2),
        ([("red", "red"), "green"], 4),
    ],
)
def test_example_each_colour_moves_the_deck_one_quadrant(draws, quadrant):
    assert Decision(demanding(), *draws).move.quadrant == quadrant


def revealing(*kinds, wealth=0, spent=(), human=("car", "truck", "sports"), **more):
    position = table("reveal", face_down={"green": FaceDown(quadrant=2)}, **more)
    position = owning(owning(position, "green", *map(shop, kinds)), "red", *map(shop, human))
    spent = tuple(f"green-{number:02}" for number in spent)
    return position.with_company("red", wealth=5).with_company("green", wealth=wealth, spent=spent)


def deck(position, game=GAME):
    return [int(card.id[-2:]) for card in prepared_deck(Outlook(game.box, position)).cards]


def test_behind_it_keeps_the_cards_up_to_this_year_but_the_blank_one():
    assert deck(revealing("car"), CARS_ONLY) == [1, 4, 5, 7]
    assert deck(revealing("car", year=1), CARS_ONLY) == [1, 4]


def test_in_the_lead_it_keeps_only_cards_with_a_clock_the_blank_one_too():
    assert deck(revealing("car", wealth=9)) == [4, 7, 10]


def test_a_tie_for_the_lead_goes_by_sales_order():
    assert deck(revealing("car", wealth=5)) == [4, 7, 10]
    assert deck(revealing("car", wealth=5, focus=("green", "red", "purple"))) == [1, 4, 5, 7]
    for wealth in (4, 5):
        assert ("deck.tied-lead" in Decision(revealing("car", wealth=wealth)).clauses) == (
            wealth == 5
        )


def test_it_removes_cards_that_show_any_type_it_does_not_make():
    assert deck(revealing("sports", year=3)) == [3, 9]


def test_with_none_left_it_uses_cards_that_show_one_of_its_types():
    assert deck(revealing("sports", year=3, spent=[3, 9])) == [13, 16]


def test_then_it_drops_the_wealth_filter_and_then_the_type_filter():
    assert deck(revealing("truck", year=1, wealth=9)) == [2]
    assert deck(revealing("truck", year=1, wealth=9, spent=[2])) == [1, 3, 4]
    assert "deck.cards.own-types" in Decision(revealing("truck", year=1, wealth=9)).clauses
    assert "deck.cards.own-types" not in Decision(revealing("truck", year=1)).clauses


def test_without_the_wealth_filter_it_falls_back_on_one_of_its_types_too():
    position = revealing("sports", year=3, wealth=9, spent=[3, 9, 10])
    sheet = GAME.board.sheet
    cards = [card | {"clocks": 0} if card["id"] == "green-13" else card for card in sheet["cards"]]
    cards = [card for card in cards if card["id"] != "green-16"]
    decision = Decision(position, game=game_on(GAME.board.but(sheet=sheet | {"cards": cards})))
    assert (decision.move.card, "deck.cards.some-type" in decision.clauses) == ("green-13", True)


def test_the_draw_says_which_cards_to_shuffle():
    def draw(position):
        return next(r.text for r in Decision(position).reasons if r.kind == "draw")

    assert "up to year 1 that show sparks and only types that it makes:" in draw(
        revealing("truck", year=1)
    )
    assert "shuffling all up to year 1:" in draw(revealing("truck", year=1, spent=[2]))


def test_nothing_is_drawn_if_one_quadrant_needs_every_neutral_card():
    decision = Decision(table("first-buyers", "table", seats=COLOURS), game=CARS_ONLY)
    assert (decision.move.cards, decision.clauses) == (
        (*CARS_ONLY.box.neutral_cards,),
        ["draws.whole-deck"],
    )


CAR, TRUCK = "green-01", "green-02"


def test_the_top_card_places_its_sparks_and_only_it_is_spent():
    after = Decision(revealing("car", "truck"), CAR).after
    assert (after.sparks, after.companies["green"].spent) == ({"x6y1": {"car": 1}}, ("green-01",))


def test_a_card_as_printed_needs_no_sparks_in_its_move():
    assert Decision(revealing("car", "truck"), CAR).move.sparks is None


def test_a_card_without_the_type_that_no_human_makes_is_replaced_once():
    position = revealing("car", "truck", human=["car"])
    assert Decision(position, TRUCK).move.card == "green-02"
    decision = Decision(position, CAR, "green-04")
    assert CAR not in decision.bowls[1]
    assert decision.after.companies["green"].spent == ("green-04",)


def test_with_no_second_card_the_first_is_played():
    decision = Decision(revealing("car", "truck", human=["car"], year=1, spent=[2, 4]))
    assert (decision.move.card, "reveal.only-card" in decision.clauses) == ("green-01", True)


def test_the_introductory_game_draws_no_second_card():
    assert len(Decision(revealing("car", human=[]), game=CARS_ONLY).bowls) == 1
