"""Words about land and about seas. Land is one area, or all those in question in a province."""

from collections.abc import Iterable, Sequence

from engine.core.rule_sheet import Criterion, Measure
from engine.core.rule_sheet.vocabulary import Word, about
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.position import Company

Land = Sequence[str]


def _humans(it: Outlook, companies: Iterable[Company]) -> list[Company]:
    return [company for company in companies if company.owner in it.position.humans]


def _pieces(companies: Iterable[Company]) -> list[str]:
    return [place for company in companies for place in company.places]


def _seas_away(it: Outlook, seas: Seas, goal: Iterable[str]) -> float:
    return it.isles.chain_length(seas, goal) - 1


def _chain(it: Outlook, seas: Seas, areas: Iterable[str]) -> float:
    return it.isles.chain_length(seas, it.isles.coast_of(areas))


def _demand(it: Outlook, cities: Iterable[str]) -> int:
    return sum(it.position.cities[city] for city in cities)


def _linked_goods(it: Outlook, seas: Seas, producers: Iterable[Company]) -> int:
    reached = Seas().union(*(it.isles.sail(seas, Seas(line.places)) for line in it.lines))
    return _goods_on(it, reached, producers)


def _goods_on(it: Outlook, seas: Seas, producers: Iterable[Company]) -> int:
    zones = (zone for company in producers for zone in it.isles.zones(company.places))
    return sum(len(zone.areas) for zone in zones if zone.seas & seas)


def _neighbours(it: Outlook, land: Land) -> set[str]:
    return {beside for area in land for beside in it.isles.land[area]} - {*land}


def _empty_in_province(it: Outlook, land: Land) -> int:
    areas = {area for each in land for area in it.isles.provinces[it.isles.province_of[each]]}
    return len(areas - it.position.occupied)


# These are given the seas of a coast, or one sea.
_WATERS: list[Word[[Outlook, Seas]]] = [
    Criterion(
        "own-ship",
        "a ship of its own is there",
        "no ship of its own is there",
        lambda it, seas: seas & it.own_seas,
    ),
    Criterion(
        "human-ship",
        "a human has a ship there",
        "no human has a ship there",
        lambda it, seas: seas.intersection(_pieces(_humans(it, it.lines))),
    ),
    Measure(
        "ships",
        "number of ships there",
        lambda it, seas: sum(sea in seas for sea in _pieces(it.lines)),
    ),
    Measure(
        "to-city",
        "number of seas from there to the nearest city",
        lambda it, seas: _chain(it, seas, it.cities),
        range(1, 5),
    ),
    Measure(
        "to-own-goods",
        "number of seas from there to its own production",
        lambda it, seas: _chain(it, seas, _pieces(it.own_producers)),
        range(1, 5),
    ),
    Measure(
        "to-human-goods",
        "number of seas from there to a human’s production",
        lambda it, seas: _chain(it, seas, _pieces(_humans(it, it.producers))),
        range(1, 5),
    ),
]
_COAST: list[Word[[Outlook, Seas]]] = [
    Measure("seas", "number of seas on the coast there", lambda it, seas: len(seas)),
    *_WATERS,
    Measure(
        "to-own-ship",
        "number of seas away from its nearest ship",
        lambda it, seas: _seas_away(it, seas, it.own_seas),
    ),
    Measure(
        "linked-demand",
        "total size of the cities that ships reach from there",
        lambda it, seas: _demand(it, it.connected_cities(seas)),
        range(8),
    ),
    Measure(
        "linked-own-goods",
        "number of its goods that ships could bring there",
        lambda it, seas: _linked_goods(it, seas, it.own_producers),
        range(8),
    ),
    Measure(
        "linked-human-goods",
        "number of humans’ goods that ships could bring there",
        lambda it, seas: _linked_goods(it, seas, _humans(it, it.producers)),
        range(8),
    ),
]
COASTS: list[Word[[Outlook, Land]]] = about(_COAST, lambda it, land: (it, it.isles.coast_of(land)))
LAND: list[Word[[Outlook, Land]]] = [
    *COASTS,
    Measure(
        "empty-neighbours",
        "number of empty neighbouring areas",
        lambda it, land: len(_neighbours(it, land) - it.position.occupied),
    ),
    Measure("empty-in-province", "number of empty areas in that province", _empty_in_province),
    Criterion(
        "beside-own",
        "a producer of its own is a neighbour",
        "no producer of its own is a neighbour",
        lambda it, land: _neighbours(it, land).intersection(_pieces(it.own_producers)),
    ),
    Criterion(
        "beside-human",
        "a human’s producer is a neighbour",
        "no human’s producer is a neighbour",
        lambda it, land: _neighbours(it, land).intersection(_pieces(_humans(it, it.producers))),
    ),
]
AREA: list[Word[[Outlook, str]]] = about(LAND, lambda it, area: (it, [area]))
CITY: list[Word[[Outlook, str]]] = about(COASTS, lambda it, area: (it, [area]))

_SEA: list[Word[[Outlook, Seas]]] = [
    *_WATERS,
    Measure("cities", "number of cities on that sea", lambda it, seas: len(it.cities_on(seas))),
    Measure(
        "demand",
        "total size of the cities on that sea",
        lambda it, seas: _demand(it, it.cities_on(seas)),
    ),
    Measure(
        "goods",
        "number of goods in the zones on that sea",
        lambda it, seas: _goods_on(it, seas, it.producers),
        range(8),
    ),
    Measure(
        "own-goods",
        "number of its goods in the zones on that sea",
        lambda it, seas: _goods_on(it, seas, it.own_producers),
        range(8),
    ),
    Measure(
        "human-goods",
        "number of humans’ goods in the zones on that sea",
        lambda it, seas: _goods_on(it, seas, _humans(it, it.producers)),
        range(8),
    ),
    Measure(
        "deeds",
        "number of production deeds on offer that could start on that sea",
        lambda it, seas: sum(bool(source.seas & seas) for source in it.offered_sources),
    ),
    Measure(
        "next-seas",
        "number of seas next to that sea",
        lambda it, seas: sum(len(it.isles.water[sea]) for sea in seas),
        range(2, 7),
    ),
]
SEA: list[Word[[Outlook, str]]] = about(_SEA, lambda it, sea: (it, Seas([sea])))
