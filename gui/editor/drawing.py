"""The board on the editor's map: a figure for each feature, remade only when that changes."""

import math
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPainterPathStroker

from engine.geometry.board import Board, Feature, Link, Node, Point, Region, Spot
from engine.geometry.outlines import changed_vertices, outline
from engine.geometry.survey import Survey
from gui.common.theme import Theme
from gui.editor.looks import look_of
from gui.game_kit.look import FILLS, LINES, MARKERS, PHOTO, Figure, box_of
from gui.graphics.backdrop import Backdrop
from gui.graphics.canvas import Box, Canvas, circle, polyline, spanning
from gui.graphics.labels import Label, wrappings
from gui.graphics.paths import path_of
from gui.graphics.sprite import Sprite
from gui.graphics.strokes import stroke

_WORK_OF_A_REGION, _MOST_WORK_IN_A_FRAME = 3, 22
_FILLS_ON_A_PHOTO, _LINES_ON_A_PHOTO = 0.25, 0.45
# Only a file written by hand has anything so far off, and neither Qt nor GEOS can draw it.
_FARTHEST = 1e7


class _Source(NamedTuple):
    feature: Feature
    course: tuple[Point, ...]
    style: Hashable
    beside: tuple[Region, ...]


class _Drawn(NamedTuple):
    source: _Source
    path: QPainterPath
    figure: Figure
    extent: QRectF
    label: Label | None


