"""One clause: its switch, its wording, and its table and numbers."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from engine.core.rule_sheet import Bowl, DiceTable, Draw
from engine.core.rule_sheet.listing import wording_of
from engine.core.rule_sheet.lists import ClauseList
from engine.core.variant import is_added
from engine.core.words import capital
from engine.workshop.changes import can_move, changes_to, reverted
from engine.workshop.house_rules import own_rules, rules_beside
from gui.common.theme import current_theme
from gui.common.widgets import column, label, row, tooltip
from gui.graphics.canvas import Canvas
from gui.workshop.controls import Picture, Switch, link, short_label
from gui.workshop.document import Document
from gui.workshop.sheet.dice_table import DiceTableEditor
from gui.workshop.sheet.odds import StockOdds
from gui.workshop.sheet.rule_control import RuleControl

_TOP = Qt.AlignmentFlag.AlignTop


class ClauseRow(QWidget):
    """It stays while its clause does, so that an edit takes the focus from none of its controls."""

    def __init__(self, document: Document, clause_id: str) -> None:
        super().__init__()
        self._document, self.id = document, clause_id
        self.clause = clause = document.draft.clauses[clause_id]
        self.is_selected = self._is_changed = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.switch = Switch("Switched on")
        self.switch.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.switch.clicked.connect(self.toggle)
        self.wording = label(bold=isinstance(clause, ClauseList))
        self.marks, self._number = short_label(scale=0.9, bold=True), short_label(soft=True)
        self.revert_button = link("Remove" if is_added(clause_id) else "Revert", self.revert)
        self.table = DiceTableEditor(document, clause) if isinstance(clause, DiceTable) else None
        self.odds = StockOdds() if isinstance(clause, Bowl | Draw) else None
        self.rules = [RuleControl(document, rule) for rule in rules_beside(document.kind, clause)]
        ruling = label(f"Our ruling: {clause.ruling}", 0.9, soft=True) if clause.ruling else None
        line = row(self.wording, ending := row(self.marks, self.revert_button, spacing=0))
        line.setStretch(0, 1)
        body = column(line, *filter(None, (ruling, self.table, self.odds)), *self.rules, spacing=4)
        before = self._margin()
        self.setLayout(whole := row(*before, body, margin=5, spacing=7))
        whole.setStretch(len(before), 1)
        for each in before:
            whole.setAlignment(each, _TOP)
        line.setAlignment(ending, _TOP)
        self.switch.setParent(self)
        self.switch.setHidden(bool(clause.fixed))

    def refresh(self, number: int = 0) -> None:
        """`number` is its place in its list."""
        draft = self._document.draft
        self.clause, is_off = draft.clauses[self.id], draft.change(self.id).off
        wording, marks = wording_of(self.clause, draft.settings), changes_to(draft, self.id)
        self.wording.setText(wording)
        _strike(self.wording, is_off)
        self._number.setText(f"{number}.")
        self.marks.setText(capital(", ".join(marks)))
        self.setAccessibleName(wording)
        state = "Always applies" if self.clause.fixed else "Off" if is_off else "On"
        self.setAccessibleDescription(", ".join([state, *marks]))
        self.switch.setChecked(not is_off)
        self._is_changed = bool(marks)
        for each in (self.marks, self.revert_button):
            each.setHidden(not marks)
        for part in filter(None, (self.table, *self.rules)):
            part.refresh()
        own = own_rules(draft, self.clause)
        for control in self.rules:
            control.setHidden(control.rule not in own)
        self.update()

    def toggle(self) -> None:
        self.setFocus()
        if self.clause.fixed:
            self._document.refused.emit(f"This clause has no switch. {self.clause.fixed}")
        else:
            self._document.edit(lambda draft: draft.switched(self.id, draft.change(self.id).off))

    def revert(self) -> None:
        self.setFocus()
        self._document.edit(lambda draft: reverted(draft, self.id))

    def paintEvent(self, event: QPaintEvent) -> None:
        fill = "hands" if self._is_changed else "tint" if self.is_selected else None
        with QPainter(self) as painter:
            box = 1, 1, self.width() - 2, self.height() - 2
            edge, width = "accent" if self.is_selected else None, 2 if self.hasFocus() else 1
            Canvas(painter, current_theme()).box(box, fill, edge, width)

    def _margin(self) -> list[QWidget]:
        """Return what stands before the wording."""
        draft, size = self._document.draft, self.switch.size()
        lock = Picture(size.width(), size.height(), self._draw_lock)
        lock.setToolTip(tooltip(f"Always applies. {self.clause.fixed}"))
        switch = lock if self.clause.fixed else self.switch
        if self.id.rpartition(".")[0] not in draft.clauses:
            return [switch]
        is_movable = can_move(draft, self.id)
        self.grip = Picture(12, size.height(), self._draw_grip if is_movable else lambda _: None)
        if is_movable:
            self.grip.setCursor(Qt.CursorShape.OpenHandCursor)
            self.grip.setToolTip("Drag to reorder")
        return [self.grip, switch, self._number]

    def _draw_grip(self, canvas: Canvas) -> None:
        for x in (4, 9):
            for y in (-5, 0, 5):
                canvas.disc((x, self.grip.height() / 2 + y), 1.4, "soft")

    def _draw_lock(self, canvas: Canvas) -> None:
        with canvas.at((self.switch.width() / 2, 0), self.switch.height() / 18):
            bow = QPainterPath()
            bow.addRoundedRect(-3, 2.5, 6, 10, 3, 3)
            canvas.path(bow, None, "grey", 1.5)
            canvas.box((-5, 8, 10, 8), "grey", radius=1.5)


def _strike(words: QLabel, is_off: bool) -> None:
    font = words.font()
    font.setStrikeOut(is_off)
    words.setFont(font)
