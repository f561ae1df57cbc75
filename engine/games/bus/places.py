"""Short words that find a street, a spot or a junction on the real board.

The board names only its streets, so everything is found by a street or a landmark.
"""

import math

from engine.games.bus.city import City, compass_point

# A place this near the middle, as a share of the city's reach, is not in any quarter of it.
_MIDDLE = 0.3


def street_words(city: City, start: str, to: str) -> str:
    """Return the name of the street between two junctions, and where to look for it."""
    street = city.exits[start][to]
    name = city.street_name(street)
    if not city.has_own_name(street):
        return f"{name}, from {_signpost(city, start)} to {_signpost(city, to)}"
    if city.atlas.nodes[start].name:
        return f"{name}, from {city.junction_name(start)}"
    if city.atlas.nodes[to].name:
        return f"{name}, to {city.junction_name(to)}"
    return f"{name}, in the {_quarter(city, _middle(city, street))}"


def junction_words(city: City, junction: str, along: str = "") -> str:
    """Return a junction as a landmark, or as one end of a street. `along` was just named."""
    far = _plainest_exit(city, junction)
    if far is None:
        return city.junction_name(junction)
    end = compass_point(city.atlas.point(far), city.atlas.point(junction), points=4)
    street = city.exits[junction][far]
    return f"its {end} end" if street == along else f"the {end} end of {city.street_name(street)}"


def spot_words(city: City, spot_id: str) -> str:
    """Return a spot by its number and a landmark, or a street that has no other such spot."""
    spot, point = city.spots[spot_id], city.atlas.point(spot_id)

    def is_only_one(far: str) -> bool:
        near = (*city.spots_at[spot.node], *city.spots_at[far])
        return sum(city.spots[other].zone == spot.zone for other in near) == 1

    exits = city.exits[spot.node].items()
    streets = [street for far, street in exits if city.has_own_name(street) and is_only_one(far)]
    if city.atlas.nodes[spot.node].name or not streets:
        side = compass_point(city.atlas.point(spot.node), point)
        return f"the “{spot.zone}” {side} of {junction_words(city, spot.node)}"
    street = min(streets, key=lambda street: math.dist(point, _middle(city, street)))
    return f"the “{spot.zone}” by {city.street_name(street)}, in the {_quarter(city, point)}"


def _signpost(city: City, junction: str) -> str:
    far = _plainest_exit(city, junction)
    return city.street_name(city.exits[junction][far]) if far else city.junction_name(junction)


def _plainest_exit(city: City, junction: str) -> str | None:
    """Return the far end of the street that best tells where a junction without a name is."""

    def slant(far: str) -> tuple[bool, int]:
        # The ends of a street that runs nearly due north or east cannot be mistaken.
        (x, y), (far_x, far_y) = city.atlas.point(junction), city.atlas.point(far)
        shorter, longer = sorted((abs(x - far_x), abs(y - far_y)))
        return shorter > longer / 2, len(city.street_name(exits[far]))

    exits = city.exits[junction]
    named = [far for far, street in exits.items() if city.has_own_name(street)]
    return None if city.atlas.nodes[junction].name else min(named, key=slant, default=None)


def _middle(city: City, street: str) -> tuple[float, float]:
    (x1, y1), (x2, y2) = map(city.atlas.point, city.atlas.links[street].ends)
    return (x1 + x2) / 2, (y1 + y2) / 2


def _quarter(city: City, point: tuple[float, float]) -> str:
    xs, ys = zip(*map(city.atlas.point, city.junctions), strict=True)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    reach = max(max(xs) - min(xs), max(ys) - min(ys)) / 2
    return "middle" if math.dist(point, middle) < _MIDDLE * reach else compass_point(middle, point)
