"""Bringing a drawing to the size of the pieces, and onto its board."""

from collections.abc import Callable, Iterable

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.errors import EditError
from engine.games.bus.proposal.network import MOST_STREETS, TOO_LARGE, Network
from engine.games.bus.proposal.printed import CITY_SIZE, STREET_LENGTH
from engine.geometry.board import Board, Point, Polygon

# The median street, and the shortest of the longer three quarters, that leave room for spots.
_LEAST_MEDIAN, _LEAST_QUARTILE = 125, 85
_WORTH_CHANGING = 1.15
_NEEDS_ZOOM = 1.4
_MARGIN = 70
# Shorter gaps, as a share of the longer streets, are slips of the hand.
_SLIP = 0.05
_WIDEST = 500_000


def sized(board: Board) -> tuple[Board, list[str]]:
    notes = []
    if (factor := _factor(board)) != 1:
        size = {"width": round(board.width * factor, 2), "height": round(board.height * factor, 2)}
        board = _moved(board, lambda x, y: (x * factor, y * factor)).but(**size)
        purpose = "leave room for spots and names" if factor > 1 else "suit the size of the pieces"
        notes.append(f"Scaled the whole drawing to {factor:.0%}, to {purpose}.")
    places = np.array([(n.x, n.y) for n in board.nodes] + [(s.x, s.y) for s in board.spots])
    low, high = places.min(axis=0), places.max(axis=0)
    # A photo is stretched over the board, and would no longer lie under what was traced.
    if not board.photo and (min(low) < 0 or any(high > (board.width, board.height))):
        dx, dy = map(float, np.where(low < 0, _MARGIN - low, 0).round())
        width, height = np.maximum((board.width, board.height), (high + _MARGIN).round())
        size = {"width": float(width) + dx, "height": float(height) + dy}
        board = _moved(board, lambda x, y: (x + dx, y + dy)).but(**size)
        notes.append("Widened the board, since the drawing reached outside it.")
    if max(board.width, board.height) > _WIDEST:
        raise EditError("The junctions are too far apart, beside the length of the streets.")
    return board, notes


def _factor(board: Board) -> float:
    # Whoever has placed most of the spots has chosen the size.
    if 2 * len({spot.node for spot in board.spots}) >= len(board.nodes):
        return 1
    lengths = _lengths(Network(board))
    if not len(lengths):
        return 1
    quartile, median = map(float, np.percentile(lengths, (25, 50)))
    least = max(_LEAST_MEDIAN / median, _LEAST_QUARTILE / quartile)
    to_fit = 1 / _extent(board)
    if least > _WORTH_CHANGING:
        return round(max(least, min(STREET_LENGTH / median, to_fit)), 2)
    smaller = max(least, to_fit, STREET_LENGTH / median)
    return smaller if smaller < 1 / _WORTH_CHANGING and not board.spots else 1


def size_notes(board: Board) -> list[str]:
    if _extent(board) < _NEEDS_ZOOM:
        return []
    return [f"The city is {_extent(board):.1f} times as wide as the printed one: zoom in to play."]


def _extent(board: Board) -> float:
    """Return how far the junctions spread, in widths or heights of the printed city."""
    spans = np.ptp([(node.x, node.y) for node in board.nodes], axis=0)
    return float(max(spans / CITY_SIZE))


def _lengths(network: Network) -> NDArray[np.float64]:
    """Return those of the streets between crossings, and the gaps beside bare junctions."""
    network.check_size()
    streets = network.street_tree()
    crossings = 0
    for line in streets.geometries:
        # Each crossing is found twice, and makes two more streets.
        if (crossings := crossings + len(streets.query(line, "crosses"))) > MOST_STREETS:
            raise EditError(TOO_LARGE)
    lengths = [*shapely.length(shapely.get_parts(shapely.union_all(streets.geometries)))]
    junctions, graph = network.junction_tree(), network.graph()
    for junction, point in zip(network.nodes, junctions.geometries, strict=True):
        if not graph.degree(junction):
            lengths += [
                *junctions.query_nearest(point, return_distance=True, exclusive=True)[1][:1]
            ]
    found = np.array(lengths, dtype=float)
    return found[found > _SLIP * np.percentile(found, 75)] if lengths else found


def _moved(board: Board, move: Callable[[float, float], Point]) -> Board:
    def point(x: float, y: float) -> Point:
        x, y = move(x, y)
        return round(x, 2), round(y, 2)

    def points(path: Iterable[Point]) -> tuple[Point, ...]:
        return (*(point(*each) for each in path),)

    def shapes(polygons: Iterable[Polygon]) -> tuple[Polygon, ...]:
        return (*((*map(points, rings),) for rings in polygons),)

    def place(x: float, y: float) -> dict[str, float]:
        return dict(zip("xy", point(x, y), strict=True))

    regions = (
        r.but(polygons=shapes(r.polygons), art=shapes(r.art), anchor=r.anchor and point(*r.anchor))
        for r in board.regions
    )
    return board.but(
        nodes=(*(node.but(**place(node.x, node.y)) for node in board.nodes),),
        spots=(*(spot.but(**place(spot.x, spot.y)) for spot in board.spots),),
        links=(*(link.but(path=points(link.path)) for link in board.links),),
        regions=(*regions,),
    )
