"""Make it playable, at the window."""

from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.errors import EditError
from engine.geometry.edits.networks import add_node
from engine.geometry.proposal import Proposal
from engine.geometry.survey import layer_of
from gui.editor import playable


def proposed(drafter):
    dock = drafter.editor.findChild(playable.ProposalDock)
    drafter.wait_for(lambda: not dock.worker.is_busy)
    return dock


def test_a_proposal_is_one_step_that_can_be_replaced_and_never_meets_a_changed_board(
    drafter, monkeypatch
):
    may_finish = Event()

    def propose(board, seed):
        assert may_finish.wait(60)
        if seed == 13:
            raise EditError("That is <b>unlucky</b>.")
        return Proposal(add_node(board, "station", (seed, 50)), (f"A station at {seed}.",))

    monkeypatch.setattr(playable, "make_playable", propose)
    drawn = drafter.begin("Bus").board
    document = drafter.document
    usual_height = drafter.editor.problems.height()
    may_finish.set()
    drafter.editor.view.zoom(4)
    drafter.push("Make it playable")
    dock = proposed(drafter)
    assert all(drafter.editor.view.rect().contains(drafter.spot(c)) for c in [(0, 0), (1000, 900)])
    assert [node.x for node in drafter.board.nodes] == [1]
    assert (dock.notes.text(), document.selection) == ("A station at 1.", set())
    assert dock.is_in_front
    assert drafter.editor.problems.height() < usual_height - 20

    drafter.push("Another")
    proposed(drafter)
    assert [node.x for node in drafter.board.nodes] == [2]
    for seed, status in ((77, "This was proposed:"), (13, "That is <b>unlucky</b>.")):
        drafter.enter("Seed", seed)
        QTest.keyClick(dock.seed, Qt.Key.Key_Return)
        assert proposed(drafter).status.text() == status
        assert [node.x for node in drafter.board.nodes] == [77] == [dock.seed.value()]
    document.set_layers((), [layer_of(drafter.board.nodes[0])])
    drafter.push("Another")
    assert "locked" in proposed(drafter).status.text()
    assert [node.x for node in drafter.board.nodes] == [77]
    document.set_layers((), ())
    drafter.push("Take it back")
    drafter.settle()
    assert abs(drafter.editor.problems.height() - usual_height) < 20
    assert drafter.board is drawn
    assert not document.to_undo
    assert not dock.isVisible()

    may_finish.clear()
    drafter.press("F4")
    document.edit("add", lambda board: add_node(board, "crossing", (500, 500)))
    may_finish.set()
    assert "changed meanwhile" in proposed(drafter).status.text()
    assert [node.x for node in drafter.board.nodes] == [500]

    drafter.press("F4")
    proposed(drafter)
    drafter.push("Keep it")
    assert [node.x for node in drafter.board.nodes] == [500, 1]
    drafter.press("Ctrl+Z")
    assert [node.x for node in drafter.board.nodes] == [500]
