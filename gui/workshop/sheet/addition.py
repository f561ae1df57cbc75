"""Controls that make a clause from a list's vocabulary."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from engine.core.rule_sheet.fitting import ways_to_add
from engine.core.rule_sheet.listing import wording_of
from engine.core.rule_sheet.lists import ClauseList
from engine.core.settings import Settings
from engine.core.variant import MOST_AMOUNT, Addition, Way
from gui.common.widgets import column
from gui.workshop.controls import Choices, Counter, short_label
from gui.workshop.sheet.checks import ChecksEditor

_WAYS: dict[Way, str] = {
    "prefer": "Prefer those that pass a test",
    "most": "Prefer the highest of a measure",
    "least": "Prefer the lowest of a measure",
    "veto": "Leave out those that pass a test",
    "put in": "Put cubes in",
    "take out": "Take cubes out",
    "add": "Add or subtract a number",
    "spare": "A ready-made clause",
}
TESTING, _RANKING = ("prefer", "veto"), ("most", "least")
_COUNTING = "put in", "take out", "add"


class AdditionEditor(QWidget):
    changed = Signal()

    def __init__(self, clauses: ClauseList[Any], settings: Settings, old: Addition | None) -> None:
        super().__init__()
        words = clauses.vocabulary
        self._measures = [(name, f"the {each.words}") for name, each in words.measures.items()]
        spares = ((name, wording_of(each, settings)) for name, each in clauses.spares.items())
        self._way = Choices("Kind", ((way, _WAYS[way]) for way in ways_to_add(clauses)))
        self._spare, self._measure = Choices("Clause", spares), Choices("Measure", self._measures)
        self._less = Choices("Less", [("", "nothing"), *self._measures])
        self._amount = Counter("Amount", -MOST_AMOUNT, MOST_AMOUNT)
        self._amount.setValue(old.amount if old else 1)
        self._where = ChecksEditor("Test", words, old.where if old else ())
        self._measure_title = short_label()
        self._form = form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for field in (self._way, self._spare, self._amount, self._measure, self._less):
            is_measure = field is self._measure
            title = self._measure_title if is_measure else short_label(field.accessibleName())
            form.addRow(title, field)
        self.setLayout(column(form, self._where, spacing=12))
        if old:
            self._way.choose(old.way)
        self._follow_way()
        for choices in (self._spare, self._measure, self._less):
            if old:
                choices.choose(old.less if choices is self._less else old.word)
            choices.activated.connect(self._follow)
        self._follow()
        self._way.activated.connect(self._follow_way)
        self._amount.valueChanged.connect(self._follow)
        self._where.changed.connect(self.changed)

    @property
    def addition(self) -> Addition:
        way = self._way.value
        if way == "spare":
            return Addition(way=way, word=self._spare.value)
        if way in TESTING:
            return Addition(way=way, where=self._where.checks)
        word = self._measure.value
        measured = Addition(way=way, word=word, less=self._less.value if word else "")
        if way in _RANKING:
            return measured
        return measured.but(where=self._where.checks, amount=self._amount.value())

    def _follow_way(self) -> None:
        way = self._way.value
        is_counting = way in _COUNTING
        if is_counting != (self._measure.count() > len(self._measures)):
            self._measure.offer([*[("", "once")] * is_counting, *self._measures])
            self._measure.choose("")
        self._measure_title.setText("Times" if is_counting else "Measure")
        self._amount.setMinimum(-MOST_AMOUNT if way == "add" else 1)
        self._where.title.setText("Only if" if is_counting else "If")
        self._where.setHidden(way not in (*TESTING, *_COUNTING))
        if way in TESTING and not self._where.checks:
            self._where.add()
        self._follow()

    def _follow(self) -> None:
        way, form = self._way.value, self._form
        is_measured = way in (*_RANKING, *_COUNTING) and bool(self._measures)
        form.setRowVisible(self._spare, way == "spare")
        form.setRowVisible(self._amount, way in _COUNTING)
        form.setRowVisible(self._measure, is_measured)
        form.setRowVisible(self._less, is_measured and bool(self._measure.value))
        self.changed.emit()
