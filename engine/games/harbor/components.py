"""Dice, cards and icons, and what the player calls them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.core.chance import FACES
from engine.core.words import capital, listed
from engine.games.harbor.terms import (
    MOST_SIZES,
    MOST_SLOTS,
    MOST_TILES,
    SEGMENTS,
    Arrow,
    CardColour,
    CardKind,
    Colour,
    IconKind,
)
from engine.value import Value

Count = Annotated[int, Field(ge=0, le=9999)]
_Size = Annotated[int, Field(ge=1, le=MOST_SIZES)]
Tile = Annotated[int, Field(ge=1, le=MOST_TILES)]
Slot = Annotated[int, Field(ge=1, le=MOST_SLOTS)]


class Die(Value):
    colour: Colour
    face: Annotated[int, Field(ge=1, le=FACES)]

    def __str__(self) -> str:
        return f"{self.colour} {self.face}"


class Placed(Value):
    """A drafted die: on a slot of a Harbor tile, or else in the Smuggler's District."""

    die: Die
    tile: Tile | None = None
    slot: Slot | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.tile is None) != (self.slot is None):
            raise ValueError("a tile and a slot go together")
        return self


class AutomaCard(Value):
    """One of the deck. A side of a real card that nobody had to look at is left out."""

    colour: Colour | None = None
    arrow: Arrow | None = None
    tile: Tile | None = None

    @property
    def back_name(self) -> str:
        return f"{self.colour}, {self.arrow}"

    @property
    def is_whole(self) -> bool:
        return None not in (self.colour, self.arrow, self.tile)

    def could_be(self, card: "AutomaCard") -> bool:
        sides = ((self.colour, card.colour), (self.arrow, card.arrow), (self.tile, card.tile))
        return all(seen in (None, printed) for seen, printed in sides)


class Card(Value):
    """A Ship, a Building or a Person."""

    kind: CardKind
    colour: CardColour
    prestige: Count = 0
    size: _Size = 1
    strength: Count = 0
    crew: Count = 0
    """What a Colonist on a Ship's Strength space adds; 0 if it has no such space."""
    bonus: bool = False
    """Whether a Building has an endgame bonus."""

    def __str__(self) -> str:
        size = f" of size {self.size}" if self.kind == "ship" else ""
        return f"{self.colour} {capital(self.kind)}{size}"

    @property
    def small_print(self) -> str:
        if self.kind == "ship":
            crew = f" (+{self.crew} crewed)" if self.crew else ""
            return f"Strength {self.strength}{crew}, {self.prestige} Prestige"
        return f"{self.prestige} Prestige" + (", endgame bonus" if self.bonus else "")

    @property
    def in_full(self) -> str:
        return f"{self}: {self.small_print}"


class Ship(Value):
    """A Ship card in one of the automa's docks."""

    card: Card
    is_crewed: bool = False
    arrival: Count = 0
    """A number that is lower for a Ship that has been docked for longer."""
    at: Annotated[int, Field(ge=0, le=SEGMENTS[-1])] | None = None
    """Its place in a Voyage: 0 while it awaits its turn, then the segment where it traded."""

    @property
    def strength(self) -> int:
        return self.card.strength + self.card.crew * self.is_crewed

    @property
    def needs_crew(self) -> bool:
        return self.card.crew > 0 and not self.is_crewed


class PileCount(Value):
    """What the player reads off the cards that the app was never told."""

    printed: Count = 0
    """The Prestige on them."""
    matching: Count = 0
    """How many are in a colour of the Governor's."""


class Icon(Value):
    kind: IconKind
    amount: Count | None = None
    """The Prestige that it gives."""
    sizes: tuple[_Size, ...] | None = None
    """The Ship sizes that it permits; any, if it is left out."""

    def __str__(self) -> str:
        if self.kind == "prestige" and self.amount is not None:
            return f"{self.amount} Prestige"
        sizes = f" of size {listed(map(str, self.sizes), 'or')}" if self.sizes else ""
        return capital(self.kind) + sizes

    def permits(self, card: Card) -> bool:
        return card.kind == self.kind and (not self.sizes or card.size in self.sizes)
