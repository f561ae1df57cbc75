"""The right of the window: a position, and what the automa does there with and without changes."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QSlider, QSplitter, QWidget

from engine.core.session import Session
from engine.core.variant import PUBLISHED, Variant
from engine.core.words import capital
from engine.errors import EmptyChairError, FileError
from engine.storage.documents import read_document
from engine.storage.plays import stored_session
from engine.storage.saves import SUFFIX
from engine.workshop.comparing import Response, response
from gui.coach.errand import snapshot
from gui.common.widgets import button, column, frame, label, named, pop_up, row, set_role, tooltip
from gui.dialogs.choose_file import choose_file, file_filter
from gui.input.clicks import take_every_click
from gui.input.key_names import key_name
from gui.workshop.controls import link, short_label
from gui.workshop.document import Document
from gui.workshop.position.board import CHANGED_INK, PUBLISHED_INK, BoardView
from gui.workshop.position.move_card import MoveCard
from gui.workshop.position.stored_games import choose_stored_game
from gui.workshop.position.walk import Walk


class PositionPanel(QWidget):
    compared = Signal(object, object)
    """The `Response` under the variant, and the published one."""

    def __init__(self, document: Document, under_way: Callable[[], Session | None]) -> None:
        super().__init__()
        self._document, self._under_way = document, under_way
        self._decision, self._rules = "", self._rules_now()
        self.walk = walk = Walk(self, document)
        self.board = BoardView()
        self.published = MoveCard(PUBLISHED, PUBLISHED_INK)
        self.changed = MoveCard("Your variant", CHANGED_INK)
        self.caption, self.status = label(bold=True), label()
        self._count = short_label(soft=True)
        self._slider = named(QSlider(Qt.Orientation.Horizontal), "Position")
        self._slider.setTracking(False)
        self._slider.valueChanged.connect(lambda index: walk.go_to(walk.stops[index]))
        self._back, self._on = self._stepper("←", "Previous", -1), self._stepper("→", "Next", 1)
        self._only = QCheckBox("Only this decision")
        self._only.setChecked(True)
        self._only.toggled.connect(lambda: self.follow(self._decision))
        self._source = button("Another game…", self._offer_games)
        self._dice = link("Other dice", walk.roll_again, "Roll again, for both sides alike")
        self._find = button("Find where the variant matters", walk.find)
        self._stop = button("Stop", walk.stop, "Esc")
        self._lay_out()
        for card in (self.published, self.changed):
            card.why.pointed.connect(self.board.light)
        walk.moved.connect(self._refresh)
        walk.said.connect(self._say)
        document.changed.connect(self._follow_rules)
        self._refresh()

    def follow(self, decision: str) -> None:
        """Keep to the decision whose page is open, if the designer wants that."""
        self._decision = decision
        self.walk.keep_to(decision if self._only.isChecked() else "")

    def restyle(self) -> None:
        self.board.restyle()
        self._refresh()

    def _lay_out(self) -> None:
        top = row(self.caption, self._dice, self._source)
        steps = row(self._back, self._slider, self._on, self._count, self._only)
        foot = row(self.status, self._find, self._stop)
        for line in (top, foot):
            line.setStretch(0, 1)
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        halves.addWidget(self.board)
        halves.addWidget(frame(moves := row(self.published, self.changed)))
        halves.setSizes([5800, 4200])
        self.setLayout(whole := column(top, steps, halves, foot, spacing=5))
        for layout, index in ((whole, 2), (moves, 0), (moves, 1)):
            layout.setStretch(index, 1)
        self._stop.hide()

    def _stepper(self, sign: str, name: str, steps: int) -> QWidget:
        key, slider = "Alt+Left" if steps < 0 else "Alt+Right", self._slider
        step = button(sign, lambda: slider.setValue(slider.value() + steps))
        step.setToolTip(tooltip(f"{name} decision ({key_name(key)})"))
        step.setMinimumWidth(2 * self.fontMetrics().height())
        QShortcut(QKeySequence(key), step, step.click)
        take_every_click(step)
        return named(step, f"{name} decision")

    def _rules_now(self) -> Variant:
        return self._document.draft.variant.but(author="", notes="")

    def _follow_rules(self) -> None:
        old, self._rules = self._rules, self._rules_now()
        if old.but(name="") != self._rules.but(name=""):
            if self.walk.quest:
                self.walk.stop("The search has stopped, since the rules have changed.")
            elif not self.walk.worker.is_busy:
                self._say("")
        if old != self._rules:
            self._refresh()

    def _refresh(self) -> None:
        walk, stops = self.walk, self.walk.stops
        index = stops.index(walk.place) if stops else 0
        with QSignalBlocker(self._slider):
            self._slider.setRange(0, max(0, len(stops) - 1))
            self._slider.setValue(index)
        self._back.setEnabled(index > 0)
        self._on.setEnabled(index < len(stops) - 1)
        self._count.setText(f"{index + 1} of {len(stops)}" if stops else "")
        self._dice.setEnabled(False)
        if walk.course and (moment := walk.moment):
            stage = moment.game.stage(moment.position)
            name = walk.course.name + " (practice set)" * moment.game.board.practice
            self.caption.setText(f"{name} · {stage} · {capital(moment.seat)}")
            self._compare(response(moment, Variant()), response(moment, self._rules))

    def _compare(self, published: Response, changed: Response) -> None:
        is_same = published.move and published.written == changed.written
        verdict = "another move" if published.differs_from(changed) else "the same" * bool(is_same)
        self.published.display(published, changed)
        self.changed.display(changed, published, verdict)
        set_role(self.changed, "card" if is_same else "hands")
        self.board.display(published, changed)
        self._dice.setEnabled(any(each.trace.chance.was_used for each in (published, changed)))
        self.compared.emit(changed, published)

    def _say(self, text: str) -> None:
        self.status.setText(text)
        is_searching = self.walk.quest is not None
        old, new = (self._find, self._stop) if is_searching else (self._stop, self._find)
        new.show()
        if old.hasFocus():
            new.setFocus()
        old.hide()

    def _offer_games(self) -> None:
        choices: list[tuple[str, Callable[[], object]]] = [("A simulated game", self.walk.simulate)]
        if (session := self._under_way()) and session.game.id == self._document.kind.id:
            game = snapshot(session)
            choices.append(
                ("The game under way", lambda: self.walk.open("Your game", lambda: game))
            )
        choices += [("A stored game…", self._ask_for_stored), ("A saved file…", self._ask_for_file)]
        pop_up(self._source, choices)

    def _ask_for_stored(self) -> None:
        try:
            choose_stored_game(
                self,
                self._document.kind,
                lambda play: self.walk.open(
                    f"{play.date:%d %b %Y}", lambda: stored_session(play.id)
                ),
            )
        except EmptyChairError as error:
            self._say(str(error))

    def _ask_for_file(self) -> None:
        def read(path: Path) -> None:
            self.walk.open(path.stem[:30], lambda: _saved_game(path))

        choose_file(self, "A saved game", file_filter("Saved games", SUFFIX), read)


def _saved_game(path: Path) -> Session:
    if not isinstance(document := read_document(path), Session):
        raise FileError(f"{path.name} is a board, not a saved game.")
    return document
