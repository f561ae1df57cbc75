"""A board and its table in the model's numbers."""

from collections.abc import Iterable, Mapping, Sequence

from engine.core.chance import FACES
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.opponents.model.layout import (
    AREAS,
    MEMBERS,
    NEIGHBOURS,
    SITES,
    Chart,
    Ints,
)
from engine.games.indonesia.opponents.model.records import blank, record_in
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import ERAS, MULTIPLIERS, VALUES
from engine.geometry.paths import connected_groups


def numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


def as_set(numbers: Mapping[str, int], names: Iterable[str]) -> int:
    return sum({1 << numbers[name] for name in names})


KINDS = numbered(VALUES)


class Charting:
    """The numbers of a board's places and components."""

    def __init__(self, isles: Archipelago, settings: IndonesiaSettings) -> None:
        self.isles, self.settings = isles, settings
        self.areas, self.seas = numbered(isles.areas), numbered(isles.seas)
        self.places = self.areas | self.seas
        self.deeds, self.cards = numbered(sorted(isles.deeds)), numbered(sorted(isles.cards))
        self._starts = [*map(self._starts_of, self.deeds)]
        self._sites = [*map(self._sites_of, self.cards)]
        self._fits = (
            len(self.areas) <= AREAS
            and max(len(self.seas), len(self.deeds), len(self.cards)) <= MEMBERS
            and all(len(beside) <= NEIGHBOURS for beside in isles.land.values())
            and all(len(places) <= SITES for places in self._starts + self._sites)
        )
        self._memory = blank(Chart)
        if self._fits:
            chart = record_in(self._memory, Chart)
            self._write_map(chart)
            self._write_components(chart)
        self._seated: dict[tuple[tuple[int, ...], int, str], Chart] = {}

    def has_room_for(self, position: IndonesiaPosition) -> bool:
        return self._fits and len(position.cities) <= MEMBERS

    def chart(self, subsidies: Sequence[int], published: int, rules: IndonesiaSettings) -> Chart:
        """Return the chart for seats with these subsidies, of which a set follow these rules."""
        key = (*subsidies,), published, rules.model_dump_json(exclude={"variant"})
        if key not in self._seated:
            chart: Chart = record_in(self._memory.copy(), Chart)
            chart.seat_count, chart.published = len(subsidies), published
            chart.subsidy[: len(subsidies)] = subsidies
            self._write_house_rules(chart, rules)
            self._seated[key] = chart
        return self._seated[key]

    def _starts_of(self, deed: str) -> list[str]:
        isles, printed = self.isles, self.isles.deeds[deed]
        areas = isles.provinces[printed.province]
        return isles.west_to_east(isles.coast_of(areas)) if printed.kind == "shipping" else areas

    def _sites_of(self, card: str) -> list[str]:
        isles, provinces = self.isles, dict.fromkeys(self.isles.cards[card].provinces)
        return [area for each in provinces for area in isles.provinces[each] if isles.coast[area]]

    def _write_list(self, lists: Ints, lengths: Ints, row: int, places: Sequence[str]) -> None:
        lengths[row] = len(places)
        lists[row, : len(places)] = [self.places[place] for place in places]

    def _write_map(self, chart: Chart) -> None:
        isles, provinces = self.isles, numbered(self.isles.provinces)
        for area, number in self.areas.items():
            beside = isles.west_to_east(isles.land[area])
            self._write_list(chart.neighbours, chart.neighbour_count, number, beside)
            chart.coast[number] = as_set(self.seas, isles.coast[area])
            chart.province[number] = provinces[isles.province_of[area]]
        for sea, number in self.seas.items():
            chart.water[number] = as_set(self.seas, isles.water[sea])
        islands = sorted(connected_groups(isles.land, isles.areas), key=len, reverse=True)
        for number, areas in enumerate(islands):
            # Islands serve only estimates of room, so the smallest can share the last number.
            island = min(number, MEMBERS - 1)
            chart.island[[self.areas[area] for area in areas]] = island
            chart.island_areas[island] += len(areas)

    def _write_components(self, chart: Chart) -> None:
        isles = self.isles
        for name, number in self.deeds.items():
            deed, starts = isles.deeds[name], self._starts[number]
            self._write_list(chart.starts, chart.start_count, number, starts)
            chart.deed_kind[number] = KINDS[deed.kind]
            chart.deed_ships[number] = [deed.ship_limit.get(era, 0) for era in ERAS]
            chart.era_deeds[ERAS.index(deed.era)] |= 1 << number
            chart.kind_deeds[KINDS[deed.kind]] |= 1 << number
            if deed.kind != "shipping":
                chart.deed_coast[number] = as_set(self.seas, isles.coast_of(starts))
                for area in set(starts).union(*(isles.land[start] for start in starts)):
                    chart.deeds_nearby[self.areas[area]] |= 1 << number
        for name, number in self.cards.items():
            self._write_list(chart.sites, chart.site_count, number, self._sites[number])
            chart.era_cards[ERAS.index(isles.cards[name].era)] |= 1 << number
        chart.price[:] = [*VALUES.values()]
        chart.multiplier[1:] = MULTIPLIERS
        for size, stones in isles.stones.items():
            chart.stones[size] = stones

    def _write_house_rules(self, chart: Chart, rules: IndonesiaSettings) -> None:
        # The model's one die serves for intimidation too, and its one fee for siap faji.
        chart.stays_in = (rules.gives_up_from - 1) / FACES
        chart.opening_intimidates = rules.opening_bid_intimidates
        chart.expected_fees, chart.safe_dice = rules.producer_fees, rules.safe_dice
        chart.richer_by, chart.doubled_seas = rules.richer_by, rules.doubled_seas
        chart.bid_dice[:] = [rules.bid_dice + n for n in (0, rules.era_b_dice, rules.era_c_dice)]
