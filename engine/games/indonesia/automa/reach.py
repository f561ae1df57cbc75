"""What a shipping company could still build. The searches are bounded in steps.

A chain is built from the ships that it *lacks*, and from its *spur*: the ships between the company
and the chain's nearest sea.
"""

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


_Chains = list[tuple[str, ...]]


@lru_cache(maxsize=2048)
def shortest_chains(isles: Archipelago, scope: Scope, start: Seas) -> Mapping[str, tuple[str, ...]]:
    """One shortest chain that could be built from a coast to each sea, the nearest first.

    A longer chain to a sea goes on only if it lacks fewer ships or is nearer to the company.
    """
    ships, _, room = scope
    away, found = _within_limit(isles, scope), dict[str, tuple[str, ...]]()
    queue: list[tuple[tuple[str, ...], int, int]] = [
        ((sea,), int(sea not in ships), away[sea]) for sea in sorted(start) if sea in away
    ]
    seen = {via[0]: [(lacking, spur)] for via, lacking, spur in queue}
    for via, lacked, last_spur in queue:
        if lacked + last_spur <= room:
            found.setdefault(via[-1], via)
        for sea in isles.water[via[-1]]:
            if sea not in away or (lacking := lacked + (sea not in ships)) > room:
                continue
            spur = away[sea] if away[sea] < last_spur else last_spur
            if lacking + spur > room:
                # Each ship that brings the chain nearer is one more that it lacks.
                continue
            for fewer, nearer in seen.setdefault(sea, []):
                if fewer <= lacking and nearer <= spur:
                    break
            else:
                seen[sea].append((lacking, spur))
                queue.append(((*via, sea), lacking, spur))
    return found


@lru_cache(maxsize=1024)
def passages(
    isles: Archipelago, scope: Scope, start: Seas, goal: Seas
) -> tuple[Sequence[Passage], bool]:
    """The equally short chains between two coasts that can be joined, and whether that is all."""
    away = _within_limit(isles, scope)
    chains, is_complete = _equal_chains(isles, scope, start)
    ends = [chains[sea] for sea in sorted(goal) if sea in chains]
    shortest = min((len(equals[0]) for equals in ends), default=0)
    vias = (via for equals in ends if len(equals[0]) == shortest for via in equals)
    return [_passage(isles, scope, via, away) for via in vias], is_complete


@lru_cache(maxsize=64)
def _within_limit(isles: Archipelago, scope: Scope) -> Mapping[str, int]:
    """The seas that the company could enter, and the ships needed on the way to each."""
    away = isles.sail(scope.ships | scope.berths, None)
    return {sea: steps for sea, steps in away.items() if sea in scope.ships or steps < scope.room}


@lru_cache(maxsize=256)
def _equal_chains(isles: Archipelago, scope: Scope, start: Seas) -> tuple[dict[str, _Chains], bool]:
    """Breadth first. A longer chain to a sea goes on only if it needs fewer new ships.

    Chains are grouped by their last sea, the ships that they lack, and their spur.
    """
    ships, _, room = scope
    away = _within_limit(isles, scope)
    found: dict[str, _Chains] = {}
    shorter: dict[str, list[tuple[int, int]]] = {sea: [] for sea in away}
    layer: dict[tuple[str, int, int], _Chains] = {
        (sea, int(sea not in ships), away[sea]): [(sea,)] for sea in sorted(start) if sea in away
    }
    is_complete = True
    while layer:
        for (sea, lacking, spur), chains in layer.items():
            shorter[sea].append((lacking, spur))
            if len(chains) > _MOST_EQUAL_CHAINS:
                del chains[_MOST_EQUAL_CHAINS:]
                is_complete = False
            if lacking + spur <= room and len(found.get(sea, chains)[0]) == len(chains[0]):
                found[sea] = found.get(sea, []) + chains
        longer: dict[tuple[str, int, int], _Chains] = {}
        for (last, lacked, last_spur), chains in layer.items():
            for sea in isles.water[last]:
                if sea not in away or (lacking := lacked + (sea not in ships)) > room:
                    continue
                if lacking + (spur := min(last_spur, away[sea])) > room:
                    continue
                for fewer, nearer in shorter[sea]:
                    if fewer <= lacking and nearer <= spur:
                        break
                else:
                    if onward := [(*via, sea) for via in chains if sea not in via]:
                        longer.setdefault((sea, lacking, spur), []).extend(onward)
        layer = longer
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
                    # A new company's first ship closes its other starting seas.
                    still_open = berths if new or scope.ships else Seas()
                    grown[larger] = still_open.union(isles.water[sea])
            if len(found) + len(grown) > _MOST_EXTENSIONS:
                return [*found, *grown], False
        found += grown
        layer = grown
    return found, True


def _passage(
    isles: Archipelago, scope: Scope, via: tuple[str, ...], away: Mapping[str, int]
) -> Passage:
    spur = isles.way_back(min(via, key=away.__getitem__), away)
    return Passage(via, Seas([*via, *spur]) - scope.ships)
