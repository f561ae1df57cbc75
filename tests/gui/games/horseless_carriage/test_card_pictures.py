"""The pictures of cards among the answers to a question."""

from random import Random

from gui.games import view_of
from tests.playing import give_input, new_session


def test_each_card_that_the_player_may_have_drawn_has_its_picture(qapp):
    session, random = new_session("horseless-carriage", own_dice=True), Random(0)
    view, pictured = view_of(session.game), set()
    while session.position.year < 2:
        question, position = session.pending.question, session.position
        if question and all(view.choice_picture(position, c) for c in question.choices):
            pictured.add(position.phase)
        give_input(session, random)
    assert pictured == {"first-buyers", "reveal", "neutral"}
