"""The moves, as records write them."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.position import Move
from engine.games.bus.terms import Action, Building


class Build(Move):
    do: Literal["build"] = "build"
    spot: str
    type: Building


class LayStreet(Move):
    do: Literal["line"] = "line"
    start: str = Field(alias="from")
    to: str
    via: str | None = None
    """When both ends are on `start`: the junction from which the moving end arrived."""


class Choose(Move):
    do: Literal["choose"] = "choose"
    action: Action


class Pass(Move):
    do: Literal["pass"] = "pass"


class AddPassenger(Move):
    do: Literal["passenger"] = "passenger"
    station: str


class StopTime(Move):
    do: Literal["stop-time"] = "stop-time"


class AdvanceTime(Move):
    do: Literal["advance-time"] = "advance-time"


class Ride(Move):
    do: Literal["ride"] = "ride"
    start: str = Field(alias="from")
    to: str


BusMove = Build | LayStreet | Choose | Pass | AddPassenger | StopTime | AdvanceTime | Ride
NOTATION = Annotated[BusMove, Field(discriminator="do")]
