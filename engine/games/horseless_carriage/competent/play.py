"""Choosing each move by the takings that it leads to."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.competent.building import Builder
from engine.games.horseless_carriage.competent.forecast import (
    Demand,
    next_year,
    with_demand_grown,
    years_to_come,
)
from engine.games.horseless_carriage.moves import (
    Build,
    CarriageMove,
    Pass,
    PlaceCard,
    Research,
    TakeSlot,
)
from engine.games.horseless_carriage.position import CarriagePosition, Factory, added
from engine.games.horseless_carriage.rules import build, cards, focus, referee, research, sell
from engine.games.horseless_carriage.rules.scoring import by_wealth
from engine.games.horseless_carriage.rules.sell import Sale
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import DIMENSIONS, NUMERALS, Marker, Window

_GANTT = 0.25
"""What a chart is worth when kept for a later year."""
_CAPACITY = 1.5
"""What a step is worth in each later year, beyond the sales that can be foreseen."""
_SPARK = 0.4
"""The same for a spark of a type that the seat makes."""
_CLOCK = 0.5
_CONTESTED = 0.5
"""How much sooner it sells to buyers whom a rival could take."""


def competent_move(box: Box, position: CarriagePosition, random: Random) -> CarriageMove:
    seat = position.turn
    match position.phase:
        case "research":
            markers = research.open_markers(box, position)
            own = [marker for marker in markers if marker.seat == seat] or markers
            best = max(own, key=lambda marker: _research_worth(box, position, marker))
            return Research(seat=seat, markers=(best,))
        case "focus":
            slots = [TakeSlot(seat=seat, slot=slot) for slot in focus.free_slots(position)]
            moves: list[TakeSlot | Pass] = [Pass(seat=seat), *slots]
            return max(moves, key=lambda move: _focus_worth(box, position, move))
        case "build":
            return Build(seat=seat, factory=Builder(box, position, seat).best())
        case "sell":
            return _sale(box, position)
        case "cards":
            hand, made = cards.playable_cards(box, position, seat), position.factory(seat).types
            useful = [card for card in hand if card.types & made] or hand
            plays = [(card, quadrant) for card in useful for quadrant in NUMERALS]
            random.shuffle(plays)
            card, quadrant = max(plays, key=lambda play: _card_worth(box, position, *play))
            return PlaceCard(seat=seat, quadrant=quadrant, card=card.id)
        case _:
            return random.choice([*referee.legal_moves(box, position)])


def _research_worth(box: Box, position: CarriagePosition, marker: Marker) -> float:
    seat, years = position.turn, years_to_come(position)
    position = position.with_step(*marker, position.step(*marker) + 1)
    # Its slot is not settled yet, so it counts on no better than the second.
    rivals = [other for other in position.focus if other != seat]
    position = position.but(focus=(rivals[0], seat, *rivals[1:]))
    worth = _prospect(box, position, seat)
    worth += min(1, years) * _prospect(box, next_year(box, position), seat, is_ahead=True)
    return worth + years * _CAPACITY * (marker.track == "capacity")


def _focus_worth(box: Box, position: CarriagePosition, move: TakeSlot | Pass) -> float:
    """Those who have yet to decide are taken to pass."""
    if isinstance(move, TakeSlot):
        position = focus.take_slot(position, move)
    kept = position.companies[move.seat].gantt * min(1, years_to_come(position))
    return _prospect(box, focus.fill_slots(position).position, move.seat) + _GANTT * kept


def _card_worth(box: Box, position: CarriagePosition, card: Card, quadrant: int) -> float:
    """Rivals' cards are face down, and are left out."""
    seat, sparks = position.turn, position.sparks
    for spark in card.sparks:
        sparks = added(sparks, box.market.niche_of(quadrant, spark).id, spark.type, 1)
    later = with_demand_grown(box, position.but(sparks=sparks))
    made = sum(spark.type in position.factory(seat).types for spark in card.sparks)
    hurry = _CLOCK if by_wealth(position)[0] == seat else -_CLOCK
    lasting = _SPARK * made * years_to_come(position)
    return _prospect(box, later, seat, is_ahead=True) + lasting + hurry * card.clocks


def _prospect(box: Box, position: CarriagePosition, seat: str, is_ahead: bool = False) -> float:
    """Return the takings with every mainline equipped up to access, and perhaps a new one."""
    factory, demand = position.factory(seat), Demand(box, position, seat, is_ahead)
    factories = [factory]
    if build.unused_dealerships(box, seat, factory):
        factories += (build.with_new_mainline(box, seat, factory, kind) for kind in box.types)
    access = {d: build.access(position, seat, d) for d in DIMENSIONS}

    def takings(factory: Factory) -> float:
        mainlines = (
            mainline.with_specs({d: max(mainline.spec(d), step) for d, step in access.items()})
            for mainline in factory.mainlines
        )
        return demand.takings(factory.but(mainlines=(*mainlines,)), position.step(seat, "capacity"))

    totals = [*map(takings, factories)]
    return (totals[0] + max(totals)) / 2


class _Plan(NamedTuple):
    """A sale through one window. `promise` is for its dealership's whole stock."""

    promise: float
    at_risk: int
    sale: Sale
    window: Window


def _sale(box: Box, position: CarriagePosition) -> CarriageMove:
    """Each dealership's best plan stands. Of those, the one with most to lose goes first."""
    plans = sorted(_plans(box, position), key=lambda plan: (plan.promise, plan.at_risk))
    best = {plan.sale.dealership.name: plan for plan in plans}
    first = max(best.values(), key=lambda plan: (plan.at_risk, plan.promise))
    return sell.as_move(position, first.sale, first.window)


def _plans(box: Box, position: CarriagePosition) -> Iterator[_Plan]:
    seat = position.turn
    rivals = (sale for s in position.focus if s != seat for sale in sell.sales(box, position, s))
    contested = {(sale.niche, kind) for sale in rivals for kind in sale.cars}
    sales = [*sell.sales(box, position, seat)]

    def is_contested(sale: Sale) -> bool:
        return any((sale.niche, kind) in contested for kind in sale.cars)

    def hoped_prices(sale: Sale) -> list[float]:
        cars = sum(sale.cars.values())
        return [sale.revenue / cars * (1 - _CONTESTED * is_contested(sale))] * cars

    for sale in sales:
        stock = sum(map(position.companies[seat].cars, sale.dealership.mainlines))
        left = stock - sum(sale.cars.values())
        later = [s for s in sales if s.dealership == sale.dealership and s is not sale]
        for window in sell.windows_for(box, position, sale):
            under = box.market.covers[window]
            prices = [price for s in later if s.niche in under for price in hoped_prices(s)]
            promise = sale.revenue + sum(sorted(prices, reverse=True)[:left])
            yield _Plan(promise, sale.revenue * is_contested(sale), sale, window)
