"""Real geography, into and out of the editor."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.geometry.board import Board
from engine.geometry.geojson import to_geojson, with_geojson
from engine.storage.boards import board_to_json, check_size
from engine.storage.jsonfile import read_json, readable_json
from engine.writing import write_atomically
from gui.dialogs.choose_file import choose_file, file_filter
from gui.editor.document import Document
from gui.editor.exchange import Exchange

_GEOJSON = file_filter("GeoJSON", ".geojson", ".json")


def export_map(exchange: Exchange) -> None:
    def write(board: Board, path: Path) -> None:
        write_atomically(path, readable_json(to_geojson(board)) + "\n")

    exchange.write("Export the regions", _GEOJSON, ".geojson", write)


def import_map(document: Document, parent: QWidget) -> None:
    def add(board: Board, path: Path) -> Board:
        board = with_geojson(board, read_json(path), document.blueprint)
        check_size(board_to_json(board), "With these regions the board")
        return board

    choose_file(
        parent,
        "Import regions",
        _GEOJSON,
        lambda path: document.edit("import", lambda board: add(board, path)),
    )
