"""The tiles that a searching seat may add in a Build: what the published automa could draw."""

from collections.abc import Iterator

from engine.games.horseless_carriage.automa import marketing
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.opponents.indices import free_mainlines
from engine.games.horseless_carriage.position import Factory
from engine.games.horseless_carriage.rules import build
from engine.games.horseless_carriage.rules.additions import (
    objection,
    with_department,
    with_marketing,
)


def factories(outlook: Outlook) -> list[Factory]:
    """Return the factory with each choice of tiles, before any mainline is equipped."""
    bases = _within_supply(outlook, [*_with_free_tiles(outlook)]) or [outlook.factory]
    grown = [factory for base in bases for factory in _with_one_more(outlook.with_factory(base))]
    distinct = {_makeup(factory): factory for factory in reversed(_within_supply(outlook, grown))}
    return [*reversed(distinct.values())] or bases


def _makeup(factory: Factory) -> object:
    """A free truck mainline and a car mainline come to the same as the other way round."""
    types = tuple(sorted(mainline.type for mainline in factory.mainlines))
    return types, factory.research, tuple(shop.marketing for shop in factory.dealerships)


def _within_supply(outlook: Outlook, choices: list[Factory]) -> list[Factory]:
    """Only a level in a human's seat takes its tiles from the shared supply."""
    if outlook.seat in outlook.position.automas:
        return choices
    return [factory for factory in choices if not objection(outlook.box, outlook.position, factory)]


def _with_free_tiles(outlook: Outlook) -> Iterator[Factory]:
    box, old = outlook.box, outlook.factory
    planned = old.but(planning=old.planning + outlook.settings.free_planning)
    free = free_mainlines(old)
    for kind in box.types[: None if free else 1]:
        factory = planned if _within_supply(outlook, [planned]) else old
        for _ in range(free):
            factory = build.with_new_mainline(box, outlook.seat, factory, kind)
        yield factory


def _with_one_more(outlook: Outlook) -> Iterator[Factory]:
    box, seat, factory, settings = outlook.box, outlook.seat, outlook.factory, outlook.settings
    has_room = len(factory.mainlines) < settings.most_mainlines
    if has_room and build.unused_dealerships(box, seat, factory):
        yield from (build.with_new_mainline(box, seat, factory, kind) for kind in box.types)
    if not marketing.is_spent(factory):
        yield from (with_marketing(factory, shop) for shop in marketing.growable(outlook))
    if factory.research < settings.most_research:
        yield with_department(with_department(factory, "research"), "planning")
