"""Moves in several steps: each instruction's part, and the position part-way through."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeVar

from pydantic import JsonValue, TypeAdapter, ValidationError

from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Sell
from engine.games.horseless_carriage.position import CarriagePosition, Factory
from engine.games.horseless_carriage.rules import build, buyers, cards, research, sell
from engine.games.horseless_carriage.terms import (
    DIMENSIONS,
    QUADRANT_SIDE,
    Marker,
    Spark,
    Window,
    step_mark,
    window_mark,
)

_T = TypeVar("_T")


class SalePart(NamedTuple):
    """A window being placed, or the sale in a niche."""

    dealership: str
    at: Window | str


class SparkPart(NamedTuple):
    card: str
    spark: Spark


class Alternative(NamedTuple):
    """A mark on which the waiting piece may be dropped, and the part that it then plays."""

    target: str
    part: JsonValue


_ADAPTERS: dict[type, TypeAdapter[Any]] = {
    kind: TypeAdapter(kind) for kind in (str, Factory, Marker, SalePart, SparkPart)
}


def write(part: Factory | Marker | SalePart | SparkPart) -> JsonValue:
    written: JsonValue = _ADAPTERS[type(part)].dump_python(part, mode="json")
    return written


def read(kind: type[_T], parts: Iterable[JsonValue]) -> list[_T]:
    try:
        return [_ADAPTERS[kind].validate_python(part) for part in parts]
    except ValidationError:
        raise IllegalMoveError("That is not a step of this move.") from None


def continuing(placed: Sequence[_T], planned: Sequence[_T]) -> tuple[_T, ...]:
    """Return the pieces that are placed already, and then the rest of the plan.

    A piece that the plan had for later was only taken early; any other replaces the waiting one.
    """
    rest = list(planned)
    for piece in placed:
        if rest:
            rest.remove(piece if piece in rest else rest[0])
    return (*placed, *rest)


def with_placed_sparks(shown: Sequence[Spark], placed: Sequence[Spark]) -> tuple[Spark, ...]:
    """Return a card's sparks, given that the first of them lie where the player has put them."""
    rest = list(shown)
    for spark in placed:
        rest.remove(spark if spark in rest else next(s for s in rest if s.type == spark.type))
    return (*placed, *rest)


def preview(box: Box, position: CarriagePosition, placed: Sequence[JsonValue]) -> CarriagePosition:
    if not placed:
        return position
    match position.phase:
        case "tracks" | "order":
            _check_drawn(
                read(str, placed), DIMENSIONS if position.phase == "tracks" else position.colours
            )
            return position
        case "build":
            return _part_built(box, position, read(Factory, placed)[-1])
        case "research":
            return research.advance_markers(box, position, read(Marker, placed)).position
        case "first-buyers" | "neutral":
            return buyers.add_neutral_buyers(box, position, read(str, placed), is_partial=True)
        case "sell":
            return _part_sold(box, position, read(SalePart, placed))
        case "reveal":
            return _part_revealed(box, position, read(SparkPart, placed))
        case _:
            raise IllegalMoveError("This move is one step, so it is overruled as a whole.")


def alternatives(
    box: Box, position: CarriagePosition, placed: Sequence[JsonValue], waiting: JsonValue
) -> Iterator[Alternative]:
    """Yield every legal part in place of the waiting one, itself included."""
    if waiting is None:
        return
    now = preview(box, position, placed)
    match position.phase:
        case "research":
            for marker in research.open_markers(box, now):
                yield Alternative(step_mark(marker.track, now.step(*marker) + 1), write(marker))
        case "first-buyers" | "neutral":
            quadrant = buyers.neutral_quadrants(box, position)[len(placed)]
            for card in box.neutral_cards.values():
                if card.id not in placed:
                    yield Alternative(box.market.niche_of(quadrant, card.buyer).id, card.id)
        case "sell":
            name, at = read(SalePart, [waiting])[0]
            moves = [move for move in sell.legal_sales(box, now) if move.dealership == name]
            if isinstance(at, str):
                niches = (move.niche for move in moves if move.niche)
                yield from (Alternative(niche, write(SalePart(name, niche))) for niche in niches)
            for window in dict.fromkeys(move.window for move in moves if move.window):
                yield Alternative(window_mark(window), write(SalePart(name, window)))
        case "reveal":
            card_id, spark = read(SparkPart, [waiting])[0]
            quadrant = position.face_down[position.turn].quadrant
            for x, y in product(range(QUADRANT_SIDE), repeat=2):
                moved = Spark(x, y, spark.type)
                niche = box.market.niche_of(quadrant, moved)
                yield Alternative(niche.id, write(SparkPart(card_id, moved)))


def _check_drawn(drawn: Sequence[str], among: Sequence[str]) -> None:
    if not (len(set(drawn)) == len(drawn) < len(among) and set(drawn) <= set(among)):
        raise IllegalMoveError("Each of them is drawn exactly once.")


def _part_built(box: Box, position: CarriagePosition, factory: Factory) -> CarriagePosition:
    """A layout that is still incomplete is no objection until the player finishes."""
    if unknown := next(build.unknown_parts(box, position.turn, factory), None):
        raise IllegalMoveError(f"There is no such thing as {unknown}.")
    return position.with_company(position.turn, factory=factory)


def _part_sold(box: Box, position: CarriagePosition, parts: list[SalePart]) -> CarriagePosition:
    if len({part.dealership for part in parts}) > 1 or any(
        isinstance(part.at, str) for part in parts[:-1]
    ):
        raise IllegalMoveError("A turn is one dealership selling into one niche.")
    for name, at in parts:
        if isinstance(at, str):
            position = sell.sell(box, position, Sell(seat=position.turn, dealership=name, niche=at))
        else:
            position = sell.place_window(box, position, name, at)
    return position


def _part_revealed(
    box: Box, position: CarriagePosition, parts: list[SparkPart]
) -> CarriagePosition:
    card = cards.playable_card(box, position, parts[0].card)
    types = [spark.type for spark in card.sparks]
    for card_id, spark in parts:
        if card_id != card.id or spark.type not in types:
            raise IllegalMoveError(f"The card shows {card.name}, and no other spark.")
        types.remove(spark.type)
    return cards.add_sparks(box, position, [part.spark for part in parts])
