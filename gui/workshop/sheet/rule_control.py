"""A house rule, edited in place."""

from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from engine.core.house_rules import value_name
from engine.workshop.house_rules import HouseRule
from gui.common.widgets import column, label, named, row, tooltip
from gui.workshop.controls import Choices, Counter, link, short_label
from gui.workshop.document import Document

_TABLE_WIDE = "It holds for the whole table."


class RuleControl(QWidget):
    def __init__(self, document: Document, rule: HouseRule, is_described: bool = False) -> None:
        super().__init__()
        self._document, self.rule = document, rule
        self.field = self._field()
        text = f"{rule.explanation} {_TABLE_WIDE}" if rule.is_table_wide else rule.explanation
        self.setToolTip(tooltip(text))
        self.field.setAccessibleDescription(text)
        self._was = short_label(scale=0.9, bold=True)
        self._reset = named(link("Reset", lambda: self._put(rule.published)), f"Reset {rule.title}")
        self._reset.clicked.connect(lambda: self.field.setFocus())
        title = label(rule.title, 1 if is_described else 0.9, bold=is_described)
        line = row(self.field, title, self._was, self._reset, spacing=7)
        line.setStretch(1, 1)
        self.setLayout(column(line, *[label(text, 0.9, soft=True)] * is_described, spacing=2))
        self.refresh()

    def refresh(self) -> None:
        field, rule = self.field, self.rule
        value = getattr(self._document.draft.settings, rule.key)
        with QSignalBlocker(field):
            if isinstance(field, QCheckBox):
                field.setChecked(value)
            elif isinstance(field, Choices):
                field.choose(value)
            elif isinstance(field, QLineEdit):
                field.setText(str(value))
            elif field.value() != value:
                field.setValue(value)
        self._was.setText(f"Published: {value_name(rule.published)}")
        for each in (self._was, self._reset):
            each.setHidden(value == rule.published)

    def _field(self) -> QCheckBox | Choices | Counter | QLineEdit:
        rule, em = self.rule, self.fontMetrics().height()
        if rule.choices:
            choices = Choices(rule.title, ((each, value_name(each)) for each in rule.choices))
            choices.setSizeAdjustPolicy(Choices.SizeAdjustPolicy.AdjustToContents)
            choices.setMaximumWidth(13 * em)
            choices.activated.connect(lambda: self._put(choices.value))
            return choices
        if isinstance(rule.published, bool):
            box = named(QCheckBox(), rule.title)
            box.clicked.connect(lambda: self._put(box.isChecked()))
            return box
        if rule.bounds:
            counter = Counter(rule.title, *rule.bounds)
            counter.setMinimumWidth(round(3.4 * em))
            counter.valueChanged.connect(lambda value: self._put(value, rule.key))
            return counter
        text = named(QLineEdit(), rule.title)
        text.setFixedWidth(9 * em)
        text.editingFinished.connect(lambda: self._put(text.text()) if text.isModified() else None)
        return text

    def _put(self, value: Any, field: str = "") -> None:
        self._document.edit(lambda draft: draft.with_house_rule(self.rule.key, value), field)
