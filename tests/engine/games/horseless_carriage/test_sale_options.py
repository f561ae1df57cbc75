"""The moves of a Sell turn, and why a niche is not among them."""

import pytest

from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.rules.sale_options import SaleOptions, windows_of_size
from engine.games.horseless_carriage.terms import Window
from tests.engine.games.horseless_carriage.tables import BOX, GAME, buyers, humans, owning, shop

# Torino reaches the four columns on the left, and Grugliasco two. Both reach two rows.
POSITION = owning(humans("sell"), "red", shop(speed=1), shop(), stock=2)
POSITION = buyers(buyers(POSITION, x0y0=1, x3y0=2, x7y7=1), "truck", x1y1=1)
LOWER_LEFT = Window(0, 0, 2, 1)


def test_the_options_are_the_legal_moves_with_the_likeliest_first():
    options = SaleOptions(BOX, POSITION)
    assert {*options.sales, *options.idle_windows} == {*GAME.legal_moves(POSITION)}
    assert (options.sales[0].dealership, options.sales[0].niche) == ("Torino", "x3y0")
    overhangs = [BOX.market.overhang(move.window) for move in options.idle_windows]
    assert overhangs == sorted(overhangs)
    assert overhangs[0] < overhangs[-1]


def test_the_sales_in_a_niche_may_be_those_of_one_dealership():
    options = SaleOptions(BOX, POSITION)
    assert {move.dealership for move in options.sales_in("x0y0")} == {"Torino", "Grugliasco"}
    assert {move.dealership for move in options.sales_in("x0y0", "Torino")} == {"Torino"}


@pytest.mark.parametrize(
    ("niche", "dealership", "words"),
    [
        ("x1y0", "", "no buyer"),
        ("x7y7", "", "Red does not meet the demands"),
        ("x3y0", "Grugliasco", "Grugliasco does not meet the demands"),
        ("x1y1", "", "Red has no car in stock"),
    ],
)
def test_a_niche_without_a_sale_is_refused_with_its_rule(niche, dealership, words):
    with pytest.raises(IllegalMoveError, match=words):
        SaleOptions(BOX, POSITION).sales_in(niche, dealership)


def test_a_window_of_this_turn_or_an_earlier_one_confines_the_sale():
    earlier = SaleOptions(BOX, POSITION.with_company("red", windows={"Torino": LOWER_LEFT}))
    just_laid = SaleOptions(BOX, POSITION, ("Torino", LOWER_LEFT))
    assert [move.niche for move in just_laid.still_open(just_laid.sales)] == ["x0y0"]
    for options in (earlier, just_laid):
        assert not options.must_sell_nothing
        with pytest.raises(IllegalMoveError, match="under its window"):
            options.sales_in("x3y0")


def test_a_window_over_no_buyer_of_its_type_sells_nothing():
    options = SaleOptions(BOX, POSITION, ("Torino", over_a_truck := Window(0, 1, 2, 1)))
    assert options.must_sell_nothing
    assert options.sells_nothing("Torino", over_a_truck)
    assert not options.sells_nothing("Torino", LOWER_LEFT)


def test_turning_a_window_keeps_the_sale():
    options = SaleOptions(BOX, POSITION)
    for move in (options.sales[0], options.idle_windows[0]):
        turned = options.turned(move)
        assert turned.but(window=move.window) == move
        assert turned.window.width == move.window.height


def test_a_square_window_or_one_on_the_market_is_not_turned():
    square = owning(POSITION, "red", shop(marketing=1))
    placed = owning(POSITION, "red", shop()).with_company("red", windows={"Torino": LOWER_LEFT})
    for options in (SaleOptions(BOX, square), SaleOptions(BOX, placed)):
        assert options.turned(options.sales[0]) is None


@pytest.mark.parametrize(
    ("marketing", "shapes"), [(0, {(2, 1), (1, 2)}), (1, {(2, 2)}), (2, {(3, 3)}), (4, {(3, 3)})]
)
def test_marketing_sets_the_size_of_a_window(marketing, shapes):
    assert {window[2:] for window in windows_of_size(BOX, marketing)} == shapes
