"""What is wrong with the board. Choosing a line shows where, and it can be fixed or dismissed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QListWidgetItem, QWidget

from engine.core.words import count
from engine.geometry.board import Board
from engine.geometry.checks import Problem
from engine.geometry.inspection import bring_back, dismiss
from engine.geometry.repairs.fixing import Fixed, has_fix, lost_islets
from engine.storage.boards import fixed
from gui.common.widgets import button, column, label, named, row, set_text, tooltip
from gui.editor.docks.problem_list import ProblemList
from gui.editor.document import Document
from gui.editor.inspector import Inspector


class Problems(QWidget):
    chosen = Signal(Problem)

    def __init__(self, document: Document, inspector: Inspector) -> None:
        super().__init__()
        self._document, self._inspector = document, inspector
        self.summary = label("Checking…", bold=True)
        self.list = named(ProblemList(), "Problems")
        self.note = label(soft=True)
        """What Fix would do to the current line, or what it has just done."""
        self._outcome: tuple[Board, str] | None = None
        self._fix = button("Fix", self._fix_current)
        self._dismiss = button("Dismiss", self._dismiss_or_bring_back)
        self._fix_all = button("Fix all", self._fix_everything)
        self._fix_all.setToolTip(tooltip("Make every safe repair, as one step that can be undone"))
        for each in (self._fix, self._dismiss, self._fix_all):
            # A click leaves the keys with the map.
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        buttons = row(self._fix, self._dismiss, None, self._fix_all)
        self.setLayout(column(self.summary, self.list, self.note, buttons, margin=8, spacing=6))
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._activate)
        self.list.itemSelectionChanged.connect(self._offer)
        inspector.found.connect(self._refresh)
        self._offer()

    def _refresh(self) -> None:
        found = self._inspector.findings.problems
        errors = sum(problem.is_error for problem in found)
        verdict = f"A draft: {count(errors, 'error')}" if errors else "Ready to play"
        warnings = len(found) - errors
        self.summary.setText(f"{verdict}, {count(warnings, 'warning')}" if warnings else verdict)
        self.list.display(found, self._inspector.dismissed)
        self._offer()

    def _offer(self) -> None:
        """Fit the buttons and the note to the current line."""
        line = self.list.current
        first = line.problems[0] if line and not line.is_dismissed else None
        self._fix.setEnabled(bool(first and has_fix(first)))
        self._dismiss.setText("Bring back" if line and line.is_dismissed else "Dismiss")
        self._dismiss.setEnabled(bool(line and not line.problems[0].is_error))
        self._fix_all.setEnabled(any(map(has_fix, self._inspector.findings.problems)))
        if self._outcome and self._outcome[0] is self._document.board:
            set_text(self.note, self._outcome[1])
        else:
            set_text(self.note, first.check.advice if first else "")

    def _activate(self, item: QListWidgetItem) -> None:
        # Some desktops activate on a click too, which must not fold a heading twice.
        self._choose(item, folds=False)

    def _choose(self, item: QListWidgetItem, folds: bool = True) -> None:
        line = self.list.lines[self.list.row(item)]
        problem = line.problems[0]
        if line.is_heading:
            if folds:
                self.list.set_folded(line, not self.list.is_folded(line))
            features = dict.fromkeys(f for each in line.problems for f in each.features)
            problem = replace(problem, text=line.text, features=(*features,), at=None, cell=None)
        self._outcome = None
        self._offer()
        self.chosen.emit(problem)

    def _fix_current(self) -> None:
        if line := self.list.current:
            first = line.problems[0]
            if line.is_heading:
                self._repair("fix", lambda problem: problem.check == first.check)
            else:
                self._repair("fix", lambda problem: problem.key == first.key)

    def _fix_everything(self) -> None:
        self.list.clearSelection()
        self.list.scrollToTop()
        self._repair("fix all", lambda _: True)

    def _repair(self, action: str, is_wanted: Callable[[Problem], bool]) -> None:
        document, news = self._document, ""

        def repair(board: Board) -> Board:
            nonlocal news
            result = fixed(board, is_wanted)
            news = _account(result, lost_islets(board, result.board, document.blueprint.filler))
            return result.board

        document.interrupted.emit()
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            if not document.edit(action, repair):
                news = "Nothing was fixed."
        finally:
            QApplication.restoreOverrideCursor()
        self._outcome = document.board, news
        self._offer()
        self._inspector.hurry()

    def _dismiss_or_bring_back(self) -> None:
        if line := self.list.current:
            action, edit = ("bring back", bring_back) if line.is_dismissed else ("dismiss", dismiss)
            self._document.interrupted.emit()
            self._document.edit(action, lambda board: edit(board, line.problems))
            self._inspector.hurry()


def _account(result: Fixed, lost: int) -> str:
    """Say what was fixed, what could not be, and how much is left."""
    kinds = Counter(problem.check.title for problem in result.fixed)
    done = ", ".join(f"{title[0].lower()}{title[1:]} ({n})" for title, n in kinds.items())
    sentences = [f"Fixed: {done}." if done else "Nothing was fixed."]
    if lost:
        sentences.append(f"That removed {count(lost, 'scrap')} of land; Undo takes it all back.")
    if result.failed:
        problem, reason = result.failed[0]
        sentences.append(f"Could not fix {len(result.failed)}: {problem.text} {reason}")
    left = len(result.left)
    are_left = f"{count(left, 'problem')} {'is' if left == 1 else 'are'} left."
    return " ".join([*sentences, are_left if left else "No problem is left."])
