"""A production company's expansion: whether it buys an area, and where it grows."""

from collections import Counter
from functools import cached_property

from engine.core.rule_sheet import (
    Condition,
    Criterion,
    Decision,
    PreferenceList,
    Trace,
    Vocabulary,
    least,
)
from engine.core.rule_sheet.vocabulary import about
from engine.core.words import listed
from engine.games.indonesia.archipelago import FAR, Seas
from engine.games.indonesia.automa.grounds import ground, start_of
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.places import AREA
from engine.games.indonesia.position import Company
from engine.games.indonesia.rules.acquisitions import is_last_round
from engine.games.indonesia.rules.land import open_land
from engine.games.indonesia.rules.operations import Operation
from engine.geometry.paths import spread


class _Plantation:
    """A production company that is about to add one area."""

    def __init__(self, outlook: Outlook, company: Company, areas: list[str]) -> None:
        self.outlook, self.isles, self.settings = outlook, outlook.isles, outlook.settings
        self.company, self.areas = company, areas
        self._seas = self.isles.coast_of(self.company.places)
        self.on_new_sea = [area for area in self.areas if self.isles.coast[area] - self._seas]
        self._most_goods: dict[tuple[tuple[int, Seas], ...], int] = {}

    def is_shippable(self, area: str) -> bool:
        """Return whether the area would let it sell one more good."""
        places = self.company.places
        return self._saleable((*places, area)) > self._saleable(places)

    def _saleable(self, places: tuple[str, ...]) -> int:
        # Areas that leave the zones with the same sizes and coasts give the same sale.
        shape = tuple((len(zone.areas), zone.seas) for zone in self.isles.zones(places))
        if shape not in self._most_goods:
            company = self.company.but(places=places)
            self._most_goods[shape] = self.outlook.fresh_market(company).most_goods
        return self._most_goods[shape]

    @cached_property
    def steps_to_new_sea(self) -> dict[str, int]:
        isles, company = self.isles, self.company
        land = open_land(isles, self.outlook.position, company.kind, company.deeds)
        return spread(isles.land, (area for area in land if isles.coast[area] - self._seas), land)

    @cached_property
    def steps_to_opponent(self) -> dict[str, int]:
        outlook = self.outlook
        rivals = {area for c in outlook.producers if c.owner != outlook.seat for area in c.places}
        empty = self.isles.land.keys() - outlook.position.occupied
        return spread(self.isles.land, rivals, empty | rivals)


PLANTATIONS = Decision("plantation", "A producer’s new areas", source="Phase 6: Operations")

_FREE = Condition[Operation](
    PLANTATIONS,
    "free",
    "If it sold every good, it expands for free by its whole level, as the base rules demand.",
    lambda it: it.must_expand,
    says="It sold every good, so it expands for free",
    fixed="It is a base rule.",
)
_NO_AREA = Condition[Operation](
    PLANTATIONS,
    "no-area",
    "It buys no more areas than its Expansion level, its room and its cash allow.",
    lambda it: not it.targets,
    says="It can add no area: it lacks the room, the cash or the Expansion level",
    fixed="It is a base rule.",
)
_LAST_ROUND = Condition[_Plantation](
    PLANTATIONS,
    "last-round",
    "It buys no area in the last round, since the area could never yield",
    lambda it: is_last_round(it.isles, it.outlook.position) and not it.settings.buys_in_last_round,
    ruling="The text’s grounds for buying are conditions, not a duty. A house rule makes it buy "
    "whenever one holds.",
    house_rules=["buys_in_last_round"],
)
_SMALL = Condition[_Plantation](
    PLANTATIONS,
    "small-company",
    "Any area is worth buying if the company has fewer than {small_company:#area} and the automa "
    "has over {rich_above} in cash.",
    lambda it: (
        it.company.size < it.settings.small_company
        and it.outlook.player.cash > it.settings.rich_above
    ),
    says="It buys an area: the company is small, and it has over {rich_above}",
)
_SHIPPABLE = Condition[list[str]](
    PLANTATIONS,
    "shippable",
    "An area is worth buying if today’s ships could carry its good.",
    bool,
    says="Worth buying: an area whose good could be sold if no city had bought any yet",
    ruling="The good must find fresh demand. Each area that it buys is tested by itself.",
)
_NEW_SEA = Condition[list[str]](
    PLANTATIONS,
    "new-sea",
    "An area is worth buying if it gives the company a new sea.",
    bool,
    says="Worth buying: an area on a new sea",
)
_NONE_WORTH_IT = Condition[list[str]](
    PLANTATIONS,
    "none-worth-buying",
    "If no area is worth buying, it buys none.",
    lambda worth_buying: not worth_buying,
    says="It buys no area, since none meets a condition for buying",
)
_AREA = PreferenceList[_Plantation, str](
    PLANTATIONS,
    "area",
    "It picks each new area, free or worth buying, in turn.",
    least(
        "near-new-sea",
        "Prefers the area nearest a new sea",
        lambda it, area: it.steps_to_new_sea.get(area, FAR),
        says="Prefers the fewest further areas to reach a new sea",
    ),
    least(
        "near-opponent",
        "Prefers the area nearest an opponent’s company",
        lambda it, area: it.steps_to_opponent.get(area, FAR),
        says="Prefers the fewest steps from an opponent’s company",
    ),
    vocabulary=Vocabulary[[_Plantation, str]](
        Criterion(
            "new-sea",
            "the company gains a sea there",
            "the company gains no sea there",
            lambda it, area: area in it.on_new_sea,
        ),
        Criterion(
            "saleable",
            "the company gains a saleable good there",
            "the company gains no saleable good there",
            _Plantation.is_shippable,
        ),
        *about(AREA, lambda it, area: (it.outlook, area)),
        noun="an area",
    ),
    says="Areas to choose from",
)
_MOST_NAMED = 3


