"""Changing a position by hand, whatever the rules say.

`Session.correct` checks the result. The year, the clock and the obsolescence marker need no more
than `position.but`; wealth, Gantt charts and markers have `with_company` and `with_step`.
"""

from collections.abc import Sequence
from typing import Literal

from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition, FaceDown, Factory, added
from engine.games.horseless_carriage.rules.brochures import restocked
from engine.games.horseless_carriage.rules.flow import begin
from engine.games.horseless_carriage.terms import (
    DRAW_PHASES,
    CarType,
    Dimension,
    Phase,
    Spark,
    Window,
)

Layer = Literal["buyers", "sparks"]


def add_pieces(
    position: CarriagePosition, layer: Layer, niche: str, kind: CarType, more: int
) -> CarriagePosition:
    """A negative number takes some off."""
    return position.but(**{layer: added(getattr(position, layer), niche, kind, more)})


def set_price(position: CarriagePosition, band: int, price: int) -> CarriagePosition:
    """A price of 0 takes the marker off."""
    return position.but(
        prices=tuple(price if b == band else p for b, p in enumerate(position.prices))
    )


def set_minimum(position: CarriagePosition, dimension: Dimension, spec: int) -> CarriagePosition:
    return position.but(minimums={**position.minimums, dimension: spec})


def move_track(position: CarriagePosition, dimension: Dimension, place: int) -> CarriagePosition:
    """Swap a track with the one at a place: 0 is horizontal, 1 vertical, and 2 to 4 the stack."""
    swap = {dimension: position.tracks[place], position.tracks[place]: dimension}
    return position.but(tracks=tuple(swap.get(track, track) for track in position.tracks))


def set_focus_slot(position: CarriagePosition, seat: str, slot: int) -> CarriagePosition:
    """Swap a seat with the one in a slot of the engineering order."""
    swap = {seat: position.focus[slot - 1], position.focus[slot - 1]: seat}
    return position.but(focus=tuple(swap.get(other, other) for other in position.focus))


def set_claim(position: CarriagePosition, seat: str, slot: int | None) -> CarriagePosition:
    """During Set Focus, give a seat a slot or take its marker off. Whoever had it has passed."""
    claims = {s: taken for s, taken in position.claims.items() if s != seat and taken != slot}
    return position.but(claims=claims if slot is None else {**claims, seat: slot})


def set_factory(position: CarriagePosition, seat: str, factory: Factory) -> CarriagePosition:
    """Replace a factory. During Sell, a new mainline comes with full stock."""
    company = position.companies[seat]
    windows = {name: w for name, w in company.windows.items() if factory.dealership(name)}
    fresh = (company.capacity,) * len(factory.mainlines) if position.phase == "sell" else ()
    stock = (*company.stock, *fresh)[: len(factory.mainlines)]
    return position.with_company(seat, factory=factory, windows=windows, stock=stock)


def remove_mainline(position: CarriagePosition, seat: str, index: int) -> CarriagePosition:
    company = position.companies[seat]
    factory = company.factory
    dealerships = tuple(
        d.but(mainlines=tuple(m - (m > index) for m in d.mainlines if m != index))
        for d in factory.dealerships
    )
    mainlines = factory.mainlines[:index] + factory.mainlines[index + 1 :]
    return position.with_company(
        seat,
        factory=factory.but(mainlines=mainlines, dealerships=dealerships),
        stock=company.stock[:index] + company.stock[index + 1 :],
    )


def remove_dealership(position: CarriagePosition, seat: str, name: str) -> CarriagePosition:
    factory = position.factory(seat)
    kept = tuple(dealership for dealership in factory.dealerships if dealership.name != name)
    return set_factory(position, seat, factory.but(dealerships=kept))


def set_stock(position: CarriagePosition, seat: str, mainline: int, cars: int) -> CarriagePosition:
    company = position.companies[seat]
    mainlines = range(len(company.factory.mainlines))
    stock = tuple(cars if index == mainline else company.cars(index) for index in mainlines)
    return position.with_company(seat, stock=stock)


def set_window(
    position: CarriagePosition, seat: str, dealership: str, window: Window | None
) -> CarriagePosition:
    windows = {
        name: w for name, w in position.companies[seat].windows.items() if name != dealership
    }
    return position.with_company(
        seat, windows={**windows, dealership: window} if window else windows
    )


def set_spent(position: CarriagePosition, seat: str, card: str, is_spent: bool) -> CarriagePosition:
    spent = tuple(other for other in position.companies[seat].spent if other != card)
    return position.with_company(seat, spent=(*spent, card) if is_spent else spent)


def set_face_down(
    position: CarriagePosition, seat: str, placed: FaceDown | None
) -> CarriagePosition:
    """Put a seat's card beside a quadrant, or take it back."""
    others = {s: card for s, card in position.face_down.items() if s != seat}
    position = position.but(face_down={**others, seat: placed} if placed else others)
    if position.phase in ("cards", "reveal"):
        return position.but(done=tuple(other for other in position.done if other != seat))
    return position


def set_card_sparks(
    box: Box,
    position: CarriagePosition,
    card: str,
    sparks: Sequence[Spark],
    played_on: int | None = None,
) -> CarriagePosition:
    """Correct a card for good. Given the quadrant where it was played, move its sparks too."""
    corrected = box.with_sparks(position, card, sparks)
    pieces = position.sparks
    if played_on is not None:
        for shown, more in ((box.card(position, card).sparks, -1), (sparks, 1)):
            for spark in shown:
                pieces = added(pieces, box.market.niche_of(played_on, spark).id, spark.type, more)
    return corrected.but(sparks=pieces)


def set_phase(position: CarriagePosition, phase: Phase) -> CarriagePosition:
    """Go to the beginning of a phase. Sell begins with full stock and no window."""
    for seat in position.colours:
        position = position.with_company(seat, stock=(), windows={})
    position = position.but(claims={}, face_down=position.face_down if phase == "reveal" else {})
    return begin(restocked(position) if phase == "sell" else position, phase)


def set_turn(position: CarriagePosition, seat: str) -> CarriagePosition:
    """Give a seat the move, with the whole of its turn. The others keep theirs."""
    if position.phase in (*DRAW_PHASES, "over"):
        raise IllegalMoveError("No seat moves in this phase. Set the phase first.")
    if position.phase == "cards":
        position = set_face_down(position, seat, None)
    done = tuple(other for other in position.done if other != seat)
    return set_claim(position, seat, None).but(turn=seat, done=done, moved=())
