"""The pictured components of the open lesson, which take clicks and the arrow keys."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainterPath

from gui.common.theme import current_theme
from gui.graphics.backdrop import Backdrop
from gui.graphics.canvas import Point, around
from gui.graphics.key_pointer import DIRECTIONS, next_point, pointer
from gui.graphics.map_view import MapView
from gui.graphics.scene import MapScene
from gui.input.clicks import take_every_click
from gui.screens.teaching.course import Course


class LessonPicture(MapView):
    def __init__(self, course: Course) -> None:
        scene = MapScene(current_theme())
        super().__init__(scene)
        scene.setParent(self)
        self.layers, self._course = scene, course
        self._drawn: object = None
        self._places: Mapping[str, QPainterPath] = {}
        self._hover: Point | None = None
        self.setAccessibleName("Pictured components")
        take_every_click(self.viewport(), False)
        self.describe = self._describe
        self.clicked.connect(self._click)
        self.hovered.connect(self._hover_at)

    def refresh(self) -> None:
        lesson, theme = self._course.lesson, current_theme()
        if (drawn := (lesson, lesson.bounds, theme)) != self._drawn:
            self._drawn, self._hover = drawn, None
            self.layers.reset(theme, lesson.piece_size)
            self.set_board(lesson.bounds, Backdrop((), lesson.bounds, theme))
            self.fit()
        self._places = lesson.places()
        self.layers.show("lesson", lesson.sprites())
        self._light("legal", lesson.targets())
        self._light("chosen", lesson.chosen())
        self._hover_at(self._hover)

    def point_of(self, place: str) -> Point:
        """Return a point at which a click means this place, and not a smaller one upon it."""
        box = self._places[place].boundingRect()
        shares = ((0.5, 0.5), *((x, y) for y in (0.5, 0.1, 0.9) for x in (0.06, 0.94, 0.5)))
        points = [(box.x() + x * box.width(), box.y() + y * box.height()) for x, y in shares]
        return next((point for point in points if self._place_at(point) == place), points[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move a pointer from place to place for an arrow; Enter clicks."""
        key, lesson = Qt.Key(event.key()), self._course.lesson
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self._hover and not event.isAutoRepeat():
                self._click(self._hover)
        elif key in DIRECTIONS:
            points = [*map(self.point_of, self._places)]
            cursor = (self.point_of(place) for place in lesson.chosen() if place in self._places)
            here, size = self._hover or next(cursor, None), lesson.piece_size
            point = _neighbour(here, DIRECTIONS[key], points) or next_point(
                here, DIRECTIONS[key], points, lesson.bounds, size
            )
            self._hover_at(point)
            self.layers.show("pointer", [pointer(point, size)])
            self.reveal(QRectF(*around(point, size / 2)))
        else:
            event.ignore()

    def _place_at(self, point: Point | None) -> str | None:
        def area(place: str) -> float:
            box = self._places[place].boundingRect()
            return box.width() * box.height()

        hits = (p for p, path in self._places.items() if point and path.contains(QPointF(*point)))
        return min(hits, key=area, default=None)

    def _click(self, point: Point) -> None:
        if (place := self._place_at(point)) is not None:
            self._course.act(partial(self._course.lesson.click, place))

    def _describe(self, point: Point) -> str:
        place = self._place_at(point)
        return "" if place is None else self._course.lesson.describe(place)

    def _hover_at(self, point: Point | None) -> None:
        if point != self._hover:
            self.layers.show("pointer", ())
        self._hover, place = point, self._place_at(point)
        self._light("hover", [place] if place else ())
        shape = Qt.CursorShape.PointingHandCursor if place else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def _light(self, kind: str, places: Iterable[str]) -> None:
        self.layers.light(kind, {p: self._places[p] for p in places if p in self._places})


def _neighbour(
    here: Point | None, direction: tuple[int, int], points: Iterable[Point]
) -> Point | None:
    """Return the nearest point that lies more in this direction than to either side."""
    if here is None:
        return None
    (dx, dy), found = direction, []
    for point in points:
        x, y = point[0] - here[0], point[1] - here[1]
        ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
        if ahead > 1 and aside <= ahead:
            found.append((ahead + aside, point))
    return min(found)[1] if found else None
