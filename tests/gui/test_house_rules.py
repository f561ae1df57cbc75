from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from engine.core.session import Session
from engine.lab.selfplay import seating, self_play_board
from engine.storage.boards import game_on
from engine.storage.presets import saved_presets
from tests.gui.player import LEFT
from tests.playing import play_until

# 1366 by 768 at 150%, less a title bar and a task bar.
SMALL_SCREEN = (910, 450)


def open_rules(player, game="Bus"):
    player.push("New game")
    player.enter("Game", game)
    player.push("House rules…")


def words(player):
    return [label.text() for label in player.front.findChildren(QLabel) if label.isVisible()]


def test_a_changed_rule_shows_its_published_value_and_can_be_reset(player):
    open_rules(player)
    player.enter("Early rounds", 5)
    player.push("Five time stones with three seats")
    assert {"Published: 3", "Published: Off"} <= {*words(player)}
    QTest.mouseClick(player.field("Reset Five time stones with three seats"), LEFT)
    assert ("Published: Off" in words(player), player.field("Early rounds").value()) == (False, 5)
    player.push("Reset all")
    assert player.field("Preset").currentText() == "Published rules"
    player.enter("Early rounds", 5)
    player.push("Cancel")
    assert "Published rules" in words(player)


def test_a_preset_is_named_shared_deleted_and_played(player, tmp_path):
    open_rules(player)
    player.enter("Early rounds", 1)
    player.push("Save as…")
    QTest.keyClicks(QApplication.focusWidget(), "<b>Short</b>")
    player.push("OK")
    player.push("Export…")
    player.name_file(tmp_path / "short")
    player.push("Delete")
    player.push("Delete")
    assert saved_presets("bus") == ([], [])
    player.push("Reset all")
    player.push("Import…")
    player.name_file(tmp_path / "short.json")
    player.push("Use these rules")
    assert "<b>Short</b>" in words(player)
    player.push("Start")
    player.push("The table is ready")
    assert player.session.game.settings.early_rounds == 1
    player.choose("Game", "House rules")
    assert "Early rounds: 1 (published: 3)" in player.field("House rules").toPlainText()


def test_a_file_that_is_no_preset_is_refused_and_the_changes_stay(player, tmp_path):
    (tmp_path / "notes.json").write_text("{}")
    open_rules(player)
    player.enter("Early rounds", 1)
    player.push("Import…")
    player.name_file(tmp_path / "notes.json")
    assert "notes.json is not" in player.front.problem.text()
    assert player.field("Early rounds").value() == 1


def test_thirty_rules_fit_a_small_screen_and_can_be_searched(player):
    open_rules(player, "Horseless Carriage")
    player.front.resize(*SMALL_SCREEN)
    player.enter("Find a rule", "neutral cubes")
    assert player.front.size().toTuple() == SMALL_SCREEN
    assert [text for text in words(player) if ": " in text] == ["Grow Demand: neutral cubes"]


def test_why_marks_a_changed_rule_where_it_bears(player):
    game = game_on(self_play_board("bus"), {"early_rounds": 0, "stop_time_up_to": 1})
    session = Session.new(game, seating(game, 3), seed=1)
    session.advance()
    play_until(session, lambda s: s.pending.plans and s.pending.plans[0].move["do"] == "choose")
    assert not any(reason.setting for step in session.steps for reason in step.reasons)
    player.sit_down(session).open_working()
    why = player.panel.why.toPlainText()
    assert "Early rounds: 0 (published: 3) house rule" in why
    assert "stops time" not in why
