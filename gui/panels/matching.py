"""Which real pieces to move so that the table matches the app."""

from PySide6.QtWidgets import QFrame

from gui.interaction.interaction import Interaction


class MatchingCard(QFrame):
    def __init__(self, interaction: Interaction) -> None:
        super().__init__()
        self._interaction = interaction

    def refresh(self) -> None:
        self.hide()
