"""Words about a deed on offer."""

from collections.abc import Container

from engine.core.rule_sheet import Criterion, Measure
from engine.core.rule_sheet.vocabulary import Word, about
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.places import COASTS
from engine.games.indonesia.rules.acquisitions import era_is_ending
from engine.games.indonesia.terms import VALUES, Kind

_KINDS: tuple[Kind, ...] = ("shipping", "rice", "spice", "rubber", "oil")


def _kind(it: Outlook, deed: str) -> Kind:
    return it.isles.deeds[deed].kind


def _is(kind: Kind) -> Word[[Outlook, str]]:
    words = f"the deed is for {kind}", f"the deed is not for {kind}"
    return Criterion(f"is-{kind}", *words, lambda it, deed: _kind(it, deed) == kind)


def _areas(it: Outlook, deed: str) -> list[str]:
    return it.isles.provinces[it.isles.deeds[deed].province]


def empty_areas(it: Outlook, deed: str) -> int:
    return len({*_areas(it, deed)} - it.position.occupied)


def _companies(it: Outlook, deed: str, owners: Container[str]) -> int:
    companies = it.position.companies.values()
    return sum(each.kind == _kind(it, deed) and each.owner in owners for each in companies)


def _ends_era(it: Outlook, deed: str) -> bool:
    others = tuple(other for other in it.position.offer if other != deed)
    return era_is_ending(it.isles, it.position.but(offer=others))


DEED: list[Word[[Outlook, str]]] = [
    *map(_is, _KINDS),
    Measure(
        "price",
        "price of the deed’s good (10 for ships)",
        lambda it, deed: VALUES[_kind(it, deed)],
        range(10, 41, 5),
    ),
    Measure(
        "ship-limit",
        "ship limit of the deed in this era",
        lambda it, deed: it.isles.ship_limit([deed], it.position.era),
        range(6),
    ),
    Measure("room", "number of empty areas in the deed’s province", empty_areas, range(7)),
    Measure(
        "alike",
        "number of companies of the deed’s kind",
        lambda it, deed: _companies(it, deed, it.position.order),
    ),
    Measure(
        "own-alike",
        "number of its own companies of the deed’s kind",
        lambda it, deed: _companies(it, deed, [it.seat]),
    ),
    Measure(
        "human-alike",
        "number of humans’ companies of the deed’s kind",
        lambda it, deed: _companies(it, deed, it.position.humans),
    ),
    Criterion(
        "ends-era",
        "at most one kind of deed would be left on offer",
        "several kinds of deed would be left on offer",
        _ends_era,
    ),
    *about(
        [word for word in COASTS if word.name in ("own-ship", "ships", "to-city", "linked-demand")],
        lambda it, deed: (it, _areas(it, deed)),
    ),
]
