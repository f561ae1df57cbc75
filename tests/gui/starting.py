"""Reading the start screen."""

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QLabel


def listed(player):
    """Wait until the store has been read through, and return the ids of the games to continue."""
    while player.window.centralWidget().is_checking:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    games = player.window.centralWidget().games
    return [games.item(row).data(Qt.ItemDataRole.UserRole) for row in range(games.count())]


def words_shown(player):
    player.settle()
    labels = player.window.centralWidget().findChildren(QLabel)
    return "\n".join(label.text() for label in labels if label.isVisible())
