from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from gui.editor.importing.dialog import ImportDialog
from gui.editor.thumbnails import THUMBNAIL
from tests.gui.player import LEFT
from tests.maps import archipelago, written


def preview(drafter):
    dialog = drafter.front
    assert isinstance(dialog, ImportDialog)
    drafter.wait_for(lambda: not dialog.is_busy)
    return dialog.picture.board


def test_from_a_file_to_a_game(drafter, tmp_path):
    drafter.press("Ctrl+B")
    drafter.push("Import…")
    drafter.name_file(written(tmp_path / "far_isles.geojson", archipelago()))
    # Import may be pressed before the preview is drawn.
    drafter.push("Import")
    drafter.wait_for(lambda: drafter.editor)
    assert (drafter.board.game, drafter.board.name) == ("indonesia", "Far isles")
    assert drafter.document.is_modified
    bare = drafter.board
    drafter.menu("Make it playable")
    drafter.wait_for(lambda: drafter.board is not bare)
    assert drafter.problems() == []
    drafter.push("Play on this board")
    assert drafter.session.game.board.name == "Far isles"


def test_the_preview_follows_each_choice_and_the_import_is_one_step(drafter, tmp_path):
    drafter.begin("Indonesia").press("Ctrl+I")
    drafter.name_file(written(tmp_path / "isles.json", archipelago(islands=4)))
    dialog = drafter.front
    assert sum(bool(region.art) for region in preview(drafter).regions) == 4
    drafter.enter("Islets", "Drop them")
    drafter.enter("Provinces", "None")
    board = preview(drafter)
    assert (len(board.regions), board.groups) == (6, ())
    assert "Left out 12 islets." in dialog.notes.text()

    QTest.keyClick(drafter.field("Simplify"), Qt.Key.Key_End)
    corners = [sum(len(r.polygons[0][0]) for r in b.regions) for b in (board, preview(drafter))]
    assert corners[1] < corners[0]

    drafter.push("More choices")
    drafter.enter("Crop", "0, 0, 1, 1")
    drafter.press("Return")
    assert preview(drafter) is None
    assert "Nothing of the map lies within the crop" in dialog.notes.text()
    assert not drafter.button("Import").isEnabled()

    bar = dialog.tabs.tabBar()
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(1).center())
    start, end = (dialog.crop.to_pixels().map(QPointF(*p)).toPoint() for p in [(19, 7), (21.1, 13)])
    QTest.mousePress(dialog.crop, LEFT, pos=start)
    QTest.mouseRelease(dialog.crop, LEFT, pos=end)
    board = preview(drafter)
    assert {region.name for region in board.regions} - {""} == {"Alder Province", "Airch Province"}
    assert dialog.picture.isVisible()

    drafter.push("Import")
    assert drafter.board.regions == board.regions
    drafter.press("Ctrl+Z")
    assert (drafter.board.regions, drafter.board.name) == ((), "New board")
    drafter.press("Ctrl+Y")
    assert (drafter.board.regions, drafter.document.selection) == (board.regions, frozenset())


def test_a_map_that_is_opened_is_imported_and_a_bad_one_is_refused(drafter, tmp_path):
    drafter.window.files.open(written(tmp_path / "isles.geojson", archipelago(islands=1)))
    drafter.settle()
    assert preview(drafter).name == "Isles"
    drafter.press("Esc")
    assert drafter.editor is None
    drafter.window.files.open(written(tmp_path / "bad.geojson", {"type": "FeatureCollection"}))
    drafter.settle()
    assert "bad.geojson is malformed" in drafter.message()


def test_each_board_is_listed_with_its_own_picture(drafter):
    drafter.press("Ctrl+B")
    drafter.enter("Game", "Bus")
    boards = drafter.field("Boards")

    def pictures():
        return [boards.item(n).icon().pixmap(THUMBNAIL).toImage() for n in range(boards.count())]

    drafter.wait_for(lambda: all(image.pixelColor(66, 42).alpha() for image in pictures()))
    first, second = pictures()
    assert first != second
