"""Moving a game in progress onto another board."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QListWidget, QWidget

from engine.core.session import Session
from engine.errors import EmptyChairError
from engine.geometry.board import Board
from engine.storage.boards import available_boards, own_boards
from engine.storage.relocation import relocate
from gui.common.returning import on_return
from gui.common.widgets import button, column, label, named, resize_within_screen, row

_KEPT = (
    "The game goes on from this position, with a new history. "
    "The game on the old board is kept as it is."
)


def other_boards(session: Session) -> list[Board]:
    """Return the player's own boards first, since a game mostly moves to a corrected copy."""
    game = session.game
    own = {board.id for board in own_boards(game.id)[0].values()}
    others = [board for board in available_boards(game.id)[0] if board != game.board]
    return sorted(others, key=lambda board: board.id not in own)


class MoveGameDialog(QDialog):
    moved = Signal(Session)

    def __init__(self, parent: QWidget, session: Session, boards: Sequence[Board]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Move the game")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._boards = session, boards
        self._result: Session | None = None
        choice = self._choice = named(QComboBox(), "Board")
        choice.addItems([board.name for board in boards])
        self.verdict = label(bold=True)
        self._lost = named(QListWidget(), "Pieces that come off")
        self._lost.setWordWrap(True)
        self._lost.setSpacing(2)
        self._lost.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self._lost.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._move = button("Move the game", self._go, primary=True)
        self._move.setDefault(True)
        layout = column(
            label("Move onto another board", 1.6, bold=True),
            choice,
            self.verdict,
            self._lost,
            None,
            label(_KEPT, soft=True),
            row(None, button("Cancel", self.reject), self._move),
            margin=20,
            spacing=10,
        )
        layout.setStretchFactor(self._lost, 1)
        self.setLayout(layout)
        em = self.fontMetrics().height()
        resize_within_screen(self, 38 * em, 28 * em)
        choice.currentIndexChanged.connect(self._try)
        self._try(0)
        on_return(self, self._catch_up)

    def _catch_up(self) -> None:
        boards = other_boards(self._session)
        if not boards:
            self.reject()
        elif boards != self._boards:
            chosen, self._boards = self._boards[self._choice.currentIndex()], boards
            index = next((n for n, board in enumerate(boards) if board.id == chosen.id), 0)
            with QSignalBlocker(self._choice):
                self._choice.clear()
                self._choice.addItems([board.name for board in boards])
                self._choice.setCurrentIndex(index)
            self._try(index)

    def _try(self, index: int) -> None:
        try:
            self._result, lost = relocate(self._session, self._boards[index])
        except EmptyChairError as error:
            self._result, lost = None, []
            self.verdict.setText(str(error))
        else:
            self.verdict.setText(
                "These pieces no longer fit, and come off:" if lost else "Every piece still fits."
            )
        self._lost.clear()
        self._lost.addItems(lost)
        self._lost.setVisible(bool(lost))
        self._move.setEnabled(self._result is not None)

    def _go(self) -> None:
        self.accept()
        self.moved.emit(self._result)
