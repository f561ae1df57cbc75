"""Help's page of an automa's rules."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent, QTextCursor
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QTextBrowser, QWidget

from engine.core.game import AnyGame
from engine.core.position import Position
from engine.core.seat_levels import seats_by_rules, shortened, variant_name
from engine.core.settings import Settings
from engine.core.words import capital, listed
from engine.games import game_ids, game_type
from gui.common.theme import current_theme
from gui.common.widgets import (
    button,
    column,
    label,
    named,
    resize_within_screen,
    row,
    set_text,
)
from gui.rule_sheet.document import MARKED, rich_text
from gui.rule_sheet.printing import offer_print


class RuleSheetDialog(QDialog):
    """A dialog that shows any game's sheet; that of the game being played is each seat's own."""

    workshop_wanted = Signal(str)
    """The id of the game that is shown."""

    def __init__(
        self,
        parent: QWidget,
        played: AnyGame | None,
        position: Position | None = None,
        seat: str = "",
        clause: str = "",
    ) -> None:
        """It opens at the sheet of a `seat` of the played game, and at the id of a `clause`."""
        super().__init__(parent)
        self.setWindowTitle("The automa’s rules")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._played, self._clause = played, clause
        self._games = named(QComboBox(), "Game")
        for game_id in game_ids():
            self._games.addItem(game_type(game_id).title, game_id)
        self._games.setCurrentIndex(game_ids().index(played.id) if played else 0)
        self._games.currentIndexChanged.connect(self._show)
        self._groups = seats_by_rules(played, position) if played and position else []
        self._seats = named(QComboBox(), "Seat")
        for index, (rules, colours) in enumerate(self._groups):
            name = shortened(variant_name(rules.variant)) or "Published"
            self._seats.addItem(f"{listed(map(capital, colours))}: {name}")
            if seat in colours:
                self._seats.setCurrentIndex(index)
        self._seats.currentIndexChanged.connect(self._show)
        self._text = named(QTextBrowser(), "Rule sheet")
        self._text.document().setDocumentMargin(16)
        change = button("Change in the workshop", self._go_to_workshop)
        save, close = (
            button("Save as PDF…", self._export),
            button("Close", self.close, primary=True),
        )
        self._search = named(QLineEdit(placeholderText="Find", clearButtonEnabled=True), "Find")
        self._search.textChanged.connect(self._find_first)
        self._search.returnPressed.connect(self._find_next)
        QShortcut(QKeySequence.StandardKey.Find, self, self._search.setFocus)
        # Enter belongs to the search.
        for each in (change, save, close):
            each.setAutoDefault(False)
        self._scope = label(soft=True)
        foot = row(self._games, self._search, change, save, close)
        self.setLayout(column(self._seats, self._scope, self._text, foot, margin=12))
        width = 48 * parent.fontMetrics().height()
        resize_within_screen(self, width, round(parent.window().height() * 0.9))
        self._show()

    def _shown(self) -> tuple[type[AnyGame], Settings]:
        game, played = game_type(self._games.currentData()), self._played
        if not (played and played.id == game.id):
            return game, game.settings_type()
        if not self._groups:
            return game, played.settings
        return game, self._groups[self._seats.currentIndex()][0]

    def _show(self) -> None:
        game, settings = self._shown()
        is_played = self._played is not None and self._played.id == game.id
        self._seats.setVisible(is_played and len(self._groups) > 1)
        which = "a variant" if variant_name(settings.variant) else "the Published level"
        scope = f"This is {which}. Casual, Strong and Expert look ahead instead."
        set_text(self._scope, scope if game.has_levels() else "")
        self._text.setHtml(rich_text(game, settings, current_theme(), self._clause))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # Only now has the text its width, and so each line its place.
        if self._clause:
            self._text.scrollToAnchor(MARKED)

    def _find_first(self) -> None:
        self._text.moveCursor(QTextCursor.MoveOperation.Start)
        self._find_next()

    def _find_next(self) -> None:
        """Select the next match and bring it to the top. After the last comes the first."""
        text, wanted = self._text, self._search.text()
        if not text.find(wanted):
            text.moveCursor(QTextCursor.MoveOperation.Start)
            text.find(wanted)
        bar = text.verticalScrollBar()
        bar.setValue(bar.value() + text.cursorRect().top() - 2 * text.fontMetrics().height())

    def _go_to_workshop(self) -> None:
        self.close()
        self.workshop_wanted.emit(self._games.currentData())

    def _export(self) -> None:
        offer_print(self, *self._shown())
