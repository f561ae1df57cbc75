"""The house-rules dialog, built from a game's settings model."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFrame, QLineEdit, QWidget

from engine.core.game import AnyGame
from engine.core.house_rules import changed_rules, value_name
from engine.core.position import Position
from engine.core.rule_sheet.differences import differences
from engine.core.seat_levels import seats_by_rules, variant_name
from engine.core.settings import Settings
from engine.core.variant import PUBLISHED, Variant
from engine.core.words import capital, count, listed
from engine.errors import EmptyChairError
from engine.storage.presets import Preset, all_presets, changed_name, new_preset, saved_presets
from engine.workshop.house_rules import HouseRule, house_rules
from gui.common.widgets import (
    button,
    column,
    frame,
    label,
    named,
    resize_within_screen,
    row,
    scrolling,
    set_role,
    set_text,
)
from gui.dialogs.presets import PresetBar, plays_alike
from gui.dialogs.sheet import show_sheet
from gui.forms.controls import Control, Number, Pick, Text, Toggle
from gui.forms.form import Form


def _values(kind: type[AnyGame], variant: Variant) -> dict[str, Any]:
    """Return the changed house rules, with the parts of an umbrella in its place."""
    values = kind.read_settings(variant.settings).model_dump(mode="json")
    return {k: values[k] for k, rule in house_rules(kind).items() if values[k] != rule.published}


def _named_rules(kind: type[AnyGame], base: Variant, settings: Mapping[str, Any]) -> Preset:
    """Return the preset with these house rules and `base`'s clauses, or else name the changes."""
    rules = new_preset(kind.id, "Unnamed", base.but(settings={**settings}).rules())
    if not (rules.settings or rules.changes):
        return Preset(game=kind.id, name=PUBLISHED)
    same = [preset for preset in all_presets(kind.id) if plays_alike(kind.id, preset, rules)]
    if same:
        return min(same, key=lambda preset: preset.name != base.name)
    if "variant" in rules.rules():
        before = _values(kind, base)
        touched = {key for key in {*before, *settings} if before.get(key) != settings.get(key)}
        # What concerns the table leaves the automa the one that its author named.
        if touched <= {*kind.settings_type.table_wide, *kind.usual_choices}:
            return rules.but(name=base.name)
        return rules.but(name=changed_name(base.name))
    if len(settings) > 1:
        return rules.but(name=f"{len(settings)} rules changed")
    ((key, value),) = settings.items()
    return rules.but(name=f"{house_rules(kind)[key].title}: {value_name(value)}")


def _about(kind: type[AnyGame], variant: Variant) -> list[str]:
    """Return a variant's author and notes, and how its clauses differ."""
    changes = differences(kind.rule_sheet, kind.read_settings(variant.rules()))
    return [
        *([f"By {variant.author}."] if variant.author else []),
        *variant.notes.splitlines(),
        *(f"{change.decision}. {change.text}." for change in changes),
    ]


def _changed_lines(settings: Settings, keys: Collection[str]) -> list[str]:
    fields = settings.house_rules()
    changed = changed_rules(settings).items()
    return [f"{text}. {fields[key].description or ''}" for key, text in changed if key in keys]


def show_house_rules(parent: QWidget, game: AnyGame, position: Position) -> None:
    """Show the rules of a game in progress, and those of each seat that has its own."""
    kind, settings, sections = type(game), game.settings, dict[str, list[str]]()
    groups = seats_by_rules(game, position)
    for rules, colours in groups:
        if rules.variant:
            name = variant_name(rules.variant)
            who = f"{listed(map(capital, colours))}: {name or 'the published automa'}"
            own = () if rules == settings else house_rules(kind).keys() - settings.table_wide
            lines = [*_about(kind, rules.as_variant()), *_changed_lines(rules, own)]
            sections[who] = lines or ["No clause or number of the automa is changed."]
    nothing = (
        "No house rule." if sections else "Nothing: this game is played by the published rules."
    )
    are_all_alike = all(rules == settings for rules, _ in groups)
    but = "" if are_all_alike else ", unless a seat has its own rules"
    sections[f"Changed for this game{but}"] = _changed_lines(settings, house_rules(kind)) or [
        nothing
    ]
    sections[f"As published{but}"] = [
        f"{rule.title}: {value_name(rule.published)}. {rule.description}"
        for key, rule in house_rules(kind).items()
        if key not in changed_rules(settings)
    ]
    show_sheet(parent, "House rules", sections)


