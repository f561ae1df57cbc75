"""The board in small, with the edges of its sheets."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.common.theme import Theme, current_theme
from gui.export.printing.board_pages import draw_map
from gui.export.printing.guide import draw_seams, overview_place
from gui.export.printing.plan import Plan
from gui.graphics.boxes import inset
from gui.graphics.canvas import Canvas


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 200)
        self._plan: Plan | None = None
        self._is_current = False
        self._map = QPixmap()
        """It fills the widget at any scale, so only a new size redraws it."""

    def show_plan(self, plan: Plan | None) -> None:
        """Without a plan, the last one's map stays, faintly."""
        self._plan, self._is_current = plan or self._plan, bool(plan and plan.map_pages)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, ratio = (0, 0, self.width(), self.height()), self.devicePixelRatioF()
        with QPainter(self) as painter:
            Canvas(painter, current_theme()).box(whole, "table", radius=8)
            if not (plan := self._plan):
                return
            corner, zoom = overview_place(plan, inset(whole, 12))
            size = QSize(*(max(1, round(ratio * zoom * length)) for length in plan.size))
            if self._map.size() != size:
                self._map = _picture(plan, size, ratio, zoom)
            painter.setOpacity(1 if self._is_current else 0.3)
            painter.drawPixmap(QPointF(*corner), self._map)
            if self._is_current:
                draw_seams(Canvas(painter, Theme()), plan, corner, zoom, 3.2)


def _picture(plan: Plan, size: QSize, ratio: float, zoom: float) -> QPixmap:
    picture = QPixmap(size)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter, (canvas := Canvas(painter, Theme())).at((0, 0), zoom):
        draw_map(canvas, plan)
    return picture
