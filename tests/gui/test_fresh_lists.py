"""Boards and presets that are saved in one window show in any other that lists them."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from engine.storage import library
from engine.storage.boards import shipped_board
from engine.storage.presets import keep_preset, new_preset
from tests.gui.editor.drafter import Drafter
from tests.playing import new_session


class Designer(Drafter):
    """At the lab, or at the main window beside it."""

    is_at_lab = False

    @property
    def front(self):
        return (
            QApplication.activeModalWidget() or (self.is_at_lab and self.window.lab) or self.window
        )

    def go_to_lab(self):
        self.press("Ctrl+L")
        self.is_at_lab = True
        self.settle()

    def go_back(self):
        self.is_at_lab = False
        self.settle()

    def look_away(self):
        """Turn to another window and back."""
        other = QWidget()
        other.show()
        other.activateWindow()
        assert QTest.qWaitForWindowActive(other)
        other.close()
        self.settle()

    def choices(self, name):
        field = self.field(name)
        return [field.itemText(n) for n in range(field.count())]


@pytest.fixture
def designer(qtbot, monkeypatch):
    """Run only notes its experiment, in `designer.runs`."""

    def run(experiment, workers):
        designer.runs.append(experiment)
        raise OSError("Not played.")

    monkeypatch.setattr("gui.lab.window.Run", run)
    designer = Designer(qtbot)
    designer.runs = []
    yield designer
    designer.quit()


def own_board(name):
    return library.save_board(library.copy_of(shipped_board("bus")).but(name=name), None)


def test_the_lab_lists_a_new_board_and_runs_it_as_it_was_last_saved(designer):
    designer.go_to_lab()
    designer.enter("Game", "Bus")
    designer.go_back()
    designer.begin("Bus", "Edit a copy").enter("Name", "Mine")
    designer.press("Ctrl+S")
    designer.go_to_lab()
    designer.enter("Board", "Mine")
    designer.go_back()
    designer.enter("Name", "Mine, mended")
    designer.press("Ctrl+S")
    designer.go_to_lab()
    assert designer.field("Board").currentText() == "Mine, mended"
    latest = library.save_board(designer.board.but(sheet={"passengers": 12}), designer.board)
    designer.push("Run")
    assert [experiment.board for experiment in designer.runs] == [latest]


def test_the_lab_runs_no_other_board_in_place_of_a_deleted_one(designer):
    board = own_board("Mine")
    designer.go_to_lab()
    designer.enter("Board", "Mine")
    library.delete_board(board)
    designer.push("Run")
    assert (designer.runs, "Mine" in designer.choices("Board")) == ([], False)
    assert "“Mine” is no longer among your boards" in designer.window.lab.status.text()


def test_the_lab_runs_a_preset_as_it_was_last_saved(designer):
    keep_preset(new_preset("bus", "Short", {"early_rounds": 1}))
    designer.go_to_lab()
    designer.push("House rules…")
    designer.enter("Preset", "Short")
    designer.push("Use these rules")
    keep_preset(latest := new_preset("bus", "Short", {"early_rounds": 2}))
    designer.push("Run")
    assert [experiment.presets for experiment in designer.runs] == [(latest,)]


def test_an_open_list_of_presets_gains_a_new_one_and_keeps_its_choice(designer):
    keep_preset(new_preset("bus", "Short", {"early_rounds": 1}))
    designer.go_to_lab()
    designer.push("House rules…")
    designer.enter("Preset", "Short")
    keep_preset(new_preset("bus", "Brief", {"early_rounds": 1}))
    designer.look_away()
    assert designer.choices("Preset") == ["Published rules", "Rush Hour", "Brief", "Short"]
    assert designer.field("Preset").currentText() == "Short"


def test_a_preset_from_another_window_is_not_replaced_unasked(designer):
    designer.go_to_lab()
    designer.push("House rules…")
    designer.push("Save as…")
    keep_preset(new_preset("bus", "Short", {"early_rounds": 1}))
    designer.type("Short")
    designer.push("OK")
    assert "already, with other rules" in designer.message()


def test_the_open_list_of_boards_gains_a_new_one_and_keeps_its_choice(designer):
    designer.press("Ctrl+B")
    boards = designer.field("Boards")
    designer.click_item(boards, boards.item(1))
    own_board("Mine")
    designer.look_away()
    assert (boards.item(2).text(), boards.currentRow()) == ("Mine\nYours", 1)


def test_a_game_moves_onto_the_board_as_it_was_last_saved(designer):
    board = own_board("Mine")
    designer.sit_down(new_session()).menu("Move onto another board…")
    latest = library.save_board(board.but(name="Mended"), board)
    designer.look_away()
    designer.push("Move the game")
    assert designer.session.game.board == latest
