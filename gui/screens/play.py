"""The screen of a game in progress: the map and its docks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtWidgets import QApplication

from engine.core.session import Session
from engine.errors import FileError
from engine.storage.catalogue import identity, set_thumbnail
from gui.coach.coach import Coach
from gui.coach.retrying import Arrival
from gui.common.app_commands import AppCommands
from gui.common.preferences import preferences, whole_number
from gui.common.screen import Screen
from gui.common.theme import current_theme
from gui.common.widgets import column, discard, frame, message, settle_layouts
from gui.dialogs.checklist import Checklist
from gui.dialogs.house_rules import show_house_rules
from gui.dialogs.levels import LevelsDialog
from gui.export.picture import picture
from gui.forms.field import forget_icons
from gui.games import view_of
from gui.hands_free.attendant import HandsFree
from gui.interaction.controller import Controller
from gui.interaction.game_map import GameMap
from gui.interaction.interaction import Interaction
from gui.panels.accounts import AccountsPanel
from gui.panels.docks import Docks, is_in_sight
from gui.panels.history import HistoryPanel
from gui.panels.notice import Notice
from gui.panels.players import PlayersPanel
from gui.panels.scores import ScoreSheet
from gui.panels.stage import Stage
from gui.panels.strip import Strip
from gui.panels.turn import TurnPanel
from gui.photos.in_game import PhotoDock
from gui.play_log.keepsakes import keepsake_buttons, write_note

_THUMBNAIL_PIXELS = 240
# A thumbnail takes several frames to draw, so it waits until the player is busy at the table.
_IDLE_MS = 8000


class PlayScreen(Screen):
    session: Session

    def __init__(self, controller: Controller, commands: AppCommands, path: Path | None) -> None:
        super().__init__()
        self.controller = controller
        self.session = controller.session
        self.game_id = self.session.game.id
        self.path = path
        """The file that Save writes."""
        self._filed: object = None
        self._commands = commands
        self._new_game = partial(commands.new_game, None)
        self._layout_key = f"layout/{self.session.game.id}"
        self._turn_key = f"quarter_turns/{self.session.game.id}"
        view = view_of(self.session.game, whole_number(self._turn_key))
        self.interaction = Interaction(controller, view)
        self.map = GameMap(self.interaction, self)
        self.turn = TurnPanel(self.interaction)
        self.players = PlayersPanel(self.interaction)
        self.history = HistoryPanel(self.interaction)
        self._panels: dict[str, PlayersPanel | HistoryPanel | AccountsPanel] = {
            "Players": self.players,
            "History": self.history,
        }
        if view.accounts(self.session) is not None:
            self._panels["Money"] = AccountsPanel(self.interaction)
        self._attended: object = None
        self.scores: ScoreSheet | None = None
        self._scored: object = None
        self._pictured: object = None
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self._store_thumbnail)
        # The eye is on the map and the instruction, so these are painted before all else.
        self._after_painting = QTimer(self, singleShot=True, interval=0)
        self._after_painting.timeout.connect(self._refresh_the_rest)
        self._over_map = column()
        self.map.setLayout(self._over_map)
        self.notice = Notice(controller)
        self.stage = Stage(self.map, self.session.game.id)
        self.strip = Strip(self.interaction, self.stage)
        middle = column(self.notice, self.strip, self.stage, spacing=0)
        self.setCentralWidget(frame(middle))
        self.coach: Coach | None = None
        if self.session.game.has_levels():
            self.coach = Coach(self.interaction, self.turn, self.stage, self._play_another)
            middle.insertWidget(1, self.coach.banner)

        self.setAnimated(False)
        self.docks = Docks(self, self.turn, self._panels)
        for dock in self.docks.others.values():
            dock.visibilityChanged.connect(self._refresh_soon)
        self.history.list.clicked.connect(self._refresh_soon)
        self.photos = PhotoDock(self, self.interaction, self.map.layers)
        self.hands_free = HandsFree(self, self.interaction, self.map)

        self.turn.windowTitleChanged.connect(self.docks.turn.setWindowTitle)
        self.turn.lifted.connect(self.map.carry_from_panel)
        self.turn.pointed.connect(self.map.light_reasons)
        self.turn.ruling_wanted.connect(self._show_ruling)
        self.turn.focus_returned.connect(self.map.setFocus)
        self.interaction.scores_wanted.connect(self._show_scores)
        self.interaction.changed.connect(self._refresh)
        self.interaction.changed.connect(self.changed)

    @property
    def title_parts(self) -> Sequence[str]:
        name = self.session.game.name(self.session.position)
        return [self.path.name, name] if self.path else [name]

    @property
    def is_autosaved(self) -> bool:
        return not self.controller.storage_problem

    def saved_as(self, path: Path) -> None:
        self.path, self._filed = path, self._progress()
        self.said.emit(f"Saved as {path}")
        self.changed.emit()

    def forget_file(self) -> None:
        self.path = self._filed = None
        self.changed.emit()

    def would_lose_work(self) -> bool:
        return self.interaction.mode.has_corrections or self._would_lose_moves()

    def leave(self, then: Callable[[], object]) -> None:
        mode = self.interaction.mode
        if mode.has_corrections:
            ways = {"Apply them": mode.apply_corrections, "Discard them": self.interaction.resume}
            message(
                self.window(),
                "Your corrections have not been applied yet.",
                {text: partial(self._leave_after, way, then) for text, way in ways.items()},
            )
        elif self._would_lose_moves():
            choices = {"Save as…": self._commands.save_as, "Leave it unsaved": then}
            message(self.window(), "The latest moves of this game could not be autosaved.", choices)
        else:
            then()

    def show_checklist(self) -> None:
        game = self.session.game
        name = game.name(self.session.position)
        items = game.checklist(self.session.position_at(0))
        Checklist(self, name, items, self.controller.readiness).open()

    def show_levels(self) -> None:
        session = self.session
        LevelsDialog(self, session.game, session.position, self.interaction.set_levels).open()

    def show_house_rules(self) -> None:
        show_house_rules(self, self.session.game, self.session.position)

    def write_note(self) -> None:
        write_note(self, self.controller)

    def turn_map(self) -> None:
        turns = (self.interaction.view.turning.quarters + 1) % 4
        preferences().setValue(self._turn_key, turns)
        self.interaction.set_view(view_of(self.session.game, turns))
        self.map.redraw()
        self.map.fit()

    def reset_layout(self) -> None:
        self.docks.arrange(closed=set() if self.players.has_lines() else {"Players"})
        self.stage.reset()

    def refit_docks(self) -> None:
        """Give the docks their first places and sizes. What is closed stays so."""
        self.docks.arrange(closed={t for t, dock in self.docks.others.items() if dock.isHidden()})
        self.stage.refit()

    def show_panels(self) -> None:
        """Open every closed panel that has something to show."""
        self.stage.open_all()
        for title, dock in self.docks.others.items():
            if title != "Players" or self.players.has_lines():
                dock.show()
        self.docks.turn.raise_()

    def begin(self) -> None:
        self.reset_layout()
        if isinstance(layout := preferences().value(self._layout_key), QByteArray):
            self.docks.restore(layout)
        self.stage.restore()
        self.photos.setVisible(self.photos.is_missing)
        self.hands_free.begin()
        self.map.setFocus()

    def put_away(self) -> None:
        self.hands_free.end()
        preferences().setValue(self._layout_key, self.docks.state())
        self.stage.store()
        if self.coach:
            self.coach.close()
        self.controller.close()
        forget_icons()
        self._store_thumbnail()
        self.hide()

    def restyle(self) -> None:
        self.map.redraw()
        self.interaction.changed.emit()

    def follow_text_size(self) -> None:
        # Labels take their size when they are made.
        self._commands.reopen_game()

    def _show_ruling(self, clause: str) -> None:
        from gui.rule_sheet.dialog import RuleSheetDialog

        position, seat = self.interaction.mode.reasons_owner()
        dialog = RuleSheetDialog(self, self.session.game, position, seat, clause)
        dialog.workshop_wanted.connect(self._commands.show_workshop)
        dialog.open()

    def _play_another(self, session: Session, arrival: Arrival) -> None:
        def arrive(screen: Screen) -> None:
            assert isinstance(screen, PlayScreen)
            arrival(screen.interaction)

        self._commands.play_then(session, arrive)

    def _leave_after(self, first: Callable[[], object], then: Callable[[], object]) -> None:
        first()
        # A refused correction stays open, with the reason.
        if not self.interaction.mode.has_corrections:
            self.leave(then)

    def _progress(self) -> object:
        return self.session.cursor, self.session.steps[-1:]

    def _would_lose_moves(self) -> bool:
        self.controller.secure()
        is_filed = self._filed == self._progress() and self.path and identity(self.path)
        return not (self.is_autosaved or is_filed)

    def _store_thumbnail(self) -> None:
        self._idle.stop()
        if self._pictured is not self.session.position and not self.controller.storage_problem:
            self._pictured = self.session.position
            # Only a picture is lost, and autosave reports a failing store.
            with suppress(FileError):
                set_thumbnail(self.session.id, picture(self.session, side=_THUMBNAIL_PIXELS))

    def _refresh(self) -> None:
        self._idle.start()
        self.notice.refresh()
        self._bring_turn_forward()
        settle_layouts()
        self.map.layers.settle()
        self._refresh_soon()

    def _bring_turn_forward(self) -> None:
        """Another tab may cover the turn only until that has something new to say."""
        interaction = self.interaction
        news = self.session.cursor, type(interaction.mode), interaction.refusal
        is_looking_back = interaction.mode.step_index is not None
        if news != self._attended and not (is_looking_back or is_in_sight(self.docks.turn)):
            self.docks.turn.raise_()
        self._attended = news

    def _refresh_soon(self) -> None:
        self._after_painting.start()

    def _refresh_the_rest(self) -> None:
        # History must not move from under a button that is still down.
        if QApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self.docks.lower_history(self.interaction.mode.step_index is not None)
        self._refresh_scores()
        for title, panel in self._panels.items():
            if is_in_sight(self.docks.others[title]):
                panel.refresh()

    def _refresh_scores(self) -> None:
        is_over = self.interaction.mode.shows_scores
        shown = (self.session.position, current_theme()) if is_over else None
        if shown != self._scored:
            self._scored = shown
            if self.scores:
                discard(self.scores)
            self.scores = None
            if is_over:
                review = self.coach.reviews.open if self.coach else None
                extras = keepsake_buttons(self, self.controller)
                self.scores = ScoreSheet(self.session, self._new_game, review, extras)
                self._over_map.addWidget(self.scores, alignment=Qt.AlignmentFlag.AlignCenter)
                self.scores.show()

    def _show_scores(self) -> None:
        if self.scores:
            self.scores.show()
