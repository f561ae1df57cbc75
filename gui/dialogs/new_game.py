"""The new-game dialog."""

import secrets
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from engine.core.guiding import Guiding
from engine.core.play import Play
from engine.core.position import Seat
from engine.core.session import Session
from engine.core.words import capital
from engine.errors import EmptyChairError
from engine.games import game_ids, game_type
from engine.geometry.board import Board
from engine.play_log.even_level import even_level
from engine.storage.boards import available_boards, game_on, shipped_board
from engine.storage.plays import stored_plays
from engine.storage.presets import Preset
from gui.common.preferences import preferences
from gui.common.readiness import Readiness
from gui.common.returning import on_return
from gui.common.widgets import (
    button,
    column,
    frame,
    label,
    resize_within_screen,
    row,
    scrolling,
    set_text,
)
from gui.dialogs.house_rules import RulesButton
from gui.dialogs.levels import progress_line
from gui.dialogs.seats import SeatRows
from gui.forms.controls import Button, Control, Note, Pick, Toggle
from gui.forms.form import Form
from gui.game_kit.lesson import Progress


class NewGameDialog(QDialog):
    started = Signal(Session, bool)
    """The game, and whether its position is yet to be entered."""
    teaching_wanted = Signal(Board)

    def __init__(
        self,
        parent: QWidget,
        progress_of: Callable[[Board], Progress],
        board: Board | None = None,
        preset: Preset | None = None,
    ) -> None:
        """With a `board`, the game is played on that one. Every automa follows a `preset`."""
        super().__init__(parent)
        self.setWindowTitle("New game")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._given, self._progress_of = board, progress_of
        self._own_dice = self._is_under_way = False
        self._game_form, self._options_form = Form(self._act), Form(self._act)
        self._rows, self._readiness = SeatRows(), Readiness(self)
        self._rows.changed.connect(self._prepare_levels)
        self._rows.swapped.connect(self._follow_swap)
        self._rules = RulesButton()
        self._rules.edited.connect(self._refresh)
        self.problem, self.advice = label(), label()
        self._plays = _logged_plays()
        start = button("Start", self._start, primary=True)
        start.setDefault(True)
        seats = label("Seats, clockwise", bold=True)
        parts = self._game_form, seats, self.advice, self._rows, self._options_form
        body = column(*parts, None, spacing=10)
        self.setLayout(
            column(
                label("New game", 1.6, bold=True),
                scrolling(frame(body)),
                progress_line(self._readiness),
                self.problem,
                row(self._rules, None, button("Cancel", self.reject), start),
                margin=20,
                spacing=10,
            )
        )
        em = self.fontMetrics().height()
        resize_within_screen(self, 34 * em, 44 * em)
        last = str(preferences().value("last_game"))
        usual = last if last in game_ids() else game_ids()[0]
        self._set_game(preset.game if preset else board.game if board else usual)
        if preset:
            self._rules.choose(preset)
            self._rows.forget()
        self._refresh()
        on_return(self, self._rows.reload)
        start.setFocus()

    def _act(self, action: Callable[[], Any]) -> None:
        action()
        self._refresh()

    def _refresh(self) -> None:
        self._rows.follow_rules(self._kind.read_settings(self._rules.preset.rules()))
        self._prepare_levels()
        notice, unused = self._guiding()
        self._game_form.display(self._game_controls(notice, unused))
        self._options_form.display(self._option_controls(is_guided=bool(notice)))

    def _guiding(self) -> tuple[str, Collection[str]]:
        """Return the notice of a game that would only be guided, and the choices it ignores."""
        # Start says what is wrong with a board.
        with suppress(EmptyChairError):
            if issubclass(self._kind, Guiding):
                game = game_on(self._board, self._rules.preset.rules())
                if isinstance(game, Guiding) and (notice := game.guide_notice()):
                    return notice, game.unused_by_guide
        return "", ()

    def _game_controls(self, notice: str, unused: Collection[str]) -> list[Control]:
        games = [(game, game_type(game).title) for game in game_ids()]
        boards = [(board, board.name) for board in self._boards]
        counts = [(number, str(number)) for number in self._kind.seat_counts]
        controls: list[Control] = [Pick("Game", self._kind.id, self._set_game, games)]
        if len(boards) > 1 or self._given:
            controls.append(Pick("Board", self._board, partial(setattr, self, "_board"), boards))
        controls += self._teaching_controls()
        choices = zip(self._kind.usual_choices, self._rules.usual_controls(), strict=True)
        controls += [control for name, control in choices if name not in unused]
        if notice:
            controls.append(Note(notice))
        number = len(self._rows.seats)
        return [*controls, Pick("Number of seats", number, self._set_count, counts)]

    def _teaching_controls(self) -> list[Control]:
        if (progress := self._progress_of(self._board)).is_whole:
            return []
        text = (
            "You can play at once, with the automa’s real components. The app knows "
            f"{progress.percent}% of your box; teach it the rest, and they can stay in the box."
        )
        return [Note(text), Button("Teach it your box", self._teach)]

    def _teach(self) -> None:
        self.reject()
        self.teaching_wanted.emit(self._board)

    def _option_controls(self, is_guided: bool) -> list[Control]:
        colours = (seat.colour for seat in self._rows.seats)
        starters = [(None, "At random"), *((colour, capital(colour)) for colour in colours)]
        rollers = [(False, "The app"), (True, "I do, at the table")]
        starter = Pick("Who starts", self._starter, partial(setattr, self, "_starter"), starters)
        roll = partial(setattr, self, "_own_dice")
        return [
            *([starter] if self._kind.has_start_seat else []),
            *([] if is_guided else [Pick("Who rolls and draws", self._own_dice, roll, rollers)]),
            Toggle(
                "The game is already under way: let me enter its position",
                self._is_under_way,
                partial(setattr, self, "_is_under_way"),
            ),
        ]

    def _set_game(self, game_id: str) -> None:
        self._kind = game_type(game_id)
        self._boards, complaints = available_boards(game_id)
        if self._given and self._given.game == game_id:
            self._boards = [self._given, *(b for b in self._boards if b != self._given)]
        self._board = self._boards[0]
        self._rules.reset(self._kind)
        self._rows.reset(self._kind)
        self._starter: str | None = None
        set_text(self.problem, "\n".join(complaints))
        set_text(self.advice, str(even_level(self._plays, game_id) or ""))

    def _set_count(self, number: int) -> None:
        self._rows.set_count(number)
        self._starter = None

    def _follow_swap(self, swap: dict[str, str]) -> None:
        self._starter = self._starter and swap.get(self._starter, self._starter)
        self._refresh()

    def _prepare_levels(self) -> None:
        """Compiling begins as soon as a level is picked, so the table is set up meanwhile."""
        if not self._rows.is_searching:
            self._readiness.stop()
            return
        # Any board will do, and the player's own may have errors.
        self._readiness.compile(
            self._kind(shipped_board(self._kind.id), self._kind.settings_type())
        )

    def _start(self) -> None:
        seats = [s if s.automa else Seat(colour=s.colour) for s in self._rows.seats]
        colours = [seat.colour for seat in seats]
        starter = self._starter or secrets.choice(colours)
        first = colours.index(starter) if self._kind.has_start_seat else 0
        seats = seats[first:] + seats[:first]
        try:
            game = game_on(self._board, self._rules.preset.rules())
            session = Session.new(game, seats, own_dice=self._own_dice)
        except EmptyChairError as error:
            set_text(self.problem, str(error))
            return
        preferences().setValue("last_game", game.id)
        self._rows.remember()
        self.accept()
        self.started.emit(session, self._is_under_way)


def _logged_plays() -> list[Play]:
    # Only a line of advice is lost, and autosave reports a failing store.
    with suppress(EmptyChairError):
        return stored_plays()
    return []
