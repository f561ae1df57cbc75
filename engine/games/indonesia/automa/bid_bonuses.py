"""The two bonuses to a turn-order bid, for a deed on offer that would make a connection."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

from engine.core.rule_sheet import Term
from engine.games.indonesia.automa.outlook import Outlook, Source
from engine.games.indonesia.automa.reach import Reach


class Bidder:
    """The automa as it bids. A route is given by its marks, and is empty if there is none."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.settings, self.era = outlook, outlook.settings, outlook.position.era
        levels = (outlook.position.players[seat].bid for seat in outlook.position.humans)
        self.lead = outlook.player.bid - max(levels, default=outlook.player.bid)
        """Its levels on the bid track above the best human's."""

    @cached_property
    def route_by_shipping_deed(self) -> tuple[str, ...]:
        it = self.outlook
        unconnected = {c.id for c in it.own_producers if not it.is_connected(c)}
        zones = [zone for zone in it.own_zones if zone.deed in unconnected]
        return self._route(it.offered_reaches, zones) if zones else ()

    @cached_property
    def route_from_production_deed(self) -> tuple[str, ...]:
        it = self.outlook
        if it.own_producers or not it.own_lines:
            return ()
        return self._route([*map(it.reach, it.own_lines)], it.offered_sources)

    def _route(self, reaches: Sequence[Reach], sources: Sequence[Source]) -> tuple[str, ...]:
        it = self.outlook
        routes = (
            route.marks
            for reach, source in product(reaches, sources)
            for city in it.lengths(reach, source.seas)
            for route in it.routes(reach, source, city)
        )
        return next(routes, ()) if it.position.free_slots(it.seat) else ()


def bonuses(for_shipping: str, for_production: str) -> tuple[Term[Bidder], ...]:
    """Return the terms for one kind of bid, whose amounts are the house rules of these names."""
    return (
        Term(
            "shipping-deed",
            f"Add {{{for_shipping}}} if it has a free slot, and a shipping deed on offer could "
            "connect a producer of its own that reaches no city.",
            lambda it: getattr(it.settings, for_shipping) if it.route_by_shipping_deed else 0,
            marks=lambda it: it.route_by_shipping_deed,
            says="It adds {amount}, since a shipping deed on offer could connect its unconnected "
            "production to a city",
        ),
        Term(
            "production-deed",
            f"Add {{{for_production}}} if it has a free slot and no producer, and one of its lines "
            "could connect a production deed on offer to a city.",
            lambda it: getattr(it.settings, for_production) if it.route_from_production_deed else 0,
            marks=lambda it: it.route_from_production_deed,
            says="It adds {amount}, since it has no production, and its ships could connect a deed "
            "on offer to a city",
        ),
    )
