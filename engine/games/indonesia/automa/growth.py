"""Which cities get the scarce stones."""

from engine.core.rule_sheet import Decision, Options, PreferenceList, Trace, Vocabulary, least
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.grounds import ground
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.places import CITY
from engine.games.indonesia.moves import Grow
from engine.games.indonesia.rules.growth import candidates


def _seas_from_production(it: Outlook, city: str) -> float:
    own = Seas(sea for zone in it.own_zones for sea in zone.seas)
    return it.isles.chain_length(own, it.isles.coast[city])


GROWTH = Decision("growth", "City growth", source="Phase 7: City Growth")

_CITY = PreferenceList[Outlook, str](
    GROWTH,
    "city",
    "Cities grow as usual. If stones are scarce and the choice is its own, it picks a city for "
    "each.",
    least(
        "near-production",
        "Prefers the fewest seas from its own production",
        _seas_from_production,
        ruling="The text does not provide for this choice.",
    ),
    vocabulary=Vocabulary(*CITY, noun="a city"),
    says="Cities that qualify",
)


def grow(trace: Trace, outlook: Outlook) -> Grow:
    chosen = list[str]()
    cities, stones = candidates(outlook.isles, outlook.position)
    for _ in range(stones):
        left = [city for city in cities if city not in chosen]
        chosen.append(_CITY.choose(trace, outlook, Options(left, outlook.isles.city_name)))
    grounds = {"near-production": "because none is nearer its own production"}
    trace.sum_up(
        "Stones are scarce, and it picks {cities:and} {why}.",
        cities=[*map(outlook.isles.city_name, chosen)],
        why=ground(trace, _CITY, grounds, only="because no other city qualifies"),
    )
    return Grow(seat=outlook.seat, cities=(*chosen,))
