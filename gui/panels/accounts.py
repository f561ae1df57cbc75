"""The money ledger."""

from PySide6.QtWidgets import QWidget

from gui.interaction.interaction import Interaction


class AccountsPanel(QWidget):
    def __init__(self, interaction: Interaction) -> None:
        super().__init__()
        self._interaction = interaction

    def refresh(self) -> None:
        return None
