"""What the start screen, a game and the editor share, and the window that shows one of them."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMainWindow, QMenu

if TYPE_CHECKING:
    from engine.core.session import Session


class Screen(QMainWindow):
    """All that the window knows of what it shows."""

    changed = Signal()
    """The window's title or menus may be out of date."""
    said = Signal(str)
    """A passing remark for the status bar."""
    bared = Signal(bool)
    """The new `is_bare`."""

    session: "Session | None" = None
    """The game that is being played."""
    game_id: str | None = None
    """The game that is being played, or whose board is being edited."""
    menus: Sequence[QMenu] = ()
    """The menus that stand in for the window's, beside Help."""
    is_bare = False
    """Whether it fills the display, without the window's menu bar and toolbar."""

    def __init__(self) -> None:
        super().__init__(flags=Qt.WindowType.Widget)

    @property
    def title_parts(self) -> Sequence[str]:
        return ()

    @property
    def is_autosaved(self) -> bool:
        return False

    def set_bare(self, is_bare: bool) -> None:
        if is_bare != self.is_bare:
            self.is_bare = is_bare
            self.bared.emit(is_bare)
            self.changed.emit()

    def begin(self) -> None:
        """Take the focus, and fit any docks. The screen has its size by now."""
        self.setFocus()

    def restyle(self) -> None:
        """Follow the theme."""

    def follow_text_size(self) -> None:
        self.restyle()

    def would_lose_work(self) -> bool:
        return False

    def leave(self, then: Callable[[], object]) -> None:
        """Call `then`, but first ask the player what to do with any work that it would lose."""
        then()

    def put_away(self) -> None:
        """Stop all work for good, and let go of every file."""


class ScreenHost(QMainWindow):
    """A window that shows one screen at a time."""

    switched = Signal()
    """`current` is another screen, or none."""

    def __init__(self) -> None:
        super().__init__()
        self.current: Screen | None = None

    @property
    def game_id(self) -> str | None:
        return self.current.game_id if self.current else None

    @property
    def is_at_start(self) -> bool:
        return self.game_id is None

    def show_screen(self, screen: Screen) -> None:
        self.put_screen_away()
        self.current = screen
        self.setCentralWidget(screen)
        screen.show()
        self.switched.emit()
        # Docks are fitted to the room that is left once the toolbar is there.
        if layout := self.layout():
            layout.invalidate()
            layout.activate()
        screen.begin()

    def put_screen_away(self) -> None:
        """Free the game or the board. The next screen may need it before it can be made."""
        if self.current:
            self.current.put_away()
            self.current = None
            self.switched.emit()

    def after_leaving(self, action: Callable[[], object]) -> None:
        """Do something that closes the screen, asking first only if that would lose work."""
        if self.current:
            self.current.leave(action)
        else:
            action()
