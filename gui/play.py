"""The screen of a game in progress: the map and its docks."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from gui.controller import Controller
from gui.dialogs.checklist import Checklist
from gui.games import view_of
from gui.panels.history import HistoryPanel
from gui.panels.players import PlayersPanel
from gui.panels.scores import ScoreSheet
from gui.panels.turn import TurnPanel
from gui.preferences import preferences
from gui.table.interaction import Interaction
from gui.table.table import Table
from gui.widgets import column, discard, frame, label


class PlayScreen(QMainWindow):
    def __init__(self, controller: Controller, new_game: Callable[[], object]) -> None:
        super().__init__(flags=Qt.WindowType.Widget)
        self.controller = controller
        self.session = controller.session
        self._new_game = new_game
        self._turn_key = f"quarter_turns/{self.session.game.id}"
        turns = str(preferences().value(self._turn_key, 0))
        view = view_of(self.session.game, int(turns) if turns.isdecimal() else 0)
        self.interaction = Interaction(controller, view)
        self.table = Table(self.interaction, self)
        self.turn = TurnPanel(self.interaction)
        self.players = PlayersPanel(self.interaction)
        self.history = HistoryPanel(self.interaction)
        self.scores: ScoreSheet | None = None
        self._over_map = column()
        self.table.setLayout(self._over_map)
        self.notice = label()
        self._notice = frame(column(self.notice, margin=8), "alarm")
        self.setCentralWidget(frame(column(self._notice, self.table, spacing=0)))

        left, right = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
        self.docks = [
            self._dock("Players", self.players, left),
            self._dock("History", self.history, left),
            self._dock("Turn", self.turn, right),
        ]
        # Without this panel there is no playing, so it can be moved but not closed.
        self.docks[-1].setFeatures(QDockWidget.DockWidgetFeature.DockWidgetMovable)
        self.resizeDocks([self.docks[0], self.docks[-1]], [220, 350], Qt.Orientation.Horizontal)
        self.resizeDocks(self.docks[:2], [300, 400], Qt.Orientation.Vertical)

        self.turn.tray.lifted.connect(self.table.carry_from_panel)
        self.turn.why.pointed.connect(self.table.light_reasons)
        self.turn.scores_wanted.connect(self._show_scores)
        self.history.pointed.connect(self.table.light_reasons)
        self.interaction.changed.connect(self._refresh)

    def show_checklist(self) -> None:
        game = self.session.game
        Checklist(self, game.title, game.checklist(self.session.position_at(0))).open()

    def turn_map(self) -> None:
        turns = (self.interaction.view.turning.quarters + 1) % 4
        preferences().setValue(self._turn_key, turns)
        self.interaction.set_view(view_of(self.session.game, turns))
        self.table.redraw()

    def show_panels(self) -> None:
        for dock in self.docks:
            dock.show()

    def restyle(self) -> None:
        self.table.redraw()
        self.interaction.changed.emit()

    def _dock(self, title: str, widget: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setWidget(widget)
        self.addDockWidget(area, dock)
        return dock

    def _refresh(self) -> None:
        notices = []
        if problem := self.controller.storage_problem:
            notices.append(f"Not autosaved: save the game to a file to keep it. {problem}")
        if self.session.game.board.practice:
            notices.append("Practice set: these are not the real components.")
        self.notice.setText("\n".join(notices))
        self._notice.setVisible(bool(notices))
        if self.interaction.mode == "over":
            if self.scores is None:
                self._show_scores()
        elif self.scores:
            discard(self.scores)
            self.scores = None

    def _show_scores(self) -> None:
        if self.scores is None:
            standings = self.session.game.standings(self.session.position)
            self.scores = ScoreSheet(standings, self._new_game)
            self._over_map.addWidget(self.scores, alignment=Qt.AlignmentFlag.AlignCenter)
        self.scores.show()
