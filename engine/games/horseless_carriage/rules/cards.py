"""Phase 8, Grow Demand: the players' cards and their sparks."""

from collections import Counter
from collections.abc import Sequence

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import capital, count
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import PlaceCard, Reveal
from engine.games.horseless_carriage.position import CarriagePosition, FaceDown, added
from engine.games.horseless_carriage.rules.clock import tick
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import Spark, by_type, card_mark, spark_mark


def playable_cards(box: Box, position: CarriagePosition, seat: str) -> list[Card]:
    spent = position.companies[seat].spent
    return [
        box.card(position, card.id)
        for card in box.cards.values()
        if card.colour == seat and card.year <= position.year and card.id not in spent
    ]


def playable_card(box: Box, position: CarriagePosition, card_id: str) -> Card:
    card = box.cards.get(card_id)
    if card is None or card.colour != position.turn:
        raise IllegalMoveError(f"That card is not in {capital(position.turn)}’s deck in this game.")
    if card_id in position.companies[position.turn].spent:
        raise IllegalMoveError("That card has been played, and is gone for the rest of the game.")
    if card.year > position.year:
        raise IllegalMoveError(f"That card cannot be played before year {card.year}.")
    return box.card(position, card_id)


def place_card(box: Box, position: CarriagePosition, move: PlaceCard) -> CarriagePosition:
    for card in (move.card, move.picked):
        if card is not None:
            playable_card(box, position, card)
    placed = FaceDown(quadrant=move.quadrant, card=move.card, picked=move.picked)
    return position.but(face_down={**position.face_down, move.seat: placed})


def revealing_order(position: CarriagePosition) -> list[str]:
    seats = [seat for seat in position.focus if seat in position.face_down]
    return sorted(seats, key=lambda seat: position.face_down[seat].quadrant)


def add_sparks(box: Box, position: CarriagePosition, sparks: Sequence[Spark]) -> CarriagePosition:
    quadrant, pieces = position.face_down[position.turn].quadrant, position.sparks
    for spark in sparks:
        pieces = added(pieces, box.market.niche_of(quadrant, spark).id, spark.type, 1)
    return position.but(sparks=pieces)


def reveal(box: Box, position: CarriagePosition, move: Reveal) -> Outcome[CarriagePosition]:
    card = playable_card(box, position, move.card)
    events: tuple[Event, ...] = ()
    if move.sparks is not None and sorted(move.sparks) != sorted(card.sparks):
        position = box.with_sparks(position, card.id, move.sparks)
        text = f"The {move.seat} card of {card.name} is corrected, for later games too."
        events = (Event(text=text, marks=(card_mark(card.id),)),)
    position, more = _turn_up(box, position, box.card(position, card.id))
    return Outcome(position, events + more)


def reveal_known(box: Box, position: CarriagePosition, card_id: str) -> Outcome[CarriagePosition]:
    """Turn up a card that was named when it was placed."""
    card, seat = box.card(position, card_id), position.turn
    events = [Event(text=f"{capital(seat)} reveals {card.name}.", marks=(card_mark(card.id),))]
    quadrant = position.face_down[seat].quadrant
    for spark, number in Counter(card.sparks).items():
        niche = box.market.niche_of(quadrant, spark)
        text = f"Put {by_type({spark.type: number}, 'spark')} on {niche.name}."
        marks = niche.id, *[spark_mark(spark.type, niche.id)] * number
        events.append(Event(text=text, hands=True, marks=marks))
    position, more = _turn_up(box, position, card)
    return Outcome(position, (*events, *more))


def _turn_up(box: Box, position: CarriagePosition, card: Card) -> Outcome[CarriagePosition]:
    seat = position.turn
    position = add_sparks(box, position, card.sparks)
    position = position.with_company(seat, spent=(*position.companies[seat].spent, card.id))
    position = position.but(face_down={s: f for s, f in position.face_down.items() if s != seat})
    why = f"{capital(seat)}’s card shows {count(card.clocks, 'clock')}"
    return tick(position, card.clocks, why)
