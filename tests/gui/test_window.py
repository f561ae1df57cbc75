import threading
from contextlib import closing
from dataclasses import replace
from itertools import count
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFrame

from engine.core.planning import Planner
from engine.core.reasons import Reason, Row
from engine.storage.autosave import Autosave, load_autosave
from engine.storage.catalogue import autosaved_games, connect
from engine.storage.saves import read_save, write_save
from gui.common.theme import current_theme
from gui.games import view_of
from gui.graphics.plots import Plot
from tests.gui.player import LEFT
from tests.playing import game_of, give_input, new_session, play_until, state_of


def automas_turn():
    return play_until(new_session(), lambda session: session.moves_made == 2)


def test_the_new_game_dialog_sets_seats_dice_and_house_rules(player):
    assert player.window.windowTitle() == "Empty Chair"
    assert not player.buttons()["Continue"].isEnabled()
    player.push("New game")
    player.enter("Game", "Bus")
    player.enter("Number of seats", "3")
    player.enter("Colour of seat 1", "Blue")
    player.enter("Player of seat 2", "Human")
    player.enter("Who starts", "Red")
    player.enter("Who rolls and draws", "I do, at the table")
    player.push("House rules…")
    player.push("Five time stones with three seats")
    player.push("Use these rules")
    player.push("Start")
    player.push("The table is ready")
    position = player.session.position
    assert (position.colours, position.automas) == (("red", "blue", "green"), ("red",))
    assert (position.stones, player.mode) == (5, "question")
    assert player.window.windowTitle().endswith("Empty Chair")


def test_the_new_game_dialog_offers_a_games_variants_and_follows_its_house_rules(player):
    player.push("New game")
    player.enter("Game", "Indonesia")
    player.enter("Difficulty", "Hard")
    player.push("House rules…")
    assert player.field("Difficulty").currentText() == "Hard"
    player.enter("Difficulty", "Easy")
    player.push("Use these rules")
    assert player.field("Difficulty").currentText() == "Easy"
    player.enter("Game", "Horseless Carriage")
    player.push("Trucks and sports cars")
    player.push("Start")
    assert not player.session.game.settings.trucks_and_sports_cars


def test_save_as_adds_the_suffix_and_save_writes_there_again(player, tmp_path):
    player.sit_down(automas_turn())
    player.save_as(tmp_path / "evening")
    player.press("Space", "Ctrl+S")
    assert state_of(read_save(tmp_path / "evening.emptychair")) == state_of(player.session)


def test_a_bad_file_gets_a_message_and_the_game_goes_on(player, tmp_path):
    session = automas_turn()
    player.sit_down(session)
    (tmp_path / "&amp;bad").write_text("{")
    player.window.files.open(tmp_path / "&amp;bad")
    assert "&amp;bad is cut short" in player.message()
    assert player.front.textFormat() == Qt.TextFormat.PlainText
    player.push("OK")
    assert player.session is session


def test_a_file_older_than_its_autosave_offers_both_and_keeps_both(player, tmp_path):
    player.sit_down(automas_turn())
    write_save(player.session, tmp_path / "old")
    player.press("Space")
    player.window.files.open(tmp_path / "old")
    player.push("Continue the autosave")
    assert player.session.moves_made == 4
    player.window.files.open(tmp_path / "old")
    player.push("Open the file")
    assert (player.session.moves_made, len(autosaved_games())) == (2, 2)


def test_a_second_window_gets_a_copy(launch):
    first = launch().sit_down(automas_turn())
    second = launch()
    second.push("Continue")
    assert "copy" in second.message()
    second.push("OK")
    assert len(autosaved_games()) == 1
    second.press("Space")
    assert second.session.id != first.session.id
    assert (first.session.moves_made, second.session.moves_made) == (2, 4)


def test_a_failing_autosave_is_shown_and_guards_the_way_out(player, data_folder):
    data_folder.mkdir(exist_ok=True)
    (data_folder / "autosave.sqlite").mkdir()
    player.sit_down(automas_turn())
    player.press("Space")
    assert player.session.moves_made == 4
    assert "Not autosaved" in player.screen.notice.text()
    player.press("Ctrl+Q")
    assert "could not be autosaved" in player.message()
    player.push("Cancel")
    assert player.window.isVisible()


def test_a_step_is_stored_by_the_next_turn_of_the_event_loop_or_on_leaving(player):
    session = player.sit_down(automas_turn()).session
    QTest.keyClick(player.window, Qt.Key.Key_Space)
    QApplication.processEvents()
    assert load_autosave(session.id).moves_made == 4
    player.settle()
    player.screen.interaction.mode.done()
    player.window.put_screen_away()
    assert load_autosave(session.id).moves_made == 6


