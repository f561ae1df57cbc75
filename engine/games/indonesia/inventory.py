"""What should be on the real table."""

from collections import Counter

from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.money import is_on_table
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.growth import remaining_demand
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import TRACK_NAMES, TRACKS, kind_name


def inventory(
    isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition
) -> dict[str, list[str]]:
    sections = {
        "Turn order": [", ".join(map(capital, position.order))],
        "Cities": [_city(isles, position, city) for city in isles.west_to_east(position.cities)],
        "Deeds on offer": [isles.deed_name(deed) for deed in position.offer],
    }
    for seat in position.order:
        player = position.players[seat]
        money = f"Cash {player.cash}, bank {player.bank}"
        money += f", earnings {player.earnings}" if player.earnings else ""
        sections[capital(seat)] = [
            money if is_on_table(settings, position, seat) else f"{money} (kept by the app)",
            ", ".join(f"{TRACK_NAMES[track]} {player.level(track)}" for track in TRACKS),
            *(_holdings(isles, company) for company in position.owned_by(seat)),
        ]
    return {heading: lines for heading, lines in sections.items() if lines}


def company_line(isles: Archipelago, company: Company) -> str:
    return f"{capital(company.owner)}’s {isles.company_name(company)}, {_size(company)}"


def demand_line(position: IndonesiaPosition, city: str) -> str:
    goods = remaining_demand(position)[city]
    wanted = listed(f"{number} {kind_name(kind)}" for kind, number in goods.items() if number)
    return f"A city of size {position.cities[city]}, which buys {wanted or 'nothing more'}"


def _size(company: Company) -> str:
    return count(company.size, "ship" if company.is_shipping else "area")


def _city(isles: Archipelago, position: IndonesiaPosition, city: str) -> str:
    goods = listed(f"{n} {kind_name(kind)}" for kind, n in position.bought.get(city, {}).items())
    return f"{isles.name(city)}: size {position.cities[city]}" + (f", with {goods}" * bool(goods))


def _holdings(isles: Archipelago, company: Company) -> str:
    name = isles.name if company.is_shipping else isles.city_name
    places = Counter(map(name, isles.west_to_east(company.places)))
    where = listed(f"{number} in {place}" for place, number in places.items())
    return f"{isles.company_name(company)}, {_size(company)}" + (f": {where}" * bool(where))
