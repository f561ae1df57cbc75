"""A finished run: its verdict, its pages and its exports."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QImageWriter
from PySide6.QtWidgets import QTabWidget, QWidget

from engine.core.words import count, listed
from engine.errors import EmptyChairError
from engine.lab import ladder_words
from engine.lab.duel import Duel
from engine.lab.export import write_figures
from engine.lab.ladder import Ladder
from engine.lab.line_up import player_title
from engine.lab.tally import each_preset
from engine.lab.verdict import answer, verdict
from engine.storage.presets import Preset
from engine.writing import write_atomically
from gui.common.widgets import button, column, frame, label, message, named, row
from gui.dialogs.choose_file import choose_export, file_filter
from gui.lab import charts, estimates, ladder, rule_pages, tables
from gui.lab.heat_map import heat_page
from gui.lab.run import Finished
from gui.lab.saving import ask_to_save

_Pages = dict[str, Callable[[], QWidget]]


class Report(QWidget):
    def __init__(
        self, run: Finished, open_game: Callable[[int, int], object], page: str = ""
    ) -> None:
        """It opens on the page with the title `page`, if it has one."""
        super().__init__()
        self.figures = figures = run.figures
        self._run = run
        if isinstance(run.experiment, Ladder):
            self._pages = self._ladder_pages(open_game)
            title, sentences = ladder_words.heading(figures), [ladder_words.verdict(figures)]
        else:
            self._pages = self._usual_pages(open_game)
            title, sentences = self._heading(), [*verdict(run.experiment, figures)]
        self.tabs = named(QTabWidget(), "Results")
        self._bodies = [column() for _ in self._pages]
        for name, body in zip(self._pages, self._bodies, strict=True):
            self.tabs.addTab(frame(body), name)
        self.tabs.setCurrentIndex([*self._pages].index(page) if page in self._pages else 0)
        self.tabs.currentChanged.connect(self._fill)
        self._fill(self.tabs.currentIndex())
        alarms = [frame(column(label(text), margin=6), "alarm") for text in self._warnings()]
        self.verdict = label("\n".join(sentences))
        heading = label(title, 1.2, bold=True)
        self.answer = label(answer(run.experiment, figures), 1.1, bold=True)
        sheet = column(heading, *self._answer_card(), self.verdict, *alarms, self.tabs, spacing=4)
        sheet.setStretchFactor(self.tabs, 1)
        self._sheet = frame(sheet)
        exports: dict[str, tuple[str, Callable[[Path], object]]] = {
            "Figures as CSV…": ("figures.csv", partial(write_figures, figures)),
            "Games as CSV…": ("games.csv", run.write_games),
            "JSON…": ("figures.json", lambda path: write_atomically(path, json.dumps(figures))),
            "PNG…": ("plots.png", self._write_picture),
        }
        buttons = [button(text, partial(self._export, *how)) for text, how in exports.items()]
        self.setLayout(column(self._sheet, row(None, label("Export", soft=True), *buttons)))

    @property
    def page(self) -> str:
        return self.tabs.tabText(self.tabs.currentIndex())

    def _answer_card(self) -> list[QWidget]:
        if not self.answer.text():
            return []
        line = row(self.answer, margin=8)
        line.setStretch(0, 1)
        if "tuning" in self.figures:
            line.addWidget(button("Save as a variant…", self._ask_to_save))
        return [frame(line, "hands")]

    def _ask_to_save(self) -> None:
        def say_saved(preset: Preset) -> None:
            message(self, f"“{preset.name}” is now among your variants, under House rules.")

        ask_to_save(self, self._run.experiment.presets[0], say_saved)

    def _usual_pages(self, open_game: Callable[[int, int], object]) -> _Pages:
        experiment, figures = self._run.experiment, self.figures
        pages: dict[str, tuple[object, Callable[[], QWidget]]] = {
            "Decision": (
                experiment.stopping,
                partial(estimates.decision_page, experiment, figures),
            ),
            "Sweep": (experiment.swept, partial(estimates.sweep_page, experiment, figures)),
            "Tuning": ("tuning" in figures, partial(estimates.tuning_page, experiment, figures)),
            "Overview": (not experiment.swept, partial(charts.overview, figures)),
            "Game figures": (figures["game_figures"], partial(tables.figures_page, figures)),
            "Action mix": (not experiment.swept, partial(charts.action_mix, figures)),
            "Heat map": (True, partial(heat_page, experiment, figures)),
            "Changes": (
                rule_pages.has_changes(experiment, figures),
                partial(rule_pages.changes_page, experiment, figures),
            ),
            "Rule coverage": (True, partial(rule_pages.coverage_page, experiment, figures)),
            "Games": (True, partial(tables.games_page, experiment, figures, open_game)),
        }
        return {title: page for title, (is_there, page) in pages.items() if is_there}

    def _ladder_pages(self, open_game: Callable[[int, int], object]) -> _Pages:
        return {
            "Ladder": partial(ladder.ratings_page, self.figures),
            "Games": partial(ladder.games_page, self.figures, open_game),
        }

    def _fill(self, index: int) -> None:
        """A page is built when it is first looked at."""
        if not self._bodies[index].count():
            self._bodies[index].addWidget([*self._pages.values()][index]())

    def _heading(self) -> str:
        figures, title = self.figures, self._run.experiment.arms[0].title
        games, seed = count(figures["games"], "game"), figures["seed"]
        if not self._run.experiment.other_board:
            title += f" – {figures['board']}"
        each = " each" if each_preset(figures)[1:] else ""
        if isinstance(self._run.experiment, Duel):
            return f"{title}: {games} with both automas at one table, seed {seed}"
        if players := figures.get("players"):
            return f"{title}: {games}{each} of {listed(map(player_title, players))}, seed {seed}"
        return f"{title}: {games}{each} against the {figures['stand_in']} stand-in, seed {seed}"

    def _warnings(self) -> list[str]:
        found = []
        if "components" in self.figures:
            found.append("Practice data: these are not the real components.")
        if failed := sum(each["games"] - each["finished"] for each in each_preset(self.figures)):
            found.append(f"{count(failed, 'game')} could not be finished; see Games.")
        if aside := sum(each.get("set_aside", 0) for each in each_preset(self.figures)):
            moves = count(aside, "move")
            found.append(f"A variant had nothing legal for {moves}; the published rules stood in.")
        if version := self._run.other_version:
            found.append(f"Kept by Empty Chair {version}. A game that you open may go differently.")
        return found

    def _export(self, name: str, write: Callable[[Path], object]) -> None:
        def attempt(path: Path) -> None:
            try:
                write(path)
            except EmptyChairError as error:
                message(self, str(error))

        suffix, title = Path(name).suffix, self._run.experiment.arms[0].title
        kinds = file_filter(f"{suffix[1:].upper()} files", suffix)
        choose_export(self, "Export", f"{title} {name}", kinds, attempt)

    def _write_picture(self, path: Path) -> None:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        QImageWriter(buffer, b"png").write(self._sheet.grab().toImage())
        write_atomically(path, bytes(buffer.data().data()))
