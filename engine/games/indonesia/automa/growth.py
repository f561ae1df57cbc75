"""Which cities get the scarce stones. The rule sheet is silent, so this is all a ruling."""

from engine.core.mind import Mind, Options, Preference, fewest
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import Grow
from engine.games.indonesia.rules.growth import candidates


def grow(view: Outlook, mind: Mind) -> Grow:
    isles, chosen = view.isles, list[str]()
    cities, stones = candidates(isles, view.position)
    own = Seas(sea for zone in view.own_zones for sea in zone.seas)
    nearest: Preference[str] = fewest(
        "seas from its own production",
        lambda city: isles.chain_length(own, isles.coast[city]),
        ruling=True,
    )
    for _ in range(stones):
        left = [city for city in cities if city not in chosen]
        chosen.append(mind.choose(Options("Cities that qualify", left, isles.city_name), nearest))
    return Grow(seat=view.seat, cities=(*chosen,))
