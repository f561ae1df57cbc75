"""The docks beside a game's map, and the places in which they begin."""

from collections.abc import Mapping

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabBar, QWidget

from gui.common.theme import text_scale

_RIGHT = Qt.DockWidgetArea.RightDockWidgetArea
_TURN_PIXELS = 336
_USUAL_SHARE, _MOST_SHARE = 0.21, 0.36
"""How much of the width the turn takes on a large screen, and at most, however large the text."""
_LEAST_PIXELS = 260
_TALL_EMS = 64
_VERSION = 1
"""Of stored layouts. Those of version 0 had docks on both sides of the map."""


class Docks:
    def __init__(self, screen: QMainWindow, turn: QWidget, others: Mapping[str, QWidget]) -> None:
        """`others` are by title, and include History. All are hidden until `arrange`."""
        self._screen = screen
        self.turn = _dock(screen, "Turn", turn)
        # Without this panel there is no playing, so it can be moved but not closed.
        self.turn.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetMovable)
        turn.setMinimumWidth(_LEAST_PIXELS)
        self.others = {title: _dock(screen, title, panel) for title, panel in others.items()}
        self._is_history_lowered = False
        self._back_on_show = QTimer(screen, singleShot=True, interval=0)
        self._back_on_show.timeout.connect(self._hide_stale_tabs)
        self.turn.toggleViewAction().toggled.connect(lambda: self._back_on_show.start())

    def arrange(self, closed: set[str]) -> None:
        """Put the docks in their first places: behind the turn, or on a tall screen beneath it."""
        screen, turn = self._screen, self.turn
        self._is_history_lowered = False
        is_tall = screen.height() >= _TALL_EMS * screen.fontMetrics().height()
        for dock in (turn, *self.others.values()):
            # Shown only once in place, or on the way they would push a small window larger.
            dock.hide()
            dock.setFloating(False)
            screen.addDockWidget(_RIGHT, dock)
        tabs = [*self.others.values()] if is_tall else [turn, *self.others.values()]
        for dock in tabs[1:]:
            screen.tabifyDockWidget(tabs[0], dock)
        shown = [dock for title, dock in self.others.items() if title not in closed]
        for dock in (turn, *shown):
            dock.show()
        wanted = max(_TURN_PIXELS * text_scale(), screen.width() * _USUAL_SHARE)
        width = min(wanted, screen.width() * _MOST_SHARE)
        screen.resizeDocks([turn], [round(width)], Qt.Orientation.Horizontal)
        if is_tall and shown:
            shown[0].raise_()
            self._put_under_turn(shown[0])
        turn.raise_()
        self._hide_stale_tabs()

    def state(self) -> QByteArray:
        self.lower_history(False)
        return self._screen.saveState(_VERSION)

    def restore(self, state: QByteArray) -> None:
        """Take up a stored layout. Of an older one, only what the player has closed is kept."""
        if not self._screen.restoreState(state, _VERSION):
            trial = QMainWindow()
            for title in self.others:
                trial.addDockWidget(_RIGHT, dock := _dock(trial, title, QWidget()))
                dock.show()
            trial.restoreState(state)
            for dock in trial.findChildren(QDockWidget):
                if dock.isHidden():
                    self.others[dock.objectName()].hide()
        self.turn.raise_()
        self._hide_stale_tabs()

    def lower_history(self, is_wanted: bool) -> None:
        """Move History from behind the turn to beneath it, or back. A look back needs both."""
        screen, history = self._screen, self.others["History"]
        if self.turn.isHidden():
            return
        if is_wanted and history.isVisible() and history in screen.tabifiedDockWidgets(self.turn):
            self._is_history_lowered, width = True, self.turn.width()
            screen.addDockWidget(screen.dockWidgetArea(self.turn), history, Qt.Orientation.Vertical)
            self._put_under_turn(history)
        elif self._is_history_lowered and not is_wanted:
            self._is_history_lowered, width = False, self.turn.width()
            screen.tabifyDockWidget(self.turn, history)
        else:
            return
        screen.resizeDocks([self.turn], [width], Qt.Orientation.Horizontal)
        self.turn.raise_()
        self._lay_out()

    def _hide_stale_tabs(self) -> None:
        """Qt leaves the bar of a former group of tabs on show. It shows those in use again."""
        self._back_on_show.stop()
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        for bar in self._screen.findChildren(QTabBar, options=direct):
            bar.hide()
        self._lay_out()

    def _lay_out(self) -> None:
        if layout := self._screen.layout():
            layout.invalidate()
            layout.activate()

    def _put_under_turn(self, dock: QDockWidget) -> None:
        height = self._screen.height()
        heights = [height * 2 // 3, height // 3]
        self._screen.resizeDocks([self.turn, dock], heights, Qt.Orientation.Vertical)


def is_in_sight(dock: QDockWidget) -> bool:
    """Return whether a dock is open and in front. Qt moves a tab that is behind off the window."""
    return dock.isVisible() and (dock.isFloating() or dock.geometry().right() >= 0)


def _dock(screen: QMainWindow, title: str, panel: QWidget) -> QDockWidget:
    dock = QDockWidget(title, screen)
    # Stored layouts know a dock by this name, which therefore never changes.
    dock.setObjectName(title)
    dock.setWidget(panel)
    dock.hide()
    return dock
