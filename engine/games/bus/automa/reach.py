"""How many legal streets a line needs to reach each junction."""

from functools import lru_cache

from engine.games.bus.city import City
from engine.games.bus.rules.lines import Line, Lines, Streets
from engine.games.bus.terms import LINE_MARKERS

# Up to this length every way of growing a line is tried, from both ends: a line can open a taken
# street by first using up the empty ones beside it. Longer routes are searched from one end, once
# for each way of arriving at a junction, which keeps the search linear in the size of the city.
EXHAUSTIVE_LENGTH = 4

Route = tuple[tuple[str, str], ...]
"""The (from, to) junctions of each street, in the order of laying."""


class _Exits(dict[tuple[str, int], list[tuple[str, int]]]):
    """The referee's legal (far junction, street) pairs, by an end and the line's streets there.

    A set of streets is an integer with a bit for each.
    """

    def __init__(self, city: City, others: Lines, seat: str) -> None:
        self._city = city
        self._streets = Streets(city, others, seat)
        self.bit, self.streets_at = _street_bits(city)

    def __missing__(self, key: tuple[str, int]) -> list[tuple[str, int]]:
        end, used = key
        here = [street for street in self._city.exits[end].values() if used & self.bit[street]]
        self[key] = [(far, self.bit[street]) for far, street in self._streets.open_from(end, here)]
        return self[key]


# The other lines stand still for the whole of a seat's turn.
_exits = lru_cache(maxsize=16)(_Exits)


@lru_cache(maxsize=4)
def _street_bits(city: City) -> tuple[dict[str, int], dict[str, int]]:
    bit = {street: 1 << index for index, street in enumerate(city.atlas.links)}
    return bit, {j: sum(bit[street] for street in out.values()) for j, out in city.exits.items()}


@lru_cache(maxsize=64)
def shortest_routes(
    city: City,
    lines: Lines,
    seat: str,
    exhaustive: int = EXHAUSTIVE_LENGTH,
    longest: int = LINE_MARKERS,
    only_from: str | None = None,
) -> dict[str, Route]:
    """Return a shortest route to each junction within `longest` streets; empty on the line."""
    line = dict(lines)[seat]
    exits = _exits(city, tuple(other for other in lines if other[0] != seat), seat)
    own = city.streets_of(line)
    routes: dict[str, Route] = dict.fromkeys([only_from] if only_from else line, ())
    # A growth is the ends that may move, all the line's streets, and the route that added some.
    frontier: list[tuple[Line, int, Route]] = [
        ((only_from,) if only_from else line[:1] + line[-1:], sum({exits.bit[s] for s in own}), ())
    ]
    seen: set[tuple[Line, int]] = set()
    for length in range(1, min(longest, LINE_MARKERS - len(own)) + 1):
        growths, frontier = frontier, []
        for ends, used, route in growths:
            for index, end in enumerate(ends):
                for far, street in exits[end, used & exits.streets_at[end]]:
                    if far not in routes:
                        routes[far] = (*route, (end, far))
                    if length < exhaustive:
                        state = (*ends[:index], far, *ends[index + 1 :]), used | street
                    else:
                        state = (far,), street
                    if state not in seen:
                        seen.add(state)
                        frontier.append((state[0], used | street, (*route, (end, far))))
        if not frontier or len(routes) == len(city.junctions):
            break
    return routes
