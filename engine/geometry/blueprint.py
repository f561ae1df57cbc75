"""What a game's boards are made of. The editor builds its tools from this."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.geometry.board import Board
from engine.geometry.room import pixel_of


@dataclass(frozen=True)
class Kind:
    """A kind of region, node or link."""

    id: str
    name: str
    colour: str = "grey"
    """A colour of the theme."""
    is_directed: bool = False
    """Whether a link points from its first end to its second."""


@dataclass(frozen=True)
class Blueprint:
    """The kinds of feature on a game's boards. Links join nodes, or regions if there are none."""

    regions: tuple[Kind, ...] = ()
    nodes: tuple[Kind, ...] = ()
    links: tuple[Kind, ...] = ()
    spot: str = ""
    """What a spot is called, if there are any."""
    group: str = ""
    """What a group of regions is called, if there are any."""
    group_fields: tuple[str, ...] = ()
    """The fields of the component sheet that hold ids of groups."""
    filler: str = ""
    """The kind of region that fills the room between the others, such as a sea."""
    reachable: tuple[str, ...] = ()
    """The kinds of place that should all be connected."""
    size: tuple[float, float] = (1000, 700)
    """The width and height of a blank board."""
    least_room: float = 0
    """The width of the piece that every region must hold, in a laptop's pixels."""
    absorb_facts: Callable[[Board], Board] = lambda board: board
    """A function that moves the facts which override the sheet into it, for the editor."""

    @property
    def has_map(self) -> bool:
        """Whether the boards have a map. Without one, a board is only its component sheets."""
        return bool(self.regions or self.nodes)

    def least_room_on(self, board: Board) -> float:
        """Return `least_room` in a board's own units, since any board is drawn to fit."""
        return self.least_room * pixel_of(board.width, board.height)

    def kind(self, kind_id: str) -> Kind:
        """Return the kind with this id, or a plain one if the game does not declare it."""
        kinds = (*self.regions, *self.nodes, *self.links)
        return next((kind for kind in kinds if kind.id == kind_id), None) or Kind(kind_id, kind_id)
