"""The pieces by which the player finds a place."""

from engine.core.words import capital, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.places import compass
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.terms import kind_name


def spot(
    isles: Archipelago, position: IndonesiaPosition, place: str, company: Company | None = None
) -> str:
    """Return a place's name, and one piece near it. `company` is the one that is moving there."""
    find = _at_sea if place in isles.water else _on_land
    return ", ".join(filter(None, [isles.name(place), find(isles, position, place, company)]))


def _on_land(
    isles: Archipelago, position: IndonesiaPosition, area: str, company: Company | None
) -> str:
    beside = isles.survey.borders[area]
    if cities := [other for other in beside if other in position.cities]:
        if any(isles.province_of[city] == isles.province_of[area] for city in cities):
            return "next to the city"
        return f"next to the city in {isles.city_name(cities[0])}"
    # Beside a larger company, a compass word could mean several areas.
    if company and company.size == 1 and (good := company.places[0]) in isles.land[area]:
        way = compass.between(isles.survey.centre(good), isles.survey.centre(area))
        return f"{compass.bearing(way)} of its {kind_name(company.kind)}"
    return ""


def _at_sea(
    isles: Archipelago, position: IndonesiaPosition, sea: str, company: Company | None
) -> str:
    if company and sea in company.places:
        return "where it has a ship already"
    if owners := [line.owner for line in position.lines for ship in line.places if ship == sea]:
        whose = listed(f"{capital(seat)}’s" for seat in position.order if seat in owners)
        if len(set(owners)) <= 2:
            return f"with {whose} {'ship' if len(owners) == 1 else 'ships'}"
    cities = [city for city in isles.west_to_east(position.cities) if sea in isles.coast[city]]
    return f"by the city in {isles.city_name(cities[0])}" if cities else ""
