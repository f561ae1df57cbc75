"""The board, tinted by how often moves named each place."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from engine.core.session import Session
from engine.lab.experiment import Experiment
from engine.lab.tally import Figures, each_preset
from gui.common.theme import current_theme
from gui.common.widgets import column, frame, label, named, row, tooltip
from gui.games import view_of
from gui.graphics.boxes import overlap
from gui.graphics.canvas import Box, Canvas
from gui.lab.charts import side_name, sides_of
from gui.lab.tables import rules_list

_FIGURE_PIXELS = 11
_MOST_FIGURES = 40


def heat_page(experiment: Experiment, figures: Figures) -> QWidget:
    arms = each_preset(figures)
    shown = [(side, arm) for arm in range(len(arms)) for side in sides_of(figures)]
    if not any(arms[arm]["places"][side] for side, arm in shown):
        return frame(column(label("No move of this game names a place on a map."), None, margin=12))
    heat = _HeatMap(experiment)
    whose = named(rules_list([side_name(s, arms[arm], figures) for s, arm in shown]), "Whose moves")

    def show(index: int) -> None:
        side, arm = shown[index]
        places, games = arms[arm]["places"][side], arms[arm]["finished"]
        heat.display(arm, {place: n / games for place, n in places.items()})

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
        self._experiment = experiment
        self._show_board(0)
        self.heat: Mapping[str, float] = {}
        self._outlines: dict[str, QPainterPath] = {}

    def _show_board(self, arm: int) -> None:
        self._game = game = self._experiment.arms[arm]
        self._view = view_of(game)
        self._position = Session.new(game, *self._experiment.seats_and_seed(1)).position

    def display(self, arm: int, heat: Mapping[str, float]) -> None:
        if self._experiment.arms[arm].board is not self._game.board:
            self._show_board(arm)
        self.heat = heat
        outlines = ((place, self._view.outline(self._position, place)) for place in heat)
        self._outlines = {place: outline for place, outline in outlines if outline}
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, fitting = self._view, self._fitting()
        with QPainter(self) as painter:
            canvas = Canvas(painter, current_theme())
            painter.fillRect(self.rect(), canvas.theme.colour("table"))
            painter.setTransform(fitting)
            painter.setClipRect(QRectF(*self._area()))
            for sprite in sorted([*view.backdrop(), *view.bare_board()], key=lambda s: s.z):
                sprite.paint(canvas)
            self._paint_tints(canvas)
            self._paint_figures(canvas, _FIGURE_PIXELS / fitting.m11())

    def _paint_tints(self, canvas: Canvas) -> None:
        """The map has a scale of its own, since a side board's few places take most moves."""
        map_area = QRectF(*self._view.map_bounds)
        for is_map in (True, False):
            outlines = {
                place: outline
                for place, outline in self._outlines.items()
                if map_area.contains(outline.boundingRect().center()) == is_map
            }
            most = max((self.heat[place] for place in outlines), default=1)
            for place, outline in outlines.items():
                strongest = 0.55 if is_map else 0.45
                with canvas.at((0, 0), opacity=0.1 + strongest * self.heat[place] / most):
                    canvas.path(outline, "target")

    def _paint_figures(self, canvas: Canvas, size: float) -> None:
        """Write the hottest figures that have room, each beneath what its place shows."""
        hottest = sorted(self._outlines, key=self.heat.__getitem__, reverse=True)[:_MOST_FIGURES]
        taken: list[Box] = []
        # Where two share a spot, the figure is that of the place which lies only there.
        for place in sorted(
            hottest, key=lambda place: len(self._outlines[place].toSubpathPolygons())
        ):
            if at := self._view.anchor(self._position, place):
                x, y = at[0], at[1] + 1.3 * size
                box = x - size, y - size / 2, 2 * size, size
                if not any(overlap(box, other) for other in taken):
                    taken.append(box)
                    canvas.text((x, y), f"{self.heat[place]:.1f}", size, bold=True, halo="card")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._fitting().inverted()[0].map(event.position())
        marks = self._view.marks_at(self._position, (point.x(), point.y()))
        text = ""
        if place := next((mark for mark in marks if mark in self.heat), None):
            name = self._view.place_name(self._position, place)
            text = f"{name}\n{self.heat[place]:.2f} moves a game"
        self.setToolTip(tooltip(text))

    def _area(self) -> Box:
        """Return the drawing, down to the last of its parts that has any heat."""
        view = self._view
        hot = [outline.boundingRect() for outline in self._outlines.values()]
        panels = [QRectF(*panel.bounds) for panel in view.side_panels(self._position)]
        parts = [QRectF(*view.map_bounds), *hot]
        parts += [panel for panel in panels if any(map(panel.intersects, hot))]
        left, top, width, height = view.bounds
        return left, top, width, min(height, max(part.bottom() for part in parts) + 6 - top)

    def _fitting(self) -> QTransform:
        left, top, width, height = self._area()
        scale = min(self.width() / width, self.height() / height)
        shift = QTransform().translate(self.width() / 2, self.height() / 2).scale(scale, scale)
        return shift.translate(-left - width / 2, -top - height / 2)
