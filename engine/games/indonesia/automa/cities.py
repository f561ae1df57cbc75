"""A new era: the card, the province, then the site."""

from collections.abc import Sequence

from engine.core.chance import Choice
from engine.core.mind import Mind, Options, prefer
from engine.core.words import capital
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import Discard, PlaceCity
from engine.games.indonesia.rules.cities import card_sites, possible_cards
from engine.games.indonesia.rules.operations import frontier

_Sites = dict[str, list[str]]
"""The sites that are still in question, by province."""


def place_city(view: Outlook, mind: Mind) -> PlaceCity | Discard:
    isles, position = view.isles, view.position
    cards, dead = possible_cards(isles, position, view.seat), list[str]()
    is_real = position.hands is None
    held = min(len(cards), position.city_turns.count(view.seat), 2) if is_real else len(cards)
    for _ in range(held):
        card = _turn_over(view, mind, [card for card in cards if card not in dead])
        if areas := card_sites(isles, position, card):
            mind.note(f"Its card shows {isles.card_name(card)}", areas)
            area = _site(view, mind, _province(view, mind, areas))
            shown = dead[0] if dead and is_real else None
            return PlaceCity(seat=view.seat, card=card, area=area, discard=shown)
        mind.note(f"Its card for {isles.card_name(card)} has no legal site", ruling=held > 1)
        dead.append(card)
    return Discard(seat=view.seat, cards=(*dead,))


def _turn_over(view: Outlook, mind: Mind, cards: Sequence[str]) -> str:
    if view.position.hands is not None or len(cards) == 1:
        return cards[0]
    text = f"Turn over {capital(view.seat)}’s next era {view.position.era} card. Which is it?"
    return mind.chance.ask(text, [Choice(value=c, label=view.isles.card_name(c)) for c in cards])


def _province(view: Outlook, mind: Mind, areas: Sequence[str]) -> list[str]:
    sites: _Sites = {}
    for area in areas:
        sites.setdefault(view.isles.province_of[area], []).append(area)
    mind.narrow(_provinces(view, "Provinces with a legal site", sites))
    # A preference narrows the sites too, so it applies even to the only province.
    if view.own_producers:
        text = "a site that ships already connect to its production"
        sites = _prefer(view, mind, text, sites, _connected(view, sites))
    if view.own_lines:
        nearest = _nearest_to_own_line(view, sites)
        text = "a province that its ships do not reach yet, but are the closest to"
        sites = _prefer(view, mind, text, sites, nearest)
        if not nearest:
            text = "the province farthest from any ship"
            sites = _prefer(view, mind, text, sites, _farthest_from_ships(view, sites))
    return sites[mind.choose_by_die(_provinces(view, "Province, from the west", sites))]


def _site(view: Outlook, mind: Mind, areas: list[str]) -> str:
    on_two_seas = [area for area in areas if len(view.isles.coast[area]) >= 2]
    if on_two_seas and len(areas) > 1:
        limit = view.settings.two_seas_up_to
        is_low = mind.roll("Kind of site")[0] <= limit
        others = [area for area in areas if area not in on_two_seas]
        areas = on_two_seas if is_low or not others else others
        if not others:
            mind.note("Every site is on two or more seas, so the die changes nothing", areas)
        elif is_low:
            mind.note(f"On {limit} or less it wants a site on two or more seas", areas)
        else:
            mind.note(f"On {limit + 1} or more it wants a site on one sea only", areas)
    rivals = [company for company in view.producers if company.owner != view.seat]
    exits = [frontier(view.isles, view.position, company) for company in rivals]
    return mind.choose_by_die(
        mind.narrow(
            view.places("Sites, from the west", areas),
            prefer(
                "the last area into which an opponent’s company could expand",
                lambda area: [area] in exits,
                ruling=True,
            ),
        )
    )


def _connected(view: Outlook, sites: _Sites) -> _Sites:
    seas = Seas(
        sea
        for line in view.lines
        for zone in view.own_zones
        for sea in view.isles.sail(zone.seas, Seas(line.places))
    )
    found = {p: [a for a in areas if seas & view.isles.coast[a]] for p, areas in sites.items()}
    return {province: areas for province, areas in found.items() if areas}


def _nearest_to_own_line(view: Outlook, sites: _Sites) -> _Sites:
    found = {}
    for province, areas in sites.items():
        own = _distance(view, view.own_seas, areas)
        if 1 < own == _distance(view, view.seas_with_ships, areas):
            found[province] = [a for a in areas if _distance(view, view.own_seas, [a]) == own]
    return found


def _farthest_from_ships(view: Outlook, sites: _Sites) -> _Sites:
    away = {province: _distance(view, view.seas_with_ships, a) for province, a in sites.items()}
    return {p: areas for p, areas in sites.items() if away[p] == max(away.values())}


def _distance(view: Outlook, ships: Seas, areas: Sequence[str]) -> float:
    return view.isles.chain_length(ships, view.isles.coast_of(areas))


def _prefer(view: Outlook, mind: Mind, text: str, sites: _Sites, earned: _Sites) -> _Sites:
    """A province goes on with only the sites that earned it the preference."""
    options = _provinces(view, "Provinces", sites | earned)
    mind.apply(options, prefer(text, lambda province: province in earned))
    if any(areas != sites[province] for province, areas in earned.items()):
        kept = (area for areas in earned.values() for area in areas)
        said = "Only the sites of which that is true stay in question"
        if len(sites) == 1:
            said = f"It prefers {text}, so only the sites of which that is true stay in question"
        mind.note(said, kept, ruling=True)
    return earned or sites


def _provinces(view: Outlook, title: str, sites: _Sites) -> Options[str]:
    provinces = sorted(sites, key=view.isles.province_eastness)
    return Options(title, provinces, view.isles.province_names.__getitem__, sites.__getitem__)