def expand_production(trace: Trace, outlook: Outlook, operation: Operation) -> Operation:
    if not _FREE.holds(trace, operation) and _NO_AREA.holds(trace, operation):
        return operation
    while targets := operation.targets:
        it = _Plantation(outlook.at(operation.position), operation.company, targets)
        if not (areas := _worth_buying(trace, it) if operation.price else it.areas):
            break
        area = _AREA.choose(trace, it, outlook.place_options(areas))
        _sum_up(trace, it, area, is_bought=bool(operation.price))
        operation = operation.expanded(area)
    return operation


def _sum_up(trace: Trace, it: _Plantation, area: str, is_bought: bool) -> None:
    is_on_new_sea = area in it.on_new_sea
    grounds = {
        "near-new-sea": "to reach a new sea" if is_on_new_sea else "to get nearer a new sea",
        "near-opponent": "to close in on an opponent’s company",
    }
    why = ground(trace, _AREA, grounds, only="")
    if not is_bought:
        sentence = "It sold every good, and takes this free area {why}."
        why = why or "as the only one open"
    elif is_on_new_sea and _NEW_SEA.is_on(trace):
        sentence = "It buys this area to reach a new sea."
    elif _SMALL.holds(trace.aside(), it):
        sentence = "It is rich and the company is small, so it buys this area {why}."
        why = why or "as the only one open"
    elif not (_SHIPPABLE.is_on(trace) and it.is_shippable(area)):
        sentence = "It buys whenever it can, and takes this area {why}."
        why = why or "as the only one open"
    elif why:
        sentence = "It could ship one more good, so it buys this area {why}."
    else:
        sentence = "It buys this area, because it could ship one more good from it."
    _condense(trace, it)
    trace.sum_up(sentence, area, why=why)


def _condense(trace: Trace, it: _Plantation) -> None:
    """Count a large company's many areas by province. Pointing at a line still lights them all."""
    start, number = start_of(trace, _AREA), 0
    for index, line in enumerate(trace.reasons[start:], start):
        if len(line.options) > _MOST_NAMED:
            provinces = Counter(map(it.isles.city_name, line.marks))
            where = listed(f"{areas} in {province}" for province, areas in provinces.items())
            names = "no difference" if len(line.options) == number else where
            trace.reasons[index] = line.but(options=(names,))
        number = len(line.options)


def _worth_buying(trace: Trace, it: _Plantation) -> list[str]:
    if _LAST_ROUND.holds(trace, it):
        return []
    if _SMALL.holds(trace, it, it.areas):
        return it.areas
    on_new_sea = it.on_new_sea if _NEW_SEA.is_on(trace) else []
    shippable = [area for area in it.areas if area not in on_new_sea and it.is_shippable(area)]
    grounds = (_SHIPPABLE, shippable), (_NEW_SEA, on_new_sea)
    areas = [area for each, found in grounds if each.holds(trace, found, found) for area in found]
    return [] if _NONE_WORTH_IT.holds(trace, areas) else areas or it.areas
