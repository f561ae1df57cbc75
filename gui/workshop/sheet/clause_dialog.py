"""Writing a clause, or limiting one to a situation, with its sentence shown as it is made."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from engine.core.rule_sheet.listing import wording_of
from engine.core.rule_sheet.lists import ClauseList
from engine.errors import MalformedError
from engine.workshop.draft import Draft
from gui.common.widgets import (
    button,
    column,
    frame,
    label,
    named,
    resize_within_screen,
    row,
    scrolling,
)
from gui.workshop.controls import tab_in_reading_order
from gui.workshop.document import Document
from gui.workshop.sheet.addition import TESTING, AdditionEditor
from gui.workshop.sheet.checks import ChecksEditor


class ClauseDialog(QDialog):
    written = Signal(str)
    """The id of the clause."""

    def __init__(self, parent: QWidget, document: Document, clause_id: str, is_new: bool) -> None:
        """For a new clause, the id is that of its list."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        draft, self._document, self._is_new = document.draft, document, is_new
        self._id = draft.next_id(clause_id) if is_new else clause_id
        change, clauses = draft.change(self._id), draft.clauses.get(self._id.rpartition(".")[0])
        self._addition, parts = None, list[QWidget]()
        if (is_new or change.adds) and isinstance(clauses, ClauseList):
            self._addition = AdditionEditor(clauses, draft.settings, change.adds)
            self._addition.changed.connect(self._preview)
            parts += label(wording_of(clauses, draft.settings), soft=True), self._addition
        situations = draft.kind.rule_sheet.situations
        self._when = ChecksEditor("Situation", situations, change.when)
        self._when.title.setText("Only in this situation")
        if situations.words and not (self._addition or change.when):
            self._when.add()
        self._when.changed.connect(self._preview)
        self.sentence = named(label(scale=1.15), "The sentence")
        title = "Add a clause" if is_new else "Edit a clause" if change.adds else "Limit a clause"
        self.setWindowTitle(title)
        self._use = button("Add" if is_new else "Use", self._write, primary=True)
        cancel = button("Cancel", self.reject)
        self.setLayout(
            column(
                label(title, 1.4, bold=True),
                scrolling(frame(column(*parts, self._when, None, spacing=12))),
                frame(column(self.sentence, margin=12), "active"),
                row(None, cancel, self._use),
                margin=16,
                spacing=10,
            )
        )
        self._when.setHidden(not situations.words)
        self._use.setDefault(True)
        em = self.fontMetrics().height()
        resize_within_screen(self, 50 * em, (38 if self._addition else 22) * em)
        self._preview()

    def focusNextPrevChild(self, is_next: bool) -> bool:
        tab_in_reading_order(self)
        return super().focusNextPrevChild(is_next)

    def _edited(self, draft: Draft) -> Draft:
        if self._addition and self._is_new:
            draft = draft.added(self._id.rpartition(".")[0], self._addition.addition)
        elif self._addition:
            draft = draft.rewritten(self._id, self._addition.addition)
        return draft.limited(self._id, self._when.checks)

    def _preview(self) -> None:
        try:
            draft = self._edited(self._document.draft)
        except MalformedError as error:
            self.sentence.setText(self._lack() or str(error))
            self._use.setEnabled(False)
        else:
            self.sentence.setText(wording_of(draft.clauses[self._id], draft.settings))
            self._use.setEnabled(True)

    def _lack(self) -> str:
        addition = self._addition and self._addition.addition
        is_untested = addition and addition.way in TESTING and not addition.where
        return "Add a test." if is_untested else ""

    def _write(self) -> None:
        self._document.edit(self._edited)
        self.accept()
        self.written.emit(self._id)
