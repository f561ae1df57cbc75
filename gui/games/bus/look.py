"""The city in the editor."""

from collections.abc import Hashable, Iterable, Sequence

from PySide6.QtGui import QPainterPath
from shapely import LineString

from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Feature, Link, Node, Point, Region, Spot
from engine.geometry.outlines import outline
from engine.geometry.survey import Survey
from gui.game_kit.look import FILLS, GROUND, LINES, Figure, Look, box_of, marker
from gui.games.bus import palette, scenery
from gui.games.bus.bridges import Bridge, bridges_of, bridges_on, clear_part, draw_bridge
from gui.games.bus.decoration import Plan, blocks_between, decorate
from gui.games.bus.layout import JUNCTION_RADII, PARK_NAME_ROOM, PARK_NAME_SIZE, SPOT_RADIUS
from gui.games.bus.street_names import NAME_SIZE, OVERHANG, name_forms
from gui.games.bus.stretch import ROAD_WIDTH, Stretch
from gui.graphics.boxes import grown, holds
from gui.graphics.canvas import Canvas, around, polyline, spanning
from gui.graphics.labels import Label, Lettering
from gui.graphics.paths import path_of
from gui.graphics.sprite import Sprite

_PLAIN_RADIUS = 14
# With more, the blocks would not keep up with a drag, and wait for its end.
_MOST_STREETS_IN_A_DRAG = 150
_EMBLEMS = {"station": scenery.draw_station, "roundabout": scenery.draw_roundabout}


