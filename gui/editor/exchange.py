"""What goes into and out of the editor: the clipboard and files."""

import json
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from engine.errors import EditError, EmptyChairError
from engine.geometry.board import Board
from engine.geometry.edits.copying import excerpt, paste
from engine.geometry.survey import Survey
from engine.storage.boards import board_from_json, board_to_json
from engine.storage.library import export_board
from gui.common.widgets import message
from gui.dialogs.choose_file import choose_export, file_filter
from gui.editor.document import Document

BOARD_FILES = file_filter("Boards", ".json")
_PASTE_OFFSET = 25


class Exchange:
    def __init__(self, document: Document, parent: QWidget) -> None:
        self._document, self._parent = document, parent

    def copy(self) -> None:
        if self._document.selection:
            copied = excerpt(self._document.board, self._document.selection)
            QApplication.clipboard().setText(json.dumps(board_to_json(copied)))

    def paste(self, at: tuple[float, float] | None) -> None:
        """Paste around a point, or else a little aside from where the features were copied."""
        self._document.edit("paste", lambda board: _pasted(board, at))

    def export_board(self) -> None:
        self.write("Export the board", BOARD_FILES, ".json", export_board)

    def write(
        self, title: str, kinds: str, suffix: str, write: Callable[[Board, Path], None]
    ) -> None:
        def chosen(path: Path) -> None:
            try:
                write(self._document.board, path)
            except EmptyChairError as error:
                message(self._parent, str(error))
            else:
                self._document.said.emit(f"Exported to {path}")

        name = self._document.board.name or "Board"
        choose_export(self._parent, title, name + suffix, kinds, chosen)


def _pasted(board: Board, at: tuple[float, float] | None) -> Board:
    try:
        data = json.loads(QApplication.clipboard().text())
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("type") != "board":
        raise EditError("The clipboard holds nothing that was copied from a board.")
    copied = board_from_json(data, "The clipboard")
    if copied.game != board.game:
        raise EditError("That was copied from a board of another game.")
    survey = Survey(copied)
    points = [point for feature in survey.features if (point := survey.point(feature))]
    if not (at and points):
        return paste(board, copied, (_PASTE_OFFSET, _PASTE_OFFSET))
    x, y = (sum(values) / len(points) for values in zip(*points, strict=True))
    return paste(board, copied, (round(at[0] - x), round(at[1] - y)))
