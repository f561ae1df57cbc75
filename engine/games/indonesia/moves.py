"""The moves, as records write them."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from engine.core.position import Move
from engine.games.indonesia.terms import Track
from engine.value import Value


class PlaceCity(Move):
    do: Literal["city"] = "city"
    card: str | None = None
    area: str
    discard: str | None = None
    """With two seats and the real cards: the seat's other card, shown to have no site."""


class Discard(Move):
    """With the real cards: what the seat holds for this era has no legal site."""

    do: Literal["discard"] = "discard"
    cards: tuple[str, ...] = ()


class Bid(Move):
    do: Literal["bid"] = "bid"
    amount: StrictInt


class Merge(Move):
    do: Literal["merge"] = "merge"
    companies: tuple[str, str]
    bid: StrictInt


class Raise(Move):
    do: Literal["raise"] = "raise"
    bid: StrictInt


class Remove(Move):
    do: Literal["remove"] = "remove"
    areas: tuple[str, ...]


class Acquire(Move):
    do: Literal["acquire"] = "acquire"
    deed: str
    area: str


class Research(Move):
    do: Literal["research"] = "research"
    track: Track
    beneficiary: str | None = Field(default=None, alias="for")


class Shipment(Value):
    """One good on its way to a city."""

    start: str = Field(alias="from")
    line: str
    via: tuple[str, ...]
    to: str

    @property
    def marks(self) -> tuple[str, ...]:
        return (self.start, *self.via, self.to)


class Operate(Move):
    do: Literal["operate"] = "operate"
    company: str
    ship: tuple[Shipment, ...] | None = None
    expand: tuple[str, ...] = ()


class Grow(Move):
    do: Literal["grow"] = "grow"
    cities: tuple[str, ...]


class Pass(Move):
    do: Literal["pass"] = "pass"
    intimidated: Literal[True] | None = None
    """An automa's note that the other automas leave this auction too."""


IndonesiaMove = (
    PlaceCity | Discard | Bid | Merge | Raise | Remove | Acquire | Research | Operate | Grow | Pass
)
NOTATION = Annotated[IndonesiaMove, Field(discriminator="do")]
