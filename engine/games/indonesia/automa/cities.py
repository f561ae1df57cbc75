"""A new era: the card, the province, then the site."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.core.chance import FACES, Choice
from engine.core.rule_sheet import (
    Ask,
    Condition,
    Decision,
    DiceTable,
    Measure,
    Options,
    Preference,
    PreferenceList,
    Roll,
    Trace,
    Vocabulary,
    prefer,
)
from engine.core.rule_sheet.vocabulary import about
from engine.core.words import count
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.grounds import ground
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.places import AREA, LAND
from engine.games.indonesia.moves import Discard, PlaceCity
from engine.games.indonesia.rules.cities import card_sites, possible_cards
from engine.games.indonesia.rules.operations import frontier


class _Province(NamedTuple):
    id: str
    sites: list[str]
    """The sites that are still in question."""


_Kept = tuple[list[_Province], None]


class _Founding(NamedTuple):
    outlook: Outlook
    coast: str | None
    """How many seas the die asks for, if it was rolled."""


def _connected(it: Outlook, provinces: Sequence[_Province]) -> _Kept:
    seas = Seas(
        sea
        for line in it.lines
        for zone in it.own_zones
        for sea in it.isles.sail(zone.seas, Seas(line.places))
    )
    found = (_Province(p.id, [a for a in p.sites if seas & it.isles.coast[a]]) for p in provinces)
    return [province for province in found if province.sites], None


def _closest_to_own_line(it: Outlook, provinces: Sequence[_Province]) -> _Kept:
    found = []
    for province in provinces:
        own = _distance(it, it.own_seas, province.sites)
        if 1 < own == _distance(it, it.seas_with_ships, province.sites):
            sites = [area for area in province.sites if _distance(it, it.own_seas, [area]) == own]
            found.append(_Province(province.id, sites))
    return found, None


def _farthest_from_ships(it: Outlook, provinces: Sequence[_Province]) -> _Kept | None:
    if _closest_to_own_line(it, provinces)[0]:
        return None
    away = {p.id: _distance(it, it.seas_with_ships, p.sites) for p in provinces}
    return [p for p in provinces if away[p.id] == max(away.values())], None


def _distance(outlook: Outlook, ships: Seas, areas: Sequence[str]) -> float:
    return outlook.isles.chain_length(ships, outlook.isles.coast_of(areas))


def _coast(outlook: Outlook, area: str) -> str:
    return "two" if len(outlook.isles.coast[area]) >= 2 else "one"


def _cutting_off(it: _Founding, areas: Sequence[str]) -> tuple[list[str], None] | None:
    """Return the sites that cut an opponent off, or None if no site even borders on one."""
    isles, position = it.outlook.isles, it.outlook.position
    around = {neighbour for area in areas for neighbour in isles.land[area]}
    rivals = (company for company in it.outlook.producers if company.owner != it.outlook.seat)
    rooms = [frontier(isles, position, r) for r in rivals if not around.isdisjoint(r.places)]
    return ([area for area in areas if [area] in rooms], None) if rooms else None


CITY = Decision("city", "A new city", source="Phase 1: New Era")

_CARD = Ask(
    CITY,
    "card",
    "It turns over its top city card.",
    says="Turn over {seat:cap}’s next era {era} card. Which is it?",
)
_HAS_SITE = Condition[Sequence[str]](
    CITY,
    "legal-sites",
    "A legal site is an empty coastal area, in a province on the card that has no city. A card "
    "without one is lost.",
    bool,
    says="Its card shows {card}",
    otherwise="Its card for {card} has no legal site",
    fixed="It is a base rule.",
)
_OTHER_CARD = Condition[int](
    CITY,
    "other-card",
    "With two seats it has two cards for each era, and turns over one for each city.",
    lambda cards_left: cards_left > 0,
    says="So it plays its other card",
    ruling="If the first has no legal site, it plays the other.",
    fixed="By the base rules, it must play a card if it can.",
)
_PROVINCE = PreferenceList[Outlook, _Province](
    CITY,
    "province",
    "It picks a province with a legal site. A die breaks a tie, counting from the west.",
    Preference(
        "connected",
        "If it has producers, prefers a site that ships already connect to one of them.",
        _connected,
        when=lambda it: it.own_producers,
        says="Prefers the sites that ships already connect to its production",
        ruling="Only the connected sites stay in question, even in the only open province.",
    ),
    Preference(
        "closest-line",
        "If it has lines, prefers a province that its ships do not reach yet, but are the closest "
        "to.",
        _closest_to_own_line,
        when=lambda it: it.own_lines,
        says="Prefers the nearest sites of a province that its ships do not reach yet, but are the "
        "closest to",
        ruling="A line that ties for closest counts. Only the province’s closest sites stay in "
        "question, even if it is the only one open.",
    ),
    Preference(
        "far-from-ships",
        "If it has lines, and no province is left that its ships are the closest to without "
        "reaching it, prefers the farthest from any ship.",
        _farthest_from_ships,
        when=lambda it: it.own_lines,
        says="Prefers the province farthest from any ship",
        ruling="A province is as far as its nearest site, and all its sites stay in question.",
    ),
    by_die=True,
    to_the_end=True,
    vocabulary=Vocabulary[[Outlook, _Province]](
        Measure("sites", "number of sites there", lambda it, each: len(each.sites), range(1, 6)),
        *about(LAND, lambda it, each: (it, each.sites)),
        noun="a province",
    ),
    says="Provinces with a legal site, from the west",
)
_COAST_ROLL = Roll(
    CITY,
    "coast-roll",
    "If it has a choice of sites and one is on two or more seas, it rolls a die.",
    says="A site on one sea or on two",
    ruling="Where the text asks for two seas, three will do.",
    fixed="",
)
_COAST = DiceTable[str](
    CITY,
    "coast",
    "The die asks for:",
    lambda rules: ["two"] * rules.two_seas_up_to + ["one"] * (FACES - rules.two_seas_up_to),
    {"two": "a site on two or more seas", "one": "a site on one sea only", "any": "any site"},
    says="The {face} asks for {result}",
    house_rules=["two_seas_up_to"],
)
_SITE = PreferenceList[_Founding, str](
    CITY,
    "site",
    "It picks a site in that province. A die breaks a tie, counting from the west.",
    prefer(
        "coast",
        "Prefers a site of the kind that the die asks for",
        lambda it, area: _coast(it.outlook, area) == it.coast,
        when=lambda it: it.coast not in (None, "any"),
    ),
    Preference(
        "cuts-off",
        "Prefers a site that cuts off an opponent’s producer.",
        _cutting_off,
        says="Prefers the last area into which an opponent’s company could expand",
        ruling="To cut a company off is to take the last area into which it could expand.",
    ),
    by_die=True,
    vocabulary=Vocabulary[[_Founding, str]](
        *about(AREA, lambda it, area: (it.outlook, area)), noun="a site"
    ),
    says="Sites, from the west",
)

_FOR_PROVINCE = {
    "connected": "to be in reach of its own goods",
    "closest-line": "because its own ships are the closest",
    "far-from-ships": "as the farthest from any ship",
}
_FOR_SITE = {
    "two": "for its two seas, as a die asks",
    "one": "for its single sea, as a die asks",
}


def place_city(trace: Trace, outlook: Outlook) -> PlaceCity | Discard:
    def choose_site(card: str, areas: Sequence[str]) -> str:
        return _site(trace, outlook, _province(trace, outlook, areas))

    return play_card(trace, outlook, choose_site)


def play_card(
    trace: Trace, outlook: Outlook, choose_site: Callable[[str, Sequence[str]], str]
) -> PlaceCity | Discard:
    """Turn over the seat's cards until one has legal sites, and found a city on one of those."""
    isles, position, seat = outlook.isles, outlook.position, outlook.seat
    cards, dead = possible_cards(isles, position, seat), list[str]()
    is_real = position.hands is None
    held = min(len(cards), position.city_turns.count(seat), 2) if is_real else len(cards)
    while held and (not dead or _OTHER_CARD.holds(trace, held - len(dead))):
        card = _turn_over(trace, outlook, [card for card in cards if card not in dead])
        areas = card_sites(isles, position, card)
        if _HAS_SITE.holds(trace, areas, areas, card=isles.card_name(card)):
            area = choose_site(card, areas)
            shown = dead[0] if dead and is_real else None
            return PlaceCity(seat=seat, card=card, area=area, discard=shown)
        dead.append(card)
    trace.sum_up("It founds no city, because its card has no free site on a coast.")
    return Discard(seat=seat, cards=(*dead,))


