"""Which deed to take, and where to start it."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.core.chance import FACES
from engine.core.rule_sheet import (
    Condition,
    Decision,
    DiceTable,
    Options,
    Preference,
    PreferenceList,
    Roll,
    Trace,
    least,
    most,
    prefer,
)
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.deed_values import Valuation
from engine.games.indonesia.automa.grounds import ground
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.valuation import Offer
from engine.games.indonesia.moves import Acquire
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.terms import deed_mark

_Values = Mapping[str, Valuation]


class _NewLine(NamedTuple):
    outlook: Outlook
    deed: str
    valuation: Valuation


def _connected_demand(it: Outlook, area: str) -> int:
    return sum(it.position.cities[city] for city in it.connected_cities(it.isles.coast[area]))


def _seas_to_ship(it: Outlook, area: str) -> float:
    return it.isles.chain_length(it.seas_with_ships, it.isles.coast[area]) - 1


def _seas_to_expansion(it: Outlook, area: str) -> float:
    return it.isles.chain_length(it.seas_within_reach, it.isles.coast[area]) - 1


def _producers_and_cities(outlook: Outlook, ships: Seas) -> tuple[int, int]:
    producers = {zone.deed for zone in outlook.zones if zone.seas & ships}
    return len(producers), len(outlook.cities_on(ships))


def _connected_at_once(it: _NewLine, sea: str) -> int:
    found = _producers_and_cities(it.outlook, Seas([sea]))
    return sum(found) if all(found) else 0


def _connections_after_expanding(it: _NewLine, sea: str) -> int:
    outlook = it.outlook
    reach = outlook.deed_reach(it.deed, sea)
    reach = reach._replace(room=min(reach.room, 1 + outlook.player.expansion))
    found = (_producers_and_cities(outlook, ships) for ships in outlook.extensions(reach))
    return max((producers * cities for producers, cities in found), default=0)


ACQUISITION = Decision("acquisition", "Taking a deed", source="Phase 4: Acquisition")

_HIGHEST_VALUE: Preference[_Values, str] = most(
    "value",
    "Prefers the highest value",
    lambda it, deed: it[deed].value,
    says="Prefers the most points",
)
_BEST = PreferenceList[_Values, str](
    ACQUISITION,
    "best",
    "With a free slot, it finds the best deed. If several tie, a die picks one, counting from the "
    "west, and it takes that one.",
    _HIGHEST_VALUE,
    by_die=True,
    says="Deeds on offer, from the west",
)
_ONLY_DEED = Condition[_Values](
    ACQUISITION,
    "only-deed",
    "If there is no other deed, it takes that one.",
    lambda values: len(values) == 1,
    says="There is no other deed, and it never passes with a free slot",
    ruling="It never passes with a free slot.",
)
_ROLL = Roll(
    ACQUISITION,
    "roll",
    "If one deed of several is the best by itself, it rolls a die.",
    says="Best or second-best deed",
)
_RANK = DiceTable[str](
    ACQUISITION,
    "rank",
    "It takes:",
    lambda rules: ["best"] * rules.best_deed_up_to + ["second"] * (FACES - rules.best_deed_up_to),
    {"best": "the best", "second": "the second best"},
    says="On a {face} it takes {result}",
    house_rules=["best_deed_up_to"],
)
_SECOND = PreferenceList[_Values, str](
    ACQUISITION,
    "second",
    "The second best is found among the others. A new die breaks a tie.",
    _HIGHEST_VALUE,
    by_die=True,
    says="The other deeds, from the west",
)
_FIRST_AREA = PreferenceList[Outlook, str](
    ACQUISITION,
    "area",
    "It picks a producer’s starting area. A die breaks a tie, counting from the west.",
    most("demand", "Prefers the highest demand of the cities already connected", _connected_demand),
    most("seas", "Prefers the most seas on its coast", lambda it, area: len(it.isles.coast[area])),
    least("near-ship", "Prefers the fewest seas away from a ship", _seas_to_ship),
    least(
        "near-expansion",
        "Prefers the fewest seas away from where a line can expand",
        _seas_to_expansion,
    ),
    by_die=True,
    says="Starting areas, from the west",
)
_FIRST_SHIP = PreferenceList[_NewLine, str](
    ACQUISITION,
    "sea",
    "It picks a line’s starting sea. A die breaks a tie, counting from the west.",
    prefer(
        "route",
        "Prefers a sea from which its best route can be built",
        lambda it, sea: sea in it.valuation.starts,
    ),
    most(
        "first-ship",
        "Prefers the most producers and cities connected by the first ship",
        _connected_at_once,
    ),
    most(
        "one-expansion",
        "Prefers the most connections after one expansion",
        _connections_after_expanding,
    ),
    by_die=True,
    says="Starting seas, from the west",
)

_FOR_START = {
    "demand": "for the cities that ships link to it",
    "seas": "for the most seas",
    "near-ship": "to be near a ship",
    "near-expansion": "to be near where ships can come",
    "route": "to build that route",
    "first-ship": "to link producers and cities at once",
    "one-expansion": "to link the most after one expansion",
}


def acquire(trace: Trace, outlook: Outlook) -> Acquire:
    offer = Offer(trace, outlook)
    values = offer.values
    deed = _deed(trace, outlook, values)
    offer.explain(trace, deed)
    places = outlook.place_options(starting_places(outlook.isles, outlook.position, deed))
    if is_line := outlook.isles.deeds[deed].kind == "shipping":
        place = _FIRST_SHIP.choose(trace, _NewLine(outlook, deed, values[deed]), places)
    else:
        place = _FIRST_AREA.choose(trace, outlook, places)
    why = ground(
        trace, _FIRST_SHIP if is_line else _FIRST_AREA, _FOR_START, "for want of another place"
    )
    trace.sum_up(_summary(values, deed), place, merit=values[deed].merit, why=why)
    return Acquire(seat=outlook.seat, deed=deed, area=place)


def _summary(values: _Values, deed: str) -> str:
    rivals = [valuation.value for other, valuation in values.items() if other != deed]
    if not rivals:
        return "It takes the last deed, as it never passes, and starts here {why}."
    if values[deed].value < max(rivals):
        return "A die picks its second-best deed, which {merit}; it starts here {why}."
    if values[deed].value == max(rivals):
        return "A die picks one of its best deeds, which {merit}; it starts here {why}."
    return "This is its best deed, as it {merit}; it starts here {why}."


def _deed(trace: Trace, outlook: Outlook, values: _Values) -> str:
    deeds = Options([*values], outlook.isles.deed_name, lambda deed: [deed_mark(deed)])
    best = _BEST.choose(trace, values, deeds)
    others = [deed for deed in values if deed != best]
    was_tied = any(values[deed].value == values[best].value for deed in others)
    if was_tied or _ONLY_DEED.holds(trace, values):
        return best
    if _RANK.look_up(trace, _ROLL.roll(trace)[0]) == "best":
        return best
    return _SECOND.choose(trace, values, deeds.only(others))
