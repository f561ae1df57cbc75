"""Words about a card of its deck, which lies beside a quadrant."""

from collections.abc import Iterable

from engine.core.rule_sheet import Criterion, Measure
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.words.sharing import Words, vocabulary
from engine.games.horseless_carriage.market import Niche
from engine.games.horseless_carriage.rules.brochures import servable
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import CarType, Spark


def _landing(it: Outlook, spark: Spark) -> Niche:
    return it.box.market.niche_of(it.position.face_down[it.seat].quadrant, spark)


def _types_of(it: Outlook, seats: Iterable[str]) -> set[CarType]:
    return {kind for seat in seats for kind in it.position.factory(seat).types}


def _within_reach(it: Outlook, card: Card, seats: Iterable[str]) -> int:
    served = {
        (niche, kind)
        for factory in map(it.position.factory, seats)
        for dealership in factory.dealerships
        for niche in servable(it.box, it.position, factory, dealership)
        for kind in factory.types_at(dealership)
    }
    return sum((_landing(it, spark).id, spark.type) in served for spark in card.sparks)


def _of_types(card: Card, types: set[CarType]) -> int:
    return sum(spark.type in types for spark in card.sparks)


_CARDS: Words[Outlook, Card] = [
    Measure("sparks", "number of sparks on the card", lambda it, card: len(card.sparks), range(5)),
    Measure("clocks", "number of clocks on the card", lambda it, card: card.clocks, range(5)),
    Measure("year", "year on the card", lambda it, card: card.year, range(1, 5)),
    Measure(
        "own-sparks",
        "number of the card’s sparks of types that it makes",
        lambda it, card: _of_types(card, it.factory.types),
    ),
    Measure(
        "human-sparks",
        "number of the card’s sparks of types that a human makes",
        lambda it, card: _of_types(card, _types_of(it, it.rivals)),
    ),
    Measure(
        "sparks-in-reach",
        "number of the card’s sparks that its dealerships could serve now",
        lambda it, card: _within_reach(it, card, [it.seat]),
    ),
    Measure(
        "sparks-in-human-reach",
        "number of the card’s sparks that a human could serve now",
        lambda it, card: _within_reach(it, card, it.rivals),
    ),
    Measure(
        "bonus",
        "total price bonus of the card’s sparks",
        lambda it, card: sum(it.box.sheet.bonuses[spark.type] for spark in card.sparks),
        range(5),
    ),
    Measure(
        "top-band",
        "price band of the card’s best spark, from 1 at the lower left",
        lambda it, card: max((_landing(it, spark).band + 1 for spark in card.sparks), default=0),
        range(1, 5),
    ),
    Criterion(
        "stops-clock",
        "the card shows at least as many clocks as are left",
        "the card shows fewer clocks than are left",
        lambda it, card: card.clocks >= it.position.clock,
    ),
]

CARD_WORDS = vocabulary("a card", *_CARDS)
