"""The board being edited. Boards are immutable, so an undo step is just an earlier one."""

from collections.abc import Callable, Collection, Hashable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from engine.errors import EmptyChairError
from engine.games import game_type
from engine.geometry.board import Board, Point
from engine.geometry.survey import Sight, Survey
from engine.storage.library import save_board
from gui.editor.layers import LockedError, check_locks, unseen_changes
from gui.editor.looks import look_of
from gui.editor.map_grid import MapGrid

_Edit = Callable[[Board], Board]


class _Snapshot(NamedTuple):
    board: Board
    action: str = ""
    """The edit that led here, such as "move"."""
    selection: frozenset[str] = frozenset()


class Document(QObject):
    changed = Signal()
    """What the map shows has changed, in mid-drag too."""
    committed = Signal()
    selected = Signal()
    viewed = Signal()
    """A layer was hidden or locked, or the grid has changed. None of that is part of the board."""
    said = Signal(str)
    """News, which stands in for the tool's hint until the next change."""
    refused = Signal(str)
    interrupted = Signal()
    """Any gesture under way must end, since the board is about to change beneath it."""

    def __init__(self, board: Board, base: Board | None = None, is_recovered: bool = False) -> None:
        """`base` is the board as it is stored among the player's, if it is."""
        super().__init__()
        self.kind = game_type(board.game)
        self.blueprint = self.kind.blueprint
        self.base = base
        board = self.blueprint.absorb_facts(board)
        self.survey = self.shown = Survey(board, look_of(board).sight(Sight()))
        """`shown` differs from `survey` only during a drag."""
        self.touched: Collection[str] = ()
        self.grid = MapGrid()
        self.selection: frozenset[str] = frozenset()
        self.points: frozenset[Point] = frozenset()
        """The selected vertices."""
        self._history = [_Snapshot(board)]
        self._cursor = 0
        self._saved = None if is_recovered else board
        self._run: Hashable = None
        # Undo takes the board's own counter back, yet a game may have seen the ids since.
        self._next_id = board.next_id

    @property
    def board(self) -> Board:
        return self._history[self._cursor].board

    @property
    def numbered(self) -> Board:
        """The board as an edit must begin from: with the count of ids that undo does not lower."""
        return self.board.but(next_id=self._next_id)

    @property
    def is_previewing(self) -> bool:
        return self.shown is not self.survey

    @property
    def is_modified(self) -> bool:
        return self.board is not self._saved

    @property
    def title(self) -> str:
        mark = " •" if self.is_modified else ""
        return f"{self.board.name}{mark} – {self.kind.title} board"

    @property
    def to_undo(self) -> str:
        return self._history[self._cursor].action

    @property
    def to_redo(self) -> str:
        return next((step.action for step in self._history[self._cursor + 1 :]), "")

    def select(self, features: Iterable[str] = (), points: Iterable[Point] = ()) -> None:
        """Select those of the features that are neither hidden nor locked."""
        self.selection = self._within_reach(features)
        self.points = frozenset(points)
        self.selected.emit()

    def set_layers(self, hidden: Iterable[str], locked: Iterable[str]) -> None:
        self.interrupted.emit()
        self._look_with(
            self.survey.sight._replace(hidden=frozenset(hidden), locked=frozenset(locked))
        )

    def show_grid(self, is_shown: bool) -> None:
        self._set_grid(self.grid._replace(is_shown=is_shown))

    def snap_to_grid(self, snaps: bool) -> None:
        """A grid is shown as soon as it is snapped to."""
        self._set_grid(self.grid._replace(snaps=snaps, is_shown=snaps or self.grid.is_shown))

    def space_grid(self, spacing: int) -> None:
        self._set_grid(self.grid._replace(spacing=spacing, is_shown=True))

    def preview(self, board: Board | None, touched: Collection[str] = ()) -> None:
        """Show another board, or raise `EditError` if it changes a locked layer.

        A drag names the `touched` features, in which alone its board differs.
        """
        shown = Survey(board, self.survey.sight) if board else self.survey
        check_locks(self.survey, shown, self.blueprint, touched or None)
        self.touched, self.shown = touched, shown
        self.changed.emit()

    def edit(
        self,
        action: str,
        change: _Edit,
        run: Hashable = None,
        selects: bool = True,
        account: Callable[[Board, Board], str] = lambda before, after: "",
    ) -> bool:
        """Make one undo step and select whatever it adds, or say why it cannot be made.

        Successive edits of the same `run`, such as the letters of a name, share a step.
        An edit that makes much of the board anew `selects` nothing.
        The `account` of what it did is said under the map, after any news of hidden layers.
        """
        before, known = self.numbered, self.survey
        try:
            after = change(before)
            after = after.but(next_id=max(after.next_id, before.next_id))
            check_locks(known, Survey(after), self.blueprint)
        except EmptyChairError as error:
            self.preview(None)
            self.refused.emit(str(error))
            if isinstance(error, LockedError):
                # The hint outlasts a change of selection, which some commands end with.
                self.said.emit(str(error))
            return False
        if after == before:
            self.preview(None)
            return True
        self._next_id = after.next_id
        if run is None or run != self._run:
            step = self._history[self._cursor]
            self._history[self._cursor] = step._replace(selection=self.selection)
            self._cursor += 1
        added = frozenset(after.features().keys() - known.features.keys())
        selection = (added or self.selection) if selects else frozenset()
        self._history[self._cursor :] = [_Snapshot(after, action, selection)]
        self._show(self.points)
        self._run = run
        unseen = unseen_changes(known, self.survey, self.blueprint)
        if news := f"{unseen} {account(before, after)}".strip():
            self.said.emit(news)
        return True

    def undo(self) -> None:
        self._step(-1 if self.to_undo else 0)

    def redo(self) -> None:
        self._step(1 if self.to_redo else 0)

    def save(self) -> None:
        """Save the board, or raise `FileError` with nothing changed."""
        board = self.board
        saved = self.base = save_board(board.but(next_id=self._next_id), self.base)
        # Saving can give the board another id and take in facts; no undo should take those back.
        learnt = dict(saved.facts.items() - board.facts.items())
        if saved.id != board.id or saved.facts != board.facts:
            name = {"name": saved.name} if saved.name != board.name else {}
            self._history = [
                step._replace(
                    board=step.board.but(id=saved.id, facts=step.board.facts | learnt, **name)
                )
                for step in self._history
            ]
            self._history[self._cursor] = self._history[self._cursor]._replace(board=saved)
        self._saved = self.board
        self._show(self.points)

    def _set_grid(self, grid: MapGrid) -> None:
        self.grid = grid
        self._look_with(self.survey.sight._replace(grid=grid.spacing * grid.snaps), self.points)

    def _look_with(self, sight: Sight, points: Iterable[Point] = ()) -> None:
        self.survey = self.shown = Survey(self.board, sight)
        self.changed.emit()
        self.viewed.emit()
        self.select(self.selection, points)

    def _within_reach(self, names: Iterable[str]) -> frozenset[str]:
        features, reaches = self.survey.features, self.survey.sight.reaches
        return frozenset(name for name in names if name in features and reaches(features[name]))

    def _step(self, by: int) -> None:
        self.interrupted.emit()
        self._cursor += by
        self._show()

    def _show(self, points: Iterable[Point] = ()) -> None:
        self._run = None
        is_same = self.survey.board is self.board
        if not is_same:
            self.survey = Survey(self.board, look_of(self.board).sight(self.survey.sight))
        self.shown = self.survey
        selection = self.selection if is_same else self._history[self._cursor].selection
        self.selection = self._within_reach(selection)
        self.points = frozenset(points)
        self.changed.emit()
        self.committed.emit()
        self.selected.emit()
