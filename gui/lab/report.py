"""A finished run: its verdict, its pages and its exports."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QImageWriter
from PySide6.QtWidgets import QTabWidget, QWidget

from engine.core.words import capital, count, listed
from engine.errors import EmptyChairError
from engine.lab import ladder_words
from engine.lab.export import write_figures
from engine.lab.ladder import Ladder
from engine.lab.tally import each_preset
from engine.storage.jsonfile import write_atomically
from gui.common.widgets import button, column, frame, label, message, named, row
from gui.dialogs.choose_file import choose_export, file_filter
from gui.lab import charts, ladder, tables
from gui.lab.heat_map import heat_page
from gui.lab.run import Run
from gui.lab.verdict import verdict

_Pages = dict[str, Callable[[], QWidget]]


class Report(QWidget):
    def __init__(self, run: Run, open_game: Callable[[int, int], object], page: str = "") -> None:
        """It opens on the page with the title `page`, if it has one."""
        super().__init__()
        self.figures = figures = run.figures.result()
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
        sheet = column(heading, self.verdict, *alarms, self.tabs, spacing=4)
        sheet.setStretchFactor(self.tabs, 1)
        self._sheet = frame(sheet)
        exports: dict[str, tuple[str, Callable[[Path], object]]] = {
            "Figures as CSV…": ("figures.csv", partial(write_figures, figures)),
            "Games as CSV…": ("games.csv", run.rows.write),
            "JSON…": ("figures.json", lambda path: write_atomically(path, json.dumps(figures))),
            "PNG…": ("plots.png", self._write_picture),
        }
        buttons = [button(text, partial(self._export, *how)) for text, how in exports.items()]
        self.setLayout(column(self._sheet, row(None, label("Export", soft=True), *buttons)))

    @property
    def page(self) -> str:
        return self.tabs.tabText(self.tabs.currentIndex())

    def _usual_pages(self, open_game: Callable[[int, int], object]) -> _Pages:
        figures = self.figures
        return {
            "Overview": partial(charts.overview, figures),
            "Action mix": partial(charts.action_mix, figures),
            "Heat map": partial(heat_page, self._run.experiment, figures),
            "Rule coverage": partial(tables.coverage_page, figures),
            "Games": partial(tables.games_page, figures, open_game),
        }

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
        if players := figures.get("players"):
            return f"{title}: {games} of {listed(map(capital, players))}, seed {seed}"
        return f"{title}: {games} against the {figures['stand_in']} stand-in, seed {seed}"

    def _warnings(self) -> list[str]:
        found = []
        if "components" in self.figures:
            found.append("Practice data: these are not the real components.")
        if failed := sum(each["games"] - each["finished"] for each in each_preset(self.figures)):
            found.append(f"{count(failed, 'game')} could not be finished; see Games.")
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
