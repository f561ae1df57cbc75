"""Layers, the object list, the grid, arranging, context menus, and where the keys go."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar, QToolBar

from engine.geometry.edits.features import delete
from engine.geometry.edits.transforming import rotation
from engine.geometry.edits.whole_board import transform_board
from engine.geometry.outlines import outline
from engine.storage.boards import shipped_board
from gui.editor.playable import ProposalDock
from gui.editor.testing.dock import BoardTestDock
from tests.gui.editor.drafter import RIGHT, SHIFT
from tests.gui.editor.test_photos import photo, straighten  # noqa: F401
from tests.gui.player import LEFT

SPARK, OPEN_SEA, CORNER, NEIGHBOUR = (550, 250), (30, 30), (141, 695), (160, 772)


@pytest.fixture
def isles(drafter):
    drafter.window.resize(1366, 768)
    return drafter.begin("Indonesia", "Edit a copy", "The Lantern")


def kinds(drafter):
    return {drafter.board.features()[name].kind for name in drafter.document.selection}


def tick(drafter, name):
    QTest.mouseClick(drafter.field(name), LEFT, pos=QPoint(7, 9))
    drafter.settle()


def colour(drafter, point):
    return drafter.editor.view.viewport().grab().toImage().pixelColor(drafter.spot(point))


def rows(item):
    children = [item.child(n) for n in range(item.childCount())]
    return [row for child in children for row in (child, *rows(child))]


def test_a_locked_or_hidden_layer_is_neither_picked_nor_changed_in_silence(isles):
    before, sea = isles.board, colour(isles, OPEN_SEA)
    isles.open_tab("Layers")
    tick(isles, "Lock Seas")
    isles.tap(OPEN_SEA)
    assert kinds(isles) == set()
    isles.stroke((-10, -10), (1010, 530))
    assert kinds(isles) == {"land", "crossing"}
    isles.press("Esc", "Ctrl+A")
    assert kinds(isles) == {"land", "crossing"}
    isles.press("Esc", "E")
    coast = max(isles.document.survey.region_at(SPARK).polygons[0][0], key=lambda p: -p[0])
    isles.stroke(coast, (coast[0] - 20, coast[1]))
    assert (isles.board, "Seas are locked" in isles.editor.notice.text()) == (before, True)
    # A cut across an island adds vertices to the sea, and leaves its shape alone.
    isles.press("K")
    isles.tap((800, 390), (900, 440))
    isles.press("Return")
    assert len(isles.board.regions) > len(before.regions)

    tick(isles, "Lock Seas")
    tick(isles, "Show Seas")
    assert colour(isles, OPEN_SEA) != sea
    isles.press("V")
    isles.tap(OPEN_SEA)
    assert kinds(isles) == set()
    isles.press("E")
    isles.stroke(coast, (coast[0] - 20, coast[1]))
    assert isles.editor.hint.text().startswith("That changed 1 hidden sea.")
    tick(isles, "Show Names")
    assert not isles.editor.view.labels
    isles.menu("Show and unlock all layers")
    assert colour(isles, OPEN_SEA) == sea
    assert isles.field("Show Seas").isChecked()


def test_the_object_list_searches_drives_and_follows_the_selection(isles):
    tree, document = isles.editor.objects.tree, isles.document
    isles.press("Ctrl+F")
    texts = [row.text(0) for row in rows(tree.invisibleRootItem())]
    assert {"Land areas", "Spark", "Moth Sea"} <= {*texts}
    assert not any(name in text for name in isles.board.features() for text in texts)
    isles.type("MOTH")
    _, moth = rows(tree.invisibleRootItem())
    QTest.mouseClick(tree.viewport(), LEFT, pos=tree.visualItemRect(moth).center())
    assert [isles.board.features()[name].name for name in document.selection] == ["Moth Sea"]
    isles.press("F2")
    isles.type("Moth Gulf")
    assert [row.text(0) for row in tree.selectedItems()] == ["Moth Gulf"]

    isles.press("Ctrl+F")
    isles.type("spark")
    fitted = isles.editor.view.transform().m11()
    isles.press("Return")
    spark = document.survey.region_at(SPARK)
    assert document.selection == {area.id for area in document.survey.members[spark.group]}
    assert isles.editor.view.transform().m11() > 2 * fitted
    isles.tap(SPARK)
    (row,) = tree.selectedItems()
    assert (row.parent().text(0), row.text(0)[:12]) == ("Spark", "Land area at")
    at = tree.visualItemRect(row).center()
    wish = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, tree.mapToGlobal(at))
    QApplication.sendEvent(tree.viewport(), wish)
    isles.pick("Delete")
    assert spark.id not in isles.board.features()


def test_a_right_click_opens_a_menu_and_a_right_drag_pans(isles):
    view, before = isles.editor.view, isles.board
    assert "Merge regions" not in isles.right_click(SPARK)
    isles.pick("Select the whole province")
    assert "Merge regions" in isles.right_click(SPARK)
    isles.pick("Lock all land areas")
    assert (kinds(isles), isles.document.survey.sight.locked) == (set(), {"land"})
    isles.press("Menu")
    assert "Delete" not in isles.popped_up()
    isles.pick("Show and unlock all layers")
    view.zoom(2)
    start = isles.spot(SPARK)
    QTest.mousePress(view.viewport(), RIGHT, pos=start)
    QTest.mouseMove(view.viewport(), start + QPoint(60, 0))
    QTest.mouseRelease(view.viewport(), RIGHT, pos=start + QPoint(60, 0))
    assert (isles.spot(SPARK), isles.popped_up()) == (start + QPoint(60, 0), [])
    assert isles.board is before
    isles.press("Ctrl+0")
    isles.right_click(SPARK)
    isles.pick("Copy")
    isles.right_click((400, 280))
    isles.pick("Paste")
    (pasted,) = isles.document.selection
    assert isles.document.survey.point(pasted) == pytest.approx((400, 280), abs=2)


def test_an_island_is_turned_and_scaled_with_a_preview_and_a_reason(isles):
    before = isles.board
    isles.right_click(SPARK)
    isles.pick("Select the whole province")
    chosen = isles.document.selection

    def area(board):
        return sum(outline(region).area for region in board.regions if region.id in chosen)

    isles.press("Ctrl+R")
    assert (isles.document.to_undo, area(isles.board)) == ("rotate", pytest.approx(area(before)))
    isles.press("Ctrl+Z")
    isles.menu("Rotate or scale", "Scale…")
    isles.type("400")
    isles.press("Return")
    assert "overlap" in isles.field("Refusal").text()
    isles.type("50", replace=True)
    isles.wait_for(lambda: isles.document.is_previewing)
    assert isles.board is before
    isles.press("Return")
    assert area(isles.board) == pytest.approx(area(before) / 4)
    isles.press("Ctrl+Z")
    isles.menu("The whole board", "Rotate by…")
    isles.type("90")
    isles.wait_for(lambda: isles.document.is_previewing)
    isles.press("Esc")
    assert isles.document.shown.board is isles.board is before
    isles.menu("The whole board", "Rotate left")
    assert (isles.board.width, isles.board.height) == (before.height, before.width)


def test_points_snap_to_the_grid_and_line_up(city):
    def place(name):
        return city.board.features()[name].x, city.board.features()[name].y

    plain = colour(city, (50, 18))
    city.open_tab("Layers")
    city.enter("Spacing", 50)
    city.press("Ctrl+Shift+K")
    assert city.field("Snap to the grid").isChecked()
    assert {colour(city, (x, 18)).rgb() for x in (48.5, 50, 51.5)} != {plain.rgb()}
    city.stroke(CORNER, (62, 640))
    assert place("J01") == (50, 650)
    city.tap(NEIGHBOUR, keys=SHIFT)
    city.menu("Align", "Right edges")
    assert (place("J01"), place("J03")) == ((160, 650), NEIGHBOUR)
    city.menu("Align", "Top edges")
    assert "on top of" in city.editor.notice.text()
    city.press("1")
    city.tap((940, 58))
    assert place(city.board.nodes[-1].id) == (950, 50)


def test_components_leave_a_wide_or_a_tall_map_its_room(isles, tmp_path):
    wide, view = isles.board, isles.editor.view
    toolbar = next(bar for bar in isles.editor.findChildren(QToolBar))
    assert toolbar.sizeHint().width() <= toolbar.width() == 1366
    fitted = view.transform().m11()
    isles.push("Components")
    isles.settle()
    grid = isles.editor.sheets.grid
    assert view.transform().m11() > 0.75 * fitted
    assert grid.viewport().height() // grid.rowHeight(0) >= 8
    isles.push("Components")
    isles.settle()
    assert view.transform().m11() == fitted
    isles.open_board(transform_board(wide, isles.document.blueprint, rotation(90)), tmp_path)
    fitted = isles.editor.view.transform().m11()
    isles.push("Components")
    isles.settle()
    assert isles.editor.view.transform().m11() == fitted


def test_a_tools_key_works_from_any_panel_that_takes_no_text(drafter, photo, tmp_path):  # noqa: F811
    board = shipped_board("bus")
    drafter.open_board(delete(board, [spot.id for spot in board.spots]), tmp_path)
    editor = drafter.editor

    def tool_after(key):
        drafter.press(key)
        return editor.view.tool.name

    drafter.push("Load…")
    straighten(drafter, photo)
    assert editor.view.hasFocus()
    drafter.enter("Opacity, %", 15)
    assert (editor.view.tool.name, tool_after("M")) == ("Select", "Measure")
    row = next(n for n, text in enumerate(drafter.problems()) if "building spot" in text)
    drafter.click_item(editor.problems.list, editor.problems.list.item(row))
    assert (editor.view.hasFocus(), editor.sheets.isVisible()) == (True, False)
    for panel in (editor.problems.list, drafter.button("Remove"), editor.objects.tree):
        drafter.press("V")
        panel.setFocus()
        assert (tool_after("E"), editor.view.hasFocus()) == ("Reshape", True)

    drafter.press("V", "Ctrl+0")
    drafter.tap(CORNER)
    drafter.enter("Name", "Very " * 20)
    drafter.press("Esc")
    assert (editor.view.hasFocus(), editor.view.tool.name) == (True, "Select")
    assert drafter.field("Name").cursorPositionAt(QPoint(3, 9)) == 0
    drafter.push("Components")
    drafter.click_cell(editor.sheets.grid, 0, 0)
    drafter.press("Del", "2", "1", "Return")
    assert (drafter.board.sheet["passengers"], editor.view.tool.name) == (21, "Select")
    assert "J01" in drafter.board.features()


def test_every_column_of_the_deeds_and_every_tab_is_in_sight_on_a_laptop(isles):
    isles.window.resize(1366, 768)
    isles.open_tab("Objects")
    isles.open_tab("Layers")
    objects, usual = isles.editor.objects, isles.editor.objects.size()
    tasks = [dock.shown_in(isles.editor) for dock in (ProposalDock, BoardTestDock)]
    isles.push("Components")
    isles.wait_for(lambda: isles.editor.sheets.width() > 450)
    assert isles.editor.sheets.grid.horizontalScrollBar().maximum() == 0
    isles.open_tab("Properties")
    isles.wait_for(lambda: objects.width() < 450)
    (bar,) = [bar for bar in isles.editor.findChildren(QTabBar) if bar.count() == 5]
    assert bar.width() >= bar.sizeHint().width()
    assert objects.height() < usual.height() - 50
    for dock in (*tasks, isles.editor.docks[isles.editor.sheets]):
        dock.close()
        isles.settle()
    isles.settle()
    assert objects.size() == usual


def test_a_streets_name_finds_its_junctions_only_if_they_are_asked_for(city):
    city.press("Ctrl+F")
    for words, kind in (("longest", "street"), ("junction longest", "crossing")):
        city.editor.objects.search.setFocus()
        city.type(words, replace=True)
        city.press("Return")
        assert {city.board.features()[f].kind for f in city.document.selection} == {kind}