def test_a_late_answer_of_the_worker_is_dropped(player, monkeypatch, qtbot):
    session, gate, plan = automas_turn(), threading.Event(), Planner.plan
    monkeypatch.setattr(Planner, "plan", lambda planner: gate.wait(30) and plan(planner))
    player.sit_down(session)
    before = state_of(session)[:3]
    QTest.keyClick(player.window, Qt.Key.Key_Space)
    assert player.mode == "thinking"
    player.press("Ctrl+Z")
    with qtbot.waitSignal(player.screen.controller._planned):
        gate.set()
    player.settle()
    assert state_of(player.session)[:3] == before


@pytest.mark.parametrize("is_overruled", [False, True])
def test_the_next_decision_is_made_ahead_and_used_only_if_it_fits(
    player, monkeypatch, qtbot, is_overruled
):
    session, asked, plan = automas_turn(), [], Planner.plan
    monkeypatch.setattr(Planner, "plan", lambda planner: asked.append(planner) or plan(planner))
    player.sit_down(session)
    qtbot.waitUntil(lambda: len(asked) == 1)
    assert session.moves_made == 2
    if is_overruled:
        target = session.instruction.target
        player.press("O")
        player.click(min(player.lit("legal") - {target}))
    else:
        player.press("Space")
    [planner] = [planner for planner in asked if planner.position == session.position]
    assert (planner is asked[0]) != is_overruled
    assert session.pending == plan(replace(planner, player=Planner.player))


def test_an_error_in_an_automa_lets_the_player_move_for_it(player, monkeypatch):
    session = automas_turn()
    monkeypatch.setattr(type(session.game), "decide", lambda *_: 1 / 0)
    player.sit_down(session)
    player.press("Space")
    assert "cannot decide" in player.panel.refusal.text()
    player.click(min(player.lit("legal")))
    assert player.session.moves_made == 5


def test_the_history_heads_each_round_once_however_its_stage_is_worded(player, monkeypatch):
    session, numbers = new_session(), count()
    monkeypatch.setattr(type(session.game), "stage", lambda *_: f"Stage {next(numbers)}")
    player.sit_down(play_until(session, lambda s: s.position.round == 2))
    player.open_tab("History")
    rows = player.screen.history.list
    headings = [row for row in range(rows.count()) if rows.item(row).font().bold()]
    assert len(headings) == len({step.round for step in session.steps if step.move}) > 1


def test_the_history_lists_moves_and_goes_back_to_one(player):
    session = play_until(new_session(), lambda s: s.moves_made == 8)
    player.sit_down(session)
    player.open_tab("History")
    history = player.screen.history.list
    texts = [history.item(row).text() for row in range(history.count())]
    assert texts == ["Setup", *(step.text for step in session.steps if step.move)]
    player.look_at(3)
    assert (player.mode, session.moves_made) == ("look", 8)
    assert len(player.screen.interaction.shown.buildings) == 3
    player.open_working()
    assert "rolled" in player.panel.why.toPlainText()
    player.push("Undo to here")
    player.open_tab("History")
    assert (session.moves_made, history.count()) == (3, 9)
    player.press("Space")
    player.open_tab("History")
    assert history.count() == 5
    player.push("Abandoned lines…")
    player.pick_from_menu("Setup")
    player.open_tab("History")
    assert (session.moves_made, history.count()) == (8, 9)


def test_options_that_stay_tied_are_not_listed_again_until_clicked(player):
    why = player.sit_down(new_session()).panel.why
    streets = Reason(kind="options", text="Streets", options=("Erie Road", "Elm Street"))
    why.display([streets, streets.but(kind="preference", text="Prefers the shortest")])
    player.settle()
    assert why.toPlainText().count("Erie Road") == 1
    assert why.find("both still")
    QTest.mouseClick(why.viewport(), LEFT, pos=why.cursorRect().center() - QPoint(8, 0))
    assert why.toPlainText().count("Erie Road") == 2


def test_a_long_table_shows_its_chosen_row_and_unfolds_on_a_click(player):
    why = player.sit_down(new_session()).panel.why
    rows = [Row(cells=(f"Deed {n}.",), is_chosen=n == 15) for n in range(20)]
    why.display([Reason(kind="note", text="Values", rows=rows)])
    player.settle()
    assert ("Deed 15." in why.toPlainText(), "Deed 14." in why.toPlainText()) == (True, False)
    assert why.find("and 12")
    QTest.mouseClick(why.viewport(), LEFT, pos=why.cursorRect().center() - QPoint(8, 0))
    assert why.toPlainText().count("Deed") == 20


def test_roll_again_is_for_every_step_of_a_shared_confirmation(player):
    session = player.sit_down(new_session("horseless-carriage", seats=5)).session
    orders = set()
    for _ in range(4):
        player.push("Roll again")
        orders.add(str(session.pending.plans[1].move))
    assert len(orders) > 1
    later = session.pending.plans[1]
    player.take_in_hand(1)
    player.press("O", "Esc")
    assert session.pending.plans[0] == later


