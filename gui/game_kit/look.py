"""How a game's board looks while it is edited: as in play, but one feature at a time.

The board may be unfinished or invalid. A game's `look` module names its subclass as `LOOK`;
the base class draws any board plainly, and any kind of feature that the game does not know.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

import shapely
from PySide6.QtGui import QPainterPath
from shapely.geometry.base import BaseGeometry

from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Feature, Link, Node, Point, Region, Spot
from engine.geometry.outlines import outline
from engine.geometry.survey import MARKER_RADIUS, Sight, Survey
from gui.graphics.canvas import Box, Canvas, around, polyline, spanning
from gui.graphics.labels import Label, Lettering, wrappings
from gui.graphics.sprite import Sprite
from gui.graphics.strokes import stroke, wash

# Layers, with room between them. A photo lies on the ground, and shows through all but markers.
GROUND, PHOTO, FILLS, LINES, MARKERS = range(0, 50, 10)


class Figure(NamedTuple):
    """One feature as it is drawn."""

    sprites: Sequence[Sprite] = ()
    """Each is repainted whole if it differs from before."""
    along: Sequence[Sprite] = ()
    """A region's sprites that change only near the edges that move, so only that is repainted."""
    reach: float = 0
    """How far those reach beyond the outline."""


class Look:
    link_width: float = 0
    """The width of a link that is drawn as a road, all of which can be picked."""

    def __init__(self, blueprint: Blueprint, board: Board) -> None:
        """A look serves for as long as the board keeps its size."""
        self.blueprint = blueprint
        self.frame: Box = (0, 0, board.width, board.height)
        self.is_tracing = False
        """Whether a photo must show through, which mere decoration would hide."""
        self.widest_unit = math.inf
        """The most pixels for a unit of a line's width, so that zooming in shows the vertices."""

    def sight(self, sight: Sight) -> Sight:
        """Return a sight in which things are picked at the size at which they are drawn."""
        return sight._replace(radius=self.radius, link_width=self.link_width)

    def follow(self, survey: Survey) -> None:
        """Work out whatever depends on the whole board. This follows each edit, but no drag."""

    def ground(self, survey: Survey, is_dragged: bool) -> Iterable[Sprite]:
        """Return what belongs to no one feature. During a drag this has to be quick."""
        return [Sprite(GROUND, self.frame, Canvas.box, (self.frame, "card", None, 1, 0))]

    def style(self, survey: Survey, feature: Feature) -> Hashable:
        """Return all that a feature's figure takes from the rest of the board, such as a tint."""
        return None

    def beside(self, survey: Survey, region: Region) -> Iterable[Region]:
        """Return the regions towards which this one draws no heavy line: the rest of its group."""
        return ()

    def radius(self, marker: Node | Spot) -> float:
        return MARKER_RADIUS

    def region(
        self, region: Region, path: QPainterPath, style: Hashable, beside: Sequence[Region]
    ) -> Figure:
        box, ink = box_of(outline(region), 1), self.blueprint.kind(region.kind).colour
        fill = Sprite(FILLS + 1, box, wash, (path, ink, 0.36))
        return Figure(along=[fill, Sprite(LINES, box, stroke, (path, "soft"))], reach=1)

    def node(self, node: Node, style: Hashable) -> Figure:
        at, ink = (node.x, node.y), self.blueprint.kind(node.kind).colour
        return Figure([marker(at, MARKER_RADIUS, Canvas.disc, MARKER_RADIUS, ink, "ink", 1.8)])

    def spot(self, spot: Spot, node: Point) -> Figure:
        at = spot.x, spot.y
        line = Sprite(LINES, spanning([at, node], 2), Canvas.line, ((at, node), "grey", 1.5))
        disc = marker(at, MARKER_RADIUS, Canvas.disc, MARKER_RADIUS, "card", "grey", 2.5)
        return Figure([line, disc])

    def link(self, link: Link, course: tuple[Point, ...], style: Hashable) -> Figure:
        arguments = polyline(course), self.blueprint.kind(link.kind).colour, 2
        return Figure([Sprite(LINES + 1, spanning(course, 4), stroke, arguments)])

    def label(self, survey: Survey, feature: Region | Node | Link, style: Hashable) -> Label | None:
        """Return the label of a feature that has a name."""
        forms, lettering = wrappings(feature.name), self.lettering(feature)
        if isinstance(feature, Link):
            start, *_, end = survey.course(feature)
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            return Label(forms, middle, lettering, math.dist(start, end))
        x, y = survey.point(feature.id) or (0, 0)
        if isinstance(feature, Node):
            radius = self.radius(feature)
            return Label(forms, (x, y + radius + 8), lettering, 8 * radius)
        # An area's name is a detail, which waits until the group's has plenty of room.
        room = math.sqrt(outline(feature).area) * (0.7 if feature.group else 1.2)
        return Label(forms, (x, y), lettering, room)

    def lettering(self, feature: Feature | None) -> Lettering:
        """Return the lettering of a feature's name, or with None, of a group's."""
        return Lettering("soft" if feature else "ink", "card")

    def unit_on(self, canvas: Canvas, unit: float) -> float:
        """Return the unit for the width of lines, which is thinned when zoomed far in."""
        return min(unit, self.widest_unit / (abs(canvas.painter.transform().m11()) or 1))


def group_mates(survey: Survey, region: Region) -> list[Region]:
    """Return the other regions of a region's group."""
    return [other for other in survey.members.get(region.group, ()) if other is not region]


def marker(at: Point, radius: float, draw: Callable[..., None], *arguments: Hashable) -> Sprite:
    """Return a sprite whose `draw` takes the canvas, the point and then the `arguments`."""
    return Sprite(MARKERS, around(at, radius + 3), draw, (at, *arguments))


def box_of(shape: BaseGeometry, margin: float = 0) -> Box:
    left, top, right, bottom = shapely.bounds(shape).tolist()
    return left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin
