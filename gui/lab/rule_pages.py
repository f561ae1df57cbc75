"""The pages on a run's rules: how they differ from the published ones, and which of them fired."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.house_rules import changed_rules
from engine.core.settings import Settings
from engine.core.words import capital
from engine.lab.coverage import change_of, countable, listed_rows
from engine.lab.experiment import Experiment
from engine.lab.line_up import player_title
from engine.lab.tally import Figures, each_preset, name_of
from gui.common.theme import current_theme
from gui.common.widgets import column, frame, label, row
from gui.lab.tables import add_row, new_table, rules_list, text_table

_DECIDING = (
    "Only automas that follow a rule sheet are counted. A preference decides when it leaves one "
    "option; a note, a roll or a draw when it is the last line of its Why."
)


class _Sheet(NamedTuple):
    name: str
    settings: Settings
    figures: Figures


def has_changes(experiment: Experiment, figures: Figures) -> bool:
    return any(_differences(sheet) for sheet in _sheets(experiment, figures))


def changes_page(experiment: Experiment, figures: Figures) -> QWidget:
    rows = [
        (f"{sheet.name} – {text}",)
        for sheet in _sheets(experiment, figures)
        for text in _differences(sheet)
    ]
    table = text_table("Changes", ("Differences from the published rules",), rows, wide=0)
    return frame(column(table, margin=6))


def coverage_page(experiment: Experiment, figures: Figures) -> QWidget:
    sheets = [*_sheets(experiment, figures)]
    table = new_table("Clauses", ("Decision", "Clause", "Kind", "Reached", "Decided"), wide=1)
    which = rules_list([sheet.name for sheet in sheets])
    only, summary = QCheckBox("Only clauses that never fired"), label(bold=True)

    def show() -> None:
        rows, theme = sheets[which.currentIndex()].figures["clauses"], current_theme()
        unfired = [clause for clause in countable(rows) if not clause["reached"]]
        summary.setText(f"{len(unfired)} of {len(countable(rows))} clauses never fired")
        table.clear()
        for clause in unfired if only.isChecked() else listed_rows(rows):
            change = change_of(clause)
            wording = f"{capital(change)}: {clause['clause']}" if change else clause["clause"]
            counts = (clause["reached"], clause["decided"]) if clause["is_on"] else ()
            item = add_row(table, clause["decision"], wording, capital(clause["kind"]), *counts)
            tint = "alarm" if clause in unfired else "hands" if change else ""
            for index in range(table.columnCount()) if tint else ():
                item.setBackground(index, theme.colour(tint))

    # A comparison is about its new rules.
    which.setCurrentIndex(int("compared" in figures and not experiment.seated))
    which.currentIndexChanged.connect(show)
    only.toggled.connect(show)
    show()
    heading = row(summary, which, only)
    heading.setStretch(0, 1)
    return frame(column(heading, table, label(_DECIDING, soft=True), margin=6))


def _sheets(experiment: Experiment, figures: Figures) -> Iterator[_Sheet]:
    """Yield the rules of each seat that has its own, and of each arm that any seat follows."""
    arms = each_preset(figures)
    for game, arm in zip(experiment.arms, arms, strict=True):
        for side, variant in experiment.seat_variants.items():
            name = f"{player_title(side)}, {name_of(arm)}" if arms[1:] else player_title(side)
            yield _Sheet(name, game.settings.under(variant), arm["variants"][side])
        if not experiment.seated or "published" in experiment.players:
            yield _Sheet(name_of(arm), game.settings, arm)


def _differences(sheet: _Sheet) -> list[str]:
    return [*changed_rules(sheet.settings).values(), *sheet.figures.get("changes", ())]
