"""The park, beside which the automa may start its line. It is the heart of the city."""

import math
from collections.abc import Iterator
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from engine.games.bus.city import PARK_REACH
from engine.games.bus.proposal.network import Network, distances, rounded
from engine.games.bus.proposal.printed import (
    ROUNDABOUTS,
    SPOT_TO_SPOT,
    SPOT_TO_STREET,
    STREET_LENGTH,
)
from engine.geometry.board import Region
from engine.geometry.outlines import region_shape

_NAME = "Central Park"
_SAMPLES = 24
_MOST_CORNERS = 7
_LEAST_RADIUS = 24
# A narrow block is a poor park, and only a very wide one has room for the whole name.
_WIDE_RADIUS, _NAMED_RADIUS = 48, 60
_LARGEST = 3 * STREET_LENGTH**2
# A block farther from the middle than this many streets is no heart of a city.
_FARTHEST = 1.5
_GREEN_LENGTHS = (130, 100, 70)
_LUCK = 0.7


def add_park(network: Network, random: Random) -> list[str]:
    if any(region.kind == "park" for region in network.regions):
        return []
    remoteness = _remoteness(network)
    taken = shapely.union_all([region_shape(region) for region in network.regions])
    blocks = [
        (cost + random.uniform(0, _LUCK), block)
        for cost, block in _blocks(network, remoteness)
        if not block.intersects(taken)
    ]
    # In play, the map ends a little beyond the outermost junctions and spots.
    shown = shapely.MultiPoint([*map(network.at, network.nodes)]).buffer(SPOT_TO_SPOT).envelope
    greens = (
        green
        for ground in (shown, network.frame)
        for green in _greens(network, remoteness, (ground & network.frame) - taken)
    )
    park = min(blocks, key=lambda each: each[0])[1] if blocks else next(greens, None)
    if park is None:
        return ["There is no room for a park, so the automa does without one."]
    ring = (*((x, y) for x, y in park.exterior.coords[:-1]),)
    name = _NAME if _radius(park) >= _NAMED_RADIUS else "Park"
    region = Region(id=network.ids.new("park"), kind="park", name=name, polygons=((ring,),))
    network.regions.append(region)
    return ["Laid out a park, beside which the automa may start its line."]


def heart(network: Network) -> list[str]:
    """Return the junctions beside the park, or else the one in the middle of the city."""
    parks = [region_shape(region) for region in network.regions if region.kind == "park"]
    junctions, tree = [*network.nodes], network.junction_tree()
    if beside := sorted({n for park in parks for n in tree.query(park, "dwithin", PARK_REACH)}):
        return [junctions[n] for n in beside]
    return [min(junctions, key=_remoteness(network).__getitem__)]


def _remoteness(network: Network) -> dict[str, float]:
    """Return how much farther than the best each junction is from the others, in streets.

    The others are the roundabouts, if the player has drawn any.
    """
    graph = network.graph()
    others = network.of_kind("roundabout") or sorted(network.nodes, key=network.at)
    maps = [distances(graph, [other]) for other in others[:: math.ceil(len(others) / _SAMPLES)]]
    far = {j: math.sqrt(sum(each[j] ** 2 for each in maps) / len(maps)) for j in network.nodes}
    least = min(far.values())
    return {junction: (mean - least) / STREET_LENGTH for junction, mean in far.items()}


def _blocks(
    network: Network, remoteness: dict[str, float]
) -> Iterator[tuple[float, shapely.Polygon]]:
    """Yield each block that could be the park, with how far it is from the printed one's kind."""
    junctions = {network.at(junction): junction for junction in network.nodes}
    spots = shapely.MultiPoint([(spot.x, spot.y) for spot in network.spots.values()])
    blocks = shapely.get_parts(shapely.polygonize(network.street_tree().geometries))
    bridges = [network.line(a) & network.line(b) for a, b in network.crossed(are_bridges=True)]
    for block in sorted(shapely.normalize(blocks), key=lambda block: block.bounds):
        # Streets that pass over each other enclose no block.
        if shapely.dwithin(block, bridges, 1).any():
            continue
        corners = [junctions[at] for at in block.exterior.coords[:-1] if at in junctions]
        if not 0 < len(corners) <= _MOST_CORNERS or block.interiors or block.area > _LARGEST:
            continue
        far = sum(remoteness[corner] for corner in corners) / len(corners)
        if far > _FARTHEST or (radius := _radius(block)) < _LEAST_RADIUS or block.intersects(spots):
            continue
        stations = sum(network.nodes[corner].kind == "station" for corner in corners)
        narrow = max(0, _WIDE_RADIUS - radius) / 10
        yield 2 * far + 0.4 * abs(len(corners) - ROUNDABOUTS) + stations + narrow, block


def _radius(block: shapely.Polygon) -> float:
    return float(shapely.maximum_inscribed_circle(block, tolerance=1).length)


def _greens(
    network: Network, remoteness: dict[str, float], ground: BaseGeometry
) -> Iterator[shapely.Polygon]:
    """Yield open ground that fans out from a junction, the most central first."""
    streets = network.street_tree()
    spots = shapely.MultiPoint([(spot.x, spot.y) for spot in network.spots.values()])
    for junction in sorted(network.nodes, key=remoteness.__getitem__)[:_SAMPLES]:
        x, y = network.at(junction)
        for length in _GREEN_LENGTHS:
            found = []
            for degrees in range(0, 360, 15):
                fan = [(0.05, 0), (0.65, -42), (0.95, -20), (1, 0), (0.95, 20), (0.65, 42)]
                turns = [(share * length, math.radians(degrees + by)) for share, by in fan]
                ring = [rounded((x + r * math.cos(a), y + r * math.sin(a))) for r, a in turns]
                green = shapely.Polygon(ring)
                is_free = ground.covers(green) and not len(streets.query(green, "intersects"))
                if is_free and not green.dwithin(spots, SPOT_TO_STREET):
                    room = streets.query_nearest(green.centroid, return_distance=True)[1][0]
                    found.append((room, green))
            if found:
                yield max(found, key=lambda each: each[0])[1]
