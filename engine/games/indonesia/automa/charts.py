"""What a shipping company could still build. Both searches are bounded in steps."""

from collections import Counter, defaultdict
from collections.abc import Mapping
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


@lru_cache(maxsize=4096)
def passages(
    isles: Archipelago, scope: Scope, start: Seas
) -> tuple[Mapping[str, list[Passage]], bool]:
    """The shortest chains that could be built from a coast to each sea, and whether that is all."""
    away = isles.sail(scope.ships | scope.berths, None)
    found: dict[str, list[Passage]] = {}
    shorter: dict[str, set[tuple[int, int]]] = defaultdict(set)
    is_complete = True

    def onward(trail: _Trail, sea: str) -> _Trail:
        lacking = trail.lacking + (sea not in scope.ships)
        return _Trail((*trail.via, sea), lacking, min(trail.spur, away[sea]))

    layer = [onward(_Trail((), 0, len(away)), sea) for sea in sorted(start) if sea in away]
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
        layer = [onward(t, sea) for t in kept for sea in isles.water[t.via[-1]] if sea not in t.via]
    return found, is_complete


@lru_cache(maxsize=64)
def extensions(isles: Archipelago, scope: Scope) -> tuple[list[Seas], bool]:
    """Each set of new seas that the company could enter, smallest first, and whether that is all."""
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
        spur.append(min(sea for sea in isles.water[spur[-1]] if away[sea] == steps - 1))
    return Passage(via, Seas([*via, *spur]) - scope.ships)
