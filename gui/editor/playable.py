"""Make it playable: the game's proposal as one step, with its notes beside the map."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractSpinBox, QSpinBox

from engine.geometry.board import Board
from engine.geometry.proposal import Proposal
from engine.mapmaking.playable import make_playable
from gui.common.widgets import button, column, frame, label, named, row, scrolling, set_text
from gui.editor.docks.task import TaskDock
from gui.editor.document import Document

if TYPE_CHECKING:
    from gui.editor.screen import EditorScreen

FIRST_SEED = 1
_LAST_SEED = 999_999
_ACTION = "the proposal"
_SEED_TIP = "The same drawing and seed give the same proposal. Type one, and press Enter."


def make_it_playable(editor: "EditorScreen", seed: int | None = None) -> None:
    """Start a proposal. It is applied when it is ready, unless the board has changed by then."""
    editor.sheets.finish_typing()
    dock = ProposalDock.shown_in(editor)
    if seed is None and dock.is_standing:
        dock.another()
    else:
        dock.propose(FIRST_SEED if seed is None else seed)


class ProposalDock(TaskDock):
    title = "Proposal"

    def __init__(self, editor: "EditorScreen") -> None:
        super().__init__(editor)
        self._document = editor.document
        self._drawn = self._document.board
        """The board as it was before the proposal."""
        self._proposed: Board | None = None
        self._proposed_seed = FIRST_SEED
        self.status, self.notes = label(bold=True), label()
        self.seed = named(QSpinBox(maximum=_LAST_SEED), "Seed")
        self.seed.setToolTip(_SEED_TIP)
        self.seed.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.seed.setKeyboardTracking(False)
        self.seed.valueChanged.connect(self.propose)
        self._keep = button("Keep it", self.close, primary=True)
        self._take_back = button("Take it back", self.take_back)
        seeds = row(label("Seed"), self.seed, button("Another", self.another))
        seeds.setStretch(2, 1)
        notes = scrolling(frame(column(self.notes, None)))
        ends = row(self._keep, self._take_back)
        self.setWidget(frame(column(self.status, notes, seeds, ends, margin=8)))
        self.worker.failed.connect(self._say)
        self._document.committed.connect(self._follow)

    @property
    def is_standing(self) -> bool:
        """Whether the proposal is the board's last step, so that another can take its place."""
        return self._document.board is self._proposed

    def propose(self, seed: int) -> None:
        if not self.is_standing:
            self._drawn, self._proposed = self._document.numbered, None
            set_text(self.notes, "")
        self._show_seed(seed)
        then = partial(self._apply, self._document.board, seed)
        self.worker.run(partial(_propose, self._drawn, seed), then)
        self._say("Working out a proposal…")

    def another(self) -> None:
        self.propose(self.seed.value() % _LAST_SEED + 1)

    def take_back(self) -> None:
        if self.is_standing:
            self._document.undo()
        self.close()

    def stop(self) -> None:
        super().stop()
        self._proposed = None

    def _apply(self, expected: Board, seed: int, proposal: Proposal) -> None:
        document = self._document
        if document.board is not expected:
            self._say("The board has changed meanwhile, so nothing was proposed.")
            return

        self.editor.view.interrupt()
        if replaces := self.is_standing:
            document.undo()
        before = document.board
        with _refusals(document) as refusals:
            document.edit(_ACTION, lambda _: proposal.board, selects=False)
        if refusals:
            if replaces:
                document.redo()
            self.raise_()
            self._say(refusals[0])
            return
        self.raise_()
        self.editor.view.fit()
        self._proposed = None if document.board is before else document.board
        self._proposed_seed = seed
        set_text(self.notes, "\n\n".join(proposal.notes if self._proposed else ()))
        self._say("" if self._proposed else "This board lacks nothing that could be proposed.")

    def _follow(self) -> None:
        if self._proposed and not self.worker.is_busy:
            self._say("" if self.is_standing else "The board has changed since this proposal.")

    def _say(self, status: str) -> None:
        self.status.setText(status or "This was proposed:")
        self._keep.setEnabled(self.is_standing)
        self._take_back.setEnabled(self.is_standing)
        if self.is_standing and not self.worker.is_busy:
            self._show_seed(self._proposed_seed)

    def _show_seed(self, seed: int) -> None:
        self.seed.blockSignals(True)
        self.seed.setValue(seed)
        self.seed.blockSignals(False)


def _propose(board: Board, seed: int, pulse: Callable[[], None]) -> Proposal:
    # One that waited behind another may no longer be wanted.
    pulse()
    return make_playable(board, seed)


@contextmanager
def _refusals(document: Document) -> Iterator[list[str]]:
    """Collect why edits are refused, such as for a locked layer."""
    heard: list[str] = []
    connection = document.refused.connect(heard.append)
    try:
        yield heard
    finally:
        QObject.disconnect(connection)
