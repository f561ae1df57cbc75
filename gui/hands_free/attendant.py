"""What a game's screen has for a player who is at the table and not at the keyboard."""

from PySide6.QtCore import QChildEvent, QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton

from gui.common.screen import Screen
from gui.dialogs.checklist import Checklist
from gui.hands_free.awake import StayingAwake
from gui.hands_free.narrator import Narrator
from gui.hands_free.screen_readers import ReadableMap
from gui.hands_free.table_view import TableView
from gui.input.clicker import AGAIN
from gui.interaction.game_map import GameMap
from gui.interaction.interaction import Interaction


class HandsFree(QObject):
    def __init__(self, screen: Screen, interaction: Interaction, game_map: GameMap) -> None:
        super().__init__(screen)
        self._screen, self._interaction, self._map = screen, interaction, game_map
        self.table_view: TableView | None = None
        self.narrator = Narrator(screen, interaction)
        self.awake = StayingAwake()
        self._readable = ReadableMap(interaction, game_map)
        screen.bared.connect(self._show_table_view)

    def begin(self) -> None:
        """The screen is up, with its docks in place."""
        self._screen.installEventFilter(self)
        self._interaction.changed.connect(self._follow_game)
        self._follow_game()
        self.narrator.begin()
        self._readable.follow()

    def end(self) -> None:
        """Give everything back, before the screen's layout is stored."""
        self._screen.set_bare(False)
        self._screen.removeEventFilter(self)
        self._interaction.changed.disconnect(self._follow_game)
        self.awake.follow(is_playing=False)
        self.narrator.end()

    def done(self) -> None:
        """Say that the card is carried out, or else press the button that has Space."""
        if self._interaction.mode.done():
            return
        for shortcut in self._screen.findChildren(QShortcut):
            owner = shortcut.parent()
            is_space = shortcut.key() == QKeySequence(Qt.Key.Key_Space)
            if is_space and isinstance(owner, QAbstractButton) and owner.isVisible():
                owner.click()
                return

    def back(self) -> None:
        if self._interaction.mode.can_undo:
            self._interaction.mode.undo()

    def escape(self) -> None:
        (self.table_view or self._interaction).escape()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        child = event.child() if isinstance(event, QChildEvent) and event.polished() else None
        if isinstance(child, Checklist):
            self._read_checklist(child)
        return False

    def _show_table_view(self, is_wanted: bool) -> None:
        if is_wanted:
            self.table_view = TableView(self._screen, self._interaction, self._map)
        elif self.table_view:
            # This comes first, so that a number that waits to be typed can take the focus again.
            self._map.setFocus()
            self.table_view.leave()
            self.table_view = None
            self._interaction.refresh(keeps_refusal=True)

    def _follow_game(self) -> None:
        self.awake.follow(is_playing=not self._interaction.session.is_over)

    def _read_checklist(self, checklist: Checklist) -> None:
        self.narrator.read_instead(checklist.at_hand)
        checklist.moved_on.connect(self.narrator.read_instead)
        checklist.finished.connect(self._leave_checklist)
        for key in AGAIN:
            QShortcut(QKeySequence(key), checklist, self.narrator.repeat, autoRepeat=False)

    def _leave_checklist(self) -> None:
        self.narrator.read_instead("")
