"""The import dialog: the board that a map would give, beside the choices that shape it."""

from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QTabWidget, QWidget
from shapely.geometry.base import BaseGeometry

from engine.geometry.board import Board
from engine.mapmaking.importing import Importer, games_for
from engine.mapmaking.options import Options
from engine.mapmaking.placing import Imported
from engine.mapmaking.projecting import is_globe
from engine.mapmaking.reading import MapFile
from engine.storage.library import blank_board
from gui.common.widgets import (
    button,
    column,
    frame,
    label,
    named,
    resize_within_screen,
    row,
    scrolling,
    set_role,
)
from gui.common.worker import Worker
from gui.editor.importing.choices import Choices
from gui.editor.importing.crop import CropView, outlines_of
from gui.editor.thumbnails import BoardPicture

_PAUSE_MS = 120
_BOARD_TAB = 0
_CHOICES_WIDTH = 23
"""In lines of text."""


class _Prepared(NamedTuple):
    importer: Importer
    options: Options
    outlines: BaseGeometry


class ImportDialog(QDialog):
    imported = Signal(object, object)
    """The board before, and the `Imported`."""

    def __init__(self, parent: QWidget, source: MapFile, board: Board | None) -> None:
        """Without a `board`, the map becomes a new one, of a game that the player can choose."""
        super().__init__(parent)
        self.setWindowTitle(f"Import {source.name}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        games = [board.game] if board else games_for(source)
        self._board = board or blank_board(games[0])
        self._importer = importer = cache(lambda game: Importer(source, game))
        self._outlines = cache(lambda game, *how: outlines_of(importer(game).shapes(*how)))
        self._changes: dict[str, Any] = {"keeps_board": bool(board and board.features())}
        self._result: Imported | None = None
        self._is_wanted = False
        self._worker = Worker(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.picture, self.crop = named(BoardPicture(), "Preview"), named(CropView(), "Whole map")
        self._choices = Choices(games, can_keep=self._changes["keeps_board"])
        self.notes, self._state = label(), label(soft=True)
        self._notes_box = frame(column(self.notes, margin=8))
        self._import = button("Import", self._finish, primary=True)
        self._import.setDefault(True)
        self.tabs = QTabWidget()
        self._lay_out()
        self._pause.timeout.connect(self._work)
        self._worker.failed.connect(self._refuse)
        self._choices.changed.connect(self._change)
        self._choices.refused.connect(self._refuse)
        self.crop.cropped.connect(self._take_crop)
        self.finished.connect(self._stop)
        self._work()

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy or self._pause.isActive()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in the crop's field asks for its preview, and not yet for the import.
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and isinstance(self.focusWidget(), QLineEdit)):
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        hint = label("Drag a box around the part to keep. The wheel zooms.", soft=True)
        foot = row(hint, button("Keep the whole map", lambda: self._take_crop(None)))
        foot.setStretch(0, 1)
        cropping = column(self.crop, foot, margin=6)
        cropping.setStretch(0, 1)
        self.tabs.addTab(self.picture, "The board")
        self.tabs.addTab(frame(cropping), "Crop")
        choices = scrolling(frame(column(self._choices, self._notes_box, None, margin=2)))
        choices.setFixedWidth(_CHOICES_WIDTH * self.fontMetrics().height())
        buttons = row(self._state, button("Cancel", self.reject), self._import)
        buttons.setStretch(0, 1)
        body = row(self.tabs, column(choices, buttons), margin=12, spacing=12)
        body.setStretch(0, 1)
        self.setLayout(body)
        resize_within_screen(self, 1180, 690)
        self._import.setFocus()

    def _take_crop(self, crop: object) -> None:
        self._change("crop", crop)
        self.tabs.setCurrentIndex(_BOARD_TAB)

    def _change(self, key: str, value: Any) -> None:
        # What was chosen for other shapes does not fit these.
        stale = {"game": ("layer",), "layer": (), "coordinates": ()}
        if key in stale:
            fields = ("name_field", "province_field") if key != "coordinates" else ()
            for each in ("crop", *fields, *stale[key]):
                self._changes.pop(each, None)
        if key == "game":
            self._board = blank_board(value)
        else:
            self._changes[key] = value
        self._worker.cancel()
        self._wait()
        self._pause.start()

    def _wait(self) -> None:
        self._result = None
        self._import.setEnabled(True)
        self._state.setText("Drawing…")

    def _work(self) -> None:
        # The thread must hold no widget, which it might be the last to let go of.
        board, changes = self._board, dict(self._changes)
        importer_of, outlines_of_layer = self._importer, self._outlines

        def prepare(_: object) -> _Prepared:
            importer = importer_of(board.game)
            usual = importer.usual_options(changes.get("layer"), changes.get("coordinates"))
            options = replace(usual, **changes)
            outlines = outlines_of_layer(board.game, options.layer, options.coordinates)
            return _Prepared(importer, options, outlines)

        self._wait()
        self._worker.run(prepare, self._draw)

    def _draw(self, prepared: _Prepared) -> None:
        """Offer the choices at once, since a whole world takes long, and will be cropped."""
        importer, options, outlines = prepared
        self._choices.display(self._board.game, importer, options)
        self.crop.display(outlines, is_globe(options.coordinates), options.crop)
        self._worker.run(partial(importer.onto, self._board, options), self._show)

    def _show(self, result: Imported) -> None:
        self._choices.show_boldness(result.boldness)
        self._result = result
        self._state.clear()
        self.picture.display(result.board)
        self.notes.setText("\n\n".join(result.notes))
        set_role(self._notes_box, "card")
        if self._is_wanted:
            self._finish()

    def _refuse(self, reason: str) -> None:
        self._result, self._is_wanted = None, False
        self._import.setEnabled(False)
        self._state.clear()
        self.picture.display(None)
        self.notes.setText(reason)
        set_role(self._notes_box, "alarm")

    def _finish(self) -> None:
        """Import what is shown, or else what is being drawn, as soon as it is ready."""
        self._is_wanted = True
        if result := self._result:
            self.accept()
            self.imported.emit(self._board, result)

    def _stop(self) -> None:
        self._pause.stop()
        self._worker.cancel()
