"""What a shipping company could still build. The searches are bounded in steps.

To build a chain, a company needs a ship in each sea of it that it lacks, and in each sea of the gap
between its own ships and the chain.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.games.indonesia.archipelago import Archipelago, Seas

_MOST_EQUAL_CHAINS = 24
_MOST_EXTENSIONS = 4000


class Reach(NamedTuple):
    """A shipping company's ships, where its next ship may go, and how many it may add."""

    ships: Seas
    next_seas: Seas
    room: int


class Chain(NamedTuple):
    via: tuple[str, ...]
    new: Seas
    """The ships that it lacks, with those that join the chain to the company."""

    @property
    def seas(self) -> Seas:
        return self.new.union(self.via)


_Vias = list[tuple[str, ...]]


@lru_cache(maxsize=2048)
def shortest_chains(isles: Archipelago, reach: Reach, start: Seas) -> Mapping[str, tuple[str, ...]]:
    """Return one shortest chain that could be built from a coast to each sea, the nearest first.

    A longer chain to a sea goes on only if it lacks fewer ships or is nearer to the company.
    """
    ships, _, room = reach
    away, found = _within_limit(isles, reach), dict[str, tuple[str, ...]]()
    queue: list[tuple[tuple[str, ...], int, int]] = [
        ((sea,), int(sea not in ships), away[sea]) for sea in sorted(start) if sea in away
    ]
    seen = {via[0]: [(lacking, gap)] for via, lacking, gap in queue}
    for via, lacked, last_gap in queue:
        if lacked + last_gap <= room:
            found.setdefault(via[-1], via)
        for sea in isles.water[via[-1]]:
            if sea not in away or (lacking := lacked + (sea not in ships)) > room:
                continue
            gap = away[sea] if away[sea] < last_gap else last_gap
            if lacking + gap > room:
                # Each ship that brings the chain nearer is one more that it lacks.
                continue
            for fewer, nearer in seen.setdefault(sea, []):
                if fewer <= lacking and nearer <= gap:
                    break
            else:
                seen[sea].append((lacking, gap))
                queue.append(((*via, sea), lacking, gap))
    return found


@lru_cache(maxsize=1024)
def equal_chains(
    isles: Archipelago, reach: Reach, start: Seas, goal: Seas
) -> tuple[Sequence[Chain], bool]:
    """Return the shortest chains that could be built between two coasts, and if that is all."""
    away = _within_limit(isles, reach)
    chains, is_complete = chains_by_sea(isles, reach, start)
    ends = [chains[sea] for sea in sorted(goal) if sea in chains]
    shortest = min((len(equals[0]) for equals in ends), default=0)
    vias = (via for equals in ends if len(equals[0]) == shortest for via in equals)
    return [_joined(isles, reach, via, away) for via in vias], is_complete


@lru_cache(maxsize=64)
def _within_limit(isles: Archipelago, reach: Reach) -> Mapping[str, int]:
    """Return the seas that the company could enter, and the ships needed on the way to each."""
    away = isles.sail(reach.ships | reach.next_seas, None)
    return {sea: steps for sea, steps in away.items() if sea in reach.ships or steps < reach.room}


@lru_cache(maxsize=256)
def chains_by_sea(isles: Archipelago, reach: Reach, start: Seas) -> tuple[dict[str, _Vias], bool]:
    """Return the shortest chains to each sea, and whether that is all of them.

    The search is breadth first. A longer chain to a sea goes on only if it needs fewer new ships.
    Chains are grouped by their last sea, the ships that they lack, and their gap.
    """
    ships, _, room = reach
    away = _within_limit(isles, reach)
    found: dict[str, _Vias] = {}
    shorter: dict[str, list[tuple[int, int]]] = {sea: [] for sea in away}
    layer: dict[tuple[str, int, int], _Vias] = {
        (sea, int(sea not in ships), away[sea]): [(sea,)] for sea in sorted(start) if sea in away
    }
    is_complete = True
    while layer:
        for (sea, lacking, gap), chains in layer.items():
            shorter[sea].append((lacking, gap))
            if len(chains) > _MOST_EQUAL_CHAINS:
                del chains[_MOST_EQUAL_CHAINS:]
                is_complete = False
            if lacking + gap <= room and len(found.get(sea, chains)[0]) == len(chains[0]):
                found[sea] = found.get(sea, []) + chains
        longer: dict[tuple[str, int, int], _Vias] = {}
        for (last, lacked, last_gap), chains in layer.items():
            for sea in isles.water[last]:
                if sea not in away or (lacking := lacked + (sea not in ships)) > room:
                    continue
                if lacking + (gap := min(last_gap, away[sea])) > room:
                    continue
                for fewer, nearer in shorter[sea]:
                    if fewer <= lacking and nearer <= gap:
                        break
                else:
                    if onward := [(*via, sea) for via in chains if sea not in via]:
                        longer.setdefault((sea, lacking, gap), []).extend(onward)
        layer = longer
    return found, is_complete


@lru_cache(maxsize=64)
def extensions(isles: Archipelago, reach: Reach) -> tuple[list[Seas], bool]:
    """Return each set of new seas that it could enter, smallest first, and if that is all."""
    found: list[Seas] = []
    layer = {Seas(): reach.next_seas}
    for _ in range(reach.room):
        grown: dict[Seas, Seas] = {}
        for new, next_seas in layer.items():
            for sea in sorted(next_seas - new - reach.ships):
                if (larger := new | {sea}) not in grown:
                    # A new company's first ship closes its other starting seas.
                    still_open = next_seas if new or reach.ships else Seas()
                    grown[larger] = still_open.union(isles.water[sea])
            if len(found) + len(grown) > _MOST_EXTENSIONS:
                return [*found, *grown], False
        found += grown
        layer = grown
    return found, True


def _joined(
    isles: Archipelago, reach: Reach, via: tuple[str, ...], away: Mapping[str, int]
) -> Chain:
    gap = isles.way_back(min(via, key=away.__getitem__), away)
    return Chain(via, Seas([*via, *gap]) - reach.ships)
