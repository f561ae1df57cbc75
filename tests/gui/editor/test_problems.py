from PySide6.QtCore import Qt

from engine.geometry.edits.features import put
from tests.engine.geometry.test_edits import box
from tests.engine.geometry.test_problems import CITY, GRID, area, chart
from tests.gui.editor.test_outsize import open_board


def shown(drafter):
    drafter.problems()
    items = drafter.editor.problems.list
    return [items.item(n).text() for n in range(items.count()) if not items.isRowHidden(n)]


def choose(drafter, start):
    drafter.problems()
    items = drafter.editor.problems.list
    drafter.click_item(items, items.findItems(start, Qt.MatchFlag.MatchStartsWith)[0])


def test_problems_fold_and_are_fixed_dismissed_and_brought_back(drafter, tmp_path):
    parks = [area(f"park-{n}", box(x, 500, x + 60, 560)) for n, x in enumerate((50, 100, 150))]
    open_board(drafter, put(GRID, [p.but(kind="park", group=None) for p in parks]), tmp_path)
    panel, start = drafter.editor.problems, drafter.board
    assert {"Overlaps (2)", "Roads that cross (2)"} < set(shown(drafter))
    assert not any("overlap." in text for text in shown(drafter))

    choose(drafter, "Overlaps")
    assert drafter.document.selection == {"park-0", "park-1", "park-2"}
    assert not drafter.button("Dismiss").isEnabled()
    choose(drafter, "The park")
    drafter.push("Fix")
    assert sum(text.endswith("overlap.") for text in shown(drafter)) == 1
    assert panel.note.text().startswith("Fixed: overlaps (1). ")
    drafter.push("Undo")
    assert drafter.board is start

    choose(drafter, "Roads that cross")
    choose(drafter, "The street “ab” crosses the street “ef”")
    drafter.push("Dismiss")
    assert shown(drafter)[-1] == "Dismissed (1)"
    dismissed = drafter.board
    drafter.document.set_layers(hidden=(), locked=["park"])
    drafter.push("Fix all")
    assert (drafter.board, panel.note.text()) == (dismissed, "Nothing was fixed.")
    drafter.document.set_layers(hidden=(), locked=())
    drafter.push("Fix all")
    left = len(drafter.problems())
    assert panel.note.text() == (
        f"Fixed: overlaps (2), roads that cross (1). {left} problems are left."
    )
    assert (len(drafter.board.nodes), drafter.button("Fix all").isEnabled()) == (7, False)
    drafter.push("Undo")
    assert drafter.board is dismissed

    choose(drafter, "Dismissed")
    drafter.push("Bring back")
    assert "Roads that cross (2)" in shown(drafter)
    assert drafter.board.dismissed == ()


def test_a_long_line_is_wrapped_even_within_a_word(drafter, tmp_path):
    name = "<b>" + "Llanfairpwll" * 12
    open_board(drafter, put(CITY, [CITY.links[0].but(id="twin", name=name)]), tmp_path)
    (text,) = shown(drafter)
    items = drafter.editor.problems.list
    drafter.settle()
    room, metrics = items.visualItemRect(items.item(0)), items.fontMetrics()
    assert name in text
    assert room.width() <= items.viewport().width()
    assert room.height() // metrics.height() > metrics.horizontalAdvance(text) / room.width()


def test_a_fix_that_removes_land_says_so(drafter, tmp_path):
    isle = area("isle", box(100, 100, 200, 200), box(300, 100, 301, 101))
    open_board(drafter, chart(isle), tmp_path)
    drafter.problems()
    drafter.push("Fix all")
    assert "That removed 1 scrap of land" in drafter.editor.problems.note.text()


def test_a_click_on_something_missing_names_the_tool(drafter):
    drafter.begin("Bus")
    choose(drafter, "The city has no building spot")
    assert "Building spot tool" in drafter.editor.problems.note.text()
    assert not drafter.editor.column.is_in_front(drafter.editor.sheets)


def test_a_refused_cut_says_how_to_go_on(drafter):
    drafter.begin("Indonesia").press("K")
    drafter.tap((100, 100), (200, 200))
    drafter.press("Return")
    assert "Backspace takes the last one back" in drafter.editor.hint.text()
    drafter.press("Esc")
    editor = drafter.editor
    assert (editor.hint.text(), editor.notice.text()) == (editor.view.tool.hint, "")
    drafter.document.edit("draw", lambda board: put(board, [area("isle", box(100, 100, 300, 300))]))
    drafter.tap((50, 200), (350, 200))
    drafter.press("Return")
    assert editor.hint.text().startswith("The cut added 1 land area.")
