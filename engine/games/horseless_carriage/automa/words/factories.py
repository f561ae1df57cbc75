"""Words about a type of car, a dealership, and what a Build or Set Focus cube stands for."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from engine.core.rule_sheet import Criterion, Measure
from engine.core.rule_sheet.vocabulary import whatever_the_option
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.words.sharing import Words, colours, through, vocabulary
from engine.games.horseless_carriage.automa.words.situations import SITUATIONS
from engine.games.horseless_carriage.position import Dealership, Pieces
from engine.games.horseless_carriage.rules.brochures import reach, shortfalls, with_buyers_for
from engine.games.horseless_carriage.terms import CAR_TYPES, DIMENSIONS, CarType


class Covers(NamedTuple):
    """How many niches with its buyers a dealership's window can cover, now and one size larger."""

    dealership: str
    present: int
    larger: int
    niches: list[str]
    """Those under the larger window."""


def best_covers(outlook: Outlook, dealership: Dealership) -> Covers:
    market, position, factory = outlook.box.market, outlook.position, outlook.factory
    reached = reach(position, factory, dealership)
    wanted = with_buyers_for(position, factory.types_at(dealership))

    def best_cover(marketing: int) -> set[str]:
        windows = market.windows(marketing, reached) if reached else ()
        return max((wanted.intersection(market.covers[w]) for w in windows), key=len, default=set())

    present, larger = best_cover(dealership.marketing), best_cover(dealership.marketing + 1)
    return Covers(dealership.name, len(present), len(larger), sorted(larger))


def mainlines_of(it: Outlook, kind: str, seats: Iterable[str]) -> int:
    return sum(m.type == kind for seat in seats for m in it.position.factory(seat).mainlines)


def on_market(pieces: Pieces, kind: CarType) -> int:
    return sum(held.get(kind, 0) for held in pieces.values())


def _niches_gained(it: Outlook, dealership: Dealership) -> int:
    covers = best_covers(it, dealership)
    return covers.larger - covers.present


_TYPES: Words[Outlook, CarType] = [
    Measure(
        "buyers",
        "number of buyers of that colour’s type",
        lambda it, kind: on_market(it.position.buyers, kind),
        range(9),
    ),
    Measure(
        "sparks",
        "number of sparks of that colour’s type",
        lambda it, kind: on_market(it.position.sparks, kind),
        range(7),
    ),
    Measure(
        "bonus",
        "price bonus of that colour’s type",
        lambda it, k: it.box.sheet.bonuses[k],
        range(3),
    ),
    Measure(
        "own-mainlines",
        "number of its mainlines of that colour’s type",
        lambda it, kind: mainlines_of(it, kind, [it.seat]),
    ),
    Measure(
        "human-mainlines",
        "number of humans’ mainlines of that colour’s type",
        lambda it, kind: mainlines_of(it, kind, it.rivals),
    ),
    Measure(
        "all-mainlines",
        "number of all seats’ mainlines of that colour’s type",
        lambda it, kind: mainlines_of(it, kind, it.position.colours),
        range(6),
    ),
]
DEALERSHIPS: Words[Outlook, Dealership] = [
    Measure(
        "dealership-marketing",
        "number of marketing departments at the dealership",
        lambda it, dealership: dealership.marketing,
        range(3),
    ),
    Measure(
        "active-cubes",
        "number of the dealership’s cubes for active tracks",
        lambda it, dealership: sum(it.factory.spec(dealership, d) for d in it.position.active),
        range(9),
    ),
    Measure(
        "cubes",
        "number of cubes on the dealership",
        lambda it, dealership: sum(it.factory.spec(dealership, d) for d in DIMENSIONS),
        range(0, 16, 3),
    ),
    Measure(
        "dealership-buyers",
        "number of buyers that the dealership could serve",
        lambda it, dealership: it.buyers_served_by([dealership]),
        range(9),
    ),
]
_MARKETING: Words[Outlook, Dealership] = [
    Measure(
        "niches-gained",
        "number of niches with its buyers that a larger window would add",
        _niches_gained,
    ),
    Criterion(
        "idle",
        "the dealership is below a minimum spec",
        "the dealership meets every minimum spec",
        lambda it, dealership: shortfalls(it.position, it.factory, dealership),
    ),
    Measure(
        "age",
        "number of dealerships that it has built since that one",
        lambda it, dealership: it.factory.dealerships[::-1].index(dealership),
        range(3),
    ),
]
_OF_ITS_TYPE = [
    replace(word, words=word.words.replace("that colour’s type", "the dealership’s type"))
    for word in _TYPES
]
_MAINLINES = {
    "car": "purple (standard cars)",
    "truck": "yellow (trucks)",
    "sports": "blue (sports cars)",
}
_IS_MAINLINE = Criterion[[Outlook, str]](
    "is-mainline",
    "that colour is for a mainline",
    "that colour is not for a mainline",
    lambda it, cube: cube in CAR_TYPES,
)

TYPE_WORDS = vocabulary("a colour", *colours(_MAINLINES), *_TYPES)
TILE_WORDS = vocabulary(
    "a colour",
    _IS_MAINLINE,
    *colours(
        {
            **_MAINLINES,
            "marketing": "green (marketing)",
            "departments": "red (research and planning)",
        }
    ),
    *through(_TYPES, lambda it, cube: [cube] if cube in CAR_TYPES else []),
    *whatever_the_option(SITUATIONS, "year", "cars", "buyers-in-reach", "steps-behind"),
)
DEALERSHIP_WORDS = vocabulary(
    "a dealership",
    *DEALERSHIPS,
    *_MARKETING,
    *through(_OF_ITS_TYPE, lambda it, dealership: it.factory.types_at(dealership)),
)
