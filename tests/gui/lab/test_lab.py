import json
import multiprocessing

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from gui.common.widgets import tooltip
from gui.main import main
from tests.gui.levels.fakes import shown_texts
from tests.gui.player import Player

PATIENCE_MS = 120_000


class Designer(Player):
    """At the lab, until a game opens in the main window."""

    @property
    def front(self):
        beside = None if self.screen else self.window.lab
        return QApplication.activeModalWidget() or beside or self.window


@pytest.fixture
def player(qtbot):
    yield (designer := Designer(qtbot))
    designer.quit()


def open_lab(player, games, question="How hard is it?"):
    player.push("Automa lab")
    player.enter("Game", "Bus")
    player.enter("Stand-in", "Random")
    player.push("More options")
    player.enter("Workers", 1)
    ask(player, question, games)
    return player.window.lab


def ask(player, question, games):
    player.enter("Question", question)
    names = {
        field.accessibleName() for field in player.front.findChildren(QSpinBox) if field.isVisible()
    }
    (name,) = names & {"Games", "Most games", "Games each"}
    player.enter(name, games)


def assert_the_hottest_place_is_named(heat_map):
    place = max(heat_map.heat, key=heat_map.heat.get)
    view, position = heat_map._view, heat_map._position
    at = heat_map._fitting().map(QPointF(*view.anchor(position, place)))
    window = heat_map.window()
    QTest.mouseMove(window.windowHandle(), heat_map.mapTo(window, at.toPoint()))
    text = f"{view.place_name(position, place)}\n{heat_map.heat[place]:.2f} moves a game"
    assert heat_map.toolTip() == tooltip(text)


def finish(player, lab):
    player.qtbot.waitUntil(lambda: lab.run is None, timeout=PATIENCE_MS)
    player.settle()


def turn_to(player, title):
    bar = player.field("Results").tabBar()
    index = [bar.tabText(index) for index in range(bar.count())].index(title)
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(index).center())
    player.settle()


def test_a_comparison_is_run_read_exported_and_stepped_through(player, tmp_path, capsys):
    lab = open_lab(player, 2, "Is it stronger?")
    player.push("Run until decided")
    player.push("Run")
    assert (lab.run, "nothing to compare" in lab.status.text()) == (None, True)
    player.push("New rules…")
    player.enter("Early rounds", 0)
    player.push("Use these rules")
    player.push("Run")
    finish(player, lab)
    assert "the second rules (Early rounds: 0, not 3) change" in lab.report.verdict.text()
    assert "the best automa’s lead by" in lab.report.verdict.text()
    assert player.field("Final scores").isVisible()

    turn_to(player, "Action mix")
    assert player.field("Action mix").isVisible()
    turn_to(player, "Heat map")
    automas = player.field("Heat map").heat
    player.enter("Whose moves", "Stand-in, Published rules")
    assert player.field("Heat map").heat not in (automas, {})
    assert_the_hottest_place_is_named(player.field("Heat map"))
    turn_to(player, "Rule coverage")
    player.push("Only clauses that never fired")
    clauses = lab.report.figures["compared"]["clauses"]
    unfired = [row for row in clauses if not row["reached"] and row["kind"] != "referee"]
    assert player.field("Clauses").topLevelItemCount() == len(unfired) > 0

    names = {"JSON…": "a.json", "PNG…": "a.png", "Games as CSV…": "a.csv"}
    for text, name in (names | {"Figures as CSV…": "b.csv"}).items():
        player.push(text)
        player.name_file(tmp_path / name)
    main(["simulate", "bus", "--games", "2", "--compare-set", "early_rounds=0", "--json"])
    printed = json.loads(capsys.readouterr().out)
    printed["compared"]["preset"] = "Early rounds: 0"
    assert json.loads((tmp_path / "a.json").read_bytes()) == printed
    assert QImage(str(tmp_path / "a.png")).width() > 200
    assert len((tmp_path / "a.csv").read_bytes().splitlines()) == 1 + 2 * (3 + 4)
    assert b"win_rate" in (tmp_path / "b.csv").read_bytes()

    turn_to(player, "Games")
    player.enter("Game number", 2)
    player.push("Open this game")
    player.qtbot.waitUntil(lambda: player.screen is not None, timeout=PATIENCE_MS)
    player.settle()
    assert (len(player.session.position.seats), player.mode) == (4, "look")
    player.press("Down", "Down")
    assert player.screen.interaction.mode.step_index == 2
    player.open_working()
    assert "rolled" in player.panel.why.toPlainText()


def test_cancel_keeps_the_games_so_far_and_the_report_follows_the_theme(player):
    lab = open_lab(player, 100_000)
    player.push("Run")
    player.qtbot.waitUntil(lambda: lab.progress.value() > 0, timeout=PATIENCE_MS)
    assert "is playing the games" in shown_texts(lab)
    assert "press Run" not in shown_texts(lab)
    player.push("Cancel")
    finish(player, lab)
    light = lab.report
    assert f"Stopped after {light.figures['games']} of 100000 games" in lab.status.text()
    player.window.switch_theme()
    player.qtbot.waitUntil(lambda: lab.report is not light)


def test_quitting_during_a_run_leaves_no_worker(player):
    open_lab(player, 100_000)
    player.push("Run")
    player.qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=PATIENCE_MS)
    player.window.close()
    assert multiprocessing.active_children() == []
