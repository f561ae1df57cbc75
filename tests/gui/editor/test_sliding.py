import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.geometry.edits.features import change
from engine.geometry.edits.seams import weld
from tests.engine.geometry.test_edits import at
from tests.engine.geometry.test_sliding import END, assert_same_coast, border, island, land
from tests.gui.editor.test_outsize import open_board
from tests.gui.player import LEFT


def drag_with_alt(drafter, start, end):
    viewport, alt = drafter.editor.view.viewport(), Qt.KeyboardModifier.AltModifier
    QTest.mousePress(viewport, LEFT, alt, drafter.spot(start))
    point = QPointF(drafter.spot(end))
    move = QEvent.Type.MouseMove, point, viewport.mapToGlobal(point), Qt.MouseButton.NoButton
    QApplication.sendEvent(viewport, QMouseEvent(*move, LEFT, alt))
    QTest.mouseRelease(viewport, LEFT, alt, drafter.spot(end))
    drafter.settle()


def test_a_borders_end_slides_says_why_it_stops_and_can_be_freed(drafter, tmp_path):
    cuts = [END, (200, 300)], [(330, 100), (330, 300)]
    open_board(drafter, weld(island(cuts=cuts), [(196, 100)]).but(game="indonesia"), tmp_path)
    before, notice, seen = drafter.board, drafter.editor.notice, []
    drafter.press("E")

    # The press is nearer to a vertex of the coast than to the border's end.
    drafter.stroke((196, 100), (296, 95), lambda: seen.append(drafter.document.shown.board))
    assert at(seen[0], (250, 120)).id == at(before, (110, 290)).id
    assert border(drafter.board, (110, 290), (320, 290))[1] == pytest.approx((300, 100), abs=2)
    assert_same_coast(before, drafter.board)
    assert notice.text() == ""
    drafter.press("Ctrl+Z")
    assert drafter.board is before

    drafter.stroke(END, (395, 100), lambda: seen.append(notice.text()))
    assert "can slide no further" in seen[1]
    assert notice.text() == seen[1]
    assert_same_coast(before, drafter.board)
    drafter.press("Ctrl+Z")

    drafter.stroke(END, (200, 20))
    assert land(drafter.board).bounds[1] == pytest.approx(20, abs=2)
    drafter.press("Ctrl+Z")
    drag_with_alt(drafter, END, (200, 78))
    assert land(drafter.board).bounds[1] == pytest.approx(78, abs=2)
    drafter.press("Ctrl+Z")

    drafter.stroke((100, 100), (260, 200), lambda: seen.append(notice.text()))
    assert (
        seen[2] == "The drag stopped short of the pointer. That would make an outline cross itself."
    )


def test_a_slide_says_which_borders_it_has_made_and_ended(drafter, tmp_path):
    board = island(cuts=([END, (200, 300)], [(330, 100), (330, 300)], [(200, 200), (330, 200)]))
    for name, point in {"West": (150, 200), "North": (300, 150), "Sea": (5, 5)}.items():
        board = change(board, [at(board, point).id], name=name)
    open_board(drafter, board.but(game="indonesia"), tmp_path)
    drafter.press("E")
    drafter.stroke(END, (290, 100))
    assert drafter.editor.hint.text() == drafter.editor.view.tool.hint
    drafter.press("Ctrl+Z")
    drafter.stroke(END, (395, 100))
    assert drafter.editor.hint.text() == "The land area “North” no longer borders the sea “Sea”."
    drafter.press("Ctrl+Z")
    drafter.document.set_layers(hidden=["sea"], locked=())
    drafter.press("K")
    drafter.tap((365, 0), (365, 600))
    drafter.press("Return")
    assert drafter.editor.hint.text().startswith("That changed 2 hidden seas.")
    assert "The cut added " in drafter.editor.hint.text()