class Drawing:
    def __init__(self, board: Board, photo: QImage | None = None) -> None:
        """It serves for as long as the board keeps its size and its photo."""
        self.look = look_of(board)
        self.look.is_tracing = bool(photo and board.photo and board.photo.opacity)
        self.group_labels: dict[str, Label] = {}
        self.sketches: dict[str, QPainterPath] = {}
        """The bare outlines of a drag that moves too much to be drawn in full in each frame."""
        self._drawn: dict[str, _Drawn] = {}
        self._ground: Sequence[Sprite] = ()
        self._photo: list[Sprite] = []
        self._groups: dict[str, tuple[object, Label]] = {}
        self._dragged: set[str] = set()
        """The regions whose names stay put until the drag is over."""
        if photo and board.photo:
            frame = self.look.frame
            self._photo = [Sprite(PHOTO, frame, _draw_photo, (frame, photo, board.photo.opacity))]

    def path(self, feature: str) -> QPainterPath:
        if feature in self.sketches:
            return self.sketches[feature]
        return self._drawn[feature].path if feature in self._drawn else QPainterPath()

    def outline(self, feature: str) -> QPainterPath:
        """Return what lights up when a feature is selected. A road's name stays clear of it."""
        path, drawn = self.path(feature), self._drawn.get(feature)
        if not (self.look.link_width and drawn and isinstance(drawn.source.feature, Link)):
            return path
        stroker = QPainterPathStroker()
        stroker.setWidth(self.look.link_width)
        stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
        return stroker.createStroke(path) if drawn.extent.isValid() else path

    def label(self, feature: str) -> Label | None:
        return self._drawn[feature].label if feature in self._drawn else None

    def sprites(self, area: QRectF | None = None) -> list[Sprite]:
        """Return all sprites, or at least those that reach into an area; the lowest first."""
        sprites = [*self._ground, *self._photo]
        for drawn in self._drawn.values():
            if area is None or area.intersects(drawn.extent):
                sprites += drawn.figure.along
                sprites += drawn.figure.sprites
        return sorted(sprites, key=attrgetter("z"))

    def follow(self, survey: Survey) -> QRectF:
        """Catch up with what is in sight of a board, and return the area that has changed."""
        survey, old, self._drawn = survey.visible, self._drawn, {}
        self.sketches = {}
        self.look.follow(survey)
        changed = self._lay_ground(survey, is_dragged=False)
        for name, feature in survey.features.items():
            beside = (*self.look.beside(survey, feature),) if isinstance(feature, Region) else ()
            style, drawn = self.look.style(survey, feature), old.pop(name, None)
            source = _Source(feature, _course(survey, feature), style, beside)
            if drawn and drawn.source == source and name not in self._dragged:
                self._drawn[name] = drawn
            else:
                new = self._drawn[name] = self._draw(survey, source)
                changed |= _difference(drawn, new) if drawn else new.extent
        for gone in old.values():
            changed |= gone.extent
        self._dragged.clear()
        self._name_groups(survey)
        return changed

    def sketch_drag(self, survey: Survey, touched: Collection[str]) -> bool:
        """Follow a large drag with `sketches` alone, and return whether it is one."""
        shown = [self._drawn[name].source.feature for name in touched if name in self._drawn]
        work = sum(_WORK_OF_A_REGION if isinstance(each, Region) else 1 for each in shown)
        if work > _MOST_WORK_IN_A_FRAME or self.sketches:
            features = (survey.features[each.id] for each in shown)
            self.sketches = {f.id: self._path(f, _course(survey, f)) for f in features}
        return bool(self.sketches)

    def follow_drag(self, survey: Survey, touched: Iterable[str]) -> QRectF:
        """Do as `follow` does, for the touched features alone."""
        survey = survey.visible
        changed, features = self._lay_ground(survey, is_dragged=True), survey.features
        for name in touched:
            if (old := self._drawn.get(name)) is None:
                continue
            feature, now = features[name], (features[other.id] for other in old.source.beside)
            beside = tuple(other for other in now if isinstance(other, Region))
            source = _Source(feature, _course(survey, feature), old.source.style, beside)
            if source != old.source:
                is_region = isinstance(feature, Region)
                new = self._drawn[name] = self._draw(survey, source, old if is_region else None)
                changed |= _difference(old, new)
                if is_region:
                    self._dragged.add(name)
        return changed

    def _lay_ground(self, survey: Survey, is_dragged: bool) -> QRectF:
        old, self._ground = self._ground, [*self.look.ground(survey, is_dragged)]
        return _differing(old, self._ground)

    def _name_groups(self, survey: Survey) -> None:
        old, self._groups = self._groups, {}
        for group in survey.board.groups:
            if group.name.strip() and (members := survey.members.get(group.id)):
                source, label = old.get(group.id, (None, None))
                if label is None or source != (group, members):
                    at, forms = group.anchor or _middle(survey, members), wrappings(group.name)
                    # A long name is narrower in two rows, and covers less of its neighbours.
                    forms = forms[::-1] if len(group.name) > 11 else forms
                    label = Label(forms, at, self.look.lettering(None))
                self._groups[group.id] = (group, members), label
        self.group_labels = {name: label for name, (_, label) in self._groups.items()}

    def _path(self, feature: Feature, course: tuple[Point, ...]) -> QPainterPath:
        if isinstance(feature, Node | Spot):
            return circle((feature.x, feature.y), self.look.radius(feature))
        return path_of(outline(feature)) if isinstance(feature, Region) else polyline(course)

    def _draw(self, survey: Survey, source: _Source, named_as: _Drawn | None = None) -> _Drawn:
        look, (feature, course, style, beside) = self.look, source
        path = self._path(feature, course)
        if _is_lost(feature, course):
            return _Drawn(source, path, Figure(), QRectF(), None)
        match feature:
            case Region():
                figure = look.region(feature, path, style, beside)
            case Node():
                figure = look.node(feature, style)
            case Spot():
                figure = look.spot(feature, course[-1])
            case Link():
                figure = look.link(feature, course, style)
        label = named_as.label if named_as else None
        if not (named_as or isinstance(feature, Spot)) and feature.name.strip():
            label = look.label(survey, feature, style)
        figure = _traced(figure, path) if look.is_tracing else figure
        return _Drawn(source, path, figure, _bounds([*figure.along, *figure.sprites]), label)


class DrawingBackdrop(Backdrop):
    """A backdrop that shows a drawing as it now is."""

    def __init__(self, drawing: Drawing, bounds: Box, theme: Theme) -> None:
        super().__init__((), bounds, theme)
        self._drawing = drawing

    def _sprites_near(self, area: QRectF) -> Iterable[Sprite]:
        return self._drawing.sprites(area)


def _is_lost(feature: Feature, course: Sequence[Point]) -> bool:
    points = [*course]
    if isinstance(feature, Region):
        left, top, right, bottom = outline(feature).bounds
        points += [(left, top), (right, bottom), feature.anchor or (0, 0)]
        points += [point for rings in feature.art for ring in rings for point in ring]
    elif isinstance(feature, Node):
        points.append((feature.x, feature.y))
    return any(abs(x) > _FARTHEST or abs(y) > _FARTHEST for x, y in points)