def test_turning_the_map_keeps_an_overrule_and_a_new_theme_keeps_the_zoom(player):
    player.sit_down(automas_turn()).press("O", "Ctrl+R", "Ctrl+=")
    zoomed = player.screen.map.transform()
    player.press("Ctrl+D")
    assert (player.mode, player.screen.map.transform()) == ("overrule", zoomed)


def test_the_scores_over_the_rounds_follow_the_score_sheet(player, qtbot):
    player.sit_down(play_until(new_session(), lambda session: session.is_over))
    qtbot.waitUntil(lambda: player.screen.scores.findChild(Plot) is not None)
    assert (
        len(player.screen.scores.findChild(Plot).chart.listDataItems())
        == player.session.game.usual_seats
    )


def test_the_players_panel_scrolls_to_the_seat_to_move(player, monkeypatch):
    player.window.resize(1400, 500)
    monkeypatch.setattr(type(view_of(game_of("indonesia"))), "seat_lines", lambda *_: ["Line"] * 9)
    player.sit_down(new_session("indonesia", seats=5))
    panel, random = player.screen.players, Random(0)
    for _ in range(12):
        player.screen.controller.run(lambda session: give_input(session, random))
        player.open_tab("Players")
        [card] = [card for card in panel.findChildren(QFrame) if card.property("role") == "active"]
        assert not card.visibleRegion().isEmpty()


def test_the_map_zooms_about_the_pointer_pans_and_turns(player):
    player.sit_down(new_session())
    game_map, at = player.screen.map, player.pixel("1F")
    fitted = game_map.transform().m11()
    wheel = QWheelEvent(
        QPointF(at),
        QPointF(at),
        QPoint(),
        QPoint(0, 480),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(game_map.viewport(), wheel)
    assert game_map.transform().m11() > 2 * fitted
    assert (player.pixel("1F") - at).manhattanLength() <= 4
    player.drag("1F", "1I")
    assert player.pixel("1F").y() > at.y() + 50
    assert player.session.moves_made == 0
    player.press("Ctrl+0", "Ctrl+R")
    assert player.pixel("1F").x() > player.pixel("1I").x() + 50
    player.click("1F")
    assert "1F" in player.session.position.buildings


def test_all_of_a_cards_targets_are_scrolled_into_view(player):
    session = automas_turn()
    player.sit_down(session)
    player.press(*["Ctrl+="] * 6)
    for _ in range(2):
        player.press("Space")
        seen = player.screen.map.viewport().rect()
        assert [seen.contains(player.pixel(mark)) for mark in player.lit("target")] == [True] * 2


def test_the_theme_is_remembered(launch):
    launch().sit_down(new_session()).press("Ctrl+D")
    launch()
    assert current_theme().is_dark


def test_an_unreadable_autosave_is_not_overwritten_by_an_older_file(player, tmp_path):
    session = automas_turn()
    write_save(session, tmp_path / "old")
    player.sit_down(session).press("Space", "Ctrl+W")
    with closing(connect()) as store:
        with store:
            store.execute("UPDATE steps SET step = '{' WHERE number = 0")
        player.window.files.open(tmp_path / "old")
        assert "left as it is" in player.message()
        query = "SELECT count(*) FROM steps WHERE game = ? AND list = 'steps'"
        assert store.execute(query, (session.id,)).fetchone() == (len(session.steps),)


def test_continuing_the_autosave_takes_it_as_it_is_by_then(player, tmp_path):
    session = automas_turn()
    write_save(session, tmp_path / "old")
    with closing(Autosave(session)) as elsewhere:
        play_until(session, lambda s: s.moves_made == 4)
        elsewhere.sync()
        player.window.files.open(tmp_path / "old")
        play_until(session, lambda s: s.moves_made == 7)
        elsewhere.sync()
    player.push("Continue the autosave")
    assert player.session.moves_made == 7


def test_leaving_asks_about_corrections_that_are_not_applied(player):
    session = automas_turn()
    player.sit_down(session).press("Ctrl+T")
    player.enter("Score", 9)
    player.press("Ctrl+W")
    player.push("Apply them")
    assert player.screen is None
    assert load_autosave(session.id).position.companies["green"].score == 9


def test_continue_saves_to_the_games_file_unless_that_has_changed(player, tmp_path):
    path = tmp_path / "evening.emptychair"
    player.sit_down(automas_turn()).save_as(path)
    player.press("Ctrl+W")
    player.push("Continue")
    assert player.screen.path == path
    player.press("Ctrl+W")
    write_save(new_session(), path)
    player.push("Continue")
    assert player.screen.path is None


def test_on_a_narrow_screen_the_side_panels_go_behind_the_turn(player):
    player.window.resize(680, 380)
    player.sit_down(automas_turn())
    assert player.window.width() == 680
    assert len(player.screen.tabifiedDockWidgets(player.screen.docks.turn)) >= 1
    assert not player.panel.headline.visibleRegion().isEmpty()
