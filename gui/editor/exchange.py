"""What goes into and out of the editor: the clipboard, board files, GeoJSON and pictures."""

import json
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication, QWidget

from engine.errors import EditError, EmptyChairError
from engine.geometry.board import Board
from engine.geometry.edits.copying import excerpt, paste
from engine.geometry.geojson import to_geojson, with_geojson
from engine.geometry.survey import Survey
from engine.storage.boards import board_from_json, board_to_json, check_size, problems
from engine.storage.jsonfile import read_json, readable_json
from engine.storage.library import export_board
from engine.writing import write_atomically
from gui.common.widgets import message
from gui.dialogs.choose_file import choose_export, choose_file, file_filter
from gui.editor.document import Document
from gui.editor.drawing import Drawing
from gui.export.picture import is_svg, sprite_picture, write_picture
from gui.graphics.sprite import Sprite

BOARD_FILES = file_filter("Boards", ".json")
_GEOJSON = file_filter("GeoJSON", ".geojson", ".json")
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
        self._write("Export the board", BOARD_FILES, ".json", export_board)

    def export_geojson(self) -> None:
        def write(board: Board, path: Path) -> None:
            write_atomically(path, readable_json(to_geojson(board)) + "\n")

        self._write("Export the regions", _GEOJSON, ".geojson", write)

    def export_picture(self, suffix: str) -> None:
        self._write(
            "Export a picture", file_filter("Pictures", suffix), suffix, self._write_picture
        )

    def import_geojson(self) -> None:
        def add(board: Board, path: Path) -> Board:
            board = with_geojson(board, read_json(path), self._document.blueprint)
            check_size(board_to_json(board), "With these regions the board")
            return board

        choose_file(
            self._parent,
            "Import regions",
            _GEOJSON,
            lambda path: self._document.edit("import", lambda board: add(board, path)),
        )

    def _write(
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

    def _write_picture(self, board: Board, path: Path) -> None:
        """Draw the board as a game would, or as the editor does if no game can show it."""
        if not any(problem.is_error for problem in problems(board)):
            write_picture(board, path)
            return
        drawing, box = Drawing(self._document.blueprint), (0, 0, board.width, board.height)
        drawing.follow(self._document.survey)
        drawing.name_groups(self._document.survey)
        pixel = max(board.width, board.height) / 1200
        names = Sprite(9, box, lambda canvas: drawing.write_labels(canvas, QRectF(*box), pixel))
        sprites = [*drawing.sprites(), names]
        write_atomically(path, sprite_picture(sprites, box, board.name, is_svg(path)))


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
