"""What a game's screen has for a player who is at the table and not at the keyboard."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from gui.interaction.game_map import GameMap
from gui.interaction.interaction import Interaction


class HandsFree(QObject):
    def __init__(self, screen: QMainWindow, interaction: Interaction, game_map: GameMap) -> None:
        super().__init__(screen)

    def begin(self) -> None:
        """The screen is up, with its docks in place."""

    def end(self) -> None:
        """Give everything back, before the screen's layout is stored."""
