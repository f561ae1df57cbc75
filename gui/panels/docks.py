"""The docks of a game's screen, and the places in which they begin."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

_ROOMY_EMS = 70


class Docks(NamedTuple):
    players: QDockWidget
    history: QDockWidget
    turn: QDockWidget


def make_docks(screen: QMainWindow, players: QWidget, history: QWidget, turn: QWidget) -> Docks:
    """Return the panels' docks, which are hidden until `arrange_docks` gives them a place."""

    def dock(panel: QWidget, key: str, title: str) -> QDockWidget:
        # Stored layouts know a dock by its key, which therefore never changes.
        made = QDockWidget(title, screen)
        made.setObjectName(key)
        made.setWidget(panel)
        made.hide()
        return made

    docks = Docks(
        dock(players, key="Players", title="Players"),
        dock(history, key="History", title="History"),
        dock(turn, key="Turn", title="Turn"),
    )
    # Without this panel there is no playing, so it can be moved but not closed.
    docks.turn.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetMovable)
    return docks


def arrange_docks(screen: QMainWindow, docks: Docks, cards_height: int) -> None:
    """Put the docks in their first places. The Players panel wants `cards_height` pixels."""
    left, right = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
    players, history, turn = docks
    em = screen.fontMetrics().height()
    is_narrow = screen.width() < _ROOMY_EMS * em
    for dock in docks:
        # Shown only once in place, or on the way they would push a small window larger.
        dock.hide()
        dock.setFloating(False)
        screen.addDockWidget(right if is_narrow or dock is turn else left, dock)
    if is_narrow:
        # On a small screen the map needs the room more than these two do.
        screen.tabifyDockWidget(turn, players)
        screen.tabifyDockWidget(players, history)
    for dock in docks:
        dock.show()
    if is_narrow:
        turn.raise_()
        screen.resizeDocks([turn], [21 * em], Qt.Orientation.Horizontal)
        return
    screen.resizeDocks([players, turn], [14 * em, 24 * em], Qt.Orientation.Horizontal)
    cards = min(cards_height + 3 * em, screen.height() * 2 // 3)
    screen.resizeDocks(
        [players, history], [cards, screen.height() - cards], Qt.Orientation.Vertical
    )
