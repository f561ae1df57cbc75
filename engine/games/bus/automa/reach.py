"""How many legal streets a line needs to reach each junction."""

from functools import lru_cache
from typing import NamedTuple

from engine.games.bus.city import City
from engine.games.bus.rules.lines import Line, Streets

# Up to this length every way of growing a line is tried, from both ends: a line can open a taken
# street by first using up the empty ones beside it. Longer routes are searched from one end, once
# for each way of arriving at a junction, which keeps the search linear in the size of the city.
EXHAUSTIVE_LENGTH = 4

Route = tuple[tuple[str, str], ...]
"""The (from, to) junctions of each street, in the order of laying."""


class _Growth(NamedTuple):
    ends: tuple[str, ...]
    laid: frozenset[str]
    route: Route


@lru_cache(maxsize=64)
def shortest_routes(
    city: City,
    lines: tuple[tuple[str, Line], ...],
    seat: str,
    exhaustive: int = EXHAUSTIVE_LENGTH,
    only_from: str | None = None,
) -> dict[str, list[Route]]:
    """For each junction within reach, its shortest routes; an empty route if it is on the line.

    With `only_from`, distances are those of that one end.
    """
    line = dict(lines)[seat]
    streets = Streets(city, dict(lines), seat)
    line = (only_from,) if only_from else line
    routes: dict[str, list[Route]] = {junction: [()] for junction in line}
    frontier = [_Growth(line[:1] + line[1:][-1:], frozenset(), ())] if line else []
    seen: set[object] = set()
    for length in range(1, streets.markers_left + 1):
        growths, frontier = frontier, []
        for ends, laid, route in growths:
            for index, end in enumerate(ends):
                for far, street in streets.open_from(end, laid):
                    longer, used = (*route, (end, far)), laid | {street}
                    known = routes.setdefault(far, [])
                    if not known or len(known[0]) == length:
                        known.append(longer)
                    if length < exhaustive:
                        moved: tuple[str, ...] = (far, *ends[:index], *ends[index + 1 :])
                        state: object = (frozenset(moved), used)
                    else:
                        moved, state = (far,), (far, street)
                    if state not in seen:
                        seen.add(state)
                        frontier.append(_Growth(moved, used, longer))
    return routes
