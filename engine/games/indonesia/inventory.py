"""What should be on the real table."""

from collections import Counter

from engine.core.words import capital, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.money import is_on_table
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import TRACK_NAMES, TRACKS, kind_name
from engine.games.indonesia.wording import size_text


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


def _city(isles: Archipelago, position: IndonesiaPosition, city: str) -> str:
    goods = listed(f"{n} {kind_name(kind)}" for kind, n in position.bought.get(city, {}).items())
    return f"{isles.name(city)}: size {position.cities[city]}" + (
        f", with {goods}" if goods else ""
    )


def _holdings(isles: Archipelago, company: Company) -> str:
    name = isles.name if company.is_shipping else isles.city_name
    places = Counter(map(name, isles.west_to_east(company.places)))
    where = listed(f"{number} in {place}" for place, number in places.items())
    return f"{isles.company_name(company)}, {size_text(company)}" + (f": {where}" if where else "")
