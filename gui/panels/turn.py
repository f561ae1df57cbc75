"""The docked panel: whose turn it is, what to do, and why."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QScrollArea, QWidget

from engine.core.session import Session
from gui.panels import turn_words
from gui.panels.form import Form
from gui.panels.question import Answering
from gui.panels.why import Why
from gui.table.canvas import emblem_picture, piece_picture
from gui.table.controls import Button, Control
from gui.table.interaction import Interaction
from gui.table.joining import Joining
from gui.theme import current_theme
from gui.widgets import (
    button,
    column,
    frame,
    keep_room_for_bar,
    label,
    laid_out_once,
    pop_up,
    row,
    scrolling,
    set_picture,
    set_text,
)

_TRAY_PIXELS = 56


class _Tray(QLabel):
    """Where the automa's piece waits to be dragged."""

    lifted = Signal(QWidget)

    def __init__(self) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self.setProperty("role", "active")
        self.setFixedSize(_TRAY_PIXELS + 16, _TRAY_PIXELS + 16)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName("Piece to drag")
        self.setToolTip("Drag it onto the map. Another legal place overrules the automa.")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.lifted.emit(self)


class TurnPanel(QWidget):
    scores_wanted = Signal()
    focus_returned = Signal()

    def __init__(self, interaction: Interaction) -> None:
        super().__init__()
        self._interaction = interaction
        self._answering: Answering | None = None
        self._opened = interaction.session.position
        self._emblem, self._seat, self._stage = QLabel(), label(bold=True), label(soft=True)
        self._stage.setWordWrap(False)
        self._hands_title, self.hands = label(bold=True), label()
        self._hands = frame(
            column(self._hands_title, self.hands, margin=10, spacing=3),
            "hands",
        )
        self.headline, self.detail, self.hint = (
            label(scale=1.6, bold=True),
            label(scale=1.2),
            label(soft=True),
        )
        self.tray = _Tray()
        self._in_tray: object = None
        self._actions, self._entry = Form(), Form(self._act)
        for form in (self._actions, self._entry):
            form.focus_returned.connect(self.focus_returned)
        self.refusal = label()
        self._correct = button("Correct the table…", interaction.correct)
        self._alarm = frame(column(self.refusal, row(self._correct, None), margin=10), "alarm")
        self.later = label()
        go_on = button(
            "Play on without them", partial(interaction.command, Session.drop_later_moves)
        )
        self._later = frame(column(self.later, row(go_on, None), margin=10), "card")
        self.why = Why()
        self._why_title = label(bold=True)
        self._why = frame(column(self._why_title, self.why, spacing=4))
        self.own_dice = QCheckBox("I roll and draw for the automas")
        self.own_dice.clicked.connect(self._set_own_dice)
        # With the focus, it would take a stray Space for its own. The Game menu has its key.
        self.own_dice.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        header = row(self._emblem, self._seat, self._stage)
        header.setStretch(1, 1)
        words = row(column(self.detail, self.hint, None, spacing=4), self.tray, spacing=8)
        words.setAlignment(self.tray, Qt.AlignmentFlag.AlignTop)
        card = column(header, self.headline, words, self._actions, margin=10)
        body = column(
            self._hands, frame(card, "card"), self._alarm, self._entry, self._later, self._why, None
        )
        self._layouts = card, body
        body.setStretchFactor(self._why, 100)
        body.setStretch(body.count() - 1, 1)
        self._scroll: QScrollArea = scrolling(frame(body))
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A click on a button then leaves the keys with the map, or with the number being typed.
        self._scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keep_room_for_bar(self._scroll)
        self.setLayout(column(self._scroll, self.own_dice))
        self.setContentsMargins(8, 8, 0, 8)
        self.setMinimumWidth(20 * self.fontMetrics().height())
        interaction.changed.connect(self.refresh)

    def refresh(self) -> None:
        with laid_out_once(*self._layouts):
            self._fill()

    def _fill(self) -> None:
        interaction, session = self._interaction, self._interaction.session
        question = session.pending.question if interaction.mode == "question" else None
        if question is not (self._answering and self._answering.question):
            picture = partial(interaction.view.choice_picture, session.position)
            filled = interaction.filled_blanks
            self._answering = (
                Answering(question, filled, self._answer, picture) if question else None
            )
        self._show_seat()
        self._show_words(*turn_words.words(interaction))
        self._show_piece()
        chores = turn_words.chores(interaction)
        self.hands.setText("\n".join(f"• {chore}" for chore in chores))
        self._hands.setVisible(bool(chores))
        self._hands_title.setText(turn_words.chores_title(interaction))
        self._actions.display(self._buttons())
        self._entry.display(self._controls())
        self.refusal.setText(interaction.refusal or turn_words.warnings(interaction, self._opened))
        self._alarm.setVisible(bool(self.refusal.text()))
        self._correct.setVisible(interaction.mode != "correct")
        self.later.setText(turn_words.later_moves(interaction))
        self._later.setVisible(bool(self.later.text()))
        reasons = turn_words.reasons(interaction)
        self.why.display(reasons)
        self._why.setVisible(bool(reasons))
        self._why_title.setText("Since your last turn" if interaction.mode == "human" else "Why")
        self.own_dice.setChecked(session.own_dice)
        self.own_dice.setVisible(not interaction.is_aside)

    def _show_seat(self) -> None:
        interaction = self._interaction
        seat, name = turn_words.whose_turn(interaction)
        self._seat.setText(name)
        self._emblem.setVisible(seat in interaction.session.position.colours)
        set_picture(self._emblem, emblem_picture(seat or "", 20))
        self._stage.setText(interaction.session.game.stage(interaction.shown))

    def _show_words(self, headline: str, detail: str, hint: str) -> None:
        if headline != self.headline.text():
            self._scroll.verticalScrollBar().setValue(0)
        self.headline.setText(headline)
        set_text(self.detail, detail)
        set_text(self.hint, hint)

    def _show_piece(self) -> None:
        interaction, instruction = self._interaction, self._interaction.session.instruction
        piece = instruction.piece if instruction and interaction.mode == "instruction" else None
        self.tray.setVisible(piece is not None)
        if piece:
            shown = interaction.view, piece, current_theme(), self.devicePixelRatio()
            if shown != self._in_tray:
                self._in_tray = shown
                draw = partial(interaction.view.draw_piece, piece=piece)
                self.tray.setPixmap(piece_picture(draw, _TRAY_PIXELS))

    def _buttons(self) -> list[Control]:
        interaction = self._interaction
        pending = interaction.session.pending
        overrule = Button("Overrule", interaction.overrule, "O")
        match interaction.mode:
            case "instruction":
                again = partial(interaction.command, Session.roll_again)
                buttons: list[Control] = [
                    Button("Done", interaction.confirm, "Space"),
                    overrule,
                    Button("Roll again", again, enabled=any(p.used_chance for p in pending.plans)),
                ]
                if len(pending.plans) > 1:
                    buttons.append(Button("Overrule a later step…", self._offer_later_steps))
                return buttons
            case "question" if pending.question and pending.question.kind in ("dice", "draw"):
                return [Button("Let the app do it", lambda: self._set_own_dice(False)), overrule]
            case "question":
                return [overrule]
            case "overrule" if not pending.trouble:
                return [Button("Back to the automa’s move", interaction.stop_overruling)]
            case "correct" if joining := interaction.joining:
                return self._guide_buttons(joining)
            case "correct":
                return [
                    Button("Apply", interaction.apply_correction, "Ctrl+Return"),
                    Button("Cancel", interaction.restart),
                    Button("Guide me", interaction.join, tip="Go through the table page by page"),
                ]
            case "look":
                index, session = interaction.step_index, interaction.session
                can_amend = session.steps[index].move is not None and index < session.cursor
                go_there = partial(interaction.command, lambda session: session.go_to(index))
                return [
                    Button("Back to the game", interaction.restart, "Space"),
                    Button("Amend this move", interaction.amend, enabled=can_amend),
                    Button("Undo to here" if index < session.cursor else "Redo to here", go_there),
                ]
            case "amend":
                return [Button("Cancel", interaction.restart)]
            case "over":
                return [Button("Show the scores", self.scores_wanted.emit)]
        return []

    def _guide_buttons(self, joining: Joining) -> list[Control]:
        interaction = self._interaction

        def leaf(pages: int) -> Callable[[], None]:
            return partial(interaction.act, partial(joining.leaf, pages))

        onward = Button("Next", leaf(1), "Ctrl+Return")
        if joining.is_on_last_page:
            onward = Button("Start playing", interaction.apply_correction, "Ctrl+Return")
        return [
            onward,
            Button("Back", leaf(-1), enabled=joining.number > 0),
            Button("All fields", interaction.leave_guide, tip="Go on without the guide"),
        ]

    def _offer_later_steps(self) -> None:
        interaction = self._interaction
        later = enumerate(interaction.session.pending.plans[1:], 1)
        choices = [(p.instructions[0].text, partial(interaction.overrule, n)) for n, p in later]
        pop_up(self._actions, choices)

    def _controls(self) -> Sequence[Control]:
        if self._answering:
            return self._answering.controls()
        return self._interaction.entry.controls() if self._interaction.is_entering else ()

    def _act(self, action: Callable[[], Any]) -> None:
        if self._answering:
            cursor = self._interaction.session.cursor
            action()
            # A whole answer is a step, and has refreshed everything already.
            if self._interaction.session.cursor == cursor:
                self._interaction.changed.emit()
        else:
            self._interaction.act(action)

    def _answer(self, answer: tuple[str, ...]) -> None:
        self._interaction.command(lambda session: session.answer(answer))

    def _set_own_dice(self, own_dice: bool) -> None:
        self._interaction.command(lambda session: session.set_own_dice(own_dice))
