"""Which areas a new siap faji company keeps."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.core.mind import Mind
from engine.core.words import count
from engine.games.indonesia import parts
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import Remove
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.rules.land import beside_same_good
from engine.games.indonesia.rules.operations import frontier
from engine.games.indonesia.rules.siap_faji import partly_removed, shrinking

# How many sets the search carries on with in all: an equal share of each size, the best ones.
_MOST_SETS = 2000


class _Area(NamedTuple):
    """Sets of areas and of seas are bit masks here, to keep the search quick."""

    id: str
    zone: int
    neighbours: int
    seas: int
    distance: int
    is_wanted: bool
    waste: int
    """The areas of its zone's largest piece that are lost by keeping its piece instead."""


class _Kept(NamedTuple):
    seas: int = 0
    distance: int = 0
    wanted: int = 0
    zones: int = 0
    beside: int = 0
    waste: int = 0

    @property
    def rank(self) -> tuple[int, int, int]:
        """The rule sheet's three preferences; lower is better."""
        return -self.seas.bit_count(), self.distance, -self.wanted

    def with_area(self, area: _Area) -> "_Kept":
        return _Kept(
            self.seas | area.seas,
            self.distance + area.distance,
            self.wanted + area.is_wanted,
            self.zones | area.zone,
            self.beside | area.neighbours,
            self.waste + (0 if self.zones & area.zone else area.waste),
        )


def remove(view: Outlook, mind: Mind) -> Remove:
    gone = parts.removed_so_far(mind.placed)
    partly_removed(view.isles, view.position, gone)
    company, keep = shrinking(view.position)
    choices = _choices(view, company, keep, gone)
    mind.note(f"It keeps {count(keep, 'area')}, with no zone cut in two", company.places)
    texts = ("the most seas", "the fewest seas to the cities", "the most areas open to opponents")
    for index, text in enumerate(texts):
        best = min(rank[index] for rank in choices.values())
        choices = {areas: rank for areas, rank in choices.items() if rank[index] == best}
        ways = count(len(choices), "way")
        mind.note(f"Prefers {text} ({abs(best)}): {ways}", _union(choices), clause=text)
        if len(choices) == 1:
            break
    left = list(choices)
    while len(left) > 1:
        open_areas = [area for area in _union(left) if not all(area in areas for areas in left)]
        area = mind.choose_by_die(view.places("Area to keep, from the west", open_areas))
        left = [areas for areas in left if area in areas]
    rest = set(company.places) - set(left[0]) - set(gone)
    return Remove(seat=view.seat, areas=(*gone, *view.isles.west_to_east(rest)))


def would_keep(view: Outlook, company: Company) -> tuple[str, ...]:
    """Before the auction is won: the areas by its preferences, and of equal ones the western."""
    barred = beside_same_good(view.isles, view.position, company.kind, company.deeds)
    rest = company.but(places=tuple(area for area in company.places if area not in barred))
    view = view.at(view.position.with_company(rest))
    choices = _choices(view, rest, min(company.size // 2, rest.size), ())
    return min(choices, key=lambda kept: (choices[kept], [view.isles.eastness[a] for a in kept]))


def _choices(
    view: Outlook, company: Company, keep: int, gone: Collection[str]
) -> Mapping[tuple[str, ...], tuple[int, int, int]]:
    isles = view.isles
    ids = isles.west_to_east(area for area in company.places if area not in gone)
    wanted, areas, spare = _open_to_opponents(view, company), {}, -keep
    for number, zone in enumerate(isles.zones(company.places)):
        pieces = isles.zones(tuple(area for area in zone.areas if area in ids))
        largest = max((len(piece.areas) for piece in pieces), default=0)
        spare += largest
        for area, size in ((a, len(piece.areas)) for piece in pieces for a in piece.areas):
            areas[area] = _Area(
                id=area,
                zone=1 << number,
                neighbours=sum(1 << ids.index(a) for a in isles.land[area] if a in ids),
                seas=sum(1 << isles.seas.index(sea) for sea in isles.coast[area]),
                distance=_shipping_distance(isles, view.cities, area),
                is_wanted=area in wanted,
                waste=largest - size,
            )
    choices, is_complete = _search(tuple(areas[area] for area in ids), keep, spare)
    if not is_complete:
        view.cut_off.add("sets of siap faji areas")
    return choices


@lru_cache(maxsize=64)
def _search(
    areas: tuple[_Area, ...], keep: int, spare: int
) -> tuple[Mapping[tuple[str, ...], tuple[int, int, int]], bool]:
    """Grow every legal set an area at a time.

    Gives the ranks of those on the most seas, and whether every set was tried.
    """
    layer, is_complete = {0: _Kept()}, True
    bits = [(1 << index, area) for index, area in enumerate(areas)]
    for _ in range(keep):
        if len(layer) > (width := max(1, _MOST_SETS // keep)):
            layer = dict(sorted(layer.items(), key=lambda entry: entry[1].rank)[:width])
            is_complete = False
        grown: dict[int, _Kept] = {}
        for held, kept in layer.items():
            for bit, area in bits:
                if held & bit or held | bit in grown:
                    continue
                is_new_zone = not kept.zones & area.zone
                if kept.waste + area.waste <= spare if is_new_zone else kept.beside & bit:
                    grown[held | bit] = kept.with_area(area)
        layer = grown
    seas = max(kept.seas.bit_count() for kept in layer.values())
    best = ((held, kept) for held, kept in layer.items() if kept.seas.bit_count() == seas)
    return {(*(a.id for b, a in bits if held & b),): kept.rank for held, kept in best}, is_complete


def _shipping_distance(isles: Archipelago, cities: Iterable[str], area: str) -> int:
    """An area that no sea joins to a city counts as farther than any other."""
    length = isles.chain_length(isles.coast_of(cities), isles.coast[area])
    return int(min(length, len(isles.seas) + 1))


def _open_to_opponents(view: Outlook, company: Company) -> set[str]:
    """The areas into which an opponent could expand or start a deed, if they were empty."""
    isles, position = view.isles, view.position.with_company(company.but(places=()))
    rivals = (rival for rival in position.producers if rival.owner != view.seat)
    areas = {area for rival in rivals for area in frontier(isles, position, rival)}
    return areas.union(*(starting_places(isles, position, deed) for deed in position.offer))


def _union(choices: Iterable[tuple[str, ...]]) -> list[str]:
    return sorted({area for areas in choices for area in areas})
