import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.editor.drafter import SHIFT
from tests.gui.player import LEFT

CORNER, NEIGHBOUR = (141, 695), (160, 772)


def node(drafter, name="J01"):
    found = drafter.board.features()[name]
    return found.x, found.y


def test_a_drag_is_one_undo_step(city):
    before = city.board
    city.stroke(CORNER, (60, 640))
    assert node(city) == pytest.approx((60, 640), abs=6)
    after = city.board
    city.press("Ctrl+Z")
    assert (city.board, city.document.is_modified) == (before, False)
    city.press("Ctrl+Y")
    assert city.board == after


@pytest.mark.parametrize("key", ["Esc", "Ctrl+Z", "M"])
def test_escape_undo_or_another_tool_ends_a_drag(city, key):
    city.enter("Name", "Something to undo")
    before, picture = city.board, city.editor.view.viewport().grab().toImage()
    city.stroke(CORNER, (60, 640), midway=lambda: city.press(key))
    city.press("Esc", "Esc")
    assert city.document.shown.board is city.board is before
    assert city.editor.view.viewport().grab().toImage() == picture


def test_several_are_selected_and_nudged_as_one_step(city):
    city.tap(CORNER)
    city.tap(NEIGHBOUR, keys=SHIFT)
    city.press("Left", "Left", "Shift+Up")
    assert (node(city), node(city, "J03")) == ((139, 685), (158, 762))
    city.press("Ctrl+Z")
    assert not city.document.is_modified


def test_a_band_selects_and_the_copy_is_pasted_with_new_ids(city):
    before = city.board
    city.stroke((20, 660), (200, 820))
    assert {"J01", "J03"} <= city.document.selection
    city.press("Ctrl+C", "Ctrl+V")
    assert len(city.board.nodes) == len(before.nodes) + 2
    pasted = city.document.selection
    assert pasted.isdisjoint(before.features())
    city.press("Ctrl+Z", "Ctrl+V")
    assert city.document.selection.isdisjoint(pasted)
    city.press("Del")
    assert city.board.features() == before.features()


def test_pasting_something_else_says_so(city):
    QApplication.clipboard().setText("hello")
    city.press("Ctrl+V")
    assert "nothing that was copied" in city.editor.notice.text()


def test_typing_a_name_is_one_step_and_changes_no_tool(city):
    city.tap(CORNER)
    city.enter("Name", "<b>Mek 1</b>")
    assert (city.board.features()["J01"].name, city.editor.view.tool.name) == (
        "<b>Mek 1</b>",
        "Select",
    )
    city.push("Undo")
    assert not city.document.is_modified


def test_a_vertex_is_added_dragged_and_removed(city):
    def corners():
        return city.board.regions[0].polygons[0][0]

    before = set(corners())
    city.press("E")
    QTest.mouseDClick(city.editor.view.viewport(), LEFT, pos=city.spot((618, 480)))
    city.stroke((618, 480), (660, 510))
    (added,) = set(corners()) - before
    assert added == pytest.approx((660, 510), abs=3)
    city.press("Del")
    assert set(corners()) == before


def test_the_route_between_two_picks_is_shown(city):
    city.push("Adjacency")
    city.press("M")
    city.tap(CORNER, (770, 227))
    city.problems()
    route = city.editor.view.tool.route
    assert (route[0], route[-1]) == ("J01", "J29")
    start = "the junction of “Cooperative Lane” and “Rivals Road”"
    assert city.editor.hint.text().startswith(f"{len(route) - 1} steps from {start}")


def test_a_draft_is_saved_but_not_played_and_a_click_zooms_to_its_problem(city):
    city.push("Junction")
    city.tap((60, 40))
    (text,) = city.problems()
    assert text.startswith("No street leads from the rest of the city to the junction at")
    view, problems = city.editor.view, city.editor.problems.list
    fitted = view.transform().m11()
    city.click_item(problems, problems.item(0))
    assert view.transform().m11() > 3 * fitted
    assert (city.spot((60, 40)) - view.viewport().rect().center()).manhattanLength() < 30
    city.press("Ctrl+S")
    city.push("Play on this board")
    assert not city.document.is_modified
    assert "cannot be played" in city.editor.notice.text()


def test_a_cell_is_typed_into_and_a_bad_value_is_refused(city):
    city.push("Components")
    grid = city.editor.sheets.grid
    for text, kept in (("20", 20), ("many", 20)):
        city.click_cell(grid, 0, 0)
        city.press("F2")
        city.type(text, replace=True)
        city.press("Return")
        assert city.board.sheet["passengers"] == kept
    assert "“many” is not a whole number" in city.editor.notice.text()
