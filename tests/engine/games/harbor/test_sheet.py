import re
from random import Random

import pytest

from engine.core.rule_sheet.listing import listing
from engine.core.session import Session
from engine.games.harbor import corrections
from engine.games.harbor.components import AutomaCard
from engine.games.harbor.terms import CARD_COLOURS, PHASE_NAMES
from engine.lab.selfplay import play_out, seating
from engine.storage.boards import problems, shipped_board
from engine.storage.relocation import relocate
from tests.engine.games.harbor.tables import SOLO, dice, docked, harbor, on, ship, table
from tests.playing import game_of, give_input, new_session, play_until


def test_the_default_sheet_holds_nothing_and_the_practice_set_is_labelled():
    own, practice = shipped_board("harbor"), shipped_board("harbor", "harbor-practice")
    assert (own.facts, own.practice) == ({}, False)
    assert practice.practice
    assert "not the real components" in practice.name


def test_the_practice_set_leaves_only_the_blank_rows_for_more_cards():
    known = game_of("harbor").board.facts
    facts = harbor().printed_facts(known)
    blank = {fact.row for fact in facts if fact.value_in(known) is None}
    assert blank == {"Ship 17", "Building 13", "Person 13"}
    assert set(known) <= {fact.key for fact in facts}
    assert len({(fact.table, fact.row, fact.column) for fact in facts}) == len(facts)


def test_an_impossible_value_on_a_sheet_is_a_warning():
    (problem,) = problems(shipped_board("harbor").but(facts={"tiles": "many"}))
    assert "'many'" in problem.text
    assert not problem.is_error


@pytest.mark.parametrize("seed", range(6))
def test_any_answers_finish_a_game_whose_facts_can_all_be_edited_and_whose_moves_replay(seed):
    game = harbor(reveal_next_card=seed % 3 == 0, learn_while_playing=True)
    seats = seating(game, 2 + seed % 2)
    session, random, asked = Session.new(game, seats, seed), Random(seed), []
    session.advance()
    while not session.is_over:
        if (question := session.pending.question) and question.kind == "fact":
            asked.append(question.key)
        give_input(session, random)
    known = session.position.facts
    assert len(asked) == len(set(asked))
    assert {f.key for f in game.printed_facts(known) if f.value_in(known)} == set(known)
    replayed = game.start(seats, {})
    for move in filter(None, (step.move for step in session.steps)):
        replayed = game.play(replayed, game.read_move(move)).position
    assert replayed.but(facts={}) == session.position.but(facts={})


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_self_play_seats_one_automa_and_finishes(seats):
    game = game_of("harbor")
    playout = play_out(game, seating(game, seats), seed=seats)
    assert (playout.failure, len(playout.record.automas)) == ("", 1)


@pytest.mark.parametrize("phase", PHASE_NAMES)
def test_a_game_corrected_to_any_phase_plays_to_its_end(phase):
    session = play_until(new_session("harbor"), lambda s: s.position.round == 7 and s.position.due)
    session.correct(corrections.set_phase(session.position, phase))
    session.advance()
    play_until(session, lambda s: s.is_over)
    assert session.game.standings(session.position)[0].is_winner


def test_odd_tables_are_named():
    position = table(
        {"track.1.space.1": "end"},
        pool=dice("pink 1"),
        placed=on(1, 2, 2),
        markers=(1, 0, 0, 0),
        docks=docked(ship(crew=0), is_crewed=True),
    )
    text = " ".join(harbor().oddities(position))
    for cause in ("no track is pink", "holds 2 dice", "does not have", "beyond", "no Strength"):
        assert cause in text


def test_check_the_table_lists_the_dice_and_all_that_the_automa_has():
    position = table(placed=on(1, 1), markers=(0, 2, 0, 0), docks=docked(ship()), tokens=1)
    lines = [
        line
        for stop in harbor(app_keeps_board=False).inventory(position).stops
        for line in stop.lines
    ]
    expected = {"Harbor tile 1, slot 1: a green 1", "Its green marker: space 2"}
    assert expected | {"The pool: a red 3", "Its supply: a Smuggler’s token"} <= set(lines)
    assert any(line.startswith("Dock 1: a red Ship") for line in lines)


def test_the_player_can_change_the_working_title():
    game = harbor(title="Our island game")
    assert game.name(game.start(SOLO, {})) == "Our island game"
    assert game.name(table(title=" ")) == "Harbor"


def test_a_practice_game_brings_no_card_onto_a_real_sheet():
    session = play_until(new_session("harbor"), lambda s: s.position.round == 2 and s.position.pool)
    assert all(card.is_whole for card in session.position.discards)
    moved, lost = relocate(session, shipped_board("harbor"))
    assert (moved.position.facts, moved.position.displays) == ({}, {})
    assert moved.position.discards == (AutomaCard(),) * len(session.position.discards)
    assert lost == ["The cards on display"]


def test_the_rule_sheet_names_no_colour_of_any_component():
    game = harbor("harbor-practice")
    words = re.findall(r"\w+", str(listing(game.rule_sheet, game.settings)).lower())
    assert not {*words} & {*CARD_COLOURS}
