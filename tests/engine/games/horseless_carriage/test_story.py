"""Sales by dealership, and demand missed."""

from engine.core.session import Session
from engine.core.story import transitions
from engine.games.horseless_carriage.moves import Build, Sell
from engine.games.horseless_carriage.rules.sell import best_first
from engine.games.horseless_carriage.sales_log import SalesLog
from tests.engine.games.horseless_carriage.tables import BOX, GAME, buyers, humans, owning, shop
from tests.engine.test_stories import chapter, check_agrees_with_score_sheet
from tests.playing import whole_game

CORNER, FAR, TOP = (BOX.market.grid[place].id for place in ((0, 0), (5, 5), (7, 7)))
FIRST = BOX.sheet.dealerships["red"][0]


def selling(position):
    """Make each seat's best sale until the market closes."""
    session = Session(GAME, position)
    while session.position.phase == "sell":
        session.replay(best_first(BOX, session.position)[0])
    return session


def demand(session, seat="red"):
    table = chapter(session, seat, "demand").table
    (row,) = table.rows
    return {name: n for name, n in zip(table.columns[1:], row[1:], strict=True) if n}


def test_buyers_are_missed_for_want_of_cars_of_specs_and_of_their_type():
    position = buyers(owning(humans("sell"), "red", shop(), stock=2), **{CORNER: 5, TOP: 1})
    session = selling(buyers(position, "truck", **{CORNER: 4}))
    missed = {"Out of cars": 3, "Specs too low": 1, "Type not sold": 4}
    assert demand(session) == {"Cars sold": 2, **missed}
    assert "in year 2: 3 buyers ($9) for want of cars." in chapter(session, "red", "demand").text
    assert chapter(session, "red", "dealerships").table.rows == ((FIRST, 6, 2, 6),)


def test_a_buyer_outside_the_window_is_missed_although_a_car_is_left():
    position = owning(humans("sell"), "red", shop(speed=9, range=9), stock=3)
    session = selling(buyers(position, **{CORNER: 2, FAR: 2}).but(prices=(3, 3, 3, 3)))
    assert demand(session) == {"Cars sold": 2, "Cars unsold": 1, "Outside window": 2}


def test_rivals_take_only_the_buyers_within_reach():
    position = owning(humans("sell", turn="green"), "green", shop(), stock=2)
    position = owning(owning(position, "red", shop()), "blue", shop("truck"))
    session = selling(buyers(position, **{CORNER: 2}))
    assert demand(session) == {"Cars unsold": 1, "Rivals took": 2}
    assert demand(session, "blue") == {"Cars unsold": 1}


def test_a_year_in_which_nobody_can_sell_is_told():
    position = owning(humans("build", done=("green", "blue")), "red", shop(), stock=2)
    session = Session(GAME, buyers(position, **{CORNER: 1}).but(minimums={"safety": 1}))
    session.replay(Build(seat="red", factory=position.factory("red")))
    assert demand(session) == {"Cars unsold": 2, "Specs too low": 1}
    text = chapter(session, "red", "dealerships").text
    assert f"{FIRST} could not sell in year 2, being below the minimum in safety." in text


def test_corrected_wealth_has_its_own_row():
    session = selling(buyers(owning(humans("sell"), "red", shop()), **{CORNER: 1}))
    session.correct(session.position.with_company("red", wealth=10))
    assert chapter(session, "red", "dealerships").table.rows[-1][::3] == ("Entered by hand", 7)
    check_agrees_with_score_sheet(session)


def test_every_car_and_every_buyer_of_a_game_is_counted_once():
    session, _ = whole_game("horseless-carriage", 1)
    steps = [each for each in transitions(session) if isinstance(each.move, Sell)]
    openings = {each.before.year: each.before for each in reversed(steps)}
    assert len(openings) > 3
    for seat in session.position.colours:
        log = SalesLog(session.game.box, session, seat)
        closings = {each.year: each for each in log.closings}
        assert [*closings] == [*range(1, session.position.year + 1)]
        for year, market in openings.items():
            sales = [each for each in log.sales if each.year == year]
            waiting = sum(sum(held.values()) for held in market.buyers.values())
            assert sum(each.cars for each in sales) + closings[year].missed.total() == waiting
            sold = sum(each.cars for each in sales if each.seat == seat)
            assert sold + closings[year].unsold == sum(market.companies[seat].stock)
