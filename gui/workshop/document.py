"""One game's draft, as the window's parts share it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from engine.core.game import AnyGame
from engine.errors import EmptyChairError
from engine.workshop.bench import Bench
from engine.workshop.draft import Draft
from gui.workshop.keeper import Keeper


class Document(QObject):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, parent: QObject, kind: type[AnyGame]) -> None:
        super().__init__(parent)
        self.kind = kind
        self.keeper = Keeper(self, kind)
        self.keeper.failed.connect(self.refused)
        self.bench = Bench(self.keeper.draft)
        self.changed.connect(lambda: self.keeper.keep(self.draft))

    @property
    def draft(self) -> Draft:
        return self.bench.draft

    def edit(self, change: Callable[[Draft], Draft], field: str = "") -> None:
        """Make an edit, or say why not. A run of edits to one `field` is undone as one."""
        try:
            self.bench.put(change(self.draft), field)
        except EmptyChairError as error:
            # The controls go back to what the draft holds.
            self.changed.emit()
            self.refused.emit(str(error))
        else:
            self.changed.emit()

    def undo(self) -> None:
        self.bench.undo()
        self.changed.emit()

    def redo(self) -> None:
        self.bench.redo()
        self.changed.emit()
