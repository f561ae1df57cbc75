"""The photo that a board is traced from."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from engine.geometry.board import Board
from engine.storage.photos import store_photo
from gui.editor.document import Document
from gui.forms.controls import Button, Control, Note, Number, Toggle
from gui.photos.corners import CornerDialog, Corners, ask_for_photo
from gui.photos.images import MISSING, as_jpeg, stored_image


class Tracing(QObject):
    adjusted = Signal()
    """The photo has been dealt with, so the keys should go back to the map."""

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._parent = document, parent

    def controls(self) -> Iterator[Control]:
        yield Note("Photo to trace", is_heading=True)
        yield Button("Load…", self.load)
        if photo := self._document.board.photo:
            yield Button("Corners…", self._straighten)
            yield Button("Remove", self._remove)
            percent = round(photo.opacity * 100)
            yield Number("Opacity, %", percent, lambda n: self._set(opacity=n / 100), 0, 100, 10)
            yield Toggle("Under games too", photo.under_games, lambda on: self._set(under_games=on))

    def load(self) -> None:
        ask_for_photo(self._parent, self._document.board, self._take)

    def _take(self, image: QImage, corners: Corners) -> None:
        def lay(board: Board) -> Board:
            return board.but(photo=store_photo(as_jpeg(image)).but(corners=corners))

        # Selecting clears the notice, which after a refusal says why.
        if self._document.edit("load a photo", lay):
            self._document.select()
        self.adjusted.emit()

    def _straighten(self) -> None:
        board = self._document.board
        if board.photo and (image := stored_image(board.photo)):
            corners = board.photo.corners
            CornerDialog(self._parent, image, corners, board, lambda c: self._set(corners=c)).open()
        else:
            self._document.refused.emit(MISSING)

    def _remove(self) -> None:
        self._document.edit("remove the photo", lambda board: board.but(photo=None))
        self.adjusted.emit()

    def _set(self, **values: Any) -> None:
        self._document.edit(
            "adjust the photo",
            lambda board: board.but(photo=board.photo and board.photo.but(**values)),
            run="opacity" if "opacity" in values else None,
        )
        if "opacity" not in values:
            self.adjusted.emit()
