"""Controls for checks in the words of a vocabulary, all of which must hold."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.core.rule_sheet import Measure, Vocabulary
from engine.core.variant import MOST_CHECKS, Check
from gui.common.widgets import column, discard, label, named, row
from gui.workshop.controls import Choices, Counter, link, short_label

_FARTHEST = 99_999
_RELATIONS = "at least", "at most", "exactly", "from"


class ChecksEditor(QWidget):
    changed = Signal()

    def __init__(self, name: str, words: Vocabulary[Any], checks: tuple[Check, ...]) -> None:
        """`name` is what one check is called."""
        super().__init__()
        self._name, self._words = name, words
        self._rows: list[_CheckRow] = []
        self._list = column(spacing=4)
        self.title = label(bold=True)
        self._add = link(f"+ Add a {name.lower()}", self._add_and_focus)
        self.setLayout(column(self.title, self._list, row(self._add, None), spacing=4))
        for check in checks:
            self.add(check)

    @property
    def checks(self) -> tuple[Check, ...]:
        return tuple(each.check for each in self._rows)

    def add(self, check: Check | None = None) -> None:
        self._rows.append(made := _CheckRow(self._words, check))
        made.changed.connect(self.changed)
        made.removed.connect(lambda: self._remove(made))
        self._list.addWidget(made)
        made.show()
        self._renumber()

    def _add_and_focus(self) -> None:
        self.add()
        self._rows[-1].word.setFocus()

    def _remove(self, gone: "_CheckRow") -> None:
        self._rows.remove(gone)
        discard(gone)
        self._renumber()
        self._add.setFocus()

    def _renumber(self) -> None:
        for number, each in enumerate(self._rows, 1):
            each.call(f"{self._name} {number}")
        self._add.setEnabled(len(self._rows) < MOST_CHECKS)
        self.changed.emit()


class _CheckRow(QWidget):
    changed, removed = Signal(), Signal()

    def __init__(self, words: Vocabulary[Any], check: Check | None) -> None:
        super().__init__()
        self._words = words
        entries = []
        for name, word in words.words.items():
            if isinstance(word, Measure):
                entries.append(((name, True), f"the {word.words} is…"))
            else:
                entries += [((name, True), word.words), ((name, False), word.opposite)]
        self.word = Choices("", entries)
        self._relation = Choices("", zip(_RELATIONS, _RELATIONS, strict=True))
        self._relation.setMinimumContentsLength(5)
        self._low, self._high = (Counter("", -_FARTHEST, _FARTHEST) for _ in range(2))
        self._to, self._remove = short_label("to"), link("Remove", self.removed.emit)
        line = row(self.word, self._relation, self._low, self._to, self._high, self._remove)
        line.setStretch(0, 1)
        self.setLayout(line)
        self._show(check) if check else self._propose()
        self.word.currentIndexChanged.connect(self._propose)
        self._relation.currentIndexChanged.connect(self._follow)
        for number in (self._low, self._high):
            number.valueChanged.connect(self._follow)

    @property
    def check(self) -> Check:
        (name, is_so), low, high = self.word.value, self._low.value(), self._high.value()
        if name not in self._words.measures:
            return Check(word=name, at_least=1) if is_so else Check(word=name, at_most=0)
        spans = (low, None), (None, low), (low, low), (min(low, high), max(low, high))
        at_least, at_most = spans[self._relation.currentIndex()]
        return Check(word=name, at_least=at_least, at_most=at_most)

    def call(self, name: str) -> None:
        named(self.word, name)
        named(self._relation, f"{name}: comparison")
        named(self._low, f"{name}: number")
        named(self._high, f"{name}: highest number")
        named(self._remove, f"Remove {name.lower()}")

    def _show(self, check: Check) -> None:
        low, high = check.at_least, check.at_most
        self.word.choose((check.word, check.word in self._words.measures or check.passes(1)))
        span = "exactly" if low == high else "from"
        self._relation.choose("at least" if high is None else "at most" if low is None else span)
        self._low.setValue(low if low is not None else high or 0)
        self._high.setValue(high if high is not None else low or 0)
        self._follow()

    def _propose(self) -> None:
        if measure := self._words.measures.get(self.word.value[0]):
            self._low.setValue(measure.usual[len(measure.usual) // 2])
            self._high.setValue(measure.usual[-1])
        self._follow()

    def _follow(self) -> None:
        is_measure = self.word.value[0] in self._words.measures
        for each in (self._relation, self._low):
            each.setHidden(not is_measure)
        for part in (self._to, self._high):
            part.setHidden(not (is_measure and self._relation.value == "from"))
        self.changed.emit()
