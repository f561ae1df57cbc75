"""The ways to play: from a taught box, with the real automa board, and as a guide."""

from collections import Counter
from random import Random

import pytest

from engine.core.card import Card
from engine.core.position import Seat
from engine.core.session import Session
from engine.errors import IllegalMoveError
from engine.games.harbor import facts, moves, teaching
from engine.games.harbor.automa.answers import ship_id
from engine.games.harbor.components import Icon
from engine.lab.inputs import InputCount
from engine.lab.selfplay import play_out
from tests.engine.games.harbor.tables import (
    AUTOMA,
    SOLO,
    YOU,
    Decision,
    docked,
    harbor,
    own_box,
    ship,
    table,
)
from tests.playing import game_of, give_input, play_until


def begun(game):
    session = Session.new(game, SOLO, seed=1)
    session.advance()
    return session


def questions_of_a_game(session):
    random, asked = Random(1), []
    while not session.is_over:
        asked += filter(None, [session.pending.question])
        give_input(session, random, Session.confirm)
    return asked


@pytest.mark.parametrize("game", [game_of("harbor"), own_box()], ids=["practice", "real displays"])
def test_a_game_with_a_known_box_takes_at_most_25_confirmations_and_answers(game):
    for seed in range(10):
        inputs = InputCount(game)
        assert not play_out(game, SOLO, seed, observe=inputs.see).failure
        assert inputs.counts["confirmations"] + inputs.counts["answers"] <= 25


def test_with_its_board_in_the_box_the_player_hears_only_of_the_shared_table():
    game, turns = own_box(), []
    play_out(game, SOLO, 2, observe=turns.append)
    deeds = Counter(turn.move.do for turn in turns)
    assert all(deeds[deed] for deed in ("advance", "colonist", "prestige", "pile", "take", "sail"))
    for turn in turns:
        (told,) = game.instructions(turn.before, turn.move)
        if turn.move.do in ("setup", "advance", "colonist", "prestige", "dispatch"):
            assert game.stays_in_app(turn.before, turn.move)
            assert (told.text[:11], told.target, told.piece) == ("In the app:", "", None)
        stops = {stop.title for stop in game.inventory(turn.after).in_use(own_dice=False).stops}
        assert stops <= {"Dice", "Its pile"}


def test_keeping_the_real_board_changes_the_words_and_no_move():
    boxed, real = (own_box(app_keeps_board=kept) for kept in (True, False))
    turns = []
    playout = play_out(real, SOLO, 2, observe=turns.append)
    assert playout.record.moves == play_out(boxed, SOLO, 2).record.moves
    for turn in turns:
        if turn.move.do in ("colonist", "prestige", "take", "pile"):
            assert real.inventory(turn.before).contents() != real.inventory(turn.after).contents()


def test_a_taught_box_is_asked_for_no_printed_fact():
    assert {question.kind for question in questions_of_a_game(begun(own_box()))} == {"table"}


def test_what_a_taught_sheet_lacks_of_the_rulebook_is_asked_at_the_setup_in_one_form():
    session = begun(own_box(("governor", "segment.2", "last-segment")))
    assert len(session.pending.question.parts) == 5
    play_until(session, lambda s: s.position.phase != "setup")
    assert "fact" not in {question.kind for question in questions_of_a_game(session)}


@pytest.mark.parametrize("missing", ["", "deck.28", "tile.2.slot.1", "track.3.space.2", "link.2.2"])
def test_an_empty_or_half_taught_sheet_guides_and_asks_only_which_card_is_turned(missing):
    session = begun(own_box((missing, "turned-card")))
    assert [question.key for question in questions_of_a_game(session)] == ["turned-card"]
    assert session.position.is_guided
    assert (session.position.markers, session.position.pool) == ((0, 0, 0, 0), ())


def test_the_guide_fills_in_what_the_sheet_knows():
    session = begun(own_box(("deck",)))
    play_until(session, lambda s: s.position.phase == "sailing")
    assert "it trades there" in Card(session).steps[0].instruction.detail
    play_until(session, lambda s: s.position.phase == "scoring")
    assert Card(session).steps[-1].instruction.text == "1 for every 2 cards in blue or yellow"


def test_a_guided_game_is_added_up_or_left_without_a_winner():
    game, end = harbor(), table(is_guided=True, phase="scoring", bonus=0)
    tally = moves.Tally(
        seat=YOU, prestige=10, tokens=2, bonus=3, pile={"printed": 7, "matching": 5}
    )
    after = game.play(game.play(end, tally).position, moves.Score(seat=YOU, points=23)).position
    assert game.summary(after)["scores"] == {AUTOMA: 24, YOU: 23}
    unscored = game.summary(game.play(end, moves.Finish(seat=YOU)).position)
    assert (unscored["over"], unscored["winners"]) == (True, [])
    with pytest.raises(IllegalMoveError, match="only guided"):
        game.play(end, moves.EndActions(seat=YOU))


