"""Breadth-first search over any adjacency, cheap enough to run inside an automa's searches."""

from collections.abc import Container, Iterable, Mapping

Neighbours = Mapping[str, Iterable[str]]


def spread(
    neighbours: Neighbours, sources: Iterable[str], within: Container[str]
) -> dict[str, int]:
    """Return the steps from the nearest source to each place that `within` connects to one."""
    queue = [source for source in sources if source in within]
    steps = dict.fromkeys(queue, 0)
    for place in queue:
        for beyond in neighbours[place]:
            if beyond in within and beyond not in steps:
                steps[beyond] = steps[place] + 1
                queue.append(beyond)
    return steps


def way_back(neighbours: Neighbours, start: str, steps: Mapping[str, int]) -> tuple[str, ...]:
    """Return a shortest route to a source of `spread`; of several, the one that sorts first."""
    way = [start]
    while left := steps[way[-1]]:
        way.append(min(near for near in neighbours[way[-1]] if steps.get(near) == left - 1))
    return (*way,)


def connected_groups(neighbours: Neighbours, places: Iterable[str]) -> list[tuple[str, ...]]:
    """Return the places, split into their largest connected groups. All of it is sorted."""
    groups, rest = [], set(places)
    while rest:
        group = spread(neighbours, [min(rest)], rest)
        groups.append((*sorted(group),))
        rest.difference_update(group)
    return groups
