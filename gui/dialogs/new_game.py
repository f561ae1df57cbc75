"""The new-game dialog."""

import secrets
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from engine.core.guiding import Guiding
from engine.core.position import Seat
from engine.core.session import Session
from engine.core.words import capital
from engine.errors import EmptyChairError
from engine.games import game_ids, game_type
from engine.geometry.board import Board
from engine.storage.boards import available_boards, game_on
from gui.common.preferences import preferences
from gui.common.widgets import (
    button,
    column,
    discard,
    frame,
    label,
    named,
    resize_within_screen,
    row,
    scrolling,
    set_text,
)
from gui.dialogs.house_rules import RulesButton
from gui.forms.controls import Button, Control, Note, Pick, Toggle
from gui.forms.form import Form
from gui.game_kit.lesson import Progress
from gui.graphics.canvas import emblem_picture


class NewGameDialog(QDialog):
    started = Signal(Session, bool)
    """The game, and whether its position is yet to be entered."""
    teaching_wanted = Signal(Board)

    def __init__(
        self, parent: QWidget, progress_of: Callable[[Board], Progress], board: Board | None = None
    ) -> None:
        """With a `board`, the game is played on that one."""
        super().__init__(parent)
        self.setWindowTitle("New game")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._given, self._progress_of = board, progress_of
        self._own_dice = self._is_under_way = False
        self._game_form, self._options_form = Form(self._act), Form(self._act)
        self._seat_rows, self._seat_area = QWidget(), column()
        self._rules = RulesButton()
        self._rules.edited.connect(self._refresh)
        self.problem = label()
        start = button("Start", self._start, primary=True)
        start.setDefault(True)
        seats = label("Seats, clockwise", bold=True)
        body = column(self._game_form, seats, self._seat_area, self._options_form, None, spacing=10)
        self.setLayout(
            column(
                label("New game", 1.6, bold=True),
                scrolling(frame(body)),
                self.problem,
                row(self._rules, None, button("Cancel", self.reject), start),
                margin=20,
                spacing=10,
            )
        )
        em = self.fontMetrics().height()
        resize_within_screen(self, 34 * em, 34 * em)
        last = str(preferences().value("last_game"))
        usual = last if last in game_ids() else game_ids()[0]
        self._act(partial(self._set_game, board.game if board else usual))
        start.setFocus()

    def _act(self, action: Callable[[], Any]) -> None:
        action()
        self._refresh()

    def _refresh(self) -> None:
        notice, unused = self._guiding()
        self._game_form.display(self._game_controls(notice, unused))
        self._options_form.display(self._option_controls(is_guided=bool(notice)))

    def _guiding(self) -> tuple[str, Collection[str]]:
        """Return the notice of a game that would only be guided, and the variants it ignores."""
        # Start says what is wrong with a board.
        with suppress(EmptyChairError):
            if issubclass(self._kind, Guiding):
                game = game_on(self._board, self._rules.preset.settings)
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
        variants = zip(self._kind.variants, self._rules.variant_controls(), strict=True)
        controls += [control for name, control in variants if name not in unused]
        if notice:
            controls.append(Note(notice))
        return [*controls, Pick("Number of seats", len(self._seats), self._set_count, counts)]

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
        starters = [(None, "At random"), *((s.colour, capital(s.colour)) for s in self._seats)]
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
        self._seats: list[Seat] = []
        self._set_count(self._kind.usual_seats)
        set_text(self.problem, "\n".join(complaints))

    def _set_count(self, number: int) -> None:
        seats = self._seats[:number]
        for colour in self._kind.colours:
            if len(seats) < number and all(seat.colour != colour for seat in seats):
                is_full = sum(seat.automa for seat in seats) == self._kind.most_automas
                seats.append(Seat(colour=colour, automa=bool(seats) and not is_full))
        self._seats = seats
        self._starter: str | None = None
        self._show_seats()

    def _set_colour(self, index: int, choice: int) -> None:
        """Taking another seat's colour swaps the two."""
        old, new = self._seats[index].colour, self._kind.colours[choice]
        swap = {old: new, new: old}
        self._seats = [seat.but(colour=swap.get(seat.colour, seat.colour)) for seat in self._seats]
        self._starter = self._starter and swap.get(self._starter, self._starter)
        self._act(self._show_seats)

    def _set_player(self, index: int, choice: int) -> None:
        self._seats[index] = self._seats[index].but(automa=bool(choice))

    def _show_seats(self) -> None:
        rows = column(spacing=4)
        for index, seat in enumerate(self._seats):
            colour = named(QComboBox(), f"Colour of seat {index + 1}")
            for name in self._kind.colours:
                colour.addItem(QIcon(emblem_picture(name)), capital(name))
            colour.setCurrentIndex(self._kind.colours.index(seat.colour))
            colour.activated.connect(partial(self._set_colour, index))
            player = named(QComboBox(), f"Player of seat {index + 1}")
            player.addItems(["Human", "Automa"])
            player.setCurrentIndex(seat.automa)
            player.currentIndexChanged.connect(partial(self._set_player, index))
            rows.addLayout(row(colour, player))
        discard(self._seat_rows)
        self._seat_rows = frame(rows)
        self._seat_area.addWidget(self._seat_rows)

    def _start(self) -> None:
        colours = [seat.colour for seat in self._seats]
        starter = self._starter or secrets.choice(colours)
        first = colours.index(starter) if self._kind.has_start_seat else 0
        seats = self._seats[first:] + self._seats[:first]
        try:
            game = game_on(self._board, self._rules.preset.settings)
            session = Session.new(game, seats, own_dice=self._own_dice)
        except EmptyChairError as error:
            set_text(self.problem, str(error))
            return
        preferences().setValue("last_game", game.id)
        self.accept()
        self.started.emit(session, self._is_under_way)
