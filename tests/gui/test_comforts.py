from random import Random
from zipfile import ZipFile

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMenu, QSpinBox

from engine.games.bus.terms import action_mark
from engine.storage.catalogue import autosaved_games
from engine.storage.saves import read_save, write_save
from gui.app.menus import MENUS
from gui.common.theme import current_theme
from tests.engine.core.test_revising import resolving
from tests.gui.games.bus.test_whole_game import humans_turn as bus_turn
from tests.gui.player import LEFT
from tests.playing import new_session, play_until, state_of


def humans_turn():
    return play_until(new_session(), lambda session: session.moves_made == 8)


def test_since_your_last_turn_lists_and_marks_the_automas_moves(player):
    session = humans_turn()
    player.sit_down(session)
    built = [step for step in session.steps if step.origin == "automa"]
    assert player.lit("recent") == {step.move["spot"] for step in built}
    assert all(step.text in player.panel.recap.toPlainText() for step in built)


def test_looking_back_changes_nothing(player):
    player.sit_down(humans_turn())
    before = state_of(player.session)
    player.look_at(1)
    player.click("S01")
    player.press("Space")
    assert (state_of(player.session), player.mode) == (before, "human")


def test_a_misclick_is_amended_and_a_clash_is_told(player):
    session = humans_turn()
    player.sit_down(session)
    free = min({f"1{letter}" for letter in "ABCDEFGHIJKL"} - set(session.position.buildings))
    player.look_at(1)
    player.push("Amend this move")
    player.click(free)
    assert (session.moves_made, player.mode) == (8, "human")
    assert free in session.position.buildings
    later = [step.move["spot"] for step in session.steps if step.move][5]
    player.look_at(1)
    player.push("Amend this move")
    player.click(later)
    assert session.moves_made == 5
    assert "no longer fits" in player.panel.refusal.text()


def test_a_game_under_way_is_joined_by_entering_its_position(player):
    player.push("New game")
    player.enter("Game", "Bus")
    player.push("The game is already under way: let me enter its position")
    player.push("Start")
    player.push("All fields")
    player.enter("Phase", "Choosing actions")
    player.enter("Round", 4)
    player.push("Apply")
    assert player.session.game.stage(player.session.position) == "Round 4"


def test_every_target_is_reached_and_played_by_keys_alone(player):
    player.sit_down(new_session())
    targets, seen = player.lit("legal"), set()
    player.press("F6")
    for _ in targets:
        player.press("Right")
        seen |= player.lit("hover")
    assert seen == targets
    chosen = player.lit("hover")
    player.press("3", "Return")
    assert player.session.position.buildings == dict.fromkeys(chosen, "pub")


def test_the_sheet_of_keys(player):
    player.sit_down(humans_turn())
    player.press("F1")
    assert "Ctrl+Z: Undo" in player.field("Keys and gestures").toPlainText()


def test_every_control_has_a_name(player):
    player.sit_down(humans_turn())
    player.press("Ctrl+T")
    for kind in (QAbstractButton, QComboBox, QSpinBox):
        shown = [widget for widget in player.screen.findChildren(kind) if widget.isVisible()]
        assert shown
        assert all(w.accessibleName() or (kind is QAbstractButton and w.text()) for w in shown)


def test_an_unexpected_error_keeps_the_game_and_offers_a_report(player, tmp_path):
    player.sit_down(humans_turn())
    player.window.report_error(ZeroDivisionError("oops"))
    assert "Your game is kept" in player.message()
    player.push("Save a report…")
    player.name_file(tmp_path / "report")
    with ZipFile(tmp_path / "report.zip") as report:
        report.extractall(tmp_path)
    assert state_of(read_save(tmp_path / "game.emptychair")) == state_of(player.session)
    assert (tmp_path / "table.png").read_bytes().startswith(b"\x89PNG")
    text = (tmp_path / "report.txt").read_text(encoding="utf-8")
    assert "oops" in text
    assert "rolled" in text


def test_continue_shows_a_thumbnail_and_a_game_can_be_removed(player):
    player.sit_down(humans_turn())
    player.press("Ctrl+W")
    assert autosaved_games()[0].thumbnail.startswith(b"\x89PNG")
    assert "Bus, Setup" in player.field("Games to continue").item(0).text()
    was_dark = current_theme().is_dark
    player.press("Ctrl+D")
    assert current_theme().is_dark != was_dark
    player.press("Del")
    player.push("Remove")
    assert autosaved_games() == []


def test_a_dropped_file_opens_and_becomes_a_recent_file(player, tmp_path):
    path = tmp_path / "Café & Zoë.EMPTYCHAIR"
    write_save(humans_turn(), path)
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(path)])
    details = (Qt.DropAction.CopyAction, files, LEFT, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(player.window, QDragEnterEvent(QPointF(99, 99), *details))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(99, 99), *details))
    assert player.session.moves_made == 8
    player.press("Ctrl+W")
    recent = next(m for m in player.window.findChildren(QMenu) if m.title() == "Open &recent")
    recent.popup(QPoint())
    QTest.mouseClick(recent, LEFT, pos=recent.actionGeometry(recent.actions()[0]).center())
    assert player.screen.path == path


def test_the_layout_is_remembered_and_can_be_reset(launch):
    player = launch().sit_down(new_session())
    history, turn = player.screen.docks.others["History"], player.screen.docks.turn
    assert not turn.features() & turn.DockWidgetFeature.DockWidgetClosable
    history.close()
    player.press("Ctrl+Q")
    player = launch().sit_down(new_session())
    assert not player.screen.history.isVisible()
    player.choose("View", "Reset layout")
    assert player.screen.history.isVisible()


def test_text_grows_and_the_window_still_fits_a_small_screen(player):
    player.sit_down(humans_turn())
    before, size = state_of(player.session), player.panel.headline.font().pointSizeF()
    assert player.window.minimumSizeHint().width() <= 911  # 1366 pixels at 150%
    assert player.window.minimumSizeHint().height() <= 460
    player.press("Ctrl+Up", "Ctrl+Up")
    assert player.panel.headline.font().pointSizeF() > size * 1.15
    assert state_of(player.session) == before


def test_no_key_has_two_meanings():
    keys = [key for menu in MENUS.values() for command in menu if command for key in command.keys]
    assert len(keys) == len(set(keys))


def test_later_moves_wait_in_the_panel_until_the_amended_marker_has_had_its_move(player):
    session, index = resolving()
    made = session.moves_made
    player.sit_down(session).screen.interaction.look_at(index)
    player.push("Amend this move")
    player.click(action_mark("passengers"))
    assert "later moves wait" in player.panel.later.text()
    while session.position.phase == "passengers":
        player.click(min(player.lit("legal")))
    player.play_until(lambda session: not session.later, bus_turn, Random(0))
    assert not player.panel.later.isVisible()
    assert (session.position.round, session.moves_made >= made) == (2, True)


def test_larger_text_reaches_the_toolbar_and_leaves_a_closed_panel_closed(player):
    player.sit_down(new_session()).push("Close Side board")
    before = player.button("Undo").font().pointSizeF()
    player.press("Ctrl+Up")
    assert player.button("Undo").font().pointSizeF() > before
    assert all(dock.isHidden() for dock in player.screen.stage.docks)
    player.press("Ctrl+Down")
    assert player.button("Undo").font().pointSizeF() == before