class RulesButton(QWidget):
    """A button that says which house rules are chosen, and opens the dialog."""

    edited = Signal()

    def __init__(self, text: str = "House rules…") -> None:
        super().__init__()
        self._name = label(soft=True)
        self.setLayout(row(button(text, self._edit), self._name))
        self._name.setMinimumWidth(8 * self.fontMetrics().height())

    def reset(self, kind: type[AnyGame]) -> None:
        self._kind = kind
        self._choose(Preset(game=kind.id, name=PUBLISHED))

    def choose(self, preset: Preset) -> None:
        self._choose(preset)

    def usual_controls(self) -> Iterator[Control]:
        """Yield controls for the few rules that are worth showing outside the dialog."""
        rules, values = house_rules(self._kind), _values(self._kind, self.preset)
        for name in self._kind.usual_choices:
            value = values.get(name, rules[name].published)
            yield _control(rules[name], value, partial(self._set, name))

    def _set(self, name: str, value: object) -> None:
        values = _values(self._kind, self.preset) | {name: value}
        if value == house_rules(self._kind)[name].published:
            del values[name]
        self._choose(_named_rules(self._kind, self.preset.variant, values))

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
        self._kind, self._base, self._values = kind, preset.variant, _values(kind, preset)
        self._rules = {k: _Rule(r, partial(self._set, k)) for k, r in house_rules(kind).items()}
        self.problem, self._none = label(), label("No rule matches.", soft=True)
        self._alarm = frame(column(self.problem, margin=6), "alarm")
        self._presets = PresetBar(kind.id, lambda: self._base.but(settings=self._values))
        self._presets.picked.connect(self._load)
        self._presets.refused.connect(self._complain)
        self._search = named(QLineEdit(placeholderText="Find a rule"), "Find a rule")
        self._search.textChanged.connect(self._filter)
        self._only_changed = QCheckBox("Only changed rules")
        self._only_changed.toggled.connect(self._filter)
        self._changed = label(soft=True)
        self._changed.setWordWrap(False)
        self._reset = button("Reset all", lambda: self._load(Preset(game=kind.id, name=PUBLISHED)))
        self._title, self._about = label(bold=True), label()
        # A long word in the notes must not widen the rules beneath them.
        for each in (self._title, self._about):
            each.setMinimumWidth(1)
        self._variant = frame(column(self._title, self._about, margin=7, spacing=2), "hands")
        use = button("Use these rules", self._use, primary=True)
        cards = column(self._variant, *self._rules.values(), self._none, None, spacing=4)
        rules = scrolling(frame(cards))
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
        self._base, self._values = preset.variant, _values(self._kind, preset)
        self._title.setText(f"The variant “{preset.name}”")
        self._about.setText("\n".join(_about(self._kind, preset)))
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
        changed = f"{len(self._values)} of {count(len(self._rules), 'rule')} changed"
        base = self._kind.read_settings(self._base.rules())
        clauses = len(differences(self._kind.rule_sheet, base))
        self._changed.setText(f"{changed}, and {count(clauses, 'clause')}" if clauses else changed)
        self._reset.setEnabled(bool(self._values or self._about.text()))
        self._presets.follow(preset_name)
        self._complain("")

    def _filter(self) -> None:
        words = self._search.text().casefold().split()
        for name, rule in self._rules.items():
            is_wanted = name in self._values or not self._only_changed.isChecked()
            rule.setHidden(not (is_wanted and all(word in rule.words for word in words)))
        self._variant.setVisible(bool(self._about.text()) and not words)
        self._none.setHidden(not all(rule.isHidden() for rule in self._rules.values()))

    def _complain(self, text: str) -> None:
        self.problem.setText(text)
        self._alarm.setVisible(bool(text))

    def _use(self) -> None:
        try:
            preset = self._presets.current or _named_rules(self._kind, self._base, self._values)
        except EmptyChairError as error:
            self._complain(str(error))
            return
        self.accept()
        self.chosen.emit(preset)


class _Rule(QFrame):
    def __init__(self, rule: HouseRule, store: Callable[[Any], None]) -> None:
        super().__init__()
        self._rule, self._store, self.published = rule, store, rule.published
        self.words = f"{rule.title} {rule.explanation}".casefold()
        self._form, self._was = Form(), label(bold=True)
        self._reset = button("Reset", lambda: store(self.published))
        self._reset.setAccessibleName(f"Reset {rule.title}")
        description = row(label(rule.explanation, soft=True), self._was, self._reset, spacing=10)
        description.setStretch(0, 1)
        self._was.setWordWrap(False)
        self.setLayout(column(self._form, description, margin=7, spacing=2))
        # The control must exist by now, to come before the dialog's buttons for Tab.
        self.display(self.published)

    def display(self, value: Any) -> None:
        is_changed = value != self.published
        self._form.display([_control(self._rule, value, self._store)])
        set_text(self._was, f"Published: {value_name(self.published)}" if is_changed else "")
        self._reset.setVisible(is_changed)
        set_role(self, "hands" if is_changed else "card")


def _control(rule: HouseRule, value: Any, store: Callable[[Any], None]) -> Control:
    title, tip = rule.title, rule.description
    if rule.choices:
        return Pick(title, value, store, [(each, value_name(each)) for each in rule.choices], tip)
    if isinstance(rule.published, bool):
        return Toggle(title, value, store, tip)
    if rule.bounds:
        return Number(title, value, store, *rule.bounds)
    return Text(title, str(value), store)
