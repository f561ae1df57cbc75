"""The workshop's window. It stands beside the main one, so that a game can go on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QStackedWidget, QWidget

from engine.core.session import Session
from engine.core.variant import LONGEST_NAME
from engine.errors import EmptyChairError
from engine.games import game_ids, game_type
from engine.storage.presets import Preset
from engine.workshop.draft_files import FIRST_NAME, holds_work, preset_of
from gui.common.preferences import preferences
from gui.common.theme import current_theme
from gui.common.widgets import button, column, named, row, tooltip
from gui.input.clicks import take_every_click
from gui.input.key_names import key_name
from gui.rule_sheet.printing import offer_print
from gui.workshop.controls import Choices, short_label, tab_in_reading_order
from gui.workshop.desk import Desk
from gui.workshop.library import Library
from gui.workshop.notice import Notice
from gui.workshop.sheet.page import write

_LAST_GAME = "workshop_game"
_POINTS = "points"
"""The property with a widget's size of text, since a new theme brings back its first font."""


class WorkshopWindow(QWidget):
    lab_wanted = Signal(object)
    """The `Preset` to test."""
    game_wanted = Signal(object)
    """The `Preset` to play."""

    def __init__(self, under_way: Callable[[], Session | None], game_id: str | None = None) -> None:
        super().__init__()
        self._under_way, self._theme = under_way, current_theme()
        self._points = QApplication.font().pointSizeF()
        self._desks: dict[str, tuple[Desk, Library]] = {}
        self._stack, self.notice = QStackedWidget(), Notice(self)
        self._games = Choices("Game", ((each, game_type(each).title) for each in game_ids()))
        self._games.setSizeAdjustPolicy(Choices.SizeAdjustPolicy.AdjustToContents)
        self._games.activated.connect(lambda: self.show_game(self._games.value))
        self._name = named(QLineEdit(maxLength=LONGEST_NAME, placeholderText=FIRST_NAME), "Name")
        self._name.setToolTip("The variant’s name")
        self._name.textEdited.connect(lambda text: write(self.desk.document, "name", _tidy(text)))
        self.state = short_label(scale=0.9, soft=True)
        self.setLayout(column(self._top_bar(), self._stack, margin=10))
        QShortcut(QKeySequence("Ctrl+W"), self, self.close)
        QShortcut(QKeySequence.StandardKey.Find, self, self._begin_search)
        QShortcut(QKeySequence("Ctrl+Y"), self, self._redo.click)
        em, room = self.fontMetrics().height(), self.screen().availableSize()
        self.resize(min(98 * em, round(room.width() * 0.98)), min(52 * em, room.height() - 2 * em))
        last = str(preferences().value(_LAST_GAME))
        self.show_game(game_id or (last if last in game_ids() else game_ids()[0]))
        self.desk.contents.pages.setFocus()

    @property
    def desk(self) -> Desk:
        return self._desks[self._game_id][0]

    def show_game(self, game_id: str) -> None:
        """Each game keeps its own draft, its undo and its position."""
        if self._desks and game_id != self._game_id:
            self._put_down()
        self._game_id: str = game_id
        self._games.choose(game_id)
        self.notice.hide()
        if game_id not in self._desks:
            self._add_desk(game_id)
        preferences().setValue(_LAST_GAME, game_id)
        self._stack.setCurrentWidget(self.desk)
        self.desk.begin()
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            QTimer.singleShot(0, self, self._follow_theme)
        elif event.type() == QEvent.Type.ActivationChange and self._desks:
            # Another window may have changed the library.
            self._refresh()

    def focusNextPrevChild(self, is_next: bool) -> bool:
        tab_in_reading_order(self)
        return super().focusNextPrevChild(is_next)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._put_down()

    def follow_text_size(self) -> None:
        old, self._points = self._points, QApplication.font().pointSizeF()
        # A style sheet keeps a font from being inherited, and labels have sizes of their own.
        for widget in (self, *self.findChildren(QWidget)):
            if (points := widget.font().pointSizeF()) > 0:
                has_followed = points == self._points
                widget.setProperty(_POINTS, points if has_followed else points * self._points / old)
        self._restyle()

    def lost_drafts(self) -> list[str]:
        """Write every draft, and return the names of those with work that could not be kept."""
        _finish_typing()
        documents = (desk.document for desk, _ in self._desks.values())
        return [
            d.draft.variant.name for d in documents if not d.keeper.flush() and holds_work(d.draft)
        ]

    def shut_down(self) -> None:
        self.close()
        for desk, _ in self._desks.values():
            desk.shut_down()

    @property
    def _library(self) -> Library:
        return self._desks[self._game_id][1]

    def _top_bar(self) -> QWidget:
        self._undo = _command("Undo", lambda: self.desk.document.undo(), "Ctrl+Z")
        self._redo = _command("Redo", lambda: self.desk.document.redo(), "Ctrl+Shift+Z")
        for each in (self._undo, self._redo):
            take_every_click(each)
        self._open = _command("Open…", self._offer_variants, "Ctrl+O", "From the library")
        files = (
            self._open,
            _command("Save", lambda: self._library.save(), "Ctrl+S", "Into the library"),
            _command("Import…", lambda: self._library.ask_to_import(self._take_in), "Ctrl+I"),
            _command("Export…", lambda: self._library.export(), "Ctrl+E"),
        )
        test, play = (partial(self._use, each.emit) for each in (self.lab_wanted, self.game_wanted))
        uses = (
            _command("Test in the lab", test, "Ctrl+L", "Against the published rules"),
            _command("Print…", partial(self._use, self._print), "Ctrl+P"),
            _command("Play it…", play, "Ctrl+N", "A new game with this variant", primary=True),
        )
        bar = QWidget()
        bar.setLayout(line := row(self._games, self._name, self.state, None, spacing=6))
        line.setStretch(1, 3)
        line.setStretch(3, 1)
        for group in ((self._undo, self._redo), files, uses):
            line.addSpacing(8)
            line.addLayout(row(*group, spacing=4))
        return bar

    def _add_desk(self, game_id: str) -> None:
        desk = Desk(game_type(game_id), self._under_way)
        self._desks[game_id] = desk, Library(self, desk.document, self._tell)
        self._stack.addWidget(desk)
        desk.document.changed.connect(self.notice.hide)
        desk.document.changed.connect(self._refresh)
        desk.document.refused.connect(self.notice.warn)
        if problems := desk.document.keeper.problems:
            self.notice.warn("\n".join(problems))

    def _put_down(self) -> None:
        _finish_typing()
        self.desk.document.keeper.flush()
        if self.desk.position.walk.quest:
            self.desk.position.walk.stop()

    def _refresh(self) -> None:
        document = self.desk.document
        name = document.draft.variant.name
        if _tidy(self._name.text()) != name:
            self._name.setText(name)
        self._undo.setEnabled(document.bench.can_undo)
        self._redo.setEnabled(document.bench.can_redo)
        self.state.setText("Draft, not in the library" if holds_work(document.draft) else "")
        self.setWindowTitle(f"{name} – Automa workshop – Empty Chair")

    def _tell(self, text: str) -> None:
        self._refresh()
        self.notice.tell(text)

    def _follow_theme(self) -> None:
        if self._theme != current_theme():
            self._theme = current_theme()
            self._restyle()

    def _restyle(self) -> None:
        for widget in (self, *self.findChildren(QWidget)):
            if points := widget.property(_POINTS):
                font = widget.font()
                font.setPointSizeF(points)
                widget.setFont(font)
        for desk, _ in self._desks.values():
            desk.restyle()

    def _begin_search(self) -> None:
        self.desk.contents.search.setFocus()
        self.desk.contents.search.selectAll()

    def _offer_variants(self) -> None:
        self._library.offer(self._open, self._under_way())

    def _take_in(self, preset: Preset) -> None:
        self.show_game(preset.game)
        self._library.open(preset.variant, done="Imported")

    def _use(self, then: Callable[[Preset], object]) -> None:
        try:
            then(preset_of(self.desk.document.draft))
        except EmptyChairError as error:
            self.notice.warn(str(error))

    def _print(self, _preset: Preset) -> None:
        draft = self.desk.document.draft
        offer_print(self, draft.kind, draft.settings)


def _command(
    text: str, action: Callable[[], object], key: str, tip: str = "", primary: bool = False
) -> QPushButton:
    def act() -> None:
        _finish_typing()
        action()

    made = button(text, act, key, primary)
    made.setToolTip(tooltip(f"{tip or text.rstrip('…')} ({key_name(key)})"))
    return made


def _finish_typing() -> None:
    """A house rule's text counts once its field is left, and a key's command does not leave it."""
    if isinstance(field := QApplication.focusWidget(), QLineEdit):
        field.editingFinished.emit()


def _tidy(name: str) -> str:
    return " ".join(name.split()) or FIRST_NAME
