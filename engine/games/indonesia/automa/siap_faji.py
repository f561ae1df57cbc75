"""Which areas a new siap faji company keeps."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

from engine.core.rule_sheet import (
    Decision,
    Finding,
    Objective,
    PreferenceList,
    Rule,
    Search,
    Trace,
)
from engine.games.indonesia import parts
from engine.games.indonesia.automa.kept_areas import Area, best_sets
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import Remove
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.rules.land import beside_same_good
from engine.games.indonesia.rules.operations import frontier
from engine.games.indonesia.rules.siap_faji import partly_removed, shrinking


class _Sets:
    """The legal sets of areas to keep. The objectives are gathered, and then one search is made.

    In that search the seas touched, if they count, outrank every cost.
    """

    def __init__(
        self, outlook: Outlook, company: Company, keep: int, gone: Collection[str] = ()
    ) -> None:
        self.outlook, self.company, self._keep = outlook, company, keep
        self.areas = outlook.isles.west_to_east(a for a in company.places if a not in gone)
        self._counts_seas, self._costs = False, dict.fromkeys(self.areas, 0)

    def most_seas(self) -> Finding:
        self._counts_seas = True
        return Finding(self.marks())

    def closest_to_cities(self) -> Finding | None:
        if not self.outlook.cities:
            return None
        self._least({area: self._seas_to_city(area) for area in self.areas})
        is_coastal = all(self.outlook.isles.coast[area] for area in self.areas)
        return Finding(self.marks(), case="coastal" if is_coastal else "inland")

    def most_claimable(self) -> Finding:
        self._least({area: -(area in self._open_to_opponents) for area in self.areas})
        return Finding(self.marks())

    def _least(self, costs: Mapping[str, int]) -> None:
        """Add a cost for each area, so small that it only breaks the ties of the earlier ones."""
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
        return [tuple(area for area in self.areas if kept & bits[area]) for kept in best]

    def against(self, area: str, kept: tuple[str, ...]) -> str:
        """Return the first ground on which the best swap of a kept area for this one fails."""
        if any(area in areas for areas in self.best):
            return "tie"
        isles = self.outlook.isles

        def is_legal(areas: set[str]) -> bool:
            zones = isles.zones(self.company.places)
            parts = ([a for a in zone.areas if a in areas] for zone in zones)
            return all(len(isles.zones((*part,))) <= 1 for part in parts)

        def rank(areas: Collection[str]) -> tuple[int, int]:
            return -len(isles.coast_of(areas)), sum(map(self._seas_to_city, areas))

        swaps = filter(is_legal, ({*kept, area} - {other} for other in kept))
        if (best := min(map(rank, swaps), default=None)) is None:
            return "zone"
        if best[0] > rank(kept)[0]:
            return "seas"
        if best[1] > rank(kept)[1]:
            return "near-cities" if isles.coast[area] else "inland"
        return "claimable"

    # The best sets are equal in every objective, so the first gives the figures for Why.

    def marks(self) -> Iterator[str]:
        """Yield the areas of the best sets. The search waits until the first is asked for."""
        yield from sorted({area for areas in self.best for area in areas})

    @property
    def number(self) -> int:
        return len(self.best)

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


SIAP_FAJI = Decision("siap-faji", "The areas of new siap faji", source="Phase 3: Mergers")

_LEGAL = Rule(
    SIAP_FAJI,
    "legal",
    "It keeps as many areas as the base rules allow.",
    says="It keeps {keep:#area}, and compares only the sets that cut no zone in two",
    ruling="The preferences compare whole sets of areas, and only those that cut no zone in two.",
)
_SETS = Search[_Sets](
    SIAP_FAJI,
    "keep",
    "It picks the set of areas to keep.",
    Objective(
        "seas",
        "Prefers to touch the most seas.",
        _Sets.most_seas,
        says="Prefers to touch the most seas ({it.seas})",
    ),
    Objective(
        "near-cities",
        "Prefers the fewest seas to the nearest city, added up over the areas. An inland area is "
        "farther than any other.",
        _Sets.closest_to_cities,
        says={
            "coastal": "Prefers the areas closest to a city ({it.distance:#sea} in all)",
            "inland": "Prefers the areas closest to a city ({it.distance:#sea} in all, and "
            "{it.inland:#area} inland)",
        },
    ),
    Objective(
        "claimable",
        "Prefers the most areas that an opponent could expand into or start a deed on.",
        _Sets.most_claimable,
        says="Prefers the most areas that an opponent could claim ({it.claimable}), which leaves "
        "{it.number:#set}",
    ),
)
_AREA = PreferenceList[Outlook, str](
    SIAP_FAJI,
    "tie",
    "While several sets are left, a die picks an area to keep from those that only some of them "
    "have, counting from the west.",
    by_die=True,
    says="Area to keep, from the west",
)

_SUMMARIES = {
    "tie": "This area goes by a roll of the die: keeping it would have been as good.",
    "zone": "This area goes, because the areas that it keeps of a zone must be in one piece.",
    "seas": "This area goes, because the areas that it keeps touch more seas.",
    "inland": "This area goes, because it is inland, and coasts are closer to the cities.",
    "near-cities": "This area goes, because the areas that it keeps are closer to a city.",
    "claimable": "This area goes, because it rather keeps those that an opponent could claim.",
}


def remove(trace: Trace, outlook: Outlook) -> Remove:
    gone = parts.areas_so_far(trace.placed)
    partly_removed(outlook.isles, outlook.position, gone)
    company, keep = shrinking(outlook.position)
    _LEGAL.note(trace, company.places, keep=keep)
    sets = _Sets(outlook, company, keep, gone)
    _SETS.narrow(trace, sets)
    left = sets.best
    while len(left) > 1:
        in_question = set[str]().union(*left) - set(left[0]).intersection(*left)
        area = _AREA.choose(trace, outlook, outlook.place_options(in_question))
        left = [areas for areas in left if area in areas]
    going = [area for area in sets.areas if area not in left[0]]
    for area in going:
        trace.sum_up(_SUMMARIES[sets.against(area, left[0])], area)
    return Remove(seat=outlook.seat, areas=(*gone, *going))


def would_keep(outlook: Outlook, company: Company) -> tuple[str, ...]:
    """Return the areas that it would keep if it won the auction, and of equal sets the western."""
    isles, position = outlook.isles, outlook.position
    barred = beside_same_good(isles, position, company.kind, company.deeds)
    rest = company.but(places=tuple(area for area in company.places if area not in barred))
    sets = _Sets(outlook.at(position.with_company(rest)), rest, min(company.size // 2, rest.size))
    _SETS.narrow_silently(sets)
    return min(sets.best, key=lambda kept: [isles.eastness[area] for area in kept])
