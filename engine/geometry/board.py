"""A board as it is stored: shapes, places and the game's component sheet."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from engine.value import Value

BOARD_FORMAT = 2
MOST_VERTICES = 300_000
MOST_FEATURES = 20_000

Id = Annotated[str, Field(min_length=1)]
Point = tuple[float, float]
_Ring = Annotated[tuple[Point, ...], Field(min_length=3)]
# The outer ring and then any holes, as in GeoJSON; a ring need not repeat its first point.
Polygon = Annotated[tuple[_Ring, ...], Field(min_length=1)]


class Region(Value):
    """An area of the board. Neighbouring regions share exact vertices."""

    id: Id
    kind: str
    name: str = ""
    group: Id | None = None
    polygons: Annotated[tuple[Polygon, ...], Field(min_length=1)]
    anchor: Point | None = None
    """Where pieces stand; by default, the point farthest inside."""
    art: tuple[Polygon, ...] = ()
    """Shapes drawn within the region, such as islets. No rule reads them."""


class Group(Value):
    """Regions that share a printed name, such as a province."""

    id: Id
    name: str
    anchor: Point | None = None


class Node(Value):
    """A point of a network, such as a junction or a station."""

    id: Id
    kind: str
    x: float
    y: float
    name: str = ""


class Spot(Value):
    """Room for one piece beside a node."""

    id: Id
    node: Id
    zone: Annotated[int, Field(ge=1)] = 1
    x: float
    y: float


class Link(Value):
    """A drawn connection between two nodes or regions, such as a street or a crossing."""

    id: Id
    kind: str
    ends: tuple[Id, Id]
    name: str = ""
    path: tuple[Point, ...] = ()
    """How it is drawn, where a straight line between its ends would mislead."""


Feature = Region | Node | Spot | Link


class Photo(Value):
    """A photo of the real board. Its bytes live apart, so that boards and saves stay small."""

    image: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
    """The SHA-256 of its JPEG file. Never a path: a board must not name other files."""
    corners: tuple[Point, Point, Point, Point] = ((0, 0), (1, 0), (1, 1), (0, 1))
    """The board's corners clockwise from the top left, in fractions of the photo's size."""
    opacity: Annotated[float, Field(ge=0, le=1)] = 0.6
    under_games: bool = False


class Dismissal(Value):
    """A warning that the board's author has seen, and does not want to see again."""

    check: Id
    """The id of the check that gives the warning."""
    about: tuple[str, ...] = ()
    """The ids of its features, sorted, or whatever else tells it from the check's others."""


class Board(Value):
    """One printing of a game's board. x grows eastward and y southward."""

    format: int = BOARD_FORMAT
    type: Literal["board"] = "board"
    game: Id
    id: Id
    name: str
    notes: tuple[str, ...] = ()
    credits: tuple[str, ...] = ()
    practice: bool = False
    """Made-up components for trying a game out; never what is printed in the box."""
    width: Annotated[float, Field(gt=0)]
    height: Annotated[float, Field(gt=0)]
    min_border: Annotated[float, Field(ge=0)] = 0.5
    """Regions are adjacent when their common border is longer than this."""
    next_id: Annotated[int, Field(ge=1)] = 1
    """Numbers the next new id, so that none is ever reused."""
    photo: Photo | None = None
    groups: tuple[Group, ...] = ()
    regions: tuple[Region, ...] = ()
    nodes: tuple[Node, ...] = ()
    spots: tuple[Spot, ...] = ()
    links: tuple[Link, ...] = ()
    sheet: dict[str, JsonValue] = Field(default_factory=dict)
    """The components, in the shape of the game's own sheet model."""
    facts: dict[str, str] = Field(default_factory=dict)
    """Printed facts that the player supplied when the app asked for them."""
    dismissed: tuple[Dismissal, ...] = ()

    def features(self) -> dict[str, Feature]:
        """Return the features by id, in the order of drawing."""
        found: list[Feature] = [*self.regions, *self.links, *self.spots, *self.nodes]
        return {feature.id: feature for feature in found}
