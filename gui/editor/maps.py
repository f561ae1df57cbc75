"""Real geography, into and out of the editor."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.errors import EditError, EmptyChairError
from engine.games import game_type
from engine.geometry.board import Board
from engine.geometry.geojson import to_geojson
from engine.geometry.proposal import Proposal
from engine.mapmaking.importing import named_after
from engine.mapmaking.placing import Imported
from engine.mapmaking.playable import can_propose
from engine.mapmaking.reading import MapFile, read_map
from engine.mapmaking.returning import game_of_export, returned
from engine.storage.jsonfile import readable_json
from engine.storage.library import blank_board
from engine.writing import write_atomically
from gui.dialogs.choose_file import choose_file, file_filter
from gui.editor.document import Document
from gui.editor.exchange import Exchange
from gui.editor.importing.dialog import ImportDialog

MAP_SUFFIXES = (".geojson", ".topojson", ".json")


def export_map(exchange: Exchange) -> None:
    def write(board: Board, path: Path) -> None:
        write_atomically(path, readable_json(to_geojson(board)) + "\n")

    kinds = file_filter("GeoJSON", ".geojson", ".json")
    exchange.write("Export the regions", kinds, ".geojson", write)


def import_map(document: Document, parent: QWidget) -> None:
    """Ask for a map, and put it onto the board that is being edited."""

    def take(result: Proposal | Imported, news: str) -> None:
        if document.edit("import", lambda _: result.board, selects=False):
            document.said.emit(news)

    def chosen(path: Path) -> None:
        try:
            source = read_map(path)
            _check_game(source, document.board)
            if back := returned(document.numbered, source):
                take(back, " ".join(back.notes))
                return
        except EmptyChairError as error:
            document.refused.emit(str(error))
            return
        dialog = ImportDialog(parent, source, document.numbered)
        dialog.imported.connect(lambda _, result: take(result, _next_step(result.board)))
        dialog.open()

    choose_file(parent, "Import a map", file_filter("Maps", *MAP_SUFFIXES), chosen)


def board_from_map(parent: QWidget, source: MapFile, then: Callable[[Document], object]) -> None:
    """Make a new board of a map, and hand its document to `then`."""

    def begin(blank: Board, result: Proposal | Imported) -> None:
        document = Document(blank)
        document.edit("import", lambda _: result.board, selects=False)
        then(document)
        document.said.emit(_next_step(result.board))

    if game := game_of_export(source):
        blank = named_after(blank_board(game), source)
        if back := returned(blank, source):
            begin(blank, back)
            return
    dialog = ImportDialog(parent, source, None)
    dialog.imported.connect(begin)
    dialog.open()


def _check_game(source: MapFile, board: Board) -> None:
    if (game := game_of_export(source)) and game != board.game:
        raise EditError(f"{source.name} was exported from a board of {game_type(game).title}.")


def _next_step(board: Board) -> str:
    more = " Make it playable proposes the rest." if can_propose(board.game) else ""
    return f"The map is on the board.{more}"
