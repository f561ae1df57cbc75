"""The window while the levels are being compiled, and when they cannot be."""

import subprocess
import sys

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.levels.fakes import session_with, shown_texts
from tests.gui.levels.test_choosing import change_level, new_bus_game
from tests.gui.player import LEFT

STOOD_IN = "the published automa made this move"


def says(player, qtbot, words):
    qtbot.waitUntil(lambda: words in shown_texts(player.front))


def reasons(session):
    return " ".join(reason.text for reason in session.pending.plans[0].reasons)


def wait_for_compiler(player, qtbot, compiler):
    compiler.begin()
    player.window.files.play(session := session_with("expert", "expert", "published", None))
    says(player, qtbot, "Red and Green are getting ready")
    return session


def test_new_game_and_the_checklist_say_that_the_opponents_are_being_prepared(
    player, qtbot, compiler
):
    compiler.begin()
    new_bus_game(player)
    assert "Preparing" not in shown_texts(player.front)
    player.enter("Level of seat 2", "Strong")
    says(player, qtbot, "Preparing the opponents")
    player.push("Start")
    assert player.button("The table is ready")
    says(player, qtbot, "Preparing the opponents")
    compiler.end()
    qtbot.waitUntil(lambda: "Preparing" not in shown_texts(player.window))


def test_a_game_that_opens_too_early_goes_on_by_itself(player, qtbot, compiler, searches):
    session = wait_for_compiler(player, qtbot, compiler)
    assert not searches.begun
    compiler.end()
    player.settle()
    assert reasons(session) == "It looked ahead."


def test_the_player_may_play_on_with_the_published_automa_meanwhile(player, qtbot, compiler):
    session = wait_for_compiler(player, qtbot, compiler)
    QTest.mouseClick(player.button("Play on meanwhile"), LEFT)
    player.settle()
    assert STOOD_IN in reasons(session)
    assert "Expert" not in player.panel.why.toPlainText()
    compiler.end()
    qtbot.waitUntil(lambda: "Preparing" not in shown_texts(player.window))
    player.press("Space")
    assert reasons(session) == "It looked ahead."


def test_a_change_in_mid_game_never_waits_for_the_compiler(player, qtbot, compiler, searches):
    session = player.sit_down(session_with("published", "published", None)).session
    compiler.begin()
    change_level(player, "Red", "Expert")
    assert STOOD_IN in reasons(session)
    says(player, qtbot, "The published automa plays meanwhile.")
    assert not searches.begun


def test_after_a_failure_the_published_automa_plays_and_the_cause_is_shown(player, qtbot, compiler):
    session = wait_for_compiler(player, qtbot, compiler)
    compiler.end("OSError: No space left on device")
    player.settle()
    assert STOOD_IN in reasons(session)
    says(player, qtbot, "No space left on device")
    assert session.game.level(session.position, "red") == "expert"


def test_the_wait_is_spoken_once_and_then_the_card(player, qtbot, compiler, spoken):
    wait_for_compiler(player, qtbot, compiler)
    player.window.activateWindow()
    QApplication.processEvents()
    QTest.keyClick(player.window, Qt.Key.Key_F7)
    qtbot.wait(250)
    [wait] = spoken
    assert "getting ready" in wait
    compiler.end()
    player.settle()
    qtbot.waitUntil(lambda: len(spoken) == 2)
    assert spoken[1].startswith("Red")


def test_a_game_of_published_automas_loads_no_compiler():
    code = """
import sys
from PySide6.QtWidgets import QApplication
from tests.gui.player import Player
application = QApplication([])
player = Player()
player.push("New game")
player.push("Start")
player.push("The table is ready")
player.quit()
sys.exit("numba" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
