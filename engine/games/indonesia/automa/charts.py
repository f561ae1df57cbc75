"""What a shipping company could still build. Both searches are bounded in steps."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.games.indonesia.archipelago import Archipelago, Seas

_MOST_EQUAL_CHAINS = 24
_MOST_EXTENSIONS = 4000


class Scope(NamedTuple):
    """A shipping company's ships, where its next ship may go, and how many it may add."""

    ships: Seas
    berths: Seas
    room: int


class Passage(NamedTuple):
    via: tuple[str, ...]
    new: Seas
    """The ships that it lacks, with those that join the chain to the company."""

    @property
    def seas(self) -> Seas:
        return self.new.union(self.via)


class _Trail(NamedTuple):
    via: tuple[str, ...]
    lacking: int
    spur: int
    """The ships between the company and the nearest sea of the chain."""


Ways = Sequence[tuple[str, Sequence[Passage]]]
"""Each city within reach, and the shortest chains to it."""


@lru_cache(maxsize=1024)
def ways_to(
    isles: Archipelago, scope: Scope, start: Seas, cities: tuple[str, ...]
) -> tuple[Ways, bool]:
    passages, is_complete = _passages(isles, scope, start)
    found = []
    for city in cities if passages else ():
        if ends := [way for sea in sorted(isles.coast[city]) for way in passages.get(sea, ())]:
            shortest = min(len(way.via) for way in ends)
            found.append((city, [way for way in ends if len(way.via) == shortest]))
    return found, is_complete


@lru_cache(maxsize=1024)
def _passages(
    isles: Archipelago, scope: Scope, start: Seas
) -> tuple[Mapping[str, list[Passage]], bool]:
    """The shortest chains that could be built from a coast to each sea, and whether that is all."""
    away = isles.sail(scope.ships | scope.berths, None)
    found: dict[str, list[Passage]] = {}
    shorter: dict[str, set[tuple[int, int]]] = defaultdict(set)
    is_complete = True
    # A sea beyond the ship limit is on no chain.
    away = {sea: steps for sea, steps in away.items() if sea in scope.ships or steps < scope.room}

    def onward(trail: _Trail, sea: str) -> _Trail:
        lacking = trail.lacking + (sea not in scope.ships)
        return _Trail((*trail.via, sea), lacking, min(trail.spur, away[sea]))

    layer = [onward(_Trail((), 0, len(isles.seas)), sea) for sea in sorted(start) if sea in away]
    while layer:
        kept, arrived = [], defaultdict(list)
        equals: Counter[tuple[str, int, int]] = Counter()
        for trail in layer:
            sea, lacking, spur = key = trail.via[-1], trail.lacking, trail.spur
            if lacking > scope.room or any(a <= lacking and b <= spur for a, b in shorter[sea]):
                continue
            equals[key] += 1
            if equals[key] > _MOST_EQUAL_CHAINS:
                is_complete = False
                continue
            kept.append(trail)
            if sea not in found and lacking + spur <= scope.room:
                arrived[sea].append(_passage(isles, scope, trail.via, away))
        found |= arrived
        for sea, lacking, spur in equals:
            shorter[sea].add((lacking, spur))
        layer = [
            onward(trail, sea)
            for trail in kept
            for sea in isles.water[trail.via[-1]]
            if sea in away and sea not in trail.via
        ]
    return found, is_complete


@lru_cache(maxsize=64)
def extensions(isles: Archipelago, scope: Scope) -> tuple[list[Seas], bool]:
    """Each set of new seas that it could enter, smallest first, and whether that is all."""
    found: list[Seas] = []
    layer = {Seas(): scope.berths}
    for _ in range(scope.room):
        grown: dict[Seas, Seas] = {}
        for new, berths in layer.items():
            for sea in sorted(berths - new - scope.ships):
                if (larger := new | {sea}) not in grown:
                    grown[larger] = berths.union(isles.water[sea])
            if len(found) + len(grown) > _MOST_EXTENSIONS:
                return [*found, *grown], False
        found += grown
        layer = grown
    return found, True


def _passage(
    isles: Archipelago, scope: Scope, via: tuple[str, ...], away: Mapping[str, int]
) -> Passage:
    spur = [min(via, key=away.__getitem__)]
    while steps := away[spur[-1]]:
        spur.append(min(sea for sea in isles.water[spur[-1]] if away.get(sea) == steps - 1))
    return Passage(via, Seas([*via, *spur]) - scope.ships)
