"""A plausible human, for self-play."""

from random import Random

from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Build, CarriageMove, Pass, Research, Sell
from engine.games.horseless_carriage.position import CarriagePosition, Factory, Mainline
from engine.games.horseless_carriage.rules import build, referee, research, sell
from engine.games.horseless_carriage.rules.expectations import incoming
from engine.games.horseless_carriage.terms import DIMENSIONS, MARKETING_DEPARTMENTS, Marker

# How often it does each thing, when it can.
_PASSES = 0.4
_SELLS_BEST = 0.85
_ADDS_MAINLINE = 0.4
_JOINS_DEALERSHIP = 0.25
_SHARES_MAINLINE = 0.1
_ADDS_DEPARTMENT = 0.45
_FINDS_ROOM = 0.8
# What a floor has room for.
_MOST_MAINLINES = 4


def stand_in(box: Box, position: CarriagePosition, random: Random) -> CarriageMove:
    seat = position.turn
    match position.phase:
        case "research":
            markers = research.open_markers(box, position)
            weights = [_appeal(position, marker) for marker in markers]
            return Research(seat=seat, markers=(*random.choices(markers, weights),))
        case "focus" if random.random() < _PASSES:
            return Pass(seat=seat)
        case "build":
            return Build(seat=seat, factory=_grown(box, position, random))
        case "sell" if random.random() < _SELLS_BEST:
            return _best_sale(box, position)
        case "sell":
            return random.choice([*sell.legal_sales(box, position)])
        case _:
            return random.choice([*referee.legal_moves(box, position)])


def _appeal(position: CarriagePosition, marker: Marker) -> int:
    if marker.seat != position.turn:
        return 1
    return 40 if marker.track in ("capacity", *position.active) else 8


def _best_sale(box: Box, position: CarriagePosition) -> Sell:
    sale = max(sell.sales(box, position, position.turn), key=lambda sale: sale.revenue)
    values = sell.buyer_values(box, position, position.factory(sale.seat).types_at(sale.dealership))
    windows = sell.windows_for(box, position, sale)
    return sell.as_move(
        position, sale, max(windows, key=lambda w: sell.window_merit(box, w, values))
    )


def _grown(box: Box, position: CarriagePosition, random: Random) -> Factory:
    seat, left = position.turn, build.supply(box, position)
    factory = position.factory(seat)
    types = [kind for kind in box.types if left.mainlines[kind] > 0]
    has_room = len(factory.mainlines) < _MOST_MAINLINES
    if types and (not factory.mainlines or (has_room and random.random() < _ADDS_MAINLINE)):
        demand = [1 + sum(held.get(k, 0) for held in position.buyers.values()) for k in types]
        (kind,) = random.choices(types, demand)
        if factory.dealerships and random.random() < _JOINS_DEALERSHIP:
            index, joined = len(factory.mainlines), random.choice(factory.dealerships)
            factory = factory.with_mainline(index, Mainline(type=kind))
            factory = factory.with_dealership(joined.but(mainlines=(*joined.mainlines, index)))
        else:
            factory = build.with_new_mainline(box, seat, factory, kind)
    unused = build.unused_dealerships(box, seat, factory)
    supplied = [dealership for dealership in factory.dealerships if dealership.mainlines]
    if supplied and unused and random.random() < _SHARES_MAINLINE:
        twin = random.choice(supplied)
        factory = factory.with_dealership(twin.but(name=unused[0], marketing=0))
    marketing = sum(dealership.marketing for dealership in factory.dealerships)
    small = [d for d in factory.dealerships if d.marketing < box.market.most_marketing]
    if small and marketing < MARKETING_DEPARTMENTS and random.random() < _ADDS_DEPARTMENT:
        factory = factory.with_dealership(small[0].but(marketing=small[0].marketing + 1))
    factory = factory.but(
        research=factory.research + (left.research > 0 and random.random() < _ADDS_DEPARTMENT),
        planning=factory.planning + (left.planning > 0 and random.random() < _ADDS_DEPARTMENT),
    )
    for index, mainline in enumerate(factory.mainlines):
        factory = factory.with_mainline(index, _equipped(position, mainline, random))
    return factory


def _equipped(position: CarriagePosition, mainline: Mainline, random: Random) -> Mainline:
    """Meet every minimum that it can, and then build on the tracks that sell."""
    specs, selling = {}, (*position.active, incoming(position))
    for dimension in DIMENSIONS:
        most = build.access(position, position.turn, dimension)
        spec = max(mainline.spec(dimension), min(most, position.minimum(dimension)))
        while dimension in selling and spec < most and random.random() < _FINDS_ROOM:
            spec += 1
        specs[dimension] = spec
    return mainline.with_specs(specs)
