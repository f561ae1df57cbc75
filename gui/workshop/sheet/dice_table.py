"""A dice table, edited in place, with its odds."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from engine.core.chance import FACES
from engine.core.rule_sheet import DiceTable
from engine.workshop.house_rules import rules_of_faces
from gui.common.widgets import column, label, set_text, tooltip
from gui.graphics.canvas import Canvas
from gui.workshop.controls import Choices, Picture, short_label
from gui.workshop.document import Document
from gui.workshop.sheet.odds import OddsBar


class DiceTableEditor(QWidget):
    def __init__(self, document: Document, table: DiceTable[Any]) -> None:
        super().__init__()
        self._document, self._table = document, table
        self.faces: list[Choices] = []
        self._was: list[QLabel] = []
        results = [(key, table.result_name(result)) for key, result in table.results.items()]
        number, em = len(table.faces(document.draft.settings)), self.fontMetrics().height()
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(2)
        for index in range(number):
            self.faces.append(choices := Choices(f"A {index + 1} means", results))
            choices.activated.connect(self._put)
            choices.setSizeAdjustPolicy(Choices.SizeAdjustPolicy.AdjustToContents)
            choices.setMinimumWidth(6 * em)
            self._was.append(was := label(scale=0.9, bold=True))
            die = Picture(em + 5, em + 5, partial(_draw_die, index + 1, em + 5))
            grid.addWidget(die if number <= FACES else short_label(str(index + 1)), 2 * index, 0)
            grid.addWidget(choices, 2 * index, 1)
            if index < len(table.weights):
                share = short_label(f"{table.weights[index] / sum(table.weights):.0%}", soft=True)
                grid.addWidget(share, 2 * index, 2, Qt.AlignmentFlag.AlignRight)
                grid.addWidget(OddsBar(table.weights[index] / max(table.weights)), 2 * index, 3)
            # Beneath, so that a long result has the whole width.
            grid.addWidget(was, 2 * index + 1, 1, 1, 4)
        for place in (3, 4):
            grid.setColumnStretch(place, 1)
        self.totals = label(scale=0.9, soft=True)
        self.setLayout(column(grid, self.totals, spacing=4))

    def refresh(self) -> None:
        table, settings = self._table, self._document.draft.settings
        faces, published = table.faces(settings), table.faces(self._document.kind.settings_type())
        for choices, was, now, old in zip(self.faces, self._was, faces, published, strict=False):
            choices.choose(str(now))
            choices.setToolTip(tooltip(choices.currentText()))
            set_text(was, "" if now == old else f"was {table.result_name(old)}")
        rules = (
            rules_of_faces(self._document.kind, table) if settings.change(table.id).faces else []
        )
        idle = (f"With these faces, “{rule.title}” no longer sets the table." for rule in rules)
        set_text(self.totals, " ".join([self._totals(), *idle]).strip())

    def _totals(self) -> str:
        """Return each result's chance, unless each has one face and so shows it already."""
        table, settings = self._table, self._document.draft.settings
        if not table.weights:
            return "How likely each number is depends on the position."
        odds, old = table.odds(settings), table.odds(self._document.kind.settings_type())
        if len(odds) == len(table.weights):
            return ""
        parts = []
        for result in sorted(odds | old, key=lambda result: -odds.get(result, 0)):
            now, before = f"{odds.get(result, 0):.0%}", f"{old.get(result, 0):.0%}"
            parts.append(f"{table.result_name(result)} {now}{f' (was {before})' * (now != before)}")
        return f"In all: {'; '.join(parts)}."

    def _put(self) -> None:
        faces = [choices.value for choices in self.faces]
        self._document.edit(lambda draft: draft.with_faces(self._table.id, faces))


def _draw_die(face: int, size: int, canvas: Canvas) -> None:
    canvas.die((size / 2, size / 2), size, face)
