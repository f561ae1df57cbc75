import threading

import pytest
from PySide6.QtWidgets import QToolButton

from engine.games.indonesia.moves import Research
from engine.games.indonesia.terms import research_mark
from engine.storage.autosave import load_autosave
from tests.gui.coach.fakes import (
    COACHED,
    at_a_choice,
    at_a_last_card,
    has_choice,
    some_moves,
    wait_until,
)
from tests.gui.levels.fakes import shown_texts
from tests.playing import new_session, play_until, state_of

pytestmark = pytest.mark.usefixtures("coach")


def ask(player):
    player.press("H")
    wait_until(player, lambda: player.mode != "awaiting hint")


def latest_human_move(session):
    return session.game.read_move(session.steps_since_last_turn[0].move)


@pytest.mark.parametrize("game_id", COACHED)
def test_a_hint_shows_its_moves_without_scrolling_and_one_can_be_played(player, coach, game_id):
    player.window.resize(1366, 768)
    session = player.sit_down(at_a_choice(game_id)).session
    moves, before = some_moves(session.game, session.position), state_of(session)
    assert not coach.hinted
    ask(player)
    assert threading.main_thread() not in coach.threads
    assert state_of(session) == before
    for text in ("60%", "50%", "It keeps the best place"):
        assert text in player.card_text()
    for widget in (player.panel.steps.viewport(), player.button("Play 1")):
        assert widget.visibleRegion().boundingRect() == widget.rect()
    player.press("2", "Ctrl+Return")
    assert latest_human_move(session) == moves[1]


def test_a_hint_beneath_the_last_card_confirms_it_only_if_it_is_played(player, coach):
    session = player.sit_down(at_a_last_card()).session
    before, ahead = state_of(session), session.likely_next().position
    ask(player)
    assert coach.hinted == [ahead]
    player.push("Dismiss")
    assert (player.mode, state_of(session)) == ("instruction", before)
    player.push("Hint")
    player.push("Play 1")
    assert latest_human_move(session) == some_moves(session.game, ahead)[0]


def test_a_click_on_the_map_takes_a_move_up_and_another_plays_it(player):
    session = player.sit_down(at_a_choice()).session
    second = some_moves(session.game, session.position)[1]
    target = session.game.instructions(session.position, second)[0].target
    ask(player)
    assert target in player.lit("related")
    player.click(target)
    assert player.lit("target") == {target}
    player.click(target)
    assert latest_human_move(session) == second


def test_a_click_on_a_number_takes_its_move_up_and_never_plays_it(player):
    session = player.sit_down(at_a_choice()).session
    before = state_of(session)
    ask(player)
    ghosts = player.screen.interaction.mode.ghosts()
    x, y, width, height = next(each.bounds for each in ghosts if "2" in each.arguments)
    player.click(*[(x + width / 2, y + height / 2)] * 2)
    assert (player.button("Play 2").isEnabled(), state_of(session)) == (True, before)


def test_a_move_without_a_piece_is_lit_where_it_matters(player):
    def is_research(session):
        return has_choice(session) and isinstance(
            some_moves(session.game, session.position)[0], Research
        )

    session = player.sit_down(play_until(new_session("indonesia"), is_research)).session
    move = some_moves(session.game, session.position)[0]
    ask(player)
    mark = research_mark(move.beneficiary or move.seat, move.track)
    assert player.lit("target") == {mark}
    assert "on the table" not in shown_texts(player.panel)
    player.click(mark)
    assert latest_human_move(session) == move


def test_a_hint_is_counted_once_however_often_it_is_looked_at(player, coach):
    session = player.sit_down(at_a_choice()).session
    for dismissal in ("Esc", "H", "PgDown"):
        ask(player)
        assert player.mode == "hint"
        player.press(dismissal)
        assert player.mode == "human"
    assert len(coach.hinted) == load_autosave(session.id).diary.hints == 1


def test_a_hint_that_is_not_waited_for_never_appears(player, coach):
    session = player.sit_down(at_a_choice()).session
    coach.may_finish.clear()
    player.press("H")
    wait_until(player, lambda: coach.hinted)
    player.push("Back to my turn")
    coach.may_finish.set()
    player.qtbot.wait(80)
    assert (player.mode, session.diary.hints) == ("human", 0)


def test_a_hint_waits_for_the_compiler_in_a_game_of_published_automas(player, coach, compiler):
    compiler.begin()
    player.sit_down(at_a_choice())
    assert not compiler.asked
    player.press("H")
    wait_until(player, lambda: "getting ready" in player.card_text())
    assert not coach.hinted
    compiler.end()
    wait_until(player, lambda: player.mode == "hint")


def test_the_coach_says_why_it_has_no_hint_and_counts_none(player, coach, compiler):
    session = player.sit_down(at_a_choice()).session
    coach.has_advice = False
    ask(player)
    assert "cannot see your factory" in player.card_text()
    coach.error = ZeroDivisionError()
    player.press("Space")
    ask(player)
    assert "an error of ours" in player.card_text()
    compiler.end("no compiler")
    player.press("Space")
    ask(player)
    assert "no compiler" in player.card_text()
    assert session.diary.hints == 0


def test_a_hint_is_spoken_and_can_be_played_in_table_view(player, spoken):
    session = player.sit_down(at_a_choice()).session
    first = some_moves(session.game, session.position)[0]
    player.press("F7", "F11")
    ask(player)
    wait_until(player, lambda: "It keeps the best place" in spoken[-1])
    assert "60" in spoken[-1]
    player.push("Play 1")
    assert latest_human_move(session) == first


@pytest.mark.parametrize("game_id", ["harbor", "wireless"])
def test_the_other_games_offer_no_coach(player, coach, game_id):
    player.sit_down(new_session(game_id))
    tools = {b.text() for b in player.window.findChildren(QToolButton) if b.isVisible()}
    assert "Undo" in tools
    assert tools.isdisjoint({"Hint", "Review"})
    player.press("Ctrl+G")
    assert not coach.reviewed
    assert "Going over" not in shown_texts(player.window)
