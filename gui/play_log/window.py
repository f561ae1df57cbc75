"""The play log's window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QTabWidget, QWidget

from engine.core.play import Play
from engine.core.words import capital, count
from engine.errors import EmptyChairError
from engine.games import game_ids, game_type
from engine.play_log import wording
from engine.play_log.export import write_plays
from engine.play_log.figures import can_count, why_not_counted
from gui.common.preferences import last_folder
from gui.common.widgets import (
    ask_where_to_save,
    button,
    column,
    frame,
    label,
    message,
    named,
    resize_within_screen,
    row,
)
from gui.dialogs.choose_file import file_filter
from gui.interaction.controller import Controller
from gui.play_log.final_picture import PictureDialog
from gui.play_log.keepsakes import show_code
from gui.play_log.note import NoteDialog
from gui.play_log.statistics import StatisticsPage
from gui.play_log.stored_games import StoredGames
from gui.play_log.table import PlayTable

_EMPTY = "No games yet. Every game that you play here is logged by itself."


class LogWindow(QDialog):
    game_wanted = Signal(str)

    def __init__(self, parent: QWidget, controller: Controller | None) -> None:
        """The `controller` is that of the game which is open behind it."""
        super().__init__(parent)
        self.setWindowTitle("Play log")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.games = StoredGames(self, controller)
        self.table, self.statistics = PlayTable(), StatisticsPage()
        self._which = named(QComboBox(), "Game")
        self._which.addItem("All games", "")
        for game_id in game_ids():
            self._which.addItem(game_type(game_id).title, game_id)
        self.status, self.details = label(soft=True), label()
        self.tabs = QTabWidget()
        self.tabs.addTab(self._games_page(), "Games")
        self.tabs.addTab(self.statistics, "Statistics")
        self._export = button("Export as CSV…", self._ask_to_export)
        title = label("Play log", 1.6, bold=True)
        title.setWordWrap(False)
        close = button("Close", self.reject, "Ctrl+W")
        heading = row(title, self._which, self.status, self._export, close, spacing=12)
        heading.setStretch(2, 1)
        self.setLayout(column(heading, self.tabs, margin=14))
        # Enter is for the list, where it opens the chosen game.
        for each in (self._export, close, self._open, self._note, *self._sharers):
            each.setAutoDefault(False)
        self.table.chosen_changed.connect(self._show_chosen)
        self.table.activated.connect(lambda: self._on_chosen(self._open_game))
        self._which.currentIndexChanged.connect(self._refresh)
        self.games.changed.connect(self._refresh)
        self.finished.connect(self.games.stop)
        em = self.fontMetrics().height()
        resize_within_screen(self, 88 * em, 48 * em)
        self._refresh()
        self.table.setFocus()

    def _games_page(self) -> QWidget:
        def on_chosen(action: Callable[[Play], object]) -> Callable[[], None]:
            return partial(self._on_chosen, action)

        self._open = button("Open this game", on_chosen(self._open_game), primary=True)
        self._note = button("Note…", on_chosen(self._write_note))
        self._sharers = [
            button("Picture…", on_chosen(self._show_picture)),
            button("Send to BG Stats…", on_chosen(partial(show_code, self))),
        ]
        self._counts = QCheckBox("Count it in the statistics")
        self._counts.clicked.connect(lambda: self._on_chosen(self._set_counted))
        self.details.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        buttons = row(self._open, self._note, *self._sharers, None, self._counts)
        return frame(column(self.table, self.details, buttons, margin=10))

    def _refresh(self) -> None:
        game_id, unread = self._which.currentData(), len(self.games.unread)
        plays = [play for play in self.games.plays.values() if game_id in ("", play.game)]
        self.table.display(plays)
        if not unread:
            self.statistics.display(plays)
        self._export.setEnabled(bool(plays) and not unread)
        finished = sum(play.is_over for play in plays)
        totals = f"{count(len(plays), 'game')}, {finished} finished"
        reading = f"Reading {count(unread, 'earlier game')}…" if unread else ""
        self.status.setText(self.games.problem or reading or totals)

    def _show_chosen(self) -> None:
        play = self.table.chosen
        is_read = bool(play and play.game)
        self._open.setEnabled(play is not None)
        self._note.setEnabled(is_read)
        for sharer in self._sharers:
            sharer.setEnabled(bool(play and is_read and play.is_over))
        self._counts.setEnabled(bool(play and can_count(play)))
        self._counts.setChecked(bool(play and not why_not_counted(play)))
        if play and not is_read:
            self.details.setText(self.games.failures.get(play.id, "This game is yet to be read."))
        else:
            self.details.setText(_details(play) if play else "" if self.games.problem else _EMPTY)

    def _on_chosen(self, action: Callable[[Play], object]) -> None:
        if play := self.table.chosen:
            try:
                action(play)
            except EmptyChairError as error:
                self._show_chosen()
                message(self, str(error))

    def _open_game(self, play: Play) -> None:
        self.accept()
        if not self.games.is_open(play):
            self.game_wanted.emit(play.id)

    def _write_note(self, play: Play) -> None:
        def keep(note: str) -> None:
            self.games.change(play, lambda session: session.set_note(note))

        NoteDialog(self, play.diary.note, keep).open()

    def _show_picture(self, play: Play) -> None:
        PictureDialog(self, self.games.session_of(play), play).open()

    def _set_counted(self, play: Play) -> None:
        is_counted = self._counts.isChecked()
        self.games.change(play, lambda session: session.set_counted(is_counted))

    def _ask_to_export(self) -> None:
        proposal, kinds = last_folder() / "Play log.csv", file_filter("Tables", ".csv")
        ask_where_to_save(self, "Export the play log", proposal, kinds, self._write_csv)

    def _write_csv(self, path: Path) -> None:
        try:
            write_plays(self.table.plays, path)
        except EmptyChairError as error:
            self.status.setText(str(error))
        else:
            self.status.setText(f"Exported {count(len(self.table.plays), 'game')} to {path.name}")


def _details(play: Play) -> str:
    seats = (f"{wording.seat_name(play, s)} {wording.points(s.score)}".strip() for s in play.seats)
    text = f"{play.title}, {play.board}. {capital(play.result_line())}."
    if play.is_over and (reason := why_not_counted(play)):
        text += f" It is not in the statistics, since {reason}."
    return f"{text}\n{' · '.join(seats)}"
