"""The sets of areas that a new siap faji company could keep, and the ways to narrow them."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property

from engine.core.rule_sheet import Finding
from engine.games.indonesia.automa.kept_areas import Area, best_sets
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.rules.operations import frontier

_Rank = Callable[[Collection[str]], int]


class Sets:
    """The legal sets of areas to keep. The objectives are gathered, and then one search is made.

    In that search the seas touched outrank every cost. So if a cost comes before the seas, the
    search stops there, and the later objectives sift its results.
    """

    def __init__(
        self, outlook: Outlook, company: Company, keep: int, gone: Collection[str] = ()
    ) -> None:
        self.outlook, self.company, self._keep = outlook, company, keep
        self.areas = outlook.isles.west_to_east(a for a in company.places if a not in gone)
        self._counts_seas, self._costs = False, dict.fromkeys(self.areas, 0)
        self._ranks: dict[str, _Rank] = {}
        """The objectives in their order. Each gives a set a number, of which the lowest is best."""
        self._sieves: list[_Rank] = []

    def most_seas(self) -> Finding:
        def rank(areas: Collection[str]) -> int:
            return -len(self.outlook.isles.coast_of(areas))

        if self._ranks:
            self._sieves.append(rank)
        else:
            self._counts_seas = True
        self._ranks["seas"] = rank
        return Finding(self.marks())

    def closest_to_cities(self) -> Finding | None:
        if not self.outlook.cities:
            return None
        self._least("near-cities", {area: self._seas_to_city(area) for area in self.areas})
        is_coastal = all(self.outlook.isles.coast[area] for area in self.areas)
        return Finding(self.marks(), case="coastal" if is_coastal else "inland")

    def most_claimable(self) -> Finding:
        return self._most("claimable", lambda area: area in self._open_to_opponents)

    def most_room(self) -> Finding:
        land, taken = self.outlook.isles.land, self.outlook.position.occupied
        return self._most("room", lambda area: len({*land[area]} - taken))

    def by_own_ships(self) -> Finding:
        it = self.outlook
        return self._most("own-ships", lambda area: bool(it.isles.coast[area] & it.own_seas))

    def most_connected(self) -> Finding:
        it = self.outlook
        return self._most("connected", lambda area: bool(it.connected_cities(it.isles.coast[area])))

    def _most(self, name: str, worth: Callable[[str], int]) -> Finding:
        self._least(name, {area: -worth(area) for area in self.areas})
        return Finding(self.marks())

    def _least(self, name: str, costs: Mapping[str, int]) -> None:
        """Add a cost for each area, so small that it only breaks the ties of the earlier ones."""
        self._ranks[name] = lambda areas: sum(costs[area] for area in areas)
        if self._sieves:
            self._sieves.append(self._ranks[name])
            return
        weight = self._keep * max(map(abs, costs.values()), default=0) + 1
        self._costs = {area: cost * weight + costs[area] for area, cost in self._costs.items()}

    @cached_property
    def best(self) -> list[tuple[str, ...]]:
        isles = self.outlook.isles
        bits = {area: 1 << index for index, area in enumerate(self.areas)}
        areas, spare = {}, -self._keep
        for zone in isles.zones(self.company.places):
            pieces = isles.zones(tuple(area for area in zone.areas if area in bits))
            largest = max((len(piece.areas) for piece in pieces), default=0)
            spare += largest
            for area, size in ((a, len(piece.areas)) for piece in pieces for a in piece.areas):
                seas = isles.coast[area] if self._counts_seas else ()
                areas[area] = Area(
                    zone=sum(bits.get(a, 0) for a in zone.areas),
                    neighbours=sum(bits.get(a, 0) for a in isles.land[area]),
                    seas=sum(1 << isles.seas.index(sea) for sea in seas),
                    cost=self._costs[area],
                    waste=largest - size,
                )
        best, is_complete = best_sets(tuple(areas[area] for area in self.areas), self._keep, spare)
        if not is_complete:
            self.outlook.cut_off.add("areas")
        sets = [tuple(area for area in self.areas if kept & bits[area]) for kept in best]
        for rank in self._sieves:
            lowest = min(map(rank, sets))
            sets = [kept for kept in sets if rank(kept) == lowest]
        return sets

    def against(self, area: str, kept: tuple[str, ...]) -> str:
        """Return the first ground on which the best swap of a kept area for this one fails."""
        if any(area in areas for areas in self.best):
            return "tie"
        isles = self.outlook.isles

        def is_legal(areas: set[str]) -> bool:
            zones = isles.zones(self.company.places)
            parts = ([a for a in zone.areas if a in areas] for zone in zones)
            return all(len(isles.zones((*part,))) <= 1 for part in parts)

        def rank(areas: Collection[str]) -> list[int]:
            return [each(areas) for each in self._ranks.values()]

        swaps = filter(is_legal, ({*kept, area} - {other} for other in kept))
        if (best := min(map(rank, swaps), default=None)) is None:
            return "zone"
        grounds = zip(self._ranks, best, rank(kept), strict=True)
        name = next((name for name, theirs, ours in grounds if theirs > ours), "limit")
        return "inland" if name == "near-cities" and not isles.coast[area] else name

    # The best sets are equal in every objective, so the first gives the figures for Why.

    def marks(self) -> Iterator[str]:
        """Yield the areas of the best sets. The search waits until the first is asked for."""
        yield from sorted({area for areas in self.best for area in areas})

    @property
    def seas(self) -> int:
        return len(self.outlook.isles.coast_of(self.best[0]))

    @property
    def distance(self) -> int:
        return sum(self._seas_to_city(a) for a in self.best[0] if self.outlook.isles.coast[a])

    @property
    def inland(self) -> int:
        return sum(not self.outlook.isles.coast[area] for area in self.best[0])

    @property
    def claimable(self) -> int:
        return len(self._open_to_opponents.intersection(self.best[0]))

    def _seas_to_city(self, area: str) -> int:
        isles = self.outlook.isles
        length = isles.chain_length(isles.coast_of(self.outlook.cities), isles.coast[area])
        return int(min(length, len(isles.seas) + 1))

    @cached_property
    def _open_to_opponents(self) -> set[str]:
        """The areas into which an opponent could expand or start a deed, if they were empty."""
        isles, seat = self.outlook.isles, self.outlook.seat
        position = self.outlook.position.with_company(self.company.but(places=()))
        rivals = (rival for rival in position.producers if rival.owner != seat)
        areas = {area for rival in rivals for area in frontier(isles, position, rival)}
        return areas.union(*(starting_places(isles, position, deed) for deed in position.offer))