def test_the_owners_answer_settles_which_card_is_turned_over():
    decision = Decision(table({"turned-card": "next"}), "red, highest", 1)
    assert len(decision.after.discards) == 2
    session = begun(harbor())
    session.answer(("next",))
    session.advance()
    play_until(session, lambda s: s.position.is_guided)
    assert "turn the next over" in Card(session).steps[1].instruction.text
    assert begun(harbor(reveal_next_card=True)).pending.question is None


@pytest.mark.parametrize(("voyage", "is_legal"), [("no", True), ("yes", False), ("", True)])
def test_the_actions_end_the_round_unless_the_sheet_gives_it_a_voyage(voyage, is_legal):
    position, move = table({"round.1.voyage": voyage}, phase="actions"), moves.EndRound(seat=YOU)
    if is_legal:
        assert harbor().play(position, move).position.round == 2
    else:
        with pytest.raises(IllegalMoveError, match="Actions phase"):
            harbor().play(position, move)


def test_every_question_about_a_drawn_component_lights_it():
    drawn = ("tile.", "track.", "link.", "segment.", "governor.")
    printed = harbor().printed_facts(game_of("harbor").board.facts)
    assert all(fact.marks for fact in printed if fact.key.startswith(drawn))
    second = facts.link(1, 1, ("red", "green", None, None))[1]
    assert second.text.startswith("Which green space does the first icon between the red and green")
    assert second.choices[2].mark == "space:2:3"


def test_why_gives_each_die_its_colour_and_a_roll_by_hand_is_not_read_back():
    position = table({f"track.{t}.dice.2": str(t % 2) for t in range(1, 5)}, phase="roll")
    decision = Decision(position, 4, 2, own_dice=True)
    (roll,) = (reason for reason in decision.reasons if reason.dice)
    assert (roll.text, roll.dice_colours) == ("Rolled red 4 and blue 2", ("red", "blue"))
    assert "4" not in decision.told


@pytest.mark.parametrize("own_dice", [False, True])
def test_a_ship_is_asked_for_once_its_die_is_placed_and_never_one_that_the_automa_has(own_dice):
    session, random, asked = Session.new(own_box(), SOLO, 1, own_dice), Random(1), 0
    session.advance()
    while not session.is_over:
        question, position = session.pending.question, session.position
        if question and "real-display" in question.key:
            asked += 1
            assert position.step == "icon"
            assert not {c.value for c in question.choices} & {*map(ship_id, position.all_cards)}
            if "Take the" in question.text:
                assert question.text.startswith(f"Its {position.placed[-1].die} has reached a Ship")
                assert "on display" in question.text
        give_input(session, random, Session.confirm)
    assert asked > 3


def test_a_retirement_is_told_with_the_board_in_the_box_and_an_idle_colonist_is_our_ruling():
    docks = docked(ship(), is_crewed=True) + docked(ship(size=2), ship(size=3))
    new = ship("blue", size=2, crew=0)
    position = table(docks=docks, icons=(Icon(kind="ship"),))
    decision = Decision(position.but(displays={"ship": (new,)}), app_keeps_board=True)
    assert decision.told.endswith("Its red Ship of size 1 retires.")
    assert (decision.after.colonists, decision.after.ship(2).is_crewed) == (1, False)
    assert "docking.no-other-crew" in decision.clauses
    (told,) = harbor().instructions(position, decision.move)
    assert told.text == "The blue Ship just taken goes in the box"
    assert told.detail == "The app has it in dock 1. Its red Ship of size 1 retires."


def test_only_a_game_of_several_humans_needs_the_order_of_their_second_dice():
    game = own_box(("second-pass",))
    assert facts.SECOND_PASS not in teaching.topic(teaching.RULEBOOK, {})
    assert begun(game).pending.question is None
    session = Session.new(game, (*SOLO, Seat(colour="red")), seed=1)
    session.advance()
    assert session.pending.question.key == "second-pass"


def test_with_real_dice_and_cards_a_turn_is_still_one_card():
    session = Session.new(own_box(), SOLO, seed=1, own_dice=True)
    session.advance()
    while not session.pending.plans:
        give_input(session, Random(1))
    deeds = [plan.move["do"] for plan in session.pending.plans]
    assert deeds[:4] == ["setup", "roll", "draft", "advance"]


@pytest.mark.parametrize("game", [own_box(), own_box(("deck",))], ids=["taught", "guided"])
def test_a_record_replays_on_the_empty_sheet(game):
    empty = harbor()
    position = empty.start(SOLO, {})
    for move in play_out(game, SOLO, 1).record.moves:
        position = empty.play(position, empty.read_move(move)).position
    assert position.phase == "over"
