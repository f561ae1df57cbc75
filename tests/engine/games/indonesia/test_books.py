"""The books of every payment."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from engine.core.session import Session
from engine.games.indonesia import parts
from engine.games.indonesia.books import Books
from engine.games.indonesia.payments import PURSES, Account
from engine.storage.records import open_record, read_record
from tests.engine.games.indonesia.strait import ALLY, HUMAN, company, position_in, strait
from tests.engine.games.indonesia.test_records import RECORDS
from tests.playing import give_input, new_session, play_until, whole_game


@cache
def replayed(name):
    record = read_record(RECORDS / f"{name}.json")
    session = open_record(record)
    for move in record.moves:
        session.replay(session.game.read_move(move))
    return session


def money(position):
    players = position.players.items()
    return Counter({Account(s, purse): getattr(p, purse) for s, p in players for purse in PURSES})


def added_up(postings):
    held = Counter()
    for posting in postings:
        held[posting.payment.payer] -= posting.payment.amount
        held[posting.payment.payee] += posting.payment.amount
        held.pop(None, None)
        assert held == posting.balances
    return held


def check_explained(session):
    books, moves = Books(session.game, session), {step.text for step in session.steps}
    assert added_up(books.postings()) == money(session.position)
    assert not [each for each in books.postings() if each.payment.cause in moves]
    for cursor in range(0, session.cursor, 97):
        assert added_up(books.postings(cursor)) == money(session.position_at(cursor))


@pytest.mark.parametrize("name", [f"{number:02}" for number in range(1, 9)])
def test_the_rules_name_every_payment_of_a_recorded_game(name):
    check_explained(replayed(name))


def test_the_rules_name_every_payment_of_a_game_with_automas():
    session, _ = whole_game("indonesia", 1)
    check_explained(session)
    postings = Books(session.game, session).postings()
    rounds = Counter(each.round for each in postings if each.payment.cause == "Subsidy")
    assert rounds == dict.fromkeys(range(1, session.position.round + 1), 3)


def test_the_books_follow_undo_and_other_moves():
    session = play_until(new_session("indonesia"), lambda s: s.position.round == 3)
    books, random = Books(session.game, session), Random(5)
    for undone in (0, 9, 3):
        for _ in range(undone):
            session.undo()
        for _ in range(4):
            assert books.postings() == Books(session.game, session).postings()
            assert added_up(books.postings()) == money(session.position_so_far)
            give_input(session, random)


def told(session):
    postings = Books(session.game, session).postings()
    return [each.payment[:4] for each in postings if each.payment.cause != "Starting money"]


def test_a_correction_is_entered_as_one():
    session = Session(strait(), position_in("bids", turn=HUMAN))
    session.correct(session.position.with_cash(ALLY, -7))
    assert told(session) == [(Account(ALLY), None, 7, "Correction of the table")]


def test_a_sale_is_entered_before_its_expansion_is_over():
    pieces = company("rice0", HUMAN, "a0"), company("shipping0", ALLY, "s0")
    session = Session(strait(), position_in("operations", *pieces, turn=HUMAN, cities="d0"))
    good = {"from": "a0", "line": "shipping0", "via": ["s0"], "to": "d0"}
    session.enter([{**parts.stop("rice0"), "ship": [good]}])
    assert told(session) == [
        (None, Account(HUMAN), 20, "Coast 0 rice sells 1 good at 20"),
        (Account(HUMAN), Account(ALLY), 5, "1 shipping fee for Coast 0 rice"),
    ]


def test_what_older_rules_paid_differently_is_entered_under_its_move():
    session = Session(strait(), position_in("bids", turn=HUMAN))
    session.play(session.game.read_move({"seat": HUMAN, "do": "bid", "amount": 5}))
    session.steps[0] = session.steps[0].but(move={"seat": HUMAN, "do": "no longer known"})
    assert told(session) == [
        (Account(HUMAN), None, 5, "Blue bids 5 for turn order"),
        (None, Account(HUMAN, "bank"), 5, "Blue bids 5 for turn order"),
    ]
