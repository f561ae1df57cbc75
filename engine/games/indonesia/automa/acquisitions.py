"""Which deed to take, and where to start it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.core.chance import FACES
from engine.core.rule_sheet import (
    Condition,
    Decision,
    DiceTable,
    Measure,
    Options,
    Preference,
    PreferenceList,
    Roll,
    Trace,
    Vetoes,
    Vocabulary,
    least,
    most,
    prefer,
)
from engine.core.rule_sheet.vocabulary import about
from engine.games.indonesia.archipelago import Seas
from engine.games.indonesia.automa.deed_values import Valuation
from engine.games.indonesia.automa.grounds import ground
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.valuation import Offer
from engine.games.indonesia.automa.words.deeds import DEED
from engine.games.indonesia.automa.words.places import AREA, SEA
from engine.games.indonesia.moves import Acquire, Pass
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.terms import deed_mark


class _Values(NamedTuple):
    outlook: Outlook
    of: Mapping[str, Valuation]


class _NamedDeed(NamedTuple):
    id: str
    name: str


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

_DEEDS = Vocabulary[[_Values, str]](
    Measure("value", "value of the deed", lambda it, deed: it.of[deed].value, range(13)),
    *about(DEED, lambda it, deed: (it.outlook, deed)),
    noun="a deed",
)
_LEFT_OUT = Vetoes[_Values, _NamedDeed](
    ACQUISITION,
    "veto",
    "It considers every deed on offer, but for any that are left out here. With none, it passes.",
    option_name=lambda deed: deed.name,
    vocabulary=Vocabulary[[_Values, _NamedDeed]](
        *about(_DEEDS.words.values(), lambda it, deed: (it, deed.id)), noun="a deed"
    ),
)
_HIGHEST_VALUE: Preference[_Values, str] = most(
    "value",
    "Prefers the highest value",
    lambda it, deed: it.of[deed].value,
    says="Prefers the most points",
)
_BEST = PreferenceList[_Values, str](
    ACQUISITION,
    "best",
    "With a free slot, it finds the best deed. If several tie, a die picks one, counting from the "
    "west, and it takes that one.",
    _HIGHEST_VALUE,
    by_die=True,
    vocabulary=_DEEDS,
    says="Deeds on offer, from the west",
)
_ONLY_DEED = Condition[Sequence[str]](
    ACQUISITION,
    "only-deed",
    "If there is no other deed, it takes that one.",
    lambda others: not others,
    says="There is no other deed, and it never passes with a free slot",
    ruling="It never passes with a free slot, unless a variant leaves every deed out.",
    fixed="With one deed, there is no second best. To pass, leave deeds out.",
)
_ROLL = Roll(
    ACQUISITION,
    "roll",
    "If one deed of several is the best by itself, it rolls a die.",
    says="Best or second-best deed",
    fixed="",
)
_RANK = DiceTable[str](
    ACQUISITION,
    "rank",
    "It takes:",
    lambda rules: ["best"] * rules.best_deed_up_to + ["second"] * (FACES - rules.best_deed_up_to),
    {
        "best": "the best",
        "second": "the second best",
        "third": "the third best, or else the second",
        "any": "any deed, at random",
    },
    says="On a {face} it takes {result}",
    house_rules=["best_deed_up_to"],
)
_SECOND = PreferenceList[_Values, str](
    ACQUISITION,
    "second",
    "The next best is found among the others. A new die breaks a tie.",
    _HIGHEST_VALUE,
    by_die=True,
    vocabulary=_DEEDS,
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
    vocabulary=Vocabulary(*AREA, noun="an area"),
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
    vocabulary=Vocabulary[[_NewLine, str]](
        *about(SEA, lambda it, sea: (it.outlook, sea)), noun="a sea"
    ),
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


_SUMMARIES = {
    "last": "It takes the last deed, as it never passes, and starts here {why}.",
    "only": "Its rules leave it only this deed; it starts here {why}.",
    "tie": "A die picks one of its best deeds, which {merit}; it starts here {why}.",
    "best": "This is its best deed, as it {merit}; it starts here {why}.",
    "most-points": "This deed has the most points, and {merit}; it starts here {why}.",
    "preferred": "It picks this deed {ground}; it starts here {why}.",
    "second": "A die picks its second-best deed, which {merit}; it starts here {why}.",
    "third": "A die picks its third-best deed, which {merit}; it starts here {why}.",
    "any": "A die has it pick at random this deed, which {merit}; it starts here {why}.",
}


def acquire(trace: Trace, outlook: Outlook) -> Acquire | Pass:
    offer = Offer(trace, outlook)
    values, it = offer.values, _Values(outlook, offer.values)
    deeds = Options([*values], outlook.isles.deed_name, lambda deed: [deed_mark(deed)])
    if not (allowed := [deed for deed in values if _is_allowed(trace, it, deed)]):
        trace.sum_up("It passes, because its rules leave out every deed on offer.")
        return Pass(seat=outlook.seat)
    deed, case = _deed(trace, it, deeds.only(allowed))
    is_plain = _BEST.is_as_published(trace) and len(allowed) == len(values)
    if case in ("best", "tie") and not is_plain:
        case = "preferred"
    elif case == "best" and offer.has_bonuses:
        case = "most-points"
    preferred = ground(trace, _BEST, {"value": "for the most points of those left"}, only="")
    offer.explain(trace, deed)
    places = outlook.place_options(starting_places(outlook.isles, outlook.position, deed))
    if is_line := outlook.isles.deeds[deed].kind == "shipping":
        place = _FIRST_SHIP.choose(trace, _NewLine(outlook, deed, values[deed]), places)
    else:
        place = _FIRST_AREA.choose(trace, outlook, places)
    why = ground(
        trace, _FIRST_SHIP if is_line else _FIRST_AREA, _FOR_START, "for want of another place"
    )
    trace.sum_up(_SUMMARIES[case], place, merit=values[deed].merit, ground=preferred, why=why)
    return Acquire(seat=outlook.seat, deed=deed, area=place)


def _is_allowed(trace: Trace, it: _Values, deed: str) -> bool:
    named = _NamedDeed(deed, it.outlook.isles.deed_name(deed))
    return _LEFT_OUT.allow(trace, it, named, [deed_mark(deed)])


def _deed(trace: Trace, it: _Values, deeds: Options[str]) -> tuple[str, str]:
    """Return the deed, and which of the summaries tells how it was picked."""
    best = _BEST.choose(trace, it, deeds)
    others = [deed for deed in deeds.items if deed != best]
    if _BEST.id in trace.decided:
        return best, "tie"
    if not others and _LEFT_OUT.running(trace):
        return best, "only"
    if _ONLY_DEED.holds(trace, others):
        return best, "last"
    rank = _RANK.look_up(trace, _ROLL.roll(trace)[0]) if _ROLL.is_on(trace) else "best"
    if rank == "best":
        return best, rank
    if rank == "any":
        return trace.chance.pick(f"{_RANK.id}/any", deeds.items), rank
    second = _SECOND.choose(trace, it, deeds.only(others))
    others.remove(second)
    if rank == "third" and others:
        return _SECOND.choose(trace, it, deeds.only(others)), rank
    return second, "second"
