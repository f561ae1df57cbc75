"""Grow Demand: placing a card, and revealing it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import product, zip_longest

from engine.core.speech import Piece
from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.moves import PlaceCard, Reveal
from engine.games.horseless_carriage.rules.cards import playable_cards
from engine.games.horseless_carriage.sheet import Card
from engine.games.horseless_carriage.terms import NUMERALS, QUADRANT_SIDE, Spark, quadrant_mark
from gui.forms.controls import Button, Control, Note, Tile
from gui.game_kit.entry import Click, Pieces, Result
from gui.games.horseless_carriage import art
from gui.games.horseless_carriage.entries.base import CarriageEntry
from gui.games.horseless_carriage.layout import quadrant_at
from gui.graphics.sprite import Sprite

_KEYS = "123456789ABCDEGHI"
_CARD_PIXELS = 58


def _hand(cards: list[Card], chosen: Card | None, pick: Callable[[Card], Result]) -> list[Control]:
    buttons = [
        Tile(
            key or card.name,
            partial(pick, card),
            key or "",
            checked=chosen is not None and card.id == chosen.id,
            icon=art.card_picture(card),
            icon_size=_CARD_PIXELS,
            tip=card.name,
            lines=0,
            across=4,
        )
        for card, key in zip_longest(cards, _KEYS[: len(cards)])
    ]
    return [Note(capital(chosen.name) if chosen else "No card picked", is_heading=True), *buttons]


def _laid(card: str, sparks: Sequence[Spark]) -> Pieces:
    return Pieces([parts.write(parts.SparkPart(card, spark)) for spark in sparks])


class Placing(CarriageEntry):
    def begin(self) -> None:
        self._card: Card | None = None

    def hint(self) -> str:
        return "Click a quadrant. Pick the card first, or keep it secret until it is revealed."

    def controls(self) -> Sequence[Control]:
        return _hand(playable_cards(self.box, self.start, self.seat), self._card, self._pick)

    def targets(self) -> Collection[str]:
        return [*map(quadrant_mark, NUMERALS)]

    def piece_for(self, target: str) -> Piece:
        return Piece(kind="card", colour=self.seat)

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        yield from super().sprites(hover)
        if self._card and hover and (quadrant := quadrant_at(hover)):
            for spark in self._card.sparks:
                niche = self.box.market.niche_of(quadrant, spark).id
                yield from self.ghost_on(niche, Piece(kind=f"{spark.type}-spark"))

    def click(self, click: Click) -> Result:
        card, quadrant = self._card.id if self._card else None, quadrant_at(click)
        return PlaceCard(seat=self.seat, quadrant=quadrant, card=card) if quadrant else None

    def back(self) -> bool:
        had_card, self._card = self._card is not None, None
        return had_card

    def _pick(self, card: Card) -> None:
        self._card = None if card == self._card else card


class Revealing(CarriageEntry):
    def begin(self) -> None:
        self._card: Card | None = None
        self._sparks: list[Spark] = []
        self._held: int | None = None
        self._cells: dict[str, tuple[int, int]] = {}
        if lying := self.start.face_down.get(self.seat):
            for x, y in product(range(QUADRANT_SIDE), repeat=2):
                self._cells[self.box.market.niche_of(lying.quadrant, Spark(x, y, "car")).id] = x, y
        self._has_plan = self.plan is not None and self.plan.piece is not None
        self._placed = parts.read(parts.SparkPart, self.placed)
        if self._placed:
            card = self.box.card(self.start, self._placed[0].card)
            # The player's pieces are all of a card's sparks, and an automa's only the first few.
            if len(self._placed) == len(card.sparks):
                self._card, self._sparks = card, [part.spark for part in self._placed]

    def hint(self) -> str:
        if self._card is None:
            return "Pick the picture of the card."
        if self._held is not None:
            return "Click the niche where the real card shows this spark."
        if self._is_corrected:
            return "Go on only if the real card shows this: it stays corrected for later games."
        if self.seat in self.start.automas:
            return "Move a spark only if you hold the real card, and it differs."
        return "If the real card differs, move the spark: it stays corrected for later games."

    @property
    def _is_corrected(self) -> bool:
        return self._card is not None and sorted(self._sparks) != sorted(self._card.sparks)

    def controls(self) -> Sequence[Control]:
        cards = playable_cards(self.box, self.start, self.seat)
        reveal = Button("Reveal it", self._move, "Space", enabled=self._card is not None)
        if self._is_corrected and self.seat in self.start.automas:
            # The app may have drawn this card, so a Space out of habit must not correct it.
            reveal = Button("Correct the card", self._move)
        return [reveal, *_hand(cards, self._card, self._pick)]

    def targets(self) -> Collection[str]:
        if self._held is not None or (self._has_plan and self._card is None):
            return self._cells
        return [*map(self._niche, self._sparks)]

    def chosen(self) -> Collection[str]:
        return () if self._held is None else [self._niche(self._sparks[self._held])]

    def click(self, click: Click) -> Result:
        if self._held is not None:
            return self.drop(click)
        self.lift(click)
        return None

    def lift(self, click: Click) -> Piece | None:
        here = (i for i, spark in enumerate(self._sparks) if self._niche(spark) in click.marks)
        self._held = next(here, None)
        return None if self._held is None else Piece(kind=f"{self._sparks[self._held].type}-spark")

    def drop(self, click: Click) -> Result:
        held, self._held = self._held, None
        if (niche := click.among(self._cells)) is None:
            raise IllegalMoveError("A card’s sparks go in the quadrant where it was placed.")
        if held is None:
            moved = parts.read(parts.SparkPart, (p for at, p in self.alternatives if at == niche))
            if not moved:
                return None
            card = self.box.card(self.start, moved[0].card)
            down = [part.spark for part in (*self._placed, *moved)]
            return _laid(card.id, parts.with_placed_sparks(card.sparks, down))
        sparks = [*self._sparks]
        sparks[held] = Spark(*self._cells[niche], sparks[held].type)
        return _laid(self._placed[0].card, sparks)

    def back(self) -> bool:
        was_holding, self._held = self._held is not None, None
        return was_holding

    def _pick(self, card: Card) -> Result:
        if card == self._card:
            return self._move()
        if not card.sparks:
            return Reveal(seat=self.seat, card=card.id)
        # An automa's sparks that are down already stay where the player has put them.
        down = [part.spark for part in self._placed if part.card == card.id]
        return _laid(card.id, parts.with_placed_sparks(card.sparks, down))

    def _move(self) -> Reveal | None:
        if self._card is None:
            return None
        sparks = (*self._sparks,) if self._is_corrected else None
        return Reveal(seat=self.seat, card=self._card.id, sparks=sparks)

    def _niche(self, spark: Spark) -> str:
        return next(niche for niche, cell in self._cells.items() if cell == spark[:2])