class BusLook(Look):
    link_width = ROAD_WIDTH

    def __init__(self, blueprint: Blueprint, board: Board) -> None:
        super().__init__(blueprint, board)
        self._blocks: list[Sprite] = []
        self._decoration: list[Sprite] = []
        self._bridges: list[Bridge] = []

    def follow(self, survey: Survey) -> None:
        courses = self._courses(survey).items()
        self._bridges = bridges_of({street: Stretch(c[0], c[-1]) for street, c in courses if c})

    def ground(self, survey: Survey, is_dragged: bool) -> Iterable[Sprite]:
        ground = Sprite(GROUND, self.frame, scenery.draw_ground, (self.frame,))
        if self.is_tracing:
            return [ground]
        if not is_dragged or len(survey.board.links) <= _MOST_STREETS_IN_A_DRAG:
            self._build(survey, is_dragged)
        decks = [] if is_dragged else [bridge.deck for bridge in self._bridges]
        bridges = (Sprite(LINES + 2, spanning(deck, 22), draw_bridge, (deck,)) for deck in decks)
        return [ground, *self._blocks, *self._decoration, *bridges]

    def style(self, survey: Survey, feature: Feature) -> Hashable:
        """A street's name needs to know how much of it the junctions and bridges take."""
        if not isinstance(feature, Link):
            return None
        return self._radii(survey, feature), *bridges_on(feature.id, self._bridges)

    def radius(self, marker: Node | Spot) -> float:
        if isinstance(marker, Spot):
            return SPOT_RADIUS
        return JUNCTION_RADII.get(marker.kind, _PLAIN_RADIUS)

    def region(
        self, region: Region, path: QPainterPath, style: Hashable, beside: Sequence[Region]
    ) -> Figure:
        box = box_of(outline(region), 1)
        return Figure(along=[Sprite(FILLS + 1, box, Canvas.path, (path, palette.PARK))], reach=1)

    def node(self, node: Node, style: Hashable) -> Figure:
        at, radius = (node.x, node.y), self.radius(node)
        coats = [
            Sprite(LINES + n, around(at, radius + 2), scenery.draw_junction, (at, radius, coat))
            for n, coat in enumerate(scenery.COATS)
        ]
        return Figure([*coats, marker(at, radius, _EMBLEMS.get(node.kind, _draw_middle))])

    def spot(self, spot: Spot, node: Point) -> Figure:
        at = spot.x, spot.y
        drive = [
            Sprite(LINES + n, spanning([at, node], 5), scenery.draw_drive, (node, at, coat))
            for n, coat in enumerate(scenery.COATS)
        ]
        return Figure([*drive, marker(at, SPOT_RADIUS, scenery.draw_spot, spot.zone)])

    def link(self, link: Link, course: tuple[Point, ...], style: Hashable) -> Figure:
        path, box = polyline(course), spanning(course, ROAD_WIDTH / 2 + 2)
        coats = enumerate(scenery.COATS)
        return Figure([Sprite(LINES + n, box, scenery.draw_road, (path, c)) for n, c in coats])

    def label(self, survey: Survey, feature: Region | Node | Link, style: Hashable) -> Label | None:
        if isinstance(feature, Node):
            # The game prints no junction's name, so it waits for a close look.
            label = super().label(survey, feature, style)
            return label and label._replace(room=1.5 * self.radius(feature))
        if isinstance(feature, Region):
            x, y = survey.point(feature.id) or (0, 0)
            lettering = Lettering(palette.PARK_NAME, bold=True, italic=True)
            return Label(((feature.name,),), (x, y - 4), lettering, PARK_NAME_ROOM, PARK_NAME_SIZE)
        start, *_, end = survey.course(feature)
        street, (first, last) = Stretch(start, end), self._radii(survey, feature)
        room = max(street.length - first - last, 0) + 2 * OVERHANG
        at = street.at((first + street.length - last) / 2)
        if bridges := bridges_on(feature.id, self._bridges):
            clear = clear_part(Stretch(street.at(first), street.at(street.length - last)), bridges)
            room, at = clear.length + 2 * OVERHANG, clear.at(clear.length / 2)
        forms = name_forms(feature.name, room)
        lettering = Lettering(palette.ROAD_NAME, palette.ROAD if forms[0][1:] else None)
        return Label((*forms,), at, lettering, room, NAME_SIZE, street.reading_angle)

    def lettering(self, feature: Feature | None) -> Lettering:
        return Lettering(palette.STATION, palette.ROAD)

    def _courses(self, survey: Survey) -> dict[str, tuple[Point, ...]]:
        """A file written by hand may put a junction so far off that no overlay would work."""
        near = grown(self.frame, max(self.frame[2:]))
        courses = ((link.id, survey.course(link)) for link in survey.board.links)
        return {street: c for street, c in courses if all(holds(near, point) for point in c)}

    def _radii(self, survey: Survey, street: Link) -> tuple[float, ...]:
        ends = map(survey.features.get, street.ends)
        return tuple(self.radius(end) if isinstance(end, Node) else 0 for end in ends)

    def _build(self, survey: Survey, is_dragged: bool) -> None:
        """Find the blocks. Roofs and trees stay where they are until a drag is over."""
        board = survey.board
        streets = [LineString(course) for course in self._courses(survey).values()]
        blocks = blocks_between(streets)
        self._blocks = [
            Sprite(FILLS, box_of(block, 1), Canvas.path, (path_of(block), ink))
            for number, block in enumerate(blocks)
            for ink in [palette.BLOCKS[number % len(palette.BLOCKS)]]
        ]
        if is_dragged:
            return
        plan = Plan(
            streets,
            [((node.x, node.y), self.radius(node)) for node in board.nodes],
            [(spot.x, spot.y) for spot in board.spots],
            [(outline(park), survey.point(park.id) or (0, 0)) for park in board.regions],
        )
        trees, roofs = decorate(plan, blocks, self.frame)
        self._decoration = [
            *(Sprite(FILLS + 2, around(r[0], 10), scenery.draw_roof, r) for r in roofs),
            *(Sprite(FILLS + 3, around(t[0], 12), scenery.draw_tree, t) for t in trees),
            *(Sprite(FILLS + 4, around(at, 48), scenery.draw_pond, (at,)) for _, at in plan.parks),
        ]


def _draw_middle(canvas: Canvas, at: Point) -> None:
    """Mark a plain junction, which on a straight street could not be told from it."""
    canvas.disc(at, 2.2, palette.KERB)


LOOK = BusLook
