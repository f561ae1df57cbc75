"""The house-rules dialog, built from a game's settings model."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFrame, QLineEdit, QWidget

from engine.core.game import AnyGame
from engine.core.house_rules import changed_rules, value_name
from engine.core.variant import PUBLISHED
from engine.core.words import count
from engine.errors import EmptyChairError
from engine.storage.presets import Preset, new_preset, saved_presets
from gui.common.widgets import (
    button,
    column,
    frame,
    label,
    named,
    resize_within_screen,
    row,
    scrolling,
    set_text,
)
from gui.dialogs.presets import PresetBar
from gui.dialogs.sheet import show_sheet
from gui.forms.controls import Control, Number, Pick, Text, Toggle
from gui.forms.form import Form


@cache
def _fields(kind: type[AnyGame]) -> dict[str, dict[str, Any]]:
    """Return each rule's JSON schema, which takes longer to make than a dialog to refresh."""
    return dict(kind.settings_type.model_json_schema().get("properties", {}))


def _named_rules(kind: type[AnyGame], settings: Mapping[str, object]) -> Preset:
    """Return the preset that has these very rules, or else one named by what is changed."""
    rules = new_preset(kind.id, "Unnamed", settings)
    if not rules.settings:
        return rules.but(name=PUBLISHED)
    name = f"{len(rules.settings)} rules changed"
    if len(rules.settings) == 1:
        ((key, value),) = rules.settings.items()
        name = f"{kind.settings_type.model_fields[key].title}: {value_name(value)}"
    same = (preset for preset in saved_presets(kind.id)[0] if preset.settings == rules.settings)
    return next(same, rules.but(name=name))


def show_house_rules(parent: QWidget, game: AnyGame) -> None:
    """Show the rules of a game in progress, which stay as they were when it began."""
    changed = changed_rules(game.settings)
    fields = game.settings.house_rules()
    sections = {
        "Changed for this game": [
            f"{text}. {fields[name].description or ''}" for name, text in changed.items()
        ]
        or ["Nothing: this game is played by the published rules."],
        "As published": [
            f"{field.title}: {value_name(field.default)}. {field.description or ''}"
            for name, field in fields.items()
            if name not in changed
        ],
    }
    show_sheet(parent, "House rules", sections)


class RulesButton(QWidget):
    """A button that says which house rules are chosen, and opens the dialog."""

    edited = Signal()

    def __init__(self, text: str = "House rules…") -> None:
        super().__init__()
        self._name = label(soft=True)
        self.setLayout(row(button(text, self._edit), self._name))
        self._name.setMinimumWidth(6 * self.fontMetrics().height())

    def reset(self, kind: type[AnyGame]) -> None:
        self._kind = kind
        self._choose(_named_rules(kind, {}))

    def usual_controls(self) -> Iterator[Control]:
        """Yield controls for the few rules that are worth showing outside the dialog."""
        fields = _fields(self._kind)
        for name in self._kind.usual_choices:
            value = self.preset.settings.get(name, fields[name]["default"])
            yield _control(fields[name], value, partial(self._set, name))

    def _set(self, name: str, value: object) -> None:
        self._choose(_named_rules(self._kind, self.preset.settings | {name: value}))

    def _choose(self, preset: Preset) -> None:
        self.preset = preset
        self._name.setText(preset.name)

    def _edit(self) -> None:
        dialog = _HouseRulesDialog(self, self._kind, self.preset)
        dialog.chosen.connect(self._choose)
        dialog.chosen.connect(lambda _: self.edited.emit())
        dialog.open()


