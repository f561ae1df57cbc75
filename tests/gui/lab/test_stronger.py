"""The questions that a designer asks, and the runs that are kept."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from engine.lab.kept import kept_runs
from engine.storage.presets import saved_presets
from gui.lab.run import Run
from tests.gui.lab.test_lab import PATIENCE_MS, Designer, ask, finish, open_lab, turn_to
from tests.variants import NAME, bus_variant


@pytest.fixture
def player(qtbot, monkeypatch):
    # Starting a worker costs more than these few games.
    monkeypatch.setattr("gui.lab.window.Run", lambda experiment, _: Run(experiment, 0))
    yield (designer := Designer(qtbot))
    designer.quit()


def run(player):
    player.push("Run")
    finish(player, lab := player.window.lab)
    return lab.report


def cells(table, column):
    return [table.topLevelItem(row).text(column) for row in range(table.topLevelItemCount())]


def click_row(table, row, modifier=Qt.KeyboardModifier.NoModifier):
    at = table.visualItemRect(table.topLevelItem(row)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, modifier, at)


def test_an_unsaved_variant_meets_the_published_automa_at_one_table(player):
    lab = open_lab(player, 2, "Is it stronger?")
    player.enter("Question", "How hard is it?")
    lab.test_variant(bus_variant())
    player.enter("Play them", "At one table")
    report = run(player)
    assert (report.page, report.answer.text().split(":")[0]) == ("Decision", "Not decided")
    assert report.verdict.text().startswith(f"{NAME} wins")
    turn_to(player, "Game figures")
    assert "Rides" in cells(player.field("Game figures"), 0)
    turn_to(player, "Changes")
    assert len(cells(player.field("Changes"), 0)) == 4

    turn_to(player, "Rule coverage")
    table = player.field("Clauses")
    clauses = cells(table, 1)
    assert sum(text.startswith("Switched off: ") for text in clauses) == 1
    longest = max(clauses, key=len)
    row = table.visualItemRect(table.topLevelItem(clauses.index(longest)))
    lines = table.fontMetrics().horizontalAdvance(longest) / table.columnWidth(1)
    assert row.height() >= lines * table.fontMetrics().height() > table.fontMetrics().height()
    player.enter("House rules shown", "Published rules")
    assert not any(text.startswith("Switched off: ") for text in cells(table, 1))

    turn_to(player, "Games")
    assert player.field("Notable games").headerItem().text(2) == "New automa’s lead"
    player.push("Open this game")
    player.qtbot.waitUntil(lambda: player.screen is not None, timeout=PATIENCE_MS)
    assert player.session.position.seats[0].variant == bus_variant().variant


def test_runs_on_boards_and_numbers_are_kept_compared_reopened_and_deleted(player, data_folder):
    lab = open_lab(player, 1, "Which board is harder?")
    boards = run(player).figures
    turn_to(player, "Heat map")
    player.enter("Whose moves", "Automas, Weirford, an example city")
    assert player.field("Heat map")._game.board.id == "bus-weirford"
    ask(player, "What does a number do?", 1)
    player.enter("Values", "1, 99")
    player.push("Run")
    assert (lab.run, "“Early rounds” takes" in lab.status.text()) == (None, True)
    player.enter("Values", "0, 4")
    assert run(player).page == "Sweep"
    assert cells(player.field("Sweep table"), 0) == ["0", "4"]

    (data_folder / "runs" / "bus" / "broken.json").write_text("{")
    player.push("Kept runs…")
    sweep, two_boards, broken = cells(player.field("Runs"), 0)
    assert sweep == "Capstone Games, 2019: Early rounds: 0 to 4"
    assert two_boards == "Weirford, an example city against Capstone Games, 2019: Published rules"
    assert "broken.json is cut short" in broken
    click_row(player.field("Runs"), 1, Qt.KeyboardModifier.ControlModifier)
    player.push("Compare")
    assert len(compared := cells(player.field("Compared runs"), 0)) == 4
    assert compared[2] == "3. Capstone Games, 2019: Early rounds: 0 (1 game)"

    player.push("Kept runs…")
    click_row(player.field("Runs"), 1)
    player.push("Open")
    assert lab.report.figures == boards
    player.push("Kept runs…")
    click_row(player.field("Runs"), 2, Qt.KeyboardModifier.ControlModifier)
    assert not player.button("Compare").isEnabled()
    player.push("Delete")
    player.push("Delete")
    assert (cells(player.field("Runs"), 0), kept_runs("bus")[1]) == ([two_boards], {})
    player.push("Close")


def test_tuning_is_honest_and_its_result_is_saved_with_the_variants_clauses(player):
    lab = open_lab(player, 1)
    lab.test_variant(bus_variant())
    ask(player, "Tune for me", 1)
    player.enter("Win rate in %", 5)
    player.enter("Number 1", "Early rounds")
    player.enter("Lowest 1", 4)
    player.enter("Highest 1", 5)
    assert run(player).answer.text().startswith("5% seems out of reach: the 2 settings")
    assert cells(player.field("Settings tried"), 0) == ["1", "2", "Fresh"]
    player.push("Save as a variant…")
    player.front.setTextValue("Rush Hour")
    player.push("OK")
    assert "comes with Empty Chair" in player.message()
    player.push("OK")
    player.push("Save as a variant…")
    player.push("OK")
    assert "is now among your variants" in player.message()
    player.push("OK")
    (saved,), _ = saved_presets("bus")
    assert (saved.name, saved.settings) == (f"{NAME}, tuned to 5%", {"early_rounds": 4})
    assert saved.changes == bus_variant().changes


@pytest.mark.parametrize("game", ["Indonesia", "Harbor"])
def test_no_board_has_its_name_cut_off(player, game):
    lab = open_lab(player, 1)
    player.enter("Game", game)
    player.enter("Question", "Which board is harder?")
    for field in filter(QComboBox.isVisible, lab.findChildren(QComboBox)):
        texts = map(field.itemText, range(field.count()))
        assert max(map(field.fontMetrics().horizontalAdvance, texts)) + 28 < field.width()


def test_a_long_name_among_the_players_pushes_no_field_out_of_sight(player):
    lab = open_lab(player, 1)
    lab.test_variant(bus_variant("W" * 60))
    player.enter("Question", "How do they rank?")
    player.settle()
    board = player.field("Board")
    assert board.visibleRegion().boundingRect().width() == board.width()


def test_how_one_run_ended_is_not_said_of_a_kept_one(player):
    lab = open_lab(player, 1)
    run(player)
    player.enter("Games", 100_000)
    player.push("Run")
    player.qtbot.waitUntil(lambda: lab.progress.value() > 0, timeout=PATIENCE_MS)
    player.push("Cancel")
    finish(player, lab)
    assert lab.status.text().startswith("Stopped after")
    player.push("Kept runs…")
    click_row(player.field("Runs"), 1)
    player.push("Open")
    assert (lab.report.figures["games"], lab.status.text()) == (1, "")
