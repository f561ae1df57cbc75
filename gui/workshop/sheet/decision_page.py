"""One decision of the sheet: a card for each clause, with the clauses that it runs."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from engine.core.rule_sheet import OURS, Bowl, Clause, Decision
from engine.core.rule_sheet.fitting import ways_to_add
from engine.core.variant import is_added
from engine.workshop.changes import can_move
from engine.workshop.comparing import Response
from engine.workshop.index import Place
from gui.common.widgets import column, discard, frame, label, row
from gui.workshop.controls import link
from gui.workshop.document import Document
from gui.workshop.sheet.clause_dialog import ClauseDialog
from gui.workshop.sheet.clause_row import ClauseRow
from gui.workshop.sheet.dragging import RowDrag
from gui.workshop.sheet.page import Page

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class DecisionPage(Page):
    selection_changed = Signal()

    def __init__(self, document: Document, decision: Decision) -> None:
        super().__init__(document)
        self.decision, self.selected = decision, ""
        self.rows: dict[str, ClauseRow] = {}
        """In the order of the page."""
        self._lists: dict[str, QBoxLayout] = {}
        cards = [*map(self._card, decision.clauses)]
        rulings = (label(f"Our ruling: {text}", 0.9, soft=True) for text in decision.readings)
        source = f"In the published text under “{decision.source}”."
        aside = "Not in the published text." if decision.source == OURS else source
        self._lay_out(decision.title, aside, *cards, *rulings)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    def refresh(self) -> None:
        settings, old, rows = self._document.draft.settings, self.rows, {}
        for clause in self.decision.clauses:
            rows[clause.id] = old[clause.id]
            rows[clause.id].refresh()
            for index, member in enumerate(clause.members_under(settings)):
                kept = old.get(member.id)
                # An added clause may have been rewritten into one with other numbers.
                fits = kept and kept.clause.house_rules == member.house_rules
                rows[member.id] = each = kept if kept and fits else self._row(member.id)
                if self._lists[clause.id].indexOf(each) != index:
                    self._lists[clause.id].removeWidget(each)
                    self._lists[clause.id].insertWidget(index, each)
                    each.show()
                each.refresh(index + 1)
        self.rows = rows
        for clause_id, gone in old.items():
            if rows.get(clause_id) is not gone:
                if gone.id == self.selected:
                    self.select(gone.id if gone.id in rows else gone.id.rpartition(".")[0])
                discard(gone)

    def show_odds(self, changed: Response | None, published: Response | None) -> None:
        for each in self.rows.values():
            if each.odds:
                stock, usual = (it.stock(each.id) if it else () for it in (changed, published))
                each.odds.setVisible(bool(stock) or isinstance(each.clause, Bowl))
                each.odds.display(stock, usual)

    def go_to(self, place: Place) -> None:
        self.select(place.clause or next(iter(self.rows)))
        for control in self.rows[self.selected].rules:
            if control.rule.key == place.house_rule:
                control.field.setFocus()

    def select(self, clause_id: str) -> None:
        self._mark(clause_id)
        self.rows[clause_id].setFocus()
        self._reveal(self.rows[clause_id])

    def place_after(self, steps: int) -> int | None:
        """Return the selected clause's index after so many steps down, if it can go there."""
        draft, (list_id, _, name) = self._document.draft, self.selected.rpartition(".")
        if not can_move(draft, self.selected):
            return None
        index = draft.order(list_id).index(name) + steps
        return index if 0 <= index < len(draft.order(list_id)) else None

    def shift(self, steps: int) -> None:
        if (index := self.place_after(steps)) is not None:
            self._move(self.selected, index)

    def edit_selected(self) -> None:
        """Open an added clause's wording, or the situations to which a published one is limited."""
        if fixed := self.rows[self.selected].clause.fixed:
            self._document.refused.emit(f"This clause cannot be limited. {fixed}")
        else:
            self._open(self.selected, is_new=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = Qt.Key(event.key()), self.rows.get(self.selected)
        if not (current and current.hasFocus()):
            super().keyPressEvent(event)
        elif key in _STEPS and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.shift(_STEPS[key])
        elif key in _STEPS:
            ids = [*self.rows]
            self.select(ids[max(0, min(ids.index(current.id) + _STEPS[key], len(ids) - 1))])
        elif event.isAutoRepeat():
            super().keyPressEvent(event)
        elif key == Qt.Key.Key_Space:
            current.toggle()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.edit_selected()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and is_added(current.id):
            current.revert()
        else:
            super().keyPressEvent(event)

    def _card(self, clause: Clause) -> QWidget:
        self.rows[clause.id] = self._row(clause.id)
        self._lists[clause.id] = members = column(spacing=0)
        body = column(self.rows[clause.id], members, margin=3, spacing=0)
        if ways_to_add(clause):
            add = link("+ Add a clause…", partial(self._open, clause.id, is_new=True))
            body.addLayout(foot := row(add, None))
            foot.setContentsMargins(20, 2, 0, 4)
        return frame(body, "card")

    def _row(self, clause_id: str) -> ClauseRow:
        made = ClauseRow(self._document, clause_id)
        if can_move(self._document.draft, clause_id):
            RowDrag(made, self, partial(self._beside, clause_id), partial(self._move, clause_id))
        return made

    def _beside(self, clause_id: str) -> list[ClauseRow]:
        list_id = clause_id.rpartition(".")[0]
        return [self.rows[f"{list_id}.{name}"] for name in self._document.draft.order(list_id)]

    def _move(self, clause_id: str, index: int) -> None:
        self._document.edit(lambda draft: draft.moved(clause_id, index))
        self.select(clause_id)

    def _open(self, clause_id: str, is_new: bool) -> None:
        dialog = ClauseDialog(self, self._document, clause_id, is_new)
        dialog.written.connect(self.select)
        dialog.open()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        for each in self.rows.values():
            if new and (each is new or each.isAncestorOf(new)):
                self._mark(each.id)

    def _mark(self, clause_id: str) -> None:
        self.selected = clause_id
        for each in self.rows.values():
            each.is_selected = each.id == clause_id
            each.update()
        self.selection_changed.emit()
