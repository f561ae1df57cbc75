"""Income by company, and what each merger earned."""

from collections import Counter

import pytest

from engine.core.session import Session
from engine.games.indonesia.books import Books
from engine.games.indonesia.company_books import CompanyBooks
from tests.engine.games.indonesia.strait import (
    ALLY,
    HUMAN,
    ME,
    SEATS,
    company,
    position_in,
    strait,
    with_humans,
)
from tests.engine.games.indonesia.test_books import replayed
from tests.engine.test_stories import chapter, check_agrees_with_score_sheet, told_score


@pytest.mark.parametrize("name", [f"{number:02}" for number in range(1, 9)])
def test_companies_and_mergers_agree_with_the_books_of_a_recorded_game(name):
    session, income, merging = replayed(name), Counter(), Counter()
    for posting in Books(session.game, session).postings():
        payer, payee, amount, cause, is_income = posting.payment
        for account, gain in ((payer, -amount), (payee, amount)):
            if account and (is_income or " buys " in cause):
                income[account.seat] += gain
            elif account and cause.startswith("Merger"):
                merging[account.seat] += gain
    books, seats = CompanyBooks(session.game, session), session.position.colours
    assert income == Counter({s: sum(each.income for each in books.of(s)) for s in seats})
    assert merging == Counter({s: sum(deal.cash(s) for deal in books.deals) for s in seats})
    best = session.game.standings(session.position)[0]
    assert told_score(session, best.seat) == best.total
    assert best.total == 100 + income[best.seat] + merging[best.seat]
    for deal in books.deals:
        assert abs(sum(map(deal.earned, seats))) <= 1  # Each seat's figure is rounded.


def table(phase, *companies, **more):
    rich = {seat: {"cash": 500, "mergers": 3} for seat in SEATS}
    position = position_in(phase, *companies, turn=HUMAN, cities="d0:3", **rich, **more)
    return Session(strait(), with_humans(position, *SEATS))


def play(session, **move):
    session.replay(session.game.read_move({"seat": session.position.turn, **move}))


def go_to(session, phase, seat):
    companies = session.position.companies.items()
    fresh = {key: each.but(is_merged=False, has_operated=False) for key, each in companies}
    session.correct(session.position.starting(phase).but(turn=seat, companies=fresh))


def merge(session, seat, first, second, bid):
    go_to(session, "mergers", seat)
    play(session, do="merge", companies=[first, second], bid=bid)
    while session.position.auction:
        play(session, do="pass")


def sell_one(session, *expand):
    """Blue's rice sells one good for 20, and pays one fee of 5."""
    go_to(session, "operations", HUMAN)
    good = {"from": "a0", "line": "shipping0", "via": ["s0"], "to": "d0"}
    play(session, do="operate", company="rice0", ship=[good], expand=expand)


def rice_table(ships=ALLY):
    return table(
        "mergers",
        company("rice0", HUMAN, "a0"),
        company("rice2", ALLY, "a2 b2 c2"),
        company("rice4", ME, "a4"),
        company("shipping0", ships, "s0"),
    )


def test_own_ships_are_paid_and_bought_land_is_a_cost():
    session = rice_table(ships=HUMAN)
    merge(session, HUMAN, "rice0", "rice2", 80)
    sell_one(session, "b0")
    assert chapter(session, HUMAN, "companies").table.all_rows == (
        ("Coast 0 + Coast 2 rice", "1", 20, -5, -20, -5),
        ("Coast 0 shipping", "1", 0, 5, 0, 5),
        ("Total", None, 20, 0, -20, 0),
    )


def test_a_merger_earns_the_bought_part_of_the_income_less_its_price():
    session = rice_table()
    merge(session, HUMAN, "rice0", "rice2", 100)
    sell_one(session)
    # Three areas of four cost 75, and have brought in three quarters of 15.
    name = "Coast 0 + Coast 2 rice"
    mergers = chapter(session, HUMAN, "mergers")
    assert mergers.table.rows == ((1, name, "Blue", "Green", 75, 11, -64, -64),)
    assert "it paid 75 for Coast 2 rice, and got 11 back, a loss of 64 so far." in mergers.text
    assert "For Green that is a gain of 64 so far." in chapter(session, ALLY, "mergers").text
    assert chapter(session, ME, "mergers").table.rows[0][-1] is None


def test_a_company_that_is_sold_again_brings_in_its_price():
    session = rice_table()
    merge(session, HUMAN, "rice0", "rice2", 100)
    merge(session, ME, "rice0", "rice4", 200)
    # Blue is paid 160 for four areas of five, and had bought three of those four.
    first, second = chapter(session, HUMAN, "mergers").table.rows
    assert first[4:] == (75, 120, 45, 45)
    assert second[2:] == ("Purple", "Blue", 160, 0, -160, 160)


def test_a_company_that_is_kept_is_followed_through_the_next_merger():
    session = rice_table()
    merge(session, HUMAN, "rice0", "rice2", 100)
    merge(session, HUMAN, "rice0", "rice4", 200)
    sell_one(session)
    # Of the income of 15, three areas of five are the first merger's and one is the second's.
    assert [row[4:6] for row in chapter(session, HUMAN, "mergers").table.rows] == [(75, 9), (40, 3)]


def test_a_merger_of_a_seats_own_companies_has_no_figures():
    session = table("mergers", company("rice0", HUMAN, "a0"), company("rice2", HUMAN, "a2"))
    merge(session, HUMAN, "rice0", "rice2", 40)
    assert chapter(session, HUMAN, "mergers").table.rows[0][3:] == ("Itself", *[None] * 4)


def test_corrected_cash_has_its_own_row():
    session = rice_table()
    session.correct(session.position.with_cash(ALLY, -7))
    assert chapter(session, ALLY, "money").table.rows[-1] == ("Corrections", 0, 0, 0, -7)
    check_agrees_with_score_sheet(session)
