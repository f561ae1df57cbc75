"""What is printed on the components."""

from collections import Counter
from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.core.sheet_fields import shown_as
from engine.core.words import count, listed
from engine.games.horseless_carriage.terms import (
    BANDS,
    CAR_TYPES,
    COLOURS,
    DIMENSIONS,
    MARKET_SIDE,
    SEAT_COUNTS,
    TYPE_NAMES,
    CarType,
    Count,
    Dimension,
    Quadrant,
    Spark,
)
from engine.value import Value

_Side = Annotated[int, Field(ge=1, le=MARKET_SIDE)]
_Band = Annotated[int, Field(ge=0, lt=BANDS), shown_as("Band", from_one=True)]
_Demand = Annotated[int, Field(ge=0, le=9)]
_ONE_EACH = Field(min_length=MARKET_SIDE, max_length=MARKET_SIDE)
_Size = tuple[Annotated[_Side, shown_as("Width")], Annotated[_Side, shown_as("Height")]]
_BY_ROW = shown_as("Price bands", parts=[f"row {n}" for n in range(MARKET_SIDE, 0, -1)])
_BY_MARKETING = shown_as("Windows", parts=[f"{n} marketing" for n in range(MARKET_SIDE)])


class Technology(Value):
    colour: str
    stations: tuple[str, ...] = ()
    """The stations' names, from step 1. No rule reads them."""


class Scale(Value):
    """A track's last space, and the spaces that show a clock."""

    top: Count
    clocks: tuple[Count, ...]


class SeatCount(Value):
    """What depends on the number of seats. The tiles are the shared supply."""

    seats: Count
    clock: Count
    first_buyers: tuple[Quadrant, ...] = Field(min_length=1)
    yearly_buyers: tuple[Quadrant, ...] = Field(min_length=1)
    mainlines_per_type: Count
    research: Count
    planning: Count


class NeutralCard(Value):
    id: str
    buyer: Spark

    @property
    def name(self) -> str:
        x, y, kind = self.buyer
        return f"{TYPE_NAMES[kind]} in column {x + 1} of row {y + 1}"

    @property
    def short_name(self) -> str:
        """A name that is short enough to stand beside its picture."""
        x, y, kind = self.buyer
        return f"{kind} {x + 1}/{y + 1}"


class Card(Value):
    id: str
    colour: Annotated[str, shown_as("Colour", names={colour: colour for colour in COLOURS})]
    year: Count
    clocks: Count
    sparks: tuple[Spark, ...]
    is_confirmed: Annotated[bool, shown_as("Sparks confirmed")] = False
    """Whether two sources agree on where its sparks are."""

    @property
    def types(self) -> set[CarType]:
        return {spark.type for spark in self.sparks}

    @property
    def name(self) -> str:
        """A name that tells it apart from the rest of its deck."""
        shown = Counter(spark.type for spark in self.sparks)
        sparks = listed(count(shown[kind], TYPE_NAMES[kind]) for kind in CAR_TYPES if shown[kind])
        clocks = count(self.clocks, "clock") if self.clocks else "no clock"
        return f"{sparks or 'no sparks'} with {clocks}"


class Sheet(Value):
    bands: Annotated[tuple[Annotated[tuple[_Band, ...], _ONE_EACH], ...], _ONE_EACH, _BY_ROW]
    """The price band of each niche, top row first."""
    axis: Annotated[tuple[_Demand, ...], _ONE_EACH, shown_as("Demands along an axis")]
    """How far above the minimum spec each column, or row, demands."""
    prices: tuple[Count, ...] = Field(min_length=BANDS, max_length=BANDS)
    bonuses: dict[CarType, Count]
    dimensions: dict[Dimension, Technology]
    research: Scale
    capacity: Scale
    gantt: Scale
    windows: Annotated[
        tuple[Annotated[tuple[_Size, ...], Field(min_length=1)], ...],
        Field(min_length=1),
        _BY_MARKETING,
    ]
    """By the number of marketing departments: each way that the window can lie."""
    seat_counts: tuple[SeatCount, ...]
    dealerships: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]]
    neutral_cards: tuple[NeutralCard, ...]
    cards: tuple[Card, ...]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        counts = {entry.seats for entry in self.seat_counts}
        missing = [
            *(f"the bonus for {TYPE_NAMES[k]}s" for k in CAR_TYPES if k not in self.bonuses),
            *(f"the {d} track" for d in DIMENSIONS if d not in self.dimensions),
            *(f"the numbers for {n} seats" for n in SEAT_COUNTS if n not in counts),
            *(f"the {c} dealerships" for c in COLOURS if c not in self.dealerships),
        ]
        if missing:
            raise ValueError(f"it lacks {listed(missing)}")
        if self.axis != tuple(sorted(self.axis)):
            raise ValueError("the demands along an axis must not fall")
        for what, names in {
            "cards have the id": [c.id for c in self.cards] + [c.id for c in self.neutral_cards],
            "cards are": [f"{card.colour}, {card.name}" for card in self.cards],
            "neutral cards show a": [card.name for card in self.neutral_cards],
            "tracks are": [technology.colour for technology in self.dimensions.values()],
        }.items():
            if twice := [name for name, times in Counter(names).items() if times > 1]:
                raise ValueError(f"two {what} {twice[0]}")
        return self
