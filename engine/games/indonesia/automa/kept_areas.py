"""The best legal sets of siap faji areas. Sets of areas and of seas are bit masks, for speed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

_MOST_STEPS = 6000
_BEAM_WIDTH = 12
"""How many sets of each size the first guess carries on with."""


class Area(NamedTuple):
    zone: int
    """The areas of its zone, of which one connected piece may stay."""
    neighbours: int
    seas: int
    cost: int
    waste: int
    """The areas of its zone's largest piece that are lost by keeping its piece instead."""


class _Kept(NamedTuple):
    areas: int = 0
    seas: int = 0
    cost: int = 0
    zones: int = 0
    beside: int = 0
    waste: int = 0

    @property
    def rank(self) -> tuple[int, int]:
        return -self.seas.bit_count(), self.cost

    def plus(self, bit: int, area: Area) -> "_Kept":
        return _Kept(
            self.areas | bit,
            self.seas | area.seas,
            self.cost + area.cost,
            self.zones | area.zone,
            self.beside | area.neighbours,
            self.waste + (0 if self.zones & bit else area.waste),
        )


@lru_cache(maxsize=64)
def best_sets(areas: tuple[Area, ...], keep: int, spare: int) -> tuple[list[int], bool]:
    """Return the sets on the most seas that cost the least, and if the search was complete."""
    search = _Search(areas, keep, _first_guess(areas, keep, spare))
    is_complete = search.run()
    return sorted(search.best), is_complete


def _first_guess(areas: Sequence[Area], keep: int, spare: int) -> _Kept:
    layer, bits = [_Kept()], [(1 << index, area) for index, area in enumerate(areas)]
    for _ in range(keep):
        grown = {
            kept.areas | bit: kept.plus(bit, area)
            for kept in layer
            for bit, area in bits
            if not kept.areas & bit
            and (kept.beside & bit if kept.zones & bit else kept.waste + area.waste <= spare)
        }
        layer = sorted(grown.values(), key=lambda kept: kept.rank)[:_BEAM_WIDTH]
    return layer[0]


class _Search:
    """Branch and bound: each step keeps an area or rules it out."""

    def __init__(self, areas: Sequence[Area], keep: int, guess: _Kept) -> None:
        self.best, self._rank, self._keep = {guess.areas}, guess.rank, keep
        self._areas = {1 << index: area for index, area in enumerate(areas)}
        seas = {sea for area in areas for sea in _bits(area.seas)}
        shores = ((sea, sum(b for b, a in self._areas.items() if a.seas & sea)) for sea in seas)
        self._shores = sorted(shores, key=lambda shore: (shore[1].bit_count(), shore[0]))
        """Each sea and the areas on it, the shortest shore first."""
        self._by_cost = [
            (cost, sum(bit for bit, area in self._areas.items() if area.cost == cost))
            for cost in sorted({area.cost for area in areas})
        ]

    def run(self) -> bool:
        stack = [(_Kept(), sum(self._areas))]
        for _ in range(_MOST_STEPS):
            if not stack:
                break
            kept, free = stack.pop()
            if not (need := self._keep - kept.areas.bit_count()):
                self._record(kept)
            elif bit := self._next_area(kept, free := self._in_reach(kept, free, need), need):
                stack += (kept, free ^ bit), (kept.plus(bit, self._areas[bit]), free ^ bit)
        return not stack

    def _record(self, kept: _Kept) -> None:
        if kept.rank < self._rank:
            self.best, self._rank = set(), kept.rank
        if kept.rank == self._rank:
            self.best.add(kept.areas)

    def _in_reach(self, kept: _Kept, free: int, need: int) -> int:
        """Return the free areas of untouched zones, and those that `need` more areas could join."""
        reach, front = free & ~kept.zones, free & kept.beside
        while front and need:
            reach, beside, need = reach | front, 0, need - 1
            while front:
                bit = front & -front
                front ^= bit
                beside |= self._areas[bit].neighbours
            front = beside & free & ~reach
        return reach

    def _next_area(self, kept: _Kept, free: int, need: int) -> int:
        """Return the area to decide next, or 0 if no set from here could equal the best."""
        if free.bit_count() < need:
            return 0
        shores = [on for sea, areas in self._shores if not sea & kept.seas and (on := areas & free)]
        seas_to_spare = kept.seas.bit_count() + len(shores) + self._rank[0]
        if seas_to_spare < 0:
            return 0
        # Shores that share no area take an area each.
        apart, taken = [], 0
        for shore in shores:
            if not shore & taken:
                apart.append(shore)
                taken |= shore
        if len(apart) - need > seas_to_spare:
            return 0
        if not seas_to_spare and kept.cost + self._least(free, need, apart) > self._rank[1]:
            return 0
        # A zone that is begun is finished first, so that its piece stays connected.
        choices = kept.beside & free or free
        choices = next((choices & shore for shore in shores if choices & shore), choices)
        cheapest = next(choices & areas for _, areas in self._by_cost if choices & areas)
        return cheapest & -cheapest

    def _least(self, free: int, need: int, shores: Sequence[int]) -> int:
        """Return what so many areas cost at the least, with one on each of these shores."""
        total, need = 0, need - len(shores)
        for shore in shores:
            for cost, areas in self._by_cost:
                if on := shore & areas:
                    total, free = total + cost, free ^ (on & -on)
                    break
        for cost, areas in self._by_cost:
            number = (free & areas).bit_count()
            if number >= need:
                return total + need * cost
            total, need = total + number * cost, need - number
        return total


def _bits(mask: int) -> Iterator[int]:
    return (1 << index for index in range(mask.bit_length()) if mask >> index & 1)