def _traced(figure: Figure, path: QPainterPath) -> Figure:
    """Let a photo show through, and add a line that cannot pass for one of the photo's own."""

    def faded(sprite: Sprite) -> Sprite:
        opacity = _FILLS_ON_A_PHOTO if sprite.z < LINES else _LINES_ON_A_PHOTO
        is_faded = FILLS <= sprite.z < MARKERS
        return Sprite(sprite.z, sprite.bounds, _fade, (sprite, opacity)) if is_faded else sprite

    box = path.controlPointRect().adjusted(-1, -1, 1, 1)
    bounds = box.x(), box.y(), box.width(), box.height()
    line = Sprite(MARKERS - 1, bounds, stroke, (path, "target"))
    sprites, along = [*map(faded, figure.sprites)], [*map(faded, figure.along)]
    (along or sprites).append(line)
    return Figure(sprites, along, figure.reach)


def _fade(canvas: Canvas, sprite: Sprite, opacity: float) -> None:
    with canvas.at((0, 0), opacity=opacity):
        sprite.paint(canvas)


def _difference(old: _Drawn, new: _Drawn) -> QRectF:
    """Return the area to repaint: of a reshaped region, only that around the edges that moved."""
    was, now = old.source.feature, new.source.feature
    changed = _differing(old.figure.sprites, new.figure.sprites)
    if not (
        isinstance(was, Region)
        and isinstance(now, Region)
        and _sort_of(was, old) == _sort_of(now, new)
    ):
        return changed | _bounds([*old.figure.along, *new.figure.along])
    ends = changed_vertices(was, now) if was is not now else ()
    return changed | QRectF(*spanning(ends, new.figure.reach)) if ends else changed


def _sort_of(region: Region, drawn: _Drawn) -> object:
    """Return what a region's whole look depends on. A neighbour repaints the border itself."""
    return region.kind, region.group, drawn.source.style, len(drawn.figure.along)


def _differing(old: Iterable[Sprite], new: Iterable[Sprite]) -> QRectF:
    """Return the area of the sprites that are in only one of two lists. A path has no hash."""
    unmatched: defaultdict[Box, list[Sprite]] = defaultdict(list)
    for sprite in old:
        unmatched[sprite.bounds].append(sprite)
    added = []
    for sprite in new:
        if sprite in (same_place := unmatched[sprite.bounds]):
            same_place.remove(sprite)
        else:
            added.append(sprite)
    return _bounds([*added, *(sprite for gone in unmatched.values() for sprite in gone)])


def _bounds(sprites: Iterable[Sprite]) -> QRectF:
    area = QRectF()
    for sprite in sprites:
        area |= QRectF(*sprite.bounds)
    return area


def _middle(survey: Survey, members: Collection[Region]) -> Point:
    """Return the middle of some regions, or if that lies in none of them, of the nearest one."""
    shapes = [outline(region) for region in members]
    boxes, weights = map(box_of, shapes), [shape.area + 1e-9 for shape in shapes]
    middles = [(left + width / 2, top + height / 2) for left, top, width, height in boxes]
    x, y = (
        sum(at * weight for at, weight in zip(axis, weights, strict=True)) / sum(weights)
        for axis in zip(*middles, strict=True)
    )
    if not math.isfinite(x + y):
        return middles[0]
    if any(shapely.intersects_xy(shapes, x, y)):
        return x, y
    points = (survey.point(region.id) or (x, y) for region in members)
    return min(points, key=lambda point: math.dist(point, (x, y)))


def _course(survey: Survey, feature: Feature) -> tuple[Point, ...]:
    """Return the line that a feature draws to others, which moves with them."""
    if isinstance(feature, Link):
        return survey.course(feature)
    if isinstance(feature, Spot):
        return (feature.x, feature.y), survey.point(feature.node) or (feature.x, feature.y)
    return ()


def _draw_photo(canvas: Canvas, box: Box, photo: QImage, opacity: float) -> None:
    with canvas.at((0, 0), opacity=opacity):
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        canvas.painter.drawImage(QRectF(*box), photo)
