"""One card a turn, which names only what touches the shared table."""

from collections import Counter
from random import Random

import pytest

from engine.games.wireless.moves import Install
from engine.lab.selfplay import any_answer
from tests.engine.games.wireless.tables import turn
from tests.engine.games.wireless.test_ways import TILES
from tests.playing import new_session


def installing(**facts):
    table = turn("installation", TILES | facts, way="box", face_down=(5, 6))
    table.session.answer((str(table.run().offered[0]),))
    table.session.advance()
    return table


@pytest.mark.parametrize("seed", range(4))
def test_each_turn_is_one_card_with_its_questions_before_it(seed):
    session, random, cards = new_session("wireless", seed), Random(seed), Counter()
    while not session.is_over:
        if question := session.pending.question:
            session.answer(any_answer(question, random))
        elif session.pending.plans:
            session.confirm()
            cards[session.game.round(session.position)] += 1
        else:
            session.play(session.game.stand_in(session.position, random))
        session.advance()
    del cards[0]
    # The second starting station may end the setup on a card of its own.
    assert cards.pop(1) <= 2
    assert set(cards.values()) == {1}


def test_an_early_answer_does_not_outlast_an_overruled_location():
    table = installing()
    assert (table.position.stations, table.question.marks) == ((), ("location:5",))
    table.session.answer(("yes",))
    table.session.advance()
    table.session.play(Install(seat="blue", location=6))
    table.session.advance()
    assert table.question.marks == ("location:6",)


def test_a_card_leaves_out_what_stays_in_the_app_but_no_bonus(player):
    table = installing(**{"location.5.bonus": "flag"})
    player.sit_down(table.session)
    player.push("No, it is empty")
    lines = player.screen.interaction.mode.lines()
    assert [line.text for line in lines] == [
        "Put tile 5 there, with a Modulated station",
        "It gains a Flag for Location 5 (on screen only)",
    ]
    player.press("Space")
    position = table.position
    assert (position.ready, position.flags, position.turn) == (5, 1, "red")


def test_a_cards_last_piece_ends_it(player):
    table = installing()
    player.sit_down(table.session)
    player.push("No, it is empty")
    player.drag(None, "location:5")
    assert (table.position.ready, table.position.turn) == (5, "red")


@pytest.mark.parametrize("keys", [["P"], ["Space", "P"], ["Space", "Space"]])
def test_the_players_turn_has_a_key_that_works_under_the_card_too(player, keys):
    table = installing()
    player.sit_down(table.session)
    player.push("No, it is empty")
    player.press(*keys)
    assert (table.position.stations, table.position.round) == ((5,), 2)
