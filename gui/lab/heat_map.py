"""The board, tinted by how often moves named each place."""

from collections.abc import Mapping

from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QComboBox, QWidget

from engine.core.session import Session
from engine.lab.experiment import Experiment
from engine.lab.tally import Figures, each_preset
from engine.lab.trial import SIDES
from gui.common.theme import current_theme
from gui.common.widgets import column, frame, label, named, row, tooltip
from gui.games import view_of
from gui.graphics.canvas import Canvas
from gui.lab.charts import side_name

_FIGURE_PIXELS = 11
_MOST_FIGURES = 40


def heat_page(experiment: Experiment, figures: Figures) -> QWidget:
    shown = [(side, each) for each in each_preset(figures) for side in SIDES]
    if not any(each["places"][side] for side, each in shown):
        return frame(column(label("No move of this game names a place on a map."), None, margin=12))
    heat, whose = _HeatMap(experiment), named(QComboBox(), "Whose moves")
    for side, each in shown:
        whose.addItem(side_name(side, each, figures))

    def show(index: int) -> None:
        side, each = shown[index]
        heat.display({place: n / each["finished"] for place, n in each["places"][side].items()})

    whose.currentIndexChanged.connect(show)
    show(0)
    note = "Moves in a game that name each place. The stronger the tint, the more; point for more."
    heading = row(whose, label(note, soft=True))
    heading.setStretch(1, 1)
    layout = column(heading, heat, margin=6)
    layout.setStretch(1, 1)
    return frame(layout)


class _HeatMap(QWidget):
    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        self.setAccessibleName("Heat map")
        self.setMouseTracking(True)
        game = experiment.variants[0]
        self._view = view_of(game)
        self._position = Session.new(game, *experiment.seats_and_seed(1)).position
        self.heat: Mapping[str, float] = {}

    def display(self, heat: Mapping[str, float]) -> None:
        self.heat = heat
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, fitting = self._view, self._fitting()
        with QPainter(self) as painter:
            canvas = Canvas(painter, current_theme())
            painter.fillRect(self.rect(), canvas.theme.colour("table"))
            painter.setTransform(fitting)
            for sprite in sorted([*view.backdrop(), *view.bare_board()], key=lambda s: s.z):
                sprite.paint(canvas)
            hottest = sorted(self.heat, key=self.heat.__getitem__, reverse=True)
            for place in hottest:
                if outline := view.outline(self._position, place):
                    share = self.heat[place] / self.heat[hottest[0]]
                    with canvas.at((0, 0), opacity=0.1 + 0.8 * share):
                        canvas.path(outline, "target")
            for place in hottest[:_MOST_FIGURES]:
                if at := view.anchor(self._position, place):
                    size = _FIGURE_PIXELS / fitting.m11()
                    canvas.text(at, f"{self.heat[place]:.1f}", size, bold=True, halo="card")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._fitting().inverted()[0].map(event.position())
        marks = self._view.marks_at(self._position, (point.x(), point.y()))
        text = ""
        if place := next((mark for mark in marks if mark in self.heat), None):
            name = self._view.place_name(self._position, place)
            text = f"{name}\n{self.heat[place]:.2f} moves a game"
        self.setToolTip(tooltip(text))

    def _fitting(self) -> QTransform:
        left, top, width, height = self._view.bounds
        scale = min(self.width() / width, self.height() / height)
        shift = QTransform().translate(self.width() / 2, self.height() / 2).scale(scale, scale)
        return shift.translate(-left - width / 2, -top - height / 2)
