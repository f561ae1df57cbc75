"""The editor's map: draws the document, and hands the pointer and the keys to the tool."""

from collections.abc import Collection

from PySide6.QtCore import QLineF, QMargins, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene

from engine.core.words import capital
from engine.geometry.board import Point
from engine.geometry.names import Names
from gui.common.theme import current_theme
from gui.editor.document import Document
from gui.editor.drawing import Drawing
from gui.editor.inspector import Inspector
from gui.editor.labelling import Labelling
from gui.editor.tools.tool import Pointer, Tool
from gui.graphics.backdrop import Backdrop
from gui.graphics.canvas import Canvas, circle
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
_MOST_CORNERS_OF_A_THICK_LINE = 60
_WIDEST_UNIT_PIXELS = 2
_Modifier = Qt.KeyboardModifier


class EditorView(MapView):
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
        self.lift, self.describe = self._lift, self._describe
        self.clicked.connect(lambda point: self.tool.click(self._pointer(point)))
        self.hovered.connect(lambda point: self.tool.hover(point and self._pointer(point)))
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

    def zoom_to(self, features: tuple[str, ...], at: Point | None) -> None:
        """Zoom to the very place if there is one, or else to the features."""
        area, paths = QRectF(), [circle(at, 1)] if at else map(self.drawing.path, features)
        for path in paths:
            area |= path.controlPointRect().adjusted(-1, -1, 1, 1)
        if area.isValid():
            room, size = self._document.board.width / 16, self.viewport().size()
            area.adjust(-room, -room, room, room)
            scale = min(size.width() / area.width(), size.height() / area.height())
            self.setSceneRect(self.sceneRect() | area)
            self.zoom(scale * self._pixel())
            self.centerOn(area.center())
        self._marked = at

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        canvas, pixel = Canvas(painter, current_theme()), self._pixel()
        for feature in self._document.selection:
            path = self.drawing.path(feature)
            if path.elementCount() > 2:
                wash(canvas, path, "light", 0.25)
            stroke(
                canvas,
                path,
                "light",
                1 if path.elementCount() > _MOST_CORNERS_OF_A_THICK_LINE else 3,
            )
        exposed = QRectF(rect).adjusted(-4 * pixel, -4 * pixel, 4 * pixel, 4 * pixel)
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
            super().mouseReleaseEvent(event)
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

    def _follow(self) -> None:
        survey = self._document.shown
        board = survey.board
        setting = board.width, board.height, board.photo
        if setting != self._setting:
            self._setting = setting
            self._start_afresh()
        elif self._backdrop and self._document.is_previewing:
            changed = self.drawing.follow_drag(survey, self._document.touched)
            self._backdrop.change(self.drawing.sprites(), changed)
            if names := self._labelling:
                changed |= names.bounds(self._document.touched)
                names.move(self._document.touched)
                changed |= names.bounds(self._document.touched)
            pixels = self.mapFromScene(changed).boundingRect()
            self.viewport().update(pixels.marginsAdded(QMargins() + _REDRAWN_AROUND))
            return
        elif self._backdrop:
            changed = self.drawing.follow(survey)
            self._backdrop.change(self.drawing.sprites(), changed)
        self._labelling = None
        self.viewport().update()

    def _start_afresh(self) -> None:
        board = self._document.shown.board
        key = board.width, board.height, board.photo and (board.photo.image, board.photo.corners)
        if key != self._photo_key:
            self._photo_key, self._photo = key, board_photo(board)
        self.is_photo_missing = board.photo is not None and self._photo is None
        self.drawing = Drawing(board, self._photo)
        self.drawing.look.widest_unit = _WIDEST_UNIT_PIXELS * self.devicePixelRatio()
        self.drawing.follow(self._document.shown)
        margin = max(board.width, board.height) / 40
        bounds = (-margin, -margin, board.width + 2 * margin, board.height + 2 * margin)
        self.set_board(bounds, Backdrop(self.drawing.sprites(), bounds, current_theme()))

    def _draw_adjacency(self, canvas: Canvas, pixel: float) -> None:
        _, _, atlas, points = self._inspector.findings
        if not (atlas and points):
            return
        selection = self._document.selection
        lines: dict[str, list[QLineF]] = {"grey": [], "accent": [], "target": []}
        for a, b in atlas.graph.edges:
            ink = "accent" if atlas.kind(a) == atlas.kind(b) else "grey"
            ink = "target" if a in selection or b in selection else ink
            lines[ink].append(QLineF(*points[a], *points[b]))
        for ink, found in lines.items():
            canvas.painter.setPen(QPen(canvas.theme.colour(ink), 0 if ink == "grey" else 2 * pixel))
            canvas.painter.drawLines(found)
        canvas.painter.setPen(QPen(canvas.theme.colour("ink"), 5 * pixel))
        canvas.painter.drawPoints([QPointF(*point) for point in points.values()])

    def _unmark(self) -> None:
        self._marked = self._labelling = None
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
