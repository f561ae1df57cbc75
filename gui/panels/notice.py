"""The notice above the map, of trouble with storage, a practice set, or levels being prepared."""

from PySide6.QtWidgets import QFrame

from engine.core.seat_levels import searching_seats
from gui.common.widgets import column, label
from gui.interaction.controller import Controller


class Notice(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._label = label()
        self.setLayout(column(self._label, margin=8))
        controller.problems_changed.connect(self.refresh)
        controller.readiness.progressed.connect(self.refresh)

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
        role = "alarm" if notices or controller.readiness.stage == "failed" else "active"
        session, line = controller.session, controller.readiness.line
        if line and searching_seats(session.game, session.position):
            instead = " The published automa plays meanwhile." * controller.is_published_instead
            notices.append(line + instead)
        if self.property("role") != role:
            self.setProperty("role", role)
            self.style().polish(self)
        self._label.setText("\n".join(notices))
        self.setVisible(bool(notices))