def _turn_over(trace: Trace, outlook: Outlook, cards: Sequence[str]) -> str:
    if outlook.position.hands is not None or len(cards) == 1:
        return cards[0]
    choices = [Choice(value=card, label=outlook.isles.card_name(card)) for card in cards]
    return _CARD.ask(trace, choices, seat=outlook.seat, era=outlook.position.era)


def _province(trace: Trace, outlook: Outlook, areas: Sequence[str]) -> _Province:
    isles, sites = outlook.isles, dict[str, list[str]]()
    for area in areas:
        sites.setdefault(isles.province_of[area], []).append(area)
    provinces = Options(
        [_Province(each, sites[each]) for each in sorted(sites, key=isles.province_eastness)],
        lambda each: f"{isles.province_names[each.id]} ({count(len(each.sites), 'site')})",
        lambda each: each.sites,
    )
    return _PROVINCE.choose(trace, outlook, provinces)


def _site(trace: Trace, outlook: Outlook, province: _Province) -> str:
    areas, coast = province.sites, None
    why = ground(trace, _PROVINCE, _FOR_PROVINCE, "because its card leaves no other province")
    has_choice = len(areas) > 1 and any(_coast(outlook, area) == "two" for area in areas)
    is_heeded = any(preference.name == "coast" for preference in _SITE.running(trace))
    if has_choice and is_heeded and _COAST_ROLL.is_on(trace):
        coast = _COAST.look_up(trace, _COAST_ROLL.roll(trace)[0])
    area = _SITE.choose(trace, _Founding(outlook, coast), outlook.place_options(areas))
    grounds = {"coast": _FOR_SITE.get(coast or "", ""), "cuts-off": "to cut an opponent off"}
    here = ground(trace, _SITE, grounds, only="")
    sentence = (
        "It picks {province} {why}, and this site {here}." if here else "It picks {province} {why}."
    )
    trace.sum_up(sentence, area, province=outlook.isles.city_name(area), why=why, here=here)
    return area
