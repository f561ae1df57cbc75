"""Test this board, at the window."""

import multiprocessing

from PySide6.QtWidgets import QApplication

from engine.geometry.edits.features import change
from gui.editor.testing import dock as testing
from tests.engine.games.bus.networks import grid, network
from tests.gui.editor.test_playable import proposed


def test_a_drawing_is_refused_then_made_playable_tested_and_its_unused_streets_shown(
    drafter, monkeypatch
):
    monkeypatch.setattr(testing, "cores", lambda: 0)
    document = drafter.begin("Bus").document
    streets = network(grid, 36, 1)
    document.edit("draw", lambda board: board.but(nodes=streets.nodes, links=streets.links))
    drafter.push("Test this board")
    dock = drafter.editor.findChild(testing.BoardTestDock)

    def ended():
        drafter.wait_for(lambda: not dock.worker.is_busy)
        drafter.settle()
        return dock.report.shown

    assert ended() is None
    assert "cannot be played. The city has no building spot." in dock.status.text()
    drafter.push("Options")
    drafter.enter("Games", 2)
    drafter.enter("Seats", "3")
    drafter.push("Options")
    drafter.push("Make it playable")
    proposed(drafter)
    names = [link.id for link in drafter.board.links]
    document.edit("name", lambda board: change(board, names, name="<b>Elm</b> Road"))
    drafter.press("F5")
    report = ended()
    assert dock.report.outcome.text() == "2 games of 3 published automas: all finished."
    assert dock.report.verdict.text().startswith("No seat has a clear advantage")
    assert "Third seat: wins" in dock.report.chart.accessibleDescription()
    assert "Capstone Games, 2019" in dock.report.length.text()
    assert not dock.outdated.isVisible()

    unused = report.usage[0].never
    drafter.click_link(dock.report.places, "Streets")
    assert document.selection == {place.id for place in unused}
    drafter.click_link(dock.report.places, "<b>Elm</b> Road")
    assert document.selection == {unused[0].id}
    assert dock.is_in_front
    drafter.press("Ctrl+0")
    drafter.tap((streets.nodes[0].x, streets.nodes[0].y))
    assert drafter.editor.column.is_in_front(drafter.editor.properties)
    drafter.press("F2")
    assert not QApplication.focusWidget().visibleRegion().isEmpty()
    drafter.type("Ash Road")
    assert dock.outdated.text() == "The board has changed since this test."

    drafter.press("F5")
    drafter.push("Options")
    drafter.enter("Games", 5000)
    drafter.press("F5")
    drafter.wait_for(lambda: dock.report.shown)
    drafter.push("Stop")
    assert 0 < ended().games < 5000
    assert dock.status.text() == "Stopped."

    monkeypatch.setattr(testing, "cores", lambda: 1)
    drafter.push("Test again")
    drafter.wait_for(multiprocessing.active_children)
    drafter.window.show_start()
    assert not multiprocessing.active_children()
