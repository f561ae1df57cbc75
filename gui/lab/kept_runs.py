"""The list of kept runs: opening, comparing and deleting them."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTreeWidget, QWidget

from engine.core.words import count
from engine.errors import EmptyChairError
from engine.games import game_type
from engine.lab.kept import KeptRun, forget_file, kept_runs
from engine.lab.line_up import player_title
from engine.lab.tally import Figures
from gui.common.theme import current_theme
from gui.common.widgets import button, column, label, message, resize_within_screen, row
from gui.input.key_names import key_name
from gui.lab.tables import add_row, new_table


class KeptRuns(QDialog):
    def __init__(
        self,
        parent: QWidget,
        game_id: str,
        open_run: Callable[[KeptRun], object],
        compare: Callable[[Sequence[KeptRun]], object],
    ) -> None:
        """An `EmptyChairError` of either action is shown, and leaves the list open."""
        super().__init__(parent)
        self.setWindowTitle(f"Kept runs of {game_type(game_id).title}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game_id = game_id
        self._table = new_table("Runs", ("Board and variant", "Played by", "Games", "Kept"), wide=0)
        self._table.setSortingEnabled(False)
        self._table.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self._note = label(soft=True)
        self._open = button("Open", lambda: self._do(lambda runs: open_run(runs[0])), primary=True)
        self._compare = button("Compare", lambda: self._do(compare))
        self._delete = button("Delete", self._ask_to_delete)
        self._table.itemSelectionChanged.connect(self._follow)
        self._table.itemDoubleClicked.connect(self._open.click)
        buttons = row(self._delete, None, button("Close", self.reject), self._compare, self._open)
        self.setLayout(column(self._table, self._note, buttons, margin=12))
        self._open.setDefault(True)
        em = self.fontMetrics().height()
        resize_within_screen(self, 62 * em, 32 * em)
        self._reload()

    def _reload(self) -> None:
        runs, complaints = kept_runs(self._game_id)
        self._rows: list[KeptRun | Path] = [*runs, *complaints]
        self._table.clear()
        for run in runs:
            when = f"{run.kept_at.astimezone():%Y-%m-%d %H:%M}"
            add_row(self._table, run.name, _played_by(run.figures), run.figures["games"], when)
        for text in complaints.values():
            add_row(self._table, text).setBackground(0, current_theme().colour("alarm"))
        keys = f"{key_name('Ctrl')} or {key_name('Shift')}"
        how = f"Every run is kept here. Choose two or more with {keys} to compare them."
        self._note.setText(how if self._rows else "No run of this game has been kept yet.")
        if first := self._table.topLevelItem(0):
            self._table.setCurrentItem(first)
        self._follow()

    def _chosen(self) -> list[KeptRun | Path]:
        places = sorted(map(self._table.indexOfTopLevelItem, self._table.selectedItems()))
        return [self._rows[place] for place in places]

    def _follow(self) -> None:
        chosen = self._chosen()
        are_sound = all(isinstance(each, KeptRun) for each in chosen)
        self._open.setEnabled(are_sound and len(chosen) == 1)
        self._compare.setEnabled(are_sound and len(chosen) > 1)
        self._delete.setEnabled(bool(chosen))

    def _do(self, action: Callable[[Sequence[KeptRun]], object]) -> None:
        try:
            action([each for each in self._chosen() if isinstance(each, KeptRun)])
        except EmptyChairError as error:
            message(self, str(error))
        else:
            self.accept()

    def _ask_to_delete(self) -> None:
        paths = [each if isinstance(each, Path) else each.path for each in self._chosen()]

        def delete() -> None:
            try:
                for path in paths:
                    forget_file(path)
            except EmptyChairError as error:
                message(self, str(error))
            self._reload()

        message(self, f"Delete {count(len(paths), 'run')} for good?", {"Delete": delete})


def _played_by(figures: Figures) -> str:
    if "players" in figures:
        return "A ladder" if "ladder" in figures else "A line-up"
    return f"{player_title(figures['stand_in'])} stand-in"
