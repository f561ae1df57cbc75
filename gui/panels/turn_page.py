"""A page of the turn panel: whose turn it is, what to do, and why."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QWidget

from engine.core.seat_levels import seat_names
from engine.core.session import Session
from engine.core.words import capital
from gui.common.theme import current_theme
from gui.common.widgets import (
    button,
    column,
    frame,
    keep_room_for_bar,
    label,
    laid_out_once,
    row,
    set_picture,
    set_text,
)
from gui.forms.form import Form
from gui.graphics.canvas import emblem_picture, piece_picture
from gui.interaction.interaction import Interaction
from gui.interaction.modes.mode import Chores, Mode, NextTurn
from gui.panels.chores import ChoresCard
from gui.panels.matching import MatchingCard
from gui.panels.steps import Steps
from gui.panels.why import Why

_TRAY_PIXELS = 34


class _Tray(QLabel):
    """Where the automa's piece waits to be dragged."""

    lifted = Signal(QWidget)

    def __init__(self) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self.setProperty("role", "active")
        self.setFixedSize(_TRAY_PIXELS + 8, _TRAY_PIXELS + 8)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName("Piece to drag")
        self.setToolTip("Drag it onto the map. Another legal place overrules the automa.")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.lifted.emit(self)


class _NextTurn(QFrame):
    """The human's turn, beneath the card that their move confirms."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "active")
        self._emblem, self.headline = QLabel(), label(scale=1.15, bold=True)
        self.detail, self.hint = label(), label(soft=True)
        heading = row(self._emblem, self.headline)
        heading.setStretch(1, 1)
        self.setLayout(column(heading, self.detail, self.hint, margin=8, spacing=3))

    def display(self, turn: NextTurn | None, humans: int) -> None:
        self.setVisible(turn is not None)
        if turn:
            set_picture(self._emblem, emblem_picture(turn.seat, 20))
            whose = "Your" if humans == 1 else f"{capital(turn.seat)}’s"
            self.headline.setText(f"{whose} turn: {turn.words.headline}")
            set_text(self.detail, turn.words.detail)
            set_text(self.hint, turn.words.hint)


class TurnPage(QScrollArea):
    focus_returned = Signal()

    def __init__(self, interaction: Interaction) -> None:
        super().__init__(widgetResizable=True)
        self._interaction = interaction
        self._emblem, self._seat, self._stage = QLabel(), label(bold=True), label(soft=True)
        self._stage.setWordWrap(False)
        # A variant's name may be one long word, which must not widen the card.
        self._seat.setMinimumWidth(1)
        self.hands, self.then = ChoresCard(), ChoresCard()
        self.headline, self.detail = label(scale=1.45, bold=True), label(scale=1.15)
        self.hint = label(soft=True)
        self.first_steps, self.steps = Steps(self._take_in_hand), Steps(self._take_in_hand)
        self.next_turn = _NextTurn()
        self.tray = _Tray()
        self._in_tray: object = None
        self._about: object = None
        self._actions, self._entry = Form(), Form(lambda action: interaction.mode.use(action))
        for form in (self._actions, self._entry):
            form.focus_returned.connect(self.focus_returned)
        self._pictures = Form()
        self.refusal = label()
        self._correct = button("Correct the table…", interaction.correct)
        self._alarm = frame(column(self.refusal, row(self._correct, None), margin=10), "alarm")
        self.later = label()
        go_on = button(
            "Play on without them", partial(interaction.command, Session.drop_later_moves)
        )
        self._later = frame(column(self.later, row(go_on, None), margin=10), "card")
        self.matching = MatchingCard(interaction)
        self.why, self.recap = Why("Why"), Why("Since your last turn")

        header = row(self._emblem, self._seat, self._stage, self.tray)
        header.setStretch(1, 1)
        words = column(self.headline, self.detail, self.hint, spacing=3)
        card = column(
            header,
            self.first_steps,
            words,
            self.steps,
            self._pictures,
            self._actions,
            margin=8,
            spacing=5,
        )
        body = column(
            self.matching,
            self.hands,
            frame(card, "card"),
            self.then,
            self.next_turn,
            self._alarm,
            self._entry,
            self._later,
            self.why,
            self.recap,
            None,
            spacing=6,
        )
        body.setStretch(body.count() - 1, 1)
        self._layouts = card, body
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidget(frame(body))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A click on a button then leaves the keys with the map, or with the number being typed.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keep_room_for_bar(self)
        self.recap.pointed.connect(self.why.pointed)

    def display(self, mode: Mode, refusal: str = "") -> None:
        with laid_out_once(*self._layouts):
            self._fill(mode, refusal or mode.warning())

    def _fill(self, mode: Mode, refusal: str) -> None:
        self._show_seats(mode)
        self._show_words(mode)
        self._show_piece(mode)
        self.matching.refresh()
        lines, next_turn = mode.lines(), mode.next_turn()
        self.first_steps.display(lines, before_headline=True)
        self.steps.display(lines, before_headline=False)
        self.hands.display(mode.chores())
        self.then.display(next_turn.chores if next_turn else Chores())
        self.next_turn.display(next_turn, len(mode.session.position.humans))
        self._pictures.display(mode.pictures())
        self._actions.display(mode.buttons())
        self._entry.display(mode.controls())
        self.refusal.setText(refusal)
        self._alarm.setVisible(bool(refusal))
        self._correct.setVisible(mode.can_step_aside)
        self.later.setText(later := mode.later_moves())
        self._later.setVisible(bool(later))
        self.why.display(mode.reasons(), mode.reasons_title())
        self.recap.display(mode.recap())

    def _show_seats(self, mode: Mode) -> None:
        seats, game, position = mode.seats(), mode.session.game, mode.session.position
        first = seats[0] if seats else ""
        self._seat.setText(seat_names(game, position, seats) or game.name(position))
        self._emblem.setVisible(first in position.colours)
        set_picture(self._emblem, emblem_picture(first, 20))
        # Beneath the last card, the map may show the next round already.
        self._stage.setText(game.stage(position if mode.next_turn() else mode.shown))

    def _show_words(self, mode: Mode) -> None:
        headline, detail, hint = mode.words()
        if (about := (headline, mode.session.moves_made)) != self._about:
            self._about = about
            self.verticalScrollBar().setValue(0)
        set_text(self.headline, headline)
        set_text(self.detail, detail)
        set_text(self.hint, hint)

    def _show_piece(self, mode: Mode) -> None:
        interaction, piece = self._interaction, mode.piece()
        self.tray.setVisible(piece is not None)
        if piece:
            shown = interaction.view, piece, current_theme(), self.devicePixelRatio()
            if shown != self._in_tray:
                self._in_tray = shown
                draw = partial(interaction.view.draw_piece, piece=piece)
                self.tray.setPixmap(piece_picture(draw, _TRAY_PIXELS))

    def _take_in_hand(self, line: int) -> None:
        self._interaction.mode.take_in_hand(line)
