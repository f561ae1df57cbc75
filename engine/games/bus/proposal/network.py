"""A city while it is being worked on."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

import networkx as nx
import shapely

from engine.errors import EditError
from engine.geometry.board import MOST_FEATURES, Board, Link, Node, Point
from engine.geometry.check_list import CROSSED_LINKS
from engine.geometry.checks import Problem
from engine.geometry.edits.features import Ids
from engine.geometry.inspection import dismiss

# Each street comes with about half a junction and two thirds of a spot, and a tree's with more.
MOST_STREETS = MOST_FEATURES // 4
TOO_LARGE = (
    f"With a junction at every crossing, this city has over {MOST_STREETS:,} streets. "
    "Draw a part of it."
)


class Network:
    """Everything is kept in the board's order, so that no choice depends on an id or a hash."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.ids = Ids(board)
        self.frame = shapely.box(0, 0, board.width, board.height)
        self.nodes = {node.id: node for node in board.nodes}
        self.streets = {link.id: link for link in board.links}
        self.spots = {spot.id: spot for spot in board.spots}
        self.regions = [*board.regions]
        self.sheet = dict(board.sheet)
        self._bridges = {d.about for d in board.dismissed if d.check == CROSSED_LINKS.id}
        self._drawn_as: dict[str, str] = {}
        """For each piece of a cut street, the street that the player drew."""

    def board(self) -> Board:
        self.check_size()
        bridges = [
            Problem("", (a.id, b.id), is_error=False, check=CROSSED_LINKS)
            for a, b in self.crossed(are_bridges=True)
        ]
        board = self._board.but(
            nodes=(*self.nodes.values(),),
            links=(*self.streets.values(),),
            spots=(*self.spots.values(),),
            regions=(*self.regions,),
            sheet=self.sheet,
        )
        return self.ids.stamp(dismiss(board, bridges))

    def check_size(self) -> None:
        if len(self.streets) > MOST_STREETS:
            raise EditError(TOO_LARGE)

    def at(self, junction: str) -> Point:
        node = self.nodes[junction]
        return node.x, node.y

    def of_kind(self, kind: str) -> list[str]:
        return [node.id for node in self.nodes.values() if node.kind == kind]

    def line(self, street: Link) -> shapely.LineString:
        return shapely.LineString(street.path or [self.at(end) for end in street.ends])

    def street_tree(self) -> shapely.STRtree:
        return shapely.STRtree([self.line(street) for street in self.streets.values()])

    def junction_tree(self) -> shapely.STRtree:
        return shapely.STRtree(shapely.points([self.at(junction) for junction in self.nodes]))

    def crossed(self, are_bridges: bool = False) -> list[tuple[Link, Link]]:
        """Return the streets that cross. At a bridge, the player has dismissed the warning."""
        if not self.streets or (are_bridges and not self._bridges):
            return []
        streets, tree = [*self.streets.values()], self.street_tree()
        drawn = [self._drawn_as.get(street.id, street.id) for street in streets]
        return [
            (streets[a], streets[b])
            for a, b in sorted(tree.query(tree.geometries, "crosses").T.tolist())
            if a < b and ((*sorted((drawn[a], drawn[b])),) in self._bridges) == are_bridges
        ]

    def graph(self) -> "nx.Graph[str]":
        """Return the junctions and streets, each of which has its length as its weight."""
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(self.nodes)
        for street in self.streets.values():
            graph.add_edge(*street.ends, weight=math.dist(*map(self.at, street.ends)))
        return graph

    def add_junction(self, at: Point) -> str:
        node = Node(id=self.ids.new("crossing"), kind="crossing", x=at[0], y=at[1])
        self.nodes[node.id] = node
        return node.id

    def add_street(self, start: str, end: str) -> None:
        street = Link(id=self.ids.new("street"), kind="street", ends=(start, end))
        self.streets[street.id] = street

    def lead_through(self, street: Link, junctions: Iterable[str]) -> None:
        """Cut a street at these junctions. Each piece keeps its name."""
        line = self.line(street)
        between = [each for each in dict.fromkeys(junctions) if each not in street.ends]
        between.sort(key=lambda each: line.project(shapely.Point(self.at(each))))
        for number, ends in enumerate(pairwise([street.ends[0], *between, street.ends[1]])):
            piece = self.ids.new(street.kind) if number else street.id
            self._drawn_as[piece] = self._drawn_as.get(street.id, street.id)
            self.streets[piece] = street.but(id=piece, ends=ends, path=()) if between else street


def distances(graph: "nx.Graph[str]", sources: Sequence[str]) -> dict[str, float]:
    """Return how far each junction is from the nearest of these, along the streets."""
    found = nx.multi_source_dijkstra_path_length(graph, sources)
    return {junction: found[junction] for junction in graph}


class Scatter:
    """Points that can be added one by one, and found again from nearby."""

    def __init__(self, reach: float, points: Iterable[tuple[str, Point]] = ()) -> None:
        self._reach = reach
        self._cells: defaultdict[tuple[int, int], list[tuple[str, Point]]] = defaultdict(list)
        for name, at in points:
            self.add(name, at)

    def add(self, name: str, at: Point) -> None:
        self._cells[self._cell(at)].append((name, at))

    def near(self, at: Point) -> list[str]:
        """Return those within reach, the nearest first."""
        x, y = self._cell(at)
        cells = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        found = [(math.dist(at, p), name) for c in cells for name, p in self._cells.get(c, ())]
        return [name for far, name in sorted(found, key=lambda f: f[0]) if far <= self._reach]

    def _cell(self, at: Point) -> tuple[int, int]:
        return math.floor(at[0] / self._reach), math.floor(at[1] / self._reach)


def rounded(point: Sequence[float]) -> Point:
    return round(float(point[0]), 1), round(float(point[1]), 1)
