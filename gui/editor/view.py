"""The editor's map: draws the document, and hands the pointer and the keys to the tool."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QLineF, QMargins, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
)
from PySide6.QtWidgets import QApplication, QGraphicsScene

from engine.core.words import capital
from engine.geometry.board import Point
from engine.geometry.names import Names
from gui.common.theme import current_theme
from gui.editor.document import Document
from gui.editor.drawing import Drawing, DrawingBackdrop
from gui.editor.inspector import Inspector
from gui.editor.labelling import Labelling
from gui.editor.layers import PHOTO
from gui.editor.tools.tool import Pointer, Tool
from gui.graphics.backdrop import Backdrop
from gui.graphics.canvas import Canvas, around
from gui.graphics.key_pointer import DIRECTIONS
from gui.graphics.labels import Placed, stamp
from gui.graphics.map_view import MapView
from gui.graphics.strokes import stroke, wash
from gui.input.clicks import is_near
from gui.photos.images import board_photo

_REACH_PIXELS = 8
# Handles and names reach this many pixels beyond what they belong to.
_REDRAWN_AROUND = 50
# A thick line takes long to draw around a whole coast.
_MOST_CORNERS_OF_THICK_LINES = 300
_WIDEST_UNIT_PIXELS = 2
_Modifier = Qt.KeyboardModifier


class EditorView(MapView):
    menu_wanted = Signal(QPoint)
    """A place on the screen."""
    most_zoom = 200

    def __init__(self, document: Document, inspector: Inspector, tool: Tool) -> None:
        scene = QGraphicsScene()
        super().__init__(scene)
        scene.setParent(self)
        self.tool = tool
        self.drawing = Drawing(document.board)
        self.is_photo_missing = False
        self.shows_adjacency = False
        self._document, self._inspector = document, inspector
        self._setting: object = None
        self._photo_key: object = None
        self._labelling: Labelling | None = None
        self._photo: QImage | None = None
        self.is_dragging = False
        self._modifiers = _Modifier.NoModifier
        self._marked: Point | None = None
        self._pressed_at: QPoint | None = None
        self._menu_point: Point | None = None
        self.lift, self.describe = self._lift, self._describe
        self.clicked.connect(lambda point: self.tool.click(self._pointer(point)))
        self.hovered.connect(self._hover)
        document.changed.connect(self._follow)
        document.interrupted.connect(self.interrupt)
        document.selected.connect(self._unmark)
        inspector.found.connect(self.viewport().update)

    @property
    def labels(self) -> Collection[Placed]:
        """The names on the map. They are placed anew only after an edit, a zoom or a long pan."""
        seen, pixel, old = self._visible(), self._pixel(), self._labelling
        if old is None or old.pixel != pixel or not old.area.contains(seen):
            across, down, document = seen.width() / 2, seen.height() / 2, self._document
            area = seen.adjusted(-across, -down, across, down)
            old = Labelling(self.drawing, document.shown, area, pixel, document.selection)
        self._labelling = old
        return old.placed.values()

    @property
    def paste_point(self) -> Point | None:
        """Where the context menu was opened, if the pointer has not been back since, or else it."""
        return self._menu_point or (self.tool.pointer.at if self.tool.pointer else None)

    def use(self, tool: Tool) -> None:
        self.interrupt()
        self.tool = tool
        self._document.select(self._document.selection)
        self.viewport().setCursor(tool.cursor)

    def interrupt(self) -> bool:
        """End any gesture without a trace, and tell whether there was one."""
        self.is_dragging = False
        self.viewport().update()
        return self.tool.cancel()

    def let_go(self) -> None:
        super().let_go()
        if self.is_dragging:
            self.interrupt()

    def restyle(self) -> None:
        """Draw everything afresh, as is needed once before the first showing."""
        self._setting = None
        self._follow()

    def show_adjacency(self, is_shown: bool) -> None:
        self.shows_adjacency = is_shown
        self.viewport().update()

    def zoom_to(self, features: Iterable[str], at: Point | None) -> None:
        """Zoom to the very place if there is one, or else to the features."""
        area = QRectF(*around(at, 2)) if at else self._area_of(features)
        if area.isValid():
            room, size = self._document.board.width / 16, self.viewport().size()
            area.adjust(-room, -room, room, room)
            scale = min(size.width() / area.width(), size.height() / area.height())
            self.setSceneRect(self.sceneRect() | area)
            self.zoom(scale * self._pixel())
            self.centerOn(area.center())
        self._marked = at

    def reveal_selection(self) -> None:
        if (area := self._area_of(self._document.selection)).isValid():
            self.reveal(area)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        canvas, pixel = Canvas(painter, current_theme()), self._pixel()
        self._document.grid.draw(canvas, QRectF(rect) & QRectF(*self.drawing.look.frame), pixel)
        exposed = QRectF(rect).adjusted(-4 * pixel, -4 * pixel, 4 * pixel, 4 * pixel)
        self._light_selection(canvas, exposed)
        for name in self.labels:
            if exposed.intersects(QRectF(*name.bounds)):
                stamp(canvas, name, pixel)
        if self.shows_adjacency:
            self._draw_adjacency(canvas, pixel)
        if self._marked:
            canvas.disc(self._marked, 22 * pixel, None, "target", 3 * pixel)
        self.tool.paint(canvas, pixel)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._modifiers = event.modifiers()
        if not self.is_dragging:
            super().mouseMoveEvent(event)
        if self.is_dragging:
            self.tool.drag(self._pointer_of(event))
        if not self._document.is_previewing:
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._modifiers = event.modifiers()
        if not self.is_dragging:
            is_click = self._press is not None and not self._is_panning
            super().mouseReleaseEvent(event)
            if is_click and event.button() == Qt.MouseButton.RightButton:
                self._ask_for_menu(event.position().toPoint(), selects=True)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.is_dragging = False
            self.tool.drop(self._pointer_of(event))
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.globalPosition().toPoint()
        if self.is_dragging:
            self.interrupt()
        else:
            super().mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """For the mouse, some systems send this with the press, which may yet become a pan."""
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            self._ask_for_menu_by_key()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        # Qt calls two quick taps of a finger a double click, however far apart they are.
        is_apart = self._pressed_at is not None and not is_near(self._pressed_at, event)
        if is_apart or not (is_left and self.tool.double_click(self._pointer_of(event))):
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key == Qt.Key.Key_Escape:
            if not self.interrupt():
                self._document.select()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.tool.finish()
        elif key == Qt.Key.Key_Menu:
            self._ask_for_menu_by_key()
        elif key in DIRECTIONS and not self.is_dragging:
            step = 10 if event.modifiers() & _Modifier.ShiftModifier else 1
            self.tool.nudge((DIRECTIONS[key][0] * step, DIRECTIONS[key][1] * step))
        else:
            event.ignore()
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.is_dragging:
            self.interrupt()
        super().focusOutEvent(event)

    def _hover(self, point: Point | None) -> None:
        self.tool.hover(point and self._pointer(point))
        if point and not QApplication.activePopupWidget():
            self._menu_point = None

    def _ask_for_menu(self, at: QPoint, selects: bool) -> None:
        document, point = self._document, self._point(at)
        if selects and not document.points:
            hit = document.survey.feature_at(point, _REACH_PIXELS * self._pixel())
            if hit not in document.selection:
                document.select([hit] if hit else [])
        self._menu_point = point
        self.menu_wanted.emit(self.viewport().mapToGlobal(at))

    def _ask_for_menu_by_key(self) -> None:
        """The menu opens at the selection, or else in the middle."""
        if not self.is_dragging:
            chosen = self._area_of(self._document.selection) & self._visible()
            middle = (chosen if chosen.isValid() else self._visible()).center()
            self._ask_for_menu(self.mapFromScene(middle), selects=False)

    def _area_of(self, features: Iterable[str]) -> QRectF:
        area = QRectF()
        for path in map(self.drawing.path, features):
            if not path.isEmpty():
                area |= path.controlPointRect().adjusted(-1, -1, 1, 1)
        return area

    def _follow(self) -> None:
        survey = self._document.shown
        board = survey.board
        setting = board.width, board.height, board.photo, PHOTO in survey.sight.hidden
        if setting != self._setting:
            self._setting = setting
            self._start_afresh()
        elif self._backdrop and self._document.is_previewing and self._document.touched:
            self._follow_drag(self._backdrop)
            return
        elif self._backdrop:
            self._backdrop.redraw(self.drawing.follow(survey))
        self._labelling = None
        self.viewport().update()

    def _follow_drag(self, backdrop: Backdrop) -> None:
        survey, touched = self._document.shown, self._document.touched
        if self.drawing.sketch_drag(survey, touched):
            self.viewport().update()
            return
        changed = self.drawing.follow_drag(survey, touched)
        backdrop.redraw(changed)
        if names := self._labelling:
            changed |= names.bounds(touched)
            names.move(touched)
            changed |= names.bounds(touched)
        pixels = self.mapFromScene(changed).boundingRect()
        self.viewport().update(pixels.marginsAdded(QMargins() + _REDRAWN_AROUND))

    def _start_afresh(self) -> None:
        board = self._document.shown.board
        key = board.width, board.height, board.photo and (board.photo.image, board.photo.corners)
        if key != self._photo_key:
            self._photo_key, self._photo = key, board_photo(board)
        self.is_photo_missing = board.photo is not None and self._photo is None
        is_hidden = PHOTO in self._document.survey.sight.hidden
        self.drawing = Drawing(board, None if is_hidden else self._photo)
        self.drawing.look.widest_unit = _WIDEST_UNIT_PIXELS * self.devicePixelRatio()
        self.drawing.follow(self._document.shown)
        margin = max(board.width, board.height) / 40
        bounds = (-margin, -margin, board.width + 2 * margin, board.height + 2 * margin)
        self.set_board(bounds, DrawingBackdrop(self.drawing, bounds, current_theme()))

    def _light_selection(self, canvas: Canvas, exposed: QRectF) -> None:
        """The light is pink, as a choice is in a game. Blue would make land look like sea."""
        if sketches := self.drawing.sketches:
            for feature, path in sketches.items():
                if feature in self._document.selection and path.elementCount() > 2:
                    wash(canvas, path, "target", 0.25)
                stroke(canvas, path, "target")
            return
        paths = [*map(self.drawing.outline, self._document.selection)]
        is_thick = sum(path.elementCount() for path in paths) <= _MOST_CORNERS_OF_THICK_LINES
        for path in paths:
            if path.controlPointRect().adjusted(-1, -1, 1, 1).intersects(exposed):
                if path.elementCount() > 2:
                    wash(canvas, path, "target", 0.16)
                stroke(canvas, path, "target", 2.5 if is_thick else 1)

    def _draw_adjacency(self, canvas: Canvas, pixel: float) -> None:
        _, _, atlas, points = self._inspector.findings
        if not (atlas and points):
            return
        selection = self._document.selection
        lines: dict[str, list[QLineF]] = {"grey": [], "accent": [], "target": []}
        visible = self._document.survey.visible.features
        points = {place: point for place, point in points.items() if place in visible}
        for a, b in (edge for edge in atlas.graph.edges if edge[0] in points and edge[1] in points):
            ink = "accent" if atlas.kind(a) == atlas.kind(b) else "grey"
            ink = "target" if a in selection or b in selection else ink
            lines[ink].append(QLineF(*points[a], *points[b]))
        for ink, found in lines.items():
            canvas.painter.setPen(QPen(canvas.theme.colour(ink), 0 if ink == "grey" else 2 * pixel))
            canvas.painter.drawLines(found)
        canvas.painter.setPen(QPen(canvas.theme.colour("ink"), 5 * pixel))
        canvas.painter.drawPoints([QPointF(*point) for point in points.values()])

    def _unmark(self) -> None:
        self._marked = self._labelling = self._menu_point = None
        self.viewport().update()

    def _lift(self, point: Point) -> bool:
        self.is_dragging = self.tool.lift(self._pointer(point))
        self.viewport().update()
        return self.is_dragging

    def _describe(self, point: Point) -> str:
        document = self._document
        feature = document.survey.feature_at(point, _REACH_PIXELS * self._pixel())
        return capital(Names(document.board, document.blueprint).of(feature)) if feature else ""

    def _pixel(self) -> float:
        """Return the size of a pixel in board units."""
        return 1 / self.transform().m11()

    def _pointer_of(self, event: QMouseEvent) -> Pointer:
        return self._pointer(self._point(event.position().toPoint()))

    def _pointer(self, point: Point) -> Pointer:
        return Pointer(
            (round(point[0], 2), round(point[1], 2)),
            _REACH_PIXELS * self._pixel(),
            adds=bool(self._modifiers & (_Modifier.ShiftModifier | _Modifier.ControlModifier)),
            snaps=not self._modifiers & _Modifier.AltModifier,
        )
