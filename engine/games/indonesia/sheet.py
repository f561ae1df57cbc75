"""The components that come with a board."""

from typing import Annotated, Literal

from pydantic import Field

from engine.games.indonesia.terms import Era
from engine.geometry.board import Id
from engine.value import Value

_Count = Annotated[int, Field(ge=0, le=99)]


class Deed(Value):
    id: Id
    era: Era
    kind: Literal["shipping", "rice", "spice", "rubber", "oil"]
    province: Id
    ship_limit: dict[Era, _Count] = Field(default_factory=dict, title="Most ships")


class CityCard(Value):
    id: Id
    era: Era
    provinces: tuple[Id, ...] = Field(min_length=1)


class Sheet(Value):
    deeds: tuple[Deed, ...] = Field(default=(), title="Deeds")
    city_cards: tuple[CityCard, ...] = Field(default=(), title="City cards")
    city_stones: dict[Literal["1", "2", "3"], _Count] = Field(
        default={"1": 12, "2": 8, "3": 3}, title="City stones of each size"
    )
