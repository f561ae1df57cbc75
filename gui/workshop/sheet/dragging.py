"""Dragging a clause to another place in its list."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPalette
from PySide6.QtWidgets import QApplication, QGraphicsOpacityEffect, QLabel, QScrollArea, QWidget

from gui.common.widgets import discard


class RowDrag(QObject):
    """It watches one row. Nothing changes until the drop, and Escape ends a drag without one."""

    def __init__(
        self,
        row: QWidget,
        area: QScrollArea,
        rows: Callable[[], Sequence[QWidget]],
        drop: Callable[[int], object],
    ) -> None:
        """`rows` are those among which it can move, itself included. `drop` gets its new index."""
        super().__init__(row)
        self._row, self._area, self._rows, self._drop = row, area, rows, drop
        self._grasp: QPoint | None = None
        self._carried: tuple[QWidget, QWidget] | None = None
        """The row's picture, and the line where it would land."""
        row.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            return self._follow(event)
        if self._carried and isinstance(event, QKeyEvent):
            # No key may edit the list under the drag.
            event.accept()
            if event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Escape:
                self._end()
            return True
        if event.type() == QEvent.Type.FocusOut and self._carried:
            self._end()
        return False

    def _follow(self, event: QMouseEvent) -> bool:
        at, kind = event.position().toPoint(), event.type()
        if kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            self._end()
            self._grasp = at if event.button() == Qt.MouseButton.LeftButton else None
        elif self._grasp is None:
            return False
        elif kind == QEvent.Type.MouseButtonRelease:
            is_drag = self._carried is not None
            self._end()
            if is_drag:
                self._drop(self._landing(at)[0])
        elif self._carried or abs(at.y() - self._grasp.y()) >= QApplication.startDragDistance():
            self._carry(at, self._grasp)
        return True

    def _carry(self, at: QPoint, grasp: QPoint) -> None:
        row = self._row
        picture, line = self._carried = self._carried or self._lift()
        picture.move(row.x() + 10, row.y() + at.y() - grasp.y())
        line.setGeometry(row.x(), self._landing(at)[1] - 1, row.width(), 3)
        if page := self._area.widget():
            self._area.ensureVisible(0, row.mapTo(page, at).y(), 0, 24)

    def _lift(self) -> tuple[QWidget, QWidget]:
        picture, line = QLabel(self._row.parentWidget()), QWidget(self._row.parentWidget())
        picture.setPixmap(self._row.grab())
        picture.resize(self._row.size())
        picture.setGraphicsEffect(QGraphicsOpacityEffect(picture, opacity=0.8))
        self._row.setGraphicsEffect(QGraphicsOpacityEffect(self._row, opacity=0.3))
        line.setBackgroundRole(QPalette.ColorRole.Highlight)
        line.setAutoFillBackground(True)
        picture.show()
        line.show()
        return picture, line

    def _landing(self, at: QPoint) -> tuple[int, int]:
        """Return the index that a drop here would give the row, and how far down that place is."""
        rows, y = self._rows(), self._row.mapToParent(at).y()
        here = rows.index(self._row)
        # Reaching into a neighbour is enough to pass it.
        above = [n for n in range(here) if y <= rows[n].geometry().bottom()]
        below = [n for n in range(here + 1, len(rows)) if y >= rows[n].y()]
        if below:
            return below[-1], rows[below[-1]].geometry().bottom()
        index = above[0] if above else here
        return index, rows[index].y()

    def _end(self) -> None:
        for each in self._carried or ():
            discard(each)
        if self._carried and (fading := self._row.graphicsEffect()):
            fading.setEnabled(False)
        self._grasp = self._carried = None
