"""A board as Indonesia reads it, and the words for its places."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from engine.core.words import capital, listed
from engine.games.indonesia.places.areas import describe_area
from engine.games.indonesia.places.seas import describe_sea
from engine.games.indonesia.places.survey import Survey
from engine.games.indonesia.position import Company
from engine.games.indonesia.sheet import Sheet
from engine.games.indonesia.terms import Era, kind_name
from engine.geometry.atlas import Atlas, atlas_of
from engine.geometry.board import Board
from engine.geometry.paths import connected_groups, spread, way_back

Seas = frozenset[str]
FAR = float("inf")


class Zone(NamedTuple):
    """A largest connected group of one company's areas."""

    areas: tuple[str, ...]
    seas: Seas


class Archipelago:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas, board = atlas, atlas.board
        self.sheet = Sheet.model_validate(board.sheet)
        self.deeds = {deed.id: deed for deed in self.sheet.deeds}
        self.cards = {card.id: card for card in self.sheet.city_cards}
        self.stones = {int(size): number for size, number in self.sheet.city_stones.items()}
        self.areas = atlas.west_to_east(r.id for r in board.regions if r.kind == "land")
        self.seas = atlas.west_to_east(r.id for r in board.regions if r.kind == "sea")
        self.land = {area: atlas.neighbours(area, "land") for area in self.areas}
        """Each area's neighbours, by a border or a crossing."""
        self.water = {sea: atlas.neighbours(sea, "sea") for sea in self.seas}
        self.coast = {area: Seas(atlas.neighbours(area, "sea")) for area in self.areas}
        self.province_of = {area: atlas.regions[area].group or "" for area in self.areas}
        self.provinces = {
            group.id: [area for area in self.areas if self.province_of[area] == group.id]
            for group in board.groups
        }
        self.province_names = {group.id: group.name for group in board.groups}
        self.eastness = {place: n for n, place in enumerate([*self.areas, *self.seas])}
        self.survey = Survey(atlas)
        self.name = cache(self._name)
        """Describes an area or a sea so that it is found on the real board, as no other is."""
        self._sea_words = cache(partial(describe_sea, self.survey))
        self.province_eastness = cache(self._province_eastness)
        self.zones = lru_cache(maxsize=4096)(self._zones)
        self.sail = lru_cache(maxsize=2048)(self._sail)

    # Geography

    def west_to_east(self, places: Iterable[str]) -> list[str]:
        return sorted(places, key=self.eastness.__getitem__)

    def coast_of(self, areas: Iterable[str]) -> Seas:
        return Seas(sea for area in areas for sea in self.coast[area])

    def chain_length(self, start: Seas, goal: Iterable[str], within: Seas | None = None) -> float:
        """Count the seas of the shortest chain between two coasts, in any seas or `within` some."""
        steps = self.sail(start, within)
        return min((steps[sea] + 1 for sea in goal if sea in steps), default=FAR)

    def way_back(self, sea: str, steps: Mapping[str, int]) -> tuple[str, ...]:
        """Return a shortest chain from a sea to where `sail` counted its `steps` from."""
        return way_back(self.water, sea, steps)

    def ship_limit(self, deeds: Iterable[str], era: Era) -> int:
        return sum(self.deeds[deed].ship_limit.get(era, 0) for deed in deeds)

    def _province_eastness(self, province: str) -> float:
        shapes = [self.atlas.shape(area) for area in self.provinces[province]]
        return sum(s.centroid.x * s.area for s in shapes) / sum(s.area for s in shapes)

    def _sail(self, start: Seas, within: Seas | None) -> Mapping[str, int]:
        """Return the steps to each sea that can be reached, through any seas or `within` some."""
        return spread(self.water, sorted(start), self.water if within is None else within)

    def _zones(self, areas: tuple[str, ...]) -> tuple[Zone, ...]:
        groups = connected_groups(self.land, areas)
        return tuple(Zone(group, self.coast_of(group)) for group in groups)

    # Words

    def chain_name(self, seas: Sequence[str]) -> str:
        return f"the {'sea' if len(seas) == 1 else 'seas'} {listed(map(self._sea_words, seas))}"

    def city_name(self, area: str) -> str:
        """Return the name of the city's province, since a province has one city at most."""
        return self.province_names.get(self.province_of[area]) or self.name(area)

    def deed_name(self, deed_id: str) -> str:
        deed = self.deeds[deed_id]
        return f"{self.province_names[deed.province]} {deed.kind}"

    def company_name(self, company: Company) -> str:
        homes = (self.province_names[self.deeds[deed].province] for deed in company.deeds)
        return f"{' + '.join(homes)} {kind_name(company.kind)}"

    def owned_name(self, company: Company) -> str:
        return f"{capital(company.owner)}’s {self.company_name(company)}"

    def card_name(self, card: str) -> str:
        return listed((self.province_names[p] for p in self.cards[card].provinces), "or")

    def _name(self, place: str) -> str:
        if place in self.water:
            return f"the sea {self._sea_words(place)}"
        return describe_area(self.survey, place)


_latest = lru_cache(maxsize=1)(Archipelago)


def archipelago_of(board: Board) -> Archipelago:
    """Return a board's archipelago. The last one is kept, since play follows the board's check."""
    return _latest(atlas_of(board))
