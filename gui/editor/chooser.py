"""The dialog that lists every board, and starts, copies, imports and deletes them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QDialog, QListWidget, QWidget

from engine.core.box_game import BoxGame
from engine.errors import EmptyChairError
from engine.games import game_ids, game_type
from engine.geometry.board import Board
from engine.mapmaking.reading import map_from_json, read_map_json
from engine.storage import library
from engine.storage.boards import available_boards, own_boards
from engine.storage.formats import is_map
from gui.common.returning import on_return
from gui.common.widgets import button, column, label, message, named, row, set_text
from gui.dialogs.choose_file import choose_file, file_filter
from gui.editor.document import Document
from gui.editor.maps import MAP_SUFFIXES, board_from_map
from gui.editor.recovery import abandoned_drafts, discard_draft, recovered
from gui.editor.thumbnails import THUMBNAIL, thumbnail

_FILES = file_filter("Boards and maps", *MAP_SUFFIXES)


class _Entry(NamedTuple):
    board: Board
    is_own: bool = True
    draft: Path | None = None

    @property
    def is_editable(self) -> bool:
        """An empty sheet is there to be filled: a copy would leave new games asking again."""
        is_sheet = issubclass(game_type(self.board.game), BoxGame) and not self.board.practice
        return self.is_own or is_sheet

    @property
    def text(self) -> str:
        if self.draft:
            return f"{self.board.name}\nUnsaved work, recovered after a crash"
        return f"{self.board.name}\n{'Yours' if self.is_own else 'Comes with Empty Chair'}"


class BoardChooser(QDialog):
    chosen = Signal(Document, object)
    """The chosen document, and the draft that it was recovered from, or None."""

    def __init__(self, parent: QWidget, game_id: str | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Boards")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._entries: list[_Entry] = []
        self._game = named(QComboBox(), "Game")
        for each in game_ids():
            self._game.addItem(game_type(each).title, each)
        wanted = next((board.game for _, board in abandoned_drafts()), game_id)
        self._game.setCurrentIndex(max(0, self._game.findData(wanted)))
        self.list = named(QListWidget(), "Boards")
        self.list.setSpacing(3)
        self.list.setIconSize(THUMBNAIL)
        self.list.setWordWrap(True)
        self._undrawn: list[int] = []
        # One at a time, so that a long list opens at once.
        self._drawing = QTimer(self, interval=0)
        self._drawing.timeout.connect(self._draw_one)
        self.notice = label()
        self._edit = button("Edit", self._open, primary=True)
        self._edit.setDefault(True)
        self._copy = button("Edit a copy", self._open_copy)
        self._delete = button("Delete…", self._ask_to_delete)
        actions = column(
            self._edit,
            self._copy,
            self._delete,
            None,
            button("New blank board", self._open_blank),
            button(
                "Import…",
                lambda: choose_file(self, "Import a board or a map", _FILES, self._import),
            ),
            button("Close", self.reject),
        )
        heading, body = label("Boards", 1.6, bold=True), row(self.list, actions, spacing=12)
        self.setLayout(column(heading, self._game, body, self.notice, margin=20, spacing=10))
        self.resize(680, 520)
        self._game.currentIndexChanged.connect(lambda: self._list())
        self.list.currentRowChanged.connect(self._refresh)
        self.list.itemDoubleClicked.connect(self._open)
        self._list()
        self.list.setFocus()
        on_return(self, self._catch_up)

    def _catch_up(self) -> None:
        if self._read()[0] != self._entries:
            self._list(self._entry.board)

    def _read(self) -> tuple[list[_Entry], list[str]]:
        """Return the chosen game's entries, and why any board could not be read."""
        game_id = self._game.currentData()
        boards, complaints = available_boards(game_id)
        own = {board.id for board in own_boards(game_id)[0].values()}
        drafts = [_Entry(b, draft=path) for path, b in abandoned_drafts() if b.game == game_id]
        return drafts + [_Entry(board, board.id in own) for board in boards], complaints

    def _list(self, current: Board | None = None) -> None:
        self.list.clear()
        self._entries, complaints = self._read()
        self.list.addItems([entry.text for entry in self._entries])
        blank = QPixmap(THUMBNAIL)
        blank.fill(Qt.GlobalColor.transparent)
        self._undrawn = [*range(len(self._entries))]
        for number in self._undrawn:
            self.list.item(number).setIcon(blank)
        self._drawing.start()
        same = [
            n for n, entry in enumerate(self._entries) if current and entry.board.id == current.id
        ]
        # A draft has the id of its board, and stands above it.
        exact = [n for n in same if self._entries[n].board == current]
        self.list.setCurrentRow((exact or same or [0])[-1])
        set_text(self.notice, "\n".join(complaints))

    def _draw_one(self) -> None:
        if not (self._undrawn and self.isVisible()):
            self._drawing.stop()
            return
        number = self._undrawn.pop(0)
        icon = QIcon(picture := thumbnail(self._entries[number].board, self.devicePixelRatioF()))
        icon.addPixmap(picture, QIcon.Mode.Selected)
        self.list.item(number).setIcon(icon)

    @property
    def _entry(self) -> _Entry:
        return self._entries[self.list.currentRow()]

    def _refresh(self) -> None:
        entry = self._entry
        self._edit.setText(
            "Recover" if entry.draft else "Edit" if entry.is_editable else "Edit a copy"
        )
        self._copy.setVisible(entry.is_editable and not entry.draft)
        self._delete.setEnabled(entry.is_own)

    def _open(self) -> None:
        board, is_own, draft = self._entry
        if draft:
            self._choose(recovered(draft, board), draft)
        elif self._entry.is_editable:
            self._choose(Document(board, base=board if is_own else None))
        else:
            self._open_copy()

    def _open_copy(self) -> None:
        self._choose(Document(library.copy_of(self._entry.board)))

    def _open_blank(self) -> None:
        self._choose(Document(library.blank_board(self._game.currentData())))

    def _choose(self, document: Document, draft: Path | None = None) -> None:
        self.accept()
        self.chosen.emit(document, draft)

    def _import(self, path: Path) -> None:
        def take_in() -> None:
            if is_map(data := read_map_json(path)):
                board_from_map(self, map_from_json(data, path.name), self._choose)
                return
            board = library.unpack_board(path)
            is_known = library.stored(board) is not None
            if not is_known:
                board = library.save_board(board, None)
            self._game.setCurrentIndex(self._game.findData(board.game))
            self._list(board)
            self.list.setFocus()
            news = "was among your boards already" if is_known else "is now among your boards"
            set_text(self.notice, f"“{board.name}” {news}.")

        self._reporting(take_in)

    def _ask_to_delete(self) -> None:
        entry = self._entry

        def delete() -> None:
            if entry.draft:
                discard_draft(entry.draft)
            else:
                library.delete_board(entry.board)
            self._list()

        what = "the unsaved work on " if entry.draft else ""
        text = f"Delete {what}“{entry.board.name}” for good? Games on it can still be played."
        message(self, text, {"Delete": lambda: self._reporting(delete)})

    def _reporting(self, action: Callable[[], None]) -> None:
        try:
            action()
        except EmptyChairError as error:
            set_text(self.notice, str(error))
