"""The notice above the map, of trouble with storage or of a practice set."""

from PySide6.QtWidgets import QFrame

from gui.common.widgets import column, label
from gui.interaction.controller import Controller


class Notice(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._label = label()
        self.setProperty("role", "alarm")
        self.setLayout(column(self._label, margin=8))
        controller.problems_changed.connect(self.refresh)

    def text(self) -> str:
        return self._label.text()

    def refresh(self) -> None:
        controller, notices = self._controller, []
        if problem := controller.storage_problem:
            notices.append(f"Not autosaved: save the game to a file to keep it. {problem}")
        elif controller.was_store_deleted:
            notices.append(
                "The autosaves were deleted or moved. This game is stored again; any others are "
                "no longer under Continue."
            )
        if problem := controller.board_problem:
            notices.append(f"Your answers are kept in this game, but not for later ones. {problem}")
        if controller.session.game.board.practice:
            notices.append("Practice set: these are not the real components.")
        self._label.setText("\n".join(notices))
        self.setVisible(bool(notices))
