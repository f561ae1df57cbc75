"""Choosing the level or the variant of an automa's seat, for a new game or in the middle of one."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFrame, QGridLayout, QLabel, QWidget

from engine.core.game import AnyGame
from engine.core.levels import LEVELS, MEANINGS, SEARCH_LEVELS
from engine.core.position import Position
from engine.core.seat_levels import Opponent, opponent_at, shortened, variant_name
from engine.core.settings import Settings
from engine.core.variant import Variant
from engine.core.words import capital, listed
from engine.storage.presets import all_presets
from gui.common.readiness import Readiness
from gui.common.widgets import button, column, frame, label, named, row, set_text, tooltip
from gui.dialogs.presets import plays_alike
from gui.graphics.canvas import emblem_picture

_LONGEST_TIP = 400


class Roster:
    """Those who can fill an automa's seat at one table: the levels, and then the variants."""

    def __init__(self, kind: type[AnyGame], rules: Settings, seated: Iterable[Opponent]) -> None:
        """The `seated` are offered even if their files are missing."""
        self._game_id, self._rules = kind.id, rules
        self.opponents: list[Opponent] = [*LEVELS] if kind.has_levels() else ["published"]
        if variant_name(rules.variant):
            self.opponents.insert(1, Variant())
        own = (each.variant for each in all_presets(kind.id) if self._is_for_a_seat(each))
        for each in (*own, *seated):
            if self._entry(each) not in self.opponents:
                self.opponents.append(each)

    def name(self, opponent: Opponent) -> str:
        tables, opponent = variant_name(self._rules.variant), self._entry(opponent)
        if not isinstance(opponent, Variant):
            return tables if tables and opponent == "published" else capital(opponent)
        name = variant_name(opponent) or "Published"
        return f"{name} (other version)" if name == tables else name

    def box(self, name: str, chosen: Opponent, pick: Callable[[Opponent], object]) -> QComboBox:
        box = named(QComboBox(), name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMinimumContentsLength(14)
        for index, each in enumerate(self.opponents):
            box.addItem(self.name(each))
            meaning = self._meaning(each)
            box.setItemData(index, meaning, Qt.ItemDataRole.AccessibleDescriptionRole)
            box.setItemData(index, tooltip(meaning), Qt.ItemDataRole.ToolTipRole)
        box.setCurrentIndex(self.opponents.index(self._entry(chosen)))
        box.currentIndexChanged.connect(lambda index: pick(self.opponents[index]))
        return box

    def warning(self, seated: Iterable[Opponent]) -> str:
        """Return which rules the seats' variants do not bring along, and which they ignore."""
        rules, lines = self._rules, []
        fields = {k: f for k, f in rules.house_rules().items() if k not in rules.umbrellas}
        for variant in (each for each in seated if isinstance(each, Variant)):
            own, name = rules.model_validate(variant.settings), shortened(self.name(variant))
            differing = [key for key in fields if getattr(own, key) != getattr(rules, key)]
            wide = [k for k in differing if k in rules.table_wide and k in variant.settings]
            ignored = [
                key
                for key in differing
                if key not in rules.table_wide and getattr(rules, key) != fields[key].default
            ]
            for keys, text in (
                (wide, "goes by the table’s house rules, and not its own, for"),
                (ignored, "goes by its own rules, and not the table’s, for"),
            ):
                titles = [f"“{fields[key].title}”" for key in keys]
                if len(titles) > 3:
                    titles[2:] = [f"{len(titles) - 2} more"]
                if titles:
                    lines.append(f"{name} {text} {listed(titles)}.")
        return "\n".join(dict.fromkeys(lines))

    def _entry(self, opponent: Opponent) -> Opponent:
        """The variant that the whole table follows is offered once, as the first entry."""
        rules, tables = self._rules, variant_name(self._rules.variant)
        if isinstance(opponent, Variant) and tables and variant_name(opponent) == tables:
            own = rules.under(opponent).as_variant()
            if plays_alike(self._game_id, own, rules.as_variant()):
                return "published"
        return opponent

    def _is_for_a_seat(self, variant: Variant) -> bool:
        return bool(variant.changes or variant.settings.keys() - self._rules.table_wide)

    def _meaning(self, opponent: Opponent) -> str:
        tables = self._rules.variant if opponent == "published" else None
        variant = opponent if isinstance(opponent, Variant) else tables
        if not (variant and variant_name(variant)):
            return MEANINGS["published" if isinstance(opponent, Variant) else opponent]
        by = f" by {variant.author}" if variant.author else ""
        text = f"{variant.name}, a variant{by}. {variant.notes}".strip()
        return text if len(text) <= _LONGEST_TIP else f"{text[:_LONGEST_TIP]}…"


def level_meanings() -> QFrame:
    """Return a line on what each level means."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(1)
    grid.setColumnStretch(1, 1)
    for line, level in enumerate(LEVELS):
        name = label(capital(level), bold=True, soft=True)
        grid.addWidget(name, line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(MEANINGS[level], soft=True), line, 1)
    return frame(grid)


def progress_line(readiness: Readiness) -> QLabel:
    """Return a label that says how far the levels are from ready, and is hidden once they are."""
    line = _Progress(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    line.setProperty("role", "soft")
    line.setText(readiness.line)
    if not readiness.line:
        line.hide()
    readiness.progressed.connect(line.say)
    return line


class _Progress(QLabel):
    def say(self, text: str) -> None:
        set_text(self, text)


class LevelsDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        game: AnyGame,
        position: Position,
        apply: Callable[[Mapping[str, Opponent]], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Opponents")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game, self._readiness = game, Readiness(self)
        self._levels = {c: opponent_at(game, position, c) for c in position.automas}
        self._roster = Roster(type(game), game.settings, self._levels.values())
        self._warning = label()
        seats = QGridLayout()
        seats.setColumnStretch(2, 1)
        for line, (colour, level) in enumerate(self._levels.items()):
            box = self._roster.box(
                f"Level of {capital(colour)}", level, partial(self._pick, colour)
            )
            seats.addWidget(QLabel(pixmap=emblem_picture(colour, 20)), line, 0)
            seats.addWidget(label(capital(colour), bold=True), line, 1)
            seats.addWidget(box, line, 2)
        use = button("Use these opponents", self.accept, primary=True)
        note = (
            "If a changed seat’s card is up, it is planned anew; the pieces that you have ticked "
            "off stay. Undo takes the change back."
        )
        self.setLayout(
            column(
                label("Opponents’ levels and variants", 1.6, bold=True),
                seats,
                self._warning,
                *([level_meanings()] if game.has_levels() else []),
                label(note),
                progress_line(self._readiness),
                None,
                row(None, button("Cancel", self.reject), use),
                margin=20,
                spacing=12,
            )
        )
        use.setDefault(True)
        self.setMinimumWidth(30 * self.fontMetrics().height())
        self._apply = apply
        set_text(self._warning, self._roster.warning(self._levels.values()))

    def accept(self) -> None:
        super().accept()
        self._apply(self._levels)

    def _pick(self, colour: str, level: Opponent) -> None:
        self._levels[colour] = level
        set_text(self._warning, self._roster.warning(self._levels.values()))
        if level in SEARCH_LEVELS:
            self._readiness.compile(self._game)
