"""A position of Horseless Carriage."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field

from engine.core.position import Position
from engine.games.horseless_carriage.terms import (
    BANDS,
    DIMENSIONS,
    Axis,
    CarType,
    Count,
    Dimension,
    Marker,
    Phase,
    Quadrant,
    Track,
    Window,
)
from engine.value import Value

Pieces = dict[str, dict[CarType, Count]]
"""Buyers or sparks, by niche and type."""
_Earned = Annotated[int, Field(ge=0, le=999_999)]


class Mainline(Value):
    type: CarType = "car"
    specs: dict[Dimension, Count] = Field(default_factory=dict)
    """An automa keeps these as cubes on the mainline's dealership."""

    def spec(self, dimension: Dimension) -> int:
        return self.specs.get(dimension, 0)

    def with_specs(self, specs: Mapping[Dimension, int]) -> Self:
        merged = {**self.specs, **specs}
        return self.but(specs={d: merged[d] for d in DIMENSIONS if merged.get(d)})


class Dealership(Value):
    name: str
    mainlines: tuple[Count, ...] = ()
    """The ones that it touches, by their place in the factory's list."""
    marketing: Count = 0
    """The departments that it touches, shared or not."""


class Factory(Value):
    """What a factory floor amounts to. Mainlines and dealerships are listed oldest first."""

    mainlines: tuple[Mainline, ...] = ()
    dealerships: tuple[Dealership, ...] = ()
    research: Count = 1
    planning: Count = 1

    @property
    def types(self) -> set[CarType]:
        return {mainline.type for mainline in self.mainlines}

    def mainline(self, index: int) -> Mainline:
        """Return a mainline, or a bare one if it is yet to be built."""
        return self.mainlines[index] if index < len(self.mainlines) else Mainline()

    def dealership(self, name: str) -> Dealership | None:
        return next((d for d in self.dealerships if d.name == name), None)

    def spec(self, dealership: Dealership, dimension: Dimension) -> int:
        touched = dealership.mainlines
        if len(touched) == 1:
            return self.mainlines[touched[0]].specs.get(dimension, 0)
        return min([self.mainlines[m].spec(dimension) for m in touched] or [0])

    def types_at(self, dealership: Dealership) -> set[CarType]:
        return {self.mainlines[m].type for m in dealership.mainlines}

    def sharers(self, mainline: int) -> int:
        """Return how many dealerships a mainline touches."""
        return sum(mainline in dealership.mainlines for dealership in self.dealerships)

    def with_mainline(self, index: int, mainline: Mainline) -> Self:
        """Replace a mainline; the index after the last adds one."""
        return self.but(mainlines=(*self.mainlines[:index], mainline, *self.mainlines[index + 1 :]))

    def with_dealership(self, dealership: Dealership) -> Self:
        """Replace the dealership of that name, or add it."""
        dealerships = {d.name: d for d in (*self.dealerships, dealership)}
        return self.but(dealerships=(*dealerships.values(),))


class Company(Value):
    """What one seat has."""

    factory: Factory = Field(default_factory=Factory)
    steps: dict[Dimension, Count] = Field(default_factory=dict)
    capacity: Count = 1
    gantt: _Earned = 0
    wealth: _Earned = 0
    spent: tuple[str, ...] = ()
    """The cards that it has played."""
    stock: tuple[Count, ...] = ()
    """During Sell, the unsold cars of each mainline."""
    windows: dict[str, Window] = Field(default_factory=dict)
    """Those on the market, by their dealership's name."""

    def step(self, track: Track) -> int:
        return self.capacity if track == "capacity" else self.steps.get(track, 0)

    def cars(self, mainline: int) -> int:
        return self.stock[mainline] if mainline < len(self.stock) else 0


class FaceDown(Value):
    """A card, or an automa's deck, beside a quadrant."""

    quadrant: Quadrant
    card: str | None = None
    """The card, or None while the app or the seat to move does not know it."""
    picked: str | None = None
    """The card that a searching seat will reveal. It is kept from the player until then."""


class CarriagePosition(Position):
    companies: dict[str, Company]
    year: Annotated[int, Field(ge=1, le=9999)] = 1
    phase: Phase
    turn: str
    done: tuple[str, ...] = ()
    """The seats that have had their one turn of this phase."""
    moved: tuple[Marker, ...] = ()
    """The markers that the seat to move has advanced in this Research turn."""
    focus: tuple[str, ...]
    """The engineering order. It is last year's until Set Focus ends."""
    claims: dict[str, Annotated[int, Field(ge=1)]] = Field(default_factory=dict)
    """During Set Focus, the slots that have been taken."""
    clock: Count
    tracks: tuple[Dimension, ...] = DIMENSIONS
    """Horizontal, vertical, and then the inactive stack from the top."""
    obsolescence: Axis = "horizontal"
    minimums: dict[Dimension, Count] = Field(default_factory=dict)
    buyers: Pieces = Field(default_factory=dict)
    sparks: Pieces = Field(default_factory=dict)
    prices: tuple[Count, ...] = Field(default=(0,) * BANDS, min_length=BANDS, max_length=BANDS)
    """The price of each band from the lower left; 0 where there is no price marker."""
    face_down: dict[str, FaceDown] = Field(default_factory=dict)

    @property
    def active(self) -> tuple[Dimension, ...]:
        return self.tracks[:2]

    @property
    def inactive(self) -> tuple[Dimension, ...]:
        return self.tracks[2:]

    @property
    def all_tracks(self) -> tuple[Track, ...]:
        return *self.tracks, "capacity"

    @property
    def outgoing(self) -> Dimension:
        """The active track under the obsolescence marker."""
        return self.tracks[self.obsolescence == "vertical"]

    @property
    def newest(self) -> Dimension:
        return self.tracks[self.obsolescence == "horizontal"]

    @property
    def sales_order(self) -> tuple[str, ...]:
        return self.focus[::-1]

    def minimum(self, dimension: Dimension) -> int:
        return self.minimums.get(dimension, 0)

    def factory(self, seat: str) -> Factory:
        return self.companies[seat].factory

    def step(self, seat: str, track: Track) -> int:
        return self.companies[seat].step(track)

    def with_company(self, seat: str, **changes: Any) -> Self:
        return self.but(companies={**self.companies, seat: self.companies[seat].but(**changes)})

    def with_step(self, seat: str, track: Track, step: int) -> Self:
        if track == "capacity":
            return self.with_company(seat, capacity=step)
        return self.with_company(seat, steps={**self.companies[seat].steps, track: step})


def added(pieces: Pieces, niche: str, kind: CarType, more: int) -> Pieces:
    """Return the pieces with some added or taken away. No empty entry is left behind."""
    here = pieces.get(niche, {})
    here = {k: n for k, n in {**here, kind: here.get(kind, 0) + more}.items() if n > 0}
    return {at: held for at, held in {**pieces, niche: here}.items() if held}