class _HouseRulesDialog(QDialog):
    chosen = Signal(object)
    """The `Preset`."""

    def __init__(self, parent: QWidget, kind: type[AnyGame], preset: Preset) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"House rules of {kind.title}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._kind, self._values = kind, dict(preset.settings)
        fields = _fields(kind)
        self._rules = {n: _Rule(field, partial(self._set, n)) for n, field in fields.items()}
        self.problem, self._none = label(), label("No rule matches.", soft=True)
        self._alarm = frame(column(self.problem, margin=6), "alarm")
        self._presets = PresetBar(kind.id, lambda: self._values)
        self._presets.picked.connect(self._load)
        self._presets.refused.connect(self._complain)
        self._search = named(QLineEdit(placeholderText="Find a rule"), "Find a rule")
        self._search.textChanged.connect(self._filter)
        self._only_changed = QCheckBox("Only changed rules")
        self._only_changed.toggled.connect(self._filter)
        self._changed = label(soft=True)
        self._changed.setWordWrap(False)
        self._reset = button("Reset all", lambda: self._load(_named_rules(kind, {})))
        use = button("Use these rules", self._use, primary=True)
        rules = scrolling(frame(column(*self._rules.values(), self._none, None, spacing=4)))
        rules.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(
            column(
                self._presets,
                row(self._search, self._only_changed),
                rules,
                self._alarm,
                row(self._reset, self._changed, None, button("Cancel", self.reject), use),
                margin=12,
            )
        )
        use.setDefault(True)
        em = self.fontMetrics().height()
        resize_within_screen(self, 46 * em, 40 * em)
        self._load(preset)
        self._complain("\n".join(saved_presets(kind.id)[1]))
        self._search.setFocus()

    def _load(self, preset: Preset) -> None:
        self._values = dict(preset.settings)
        self._show(preset.name)
        self._filter()

    def _set(self, name: str, value: Any) -> None:
        self._values[name] = value
        if value == self._rules[name].published:
            del self._values[name]
        self._show()

    def _show(self, preset_name: str = "") -> None:
        for name, rule in self._rules.items():
            rule.display(self._values.get(name, rule.published))
        self._changed.setText(f"{len(self._values)} of {count(len(self._rules), 'rule')} changed")
        self._reset.setEnabled(bool(self._values))
        self._presets.follow(preset_name)
        self._complain("")

    def _filter(self) -> None:
        words = self._search.text().casefold().split()
        for name, rule in self._rules.items():
            is_wanted = name in self._values or not self._only_changed.isChecked()
            rule.setHidden(not (is_wanted and all(word in rule.words for word in words)))
        self._none.setHidden(not all(rule.isHidden() for rule in self._rules.values()))

    def _complain(self, text: str) -> None:
        self.problem.setText(text)
        self._alarm.setVisible(bool(text))

    def _use(self) -> None:
        try:
            preset = self._presets.current or _named_rules(self._kind, self._values)
        except EmptyChairError as error:
            self._complain(str(error))
            return
        self.accept()
        self.chosen.emit(preset)


class _Rule(QFrame):
    def __init__(self, field: dict[str, Any], store: Callable[[Any], None]) -> None:
        super().__init__()
        self._field, self._store = field, store
        self.published = field["default"]
        text = field.get("description", "")
        if "minimum" in field and "maximum" in field:
            text += f" From {field['minimum']} to {field['maximum']}."
        self.words = f"{field['title']} {text}".casefold()
        self._form, self._was = Form(), label(bold=True)
        self._reset = button("Reset", lambda: store(self.published))
        self._reset.setAccessibleName(f"Reset {field['title']}")
        description = row(label(text, soft=True), self._was, self._reset, spacing=10)
        description.setStretch(0, 1)
        self._was.setWordWrap(False)
        self.setLayout(column(self._form, description, margin=7, spacing=2))
        # The control must exist by now, to come before the dialog's buttons for Tab.
        self.display(self.published)

    def display(self, value: Any) -> None:
        is_changed = value != self.published
        self._form.display([_control(self._field, value, self._store)])
        set_text(self._was, f"Published: {value_name(self.published)}" if is_changed else "")
        self._reset.setVisible(is_changed)
        if self.property("role") != (role := "hands" if is_changed else "card"):
            self.setProperty("role", role)
            self.style().unpolish(self)
            self.style().polish(self)


def _control(field: dict[str, Any], value: Any, store: Callable[[Any], None]) -> Control:
    """`field` is a rule's JSON schema."""
    title, tip = field["title"], field.get("description", "")
    if "enum" in field:
        return Pick(title, value, store, [(each, value_name(each)) for each in field["enum"]], tip)
    if field["type"] == "boolean":
        return Toggle(title, value, store, tip)
    if field["type"] == "integer":
        return Number(title, value, store, field.get("minimum", 0), field.get("maximum", 999))
    return Text(title, str(value), store)
