"""The components in play under one set of house rules."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import TypeAdapter, ValidationError

from engine.core.position import Seat
from engine.errors import MalformedError
from engine.games.horseless_carriage.market import Market
from engine.games.horseless_carriage.position import CarriagePosition
from engine.games.horseless_carriage.settings import CarriageSettings
from engine.games.horseless_carriage.sheet import Card, Scale, SeatCount, Sheet
from engine.games.horseless_carriage.terms import CAR_TYPES, CarType, Dimension, Spark, Track
from engine.geometry.board import Board

_SPARKS = TypeAdapter(tuple[Spark, ...])
SPARKS_FACT = "sparks:"


class Box:
    def __init__(self, board: Board, settings: CarriageSettings) -> None:
        self.settings = settings
        self.sheet = sheet = Sheet.model_validate(board.sheet)
        self.market = Market(board, sheet)
        self.types: tuple[CarType, ...] = CAR_TYPES if settings.trucks_and_sports_cars else ("car",)
        self.cards = {card.id: card for card in sheet.cards if card.types <= set(self.types)}
        """The cards as shipped; `card` gives one as the player has corrected it."""
        self.neutral_cards = {c.id: c for c in sheet.neutral_cards if c.buyer.type in self.types}
        self._facts = board.facts

    def rules_for(self, seat: Seat) -> CarriageSettings:
        """Return a seat's own house rules. `settings` serves only for those of the whole table."""
        return self.settings.under(seat.variant) if seat.variant else self.settings

    def rules_of(self, position: CarriagePosition, colour: str) -> CarriageSettings:
        return self.settings.of_seat(position, colour)

    def numbers(self, seats: int) -> SeatCount:
        return next(entry for entry in self.sheet.seat_counts if entry.seats == seats)

    def scale(self, track: Track) -> Scale:
        return self.sheet.capacity if track == "capacity" else self.sheet.research

    def colour(self, dimension: Dimension) -> str:
        return self.sheet.dimensions[dimension].colour

    def keeps_factory(self, position: CarriagePosition, seat: str) -> bool:
        """Return whether a seat's factory stays in the box, and is on screen only."""
        return self.settings.app_keeps_factories and seat in position.automas

    def published(self, position: CarriagePosition) -> list[str]:
        """Return the seats that follow the rule sheet."""
        usual = self.settings.opponent
        return [s.colour for s in position.seats if s.automa and (s.level or usual) == "published"]

    def rivals(self, position: CarriagePosition) -> list[str]:
        """Return the seats that the rule sheet treats as humans: all that play for themselves."""
        published = self.published(position)
        return [seat for seat in position.colours if seat not in published]

    def card(self, position: CarriagePosition, card_id: str) -> Card:
        return self.corrected(card_id, position.facts)

    def corrected(self, card_id: str, told: Mapping[str, str]) -> Card:
        key, card = SPARKS_FACT + card_id, self.cards[card_id]
        # An empty fact has been forgotten.
        if fact := told.get(key, self._facts.get(key)):
            return card.but(sparks=_SPARKS.validate_json(fact), is_confirmed=True)
        return card

    def with_sparks(
        self, position: CarriagePosition, card_id: str, sparks: Sequence[Spark]
    ) -> CarriagePosition:
        """Return the position, knowing where a card's sparks really are."""
        fact = _SPARKS.dump_json((*sorted(sparks),)).decode()
        facts = {**position.facts, SPARKS_FACT + card_id: fact}
        if any(self.unreadable_facts(facts)):
            raise MalformedError(
                "A card keeps the number and the types of its sparks, and they lie on its own grid."
            )
        return position.but(facts=facts)

    def facts_kept(self, told: Mapping[str, str], old: "Box") -> dict[str, str]:
        """A correction made on another board gives way to a card that this one has changed."""
        changed = {SPARKS_FACT + c for c, card in old.cards.items() if self.cards.get(c) != card}
        return {key: fact for key, fact in told.items() if key not in changed}

    def unreadable_facts(self, facts: Mapping[str, str]) -> Iterator[str]:
        for key, fact in facts.items():
            if fact and key.startswith(SPARKS_FACT) and not self._fits(key, fact):
                card = self.cards.get(key.removeprefix(SPARKS_FACT))
                name = f"the {card.colour} card of {card.name}" if card else "a card"
                yield f"the sparks {fact!r} on {name}"

    def _fits(self, key: str, fact: str) -> bool:
        try:
            types = sorted(spark.type for spark in _SPARKS.validate_json(fact))
        except ValidationError:
            return False
        card = self.cards.get(key.removeprefix(SPARKS_FACT))
        return card is None or types == sorted(spark.type for spark in card.sparks)


def absorb_sparks(board: Board) -> Board:
    """Return the board with the sparks that games have corrected written onto its cards."""
    try:
        box = Box(board, CarriageSettings())
    except (ValidationError, MalformedError):
        return board
    keys = {SPARKS_FACT + card for card in box.cards}
    if not keys & board.facts.keys() or any(box.unreadable_facts(board.facts)):
        return board
    cards = [box.corrected(card, {}).model_dump(mode="json") for card in box.cards]
    facts = {key: fact for key, fact in board.facts.items() if key not in keys}
    return board.but(sheet=board.sheet | {"cards": cards}, facts=facts)
