"""What lies around a new company, for the sentence that says why it was started."""

from engine.games.indonesia.archipelago import FAR, Archipelago
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.land import open_land
from engine.geometry.paths import spread


def ships_to_a_city(isles: Archipelago, position: IndonesiaPosition, company: Company) -> int:
    """Return the length of the shortest chain to a city, or 0 if there can be none."""
    ships = isles.chain_length(isles.coast_of(company.places), isles.coast_of(position.cities))
    return 0 if ships == FAR else int(ships)


def room_to_grow(isles: Archipelago, position: IndonesiaPosition, company: Company) -> int:
    free = open_land(isles, position, company.kind, company.deeds)
    return len(spread(isles.land, company.places, {*free, *company.places})) - company.size
