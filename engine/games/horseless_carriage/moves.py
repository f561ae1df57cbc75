"""The moves, as records write them."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.position import Move
from engine.games.horseless_carriage.position import Factory
from engine.games.horseless_carriage.terms import Dimension, Marker, Quadrant, Spark, Window


class LayTracks(Move):
    do: Literal["tracks"] = "tracks"
    order: tuple[Dimension, ...]


class SetOrder(Move):
    do: Literal["order"] = "order"
    order: tuple[str, ...]


class AddBuyers(Move):
    do: Literal["neutral"] = "neutral"
    cards: tuple[str, ...]


class Research(Move):
    """All or part of a human's turn; always the whole of an automa's."""

    do: Literal["research"] = "research"
    markers: tuple[Marker, ...]


class TakeSlot(Move):
    do: Literal["focus"] = "focus"
    slot: int


class Pass(Move):
    do: Literal["pass"] = "pass"


class Build(Move):
    do: Literal["build"] = "build"
    factory: Factory
    """The whole of it, after building."""


class Sell(Move):
    do: Literal["sell"] = "sell"
    dealership: str
    niche: str | None = None
    """Left out by a human who only lays a window, under which the dealership can sell nothing."""
    window: Window | None = None
    """Given with a dealership's first turn of the year, and only then."""


class PlaceCard(Move):
    do: Literal["card"] = "card"
    quadrant: Quadrant
    card: str | None = None
    """Left out, the card stays secret until it is revealed."""
    picked: str | None = None
    """The secret card of a searching seat. Only that seat reads it, and records leave it out."""


class Reveal(Move):
    do: Literal["reveal"] = "reveal"
    card: str
    sparks: tuple[Spark, ...] | None = None
    """What the real card shows, if that is not what the app knew."""


CarriageMove = (
    LayTracks
    | SetOrder
    | AddBuyers
    | Research
    | TakeSlot
    | Pass
    | Build
    | Sell
    | PlaceCard
    | Reveal
)
NOTATION = Annotated[CarriageMove, Field(discriminator="do")]
