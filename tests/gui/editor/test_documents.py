import json
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from engine.games import game_ids, game_type
from engine.geometry.edits.features import delete
from engine.storage import library
from engine.storage.autosave import load_autosave
from engine.storage.boards import (
    board_to_json,
    own_boards,
    own_path,
    read_board,
    shipped_board,
    shipped_boards,
)
from engine.storage.folders import drafts_folder
from tests.gui.editor.drafter import Drafter
from tests.playing import new_session, play_until, state_of


def own_names():
    return sorted(board.name for board in own_boards("bus")[0].values())


@pytest.mark.parametrize("game_id", game_ids())
def test_each_shipped_board_survives_open_and_save(drafter, game_id):
    for board in shipped_boards(game_id):
        drafter.begin(game_type(game_id).title, "Edit a copy", f"{board.name}\n")
        drafter.press("Ctrl+S")
        assert read_board(own_path(drafter.board)).but(id=board.id, name=board.name) == board


def test_the_start_screen_does_not_load_the_editor():
    code = "import sys, gui.app.window; print(any(m.startswith('gui.editor') for m in sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_each_document_is_saved_to_its_own_file(city):
    city.enter("Name", "First")
    city.press("Ctrl+S")
    city.begin("Bus")
    city.press("Ctrl+S")
    assert own_names() == ["First", "New board"]


def test_leaving_asks_about_unsaved_changes(city):
    city.enter("Name", "Kept")
    assert not city.window.close()
    city.settle()
    city.push("Cancel")
    city.press("Ctrl+W")
    city.push("Save")
    assert (city.editor, own_names()) == (None, ["Kept"])
    city.begin("Bus", "Edit", "Kept").enter("Name", "Dropped")
    city.press("Ctrl+W")
    city.push("Discard the changes")
    assert own_names() == ["Kept"]
    assert list(drafts_folder().iterdir()) == []


def test_unsaved_work_is_recovered_after_a_crash(city):
    city.press("Ctrl+S")
    city.enter("Name", "Nearly lost")
    city.wait_for(lambda: any(drafts_folder().glob("*.json")))
    # What a crash leaves behind: the draft, and nobody who holds its lock.
    left = next(drafts_folder().glob("*.json")).read_bytes()
    city.window.show_start()
    (drafts_folder() / "left.json").write_bytes(left)
    second = Drafter()
    second.push("Recover a board…")
    second.push("Recover")
    second.press("Ctrl+S")
    second.quit()
    assert own_names() == ["Nearly lost"]
    assert list(drafts_folder().iterdir()) == []


def test_a_board_is_exported_opened_and_imported(city, tmp_path):
    city.enter("Name", "Shared")
    city.press("Ctrl+E")
    city.name_file(tmp_path / "shared")
    path = tmp_path / "shared.json"
    exported = path.read_bytes()
    city.window.show_start()
    city.window.files.open(path)
    city.settle()
    assert city.window.windowTitle() == "Shared – Bus board – Empty Chair"
    city.enter("Name", "Changed")
    city.press("Ctrl+S", "Ctrl+B")
    city.push("Import…")
    # The dialog opens in the folder of the export.
    city.name_file(path.name)
    assert city.front.notice.text() == "“Shared” is now among your boards."
    assert (own_names(), path.read_bytes()) == (["Changed", "Shared"], exported)
    city.push("Delete…")
    city.push("Delete")
    assert own_names() == ["Changed"]


@pytest.mark.parametrize("how", ["Edit a copy", "New blank board"])
def test_boards_and_drafts_are_exported_as_pictures(drafter, tmp_path, how):
    drafter.begin("Bus", how)
    for kind in ("PNG", "SVG"):
        drafter.menu(f"Export as {kind}…")
        drafter.press("Return")
        drafter.name_file(tmp_path / "board")
    assert QImage(str(tmp_path / "board.png")).width() == 2000
    assert QSvgRenderer(str(tmp_path / "board.svg")).isValid()


def test_regions_travel_as_geojson(city, tmp_path):
    city.menu("Export GeoJSON…")
    city.name_file(tmp_path / "park")
    assert json.loads((tmp_path / "park.geojson").read_text())["type"] == "FeatureCollection"
    city.begin("Bus").menu("Import a map…")
    city.name_file(tmp_path / "park.geojson")
    assert [region.name for region in city.board.regions] == ["Central Park"]


def test_editing_leaves_a_game_alone_until_it_is_moved(drafter):
    session = play_until(new_session(), lambda s: s.position.round > 1)
    spot, before = min(session.position.buildings), state_of(session)
    fixed = delete(library.copy_of(shipped_board("bus")).but(name="Fixed"), [spot])
    library.save_board(fixed, None)
    drafter.sit_down(session).menu("Move onto another board…")
    assert drafter.field("Board").currentText() == "Fixed"
    lost = drafter.field("Pieces that come off")
    assert (lost.count(), session.game.city.spot_name(spot) in lost.item(0).text()) == (1, True)
    drafter.push("Move the game")
    assert drafter.session.game.board == fixed
    assert spot not in drafter.session.position.buildings
    assert state_of(load_autosave(session.id)) == before


def test_a_game_cannot_move_onto_a_draft(drafter):
    library.save_board(library.blank_board("bus"), None)
    drafter.sit_down(new_session()).menu("Move onto another board…")
    assert "cannot be played" in drafter.front.verdict.text()
    assert not drafter.buttons()["Move the game"].isEnabled()
    drafter.enter("Board", "Weirford, an example city")
    assert drafter.buttons()["Move the game"].isEnabled()
    drafter.push("Cancel")


def test_an_unsound_file_can_be_opened_and_mended(drafter, tmp_path):
    def park(name, *ring):
        return {"id": name, "kind": "park", "name": name, "polygons": [[ring]], "group": "gone"}

    data = board_to_json(shipped_board("bus"))
    data["regions"] += [park("Tie", (9, 9), (90, 90), (90, 9), (9, 90)), park("Dot", *[(5, 5)] * 3)]
    data["links"] += [{"id": "loose", "kind": "street", "ends": ["nowhere", "loose"]}]
    data["spots"] += [{"id": "lost", "node": "nowhere", "x": 950, "y": 850}]
    (tmp_path / "unsound.json").write_text(json.dumps(data))
    drafter.window.files.open(tmp_path / "unsound.json")
    drafter.settle()
    drafter.push("Adjacency")
    drafter.stroke((950, 850), (900, 870))
    drafter.press("E")
    drafter.stroke((90, 90), (120, 60))
    assert len(drafter.problems()) >= 6
    while drafter.problems():
        drafter.push("Select")
        drafter.click_item(drafter.editor.problems.list, drafter.editor.problems.list.item(0))
        drafter.menu("Delete")
    assert drafter.board.features() == shipped_board("bus").features()


def test_saving_takes_in_a_cell_that_is_still_being_typed(city):
    city.push("Components")
    city.editor.sheets.grid.setFocus()
    city.press("F2")
    city.type("21", replace=True)
    city.press("Ctrl+S")
    assert read_board(own_path(city.board)).sheet == {"passengers": 21}
