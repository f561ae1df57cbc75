"""The automa's side of a Wireless game, and the little that it needs of the player's."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.box_game import BoxPosition
from engine.games.wireless.terms import (
    BOARD_STATIONS,
    CREDITS,
    FIRST_LINK,
    GROUPS,
    READY_SIGNALS,
    Action,
    Bonus,
    Column,
    Count,
    Group,
    Holding,
    Level,
    Location,
    Phase,
    Points,
    Side,
    TileKind,
    Track,
    Way,
    side_of,
)
from engine.value import Value

_Reach = Annotated[int, Field(ge=0, le=1)]


class StationDue(Value):
    """A starting station is to be placed."""

    step: Literal["station"] = "station"
    side: Side


class RewardDue(Value):
    """A new station has yet to bring in its Signals."""

    step: Literal["reward"] = "reward"
    location: Location


class DiscardDue(Value):
    """A station has sent its Signals, and its tile is still on the board."""

    step: Literal["discard"] = "discard"
    location: Location


class GainDue(Value):
    step: Literal["gain"] = "gain"
    bonus: Bonus
    origin: Literal["location", "starting group", "difficulty", "funding"] = "location"
    location: Location | None = None
    """The Location of the station that has earned it, if that is known."""
    reach: _Reach | None = None
    """Which target of that station's arrow shows the bonus; None for the Location itself."""


class BonusDue(Value):
    """A guide has yet to say the rule for bonuses that it need not know."""

    step: Literal["bonus"] = "bonus"
    location: Location
    is_along_arrow: bool = False


Due = Annotated[
    StationDue | RewardDue | DiscardDue | GainDue | BonusDue, Field(discriminator="step")
]


class Visit(Value):
    """A station on its Location, or one of the Signals along its arrow."""

    location: Location
    reach: _Reach | None = None


class Tile(Value):
    kind: TileKind
    level: Level | None = None
    patent: bool = False
    """Whether it reached an Action Box."""
    is_starting: bool = False
    """Whether it came from a starting group, and so not from the supply."""


class WirelessPosition(BoxPosition):
    way: Way = "asking"
    phase: Phase = "setup"
    round: Count = 0
    turn: str
    turns_left: Count | None = None
    """Once the end is declared: the turns of both sides, the one under way included."""
    due: tuple[Due, ...] = ()
    """What the automa has still to do in this turn, or in its setup."""

    stacks: dict[Group, dict[Action, Count]]
    face_down: tuple[Location, ...]
    """The Installation tiles in their two stacks."""
    removed: tuple[Location, ...] = ()
    """The Installation tiles that the difficulty took out."""
    laid: tuple[Location, ...] = ()
    """The Installation tiles on the map."""
    stations: tuple[Location, ...] = ()
    sent: dict[Location, Annotated[int, Field(ge=0, le=2)]] = Field(default_factory=dict)
    """The Signals that lie along each Location's arrow."""
    unpaid: tuple[Visit, ...] = ()
    """Its pieces that brought no bonus. They are noted only if a variant may withhold one."""
    marked: tuple[Location, ...] = ()
    """Where the player has said that they have a piece."""

    stations_left: Annotated[int, Field(ge=0, le=BOARD_STATIONS)] = BOARD_STATIONS
    taken: dict[Track, Count] = Field(default_factory=dict)
    """Signals gone from each Progress track, which stays true when a wrong fact is mended."""
    ready: Count = READY_SIGNALS
    flags: Count = 0
    contracts: Count = 0
    columns: dict[Column, tuple[Tile, ...]] = Field(default_factory=dict)
    credits: Annotated[int, Field(ge=0, le=CREDITS)] = CREDITS
    """The Credit tokens on its board. The others are in the Credit area."""
    link: Count = FIRST_LINK

    totals: dict[Count, int] = Field(default_factory=dict)
    """The automa's running total at the end of each round."""
    player_points: Points = 0
    automa_points: dict[Holding, Points] = Field(default_factory=dict)

    @property
    def player(self) -> str:
        return self.humans[0]

    @property
    def is_guide(self) -> bool:
        """Whether its Signals, Flags, Contracts, tiles and Patents are unknown to the app."""
        return self.way == "guide"

    @property
    def next_due(self) -> Due | None:
        return self.due[0] if self.due else None

    @property
    def group(self) -> Group:
        """The leftmost stack that has a tile."""
        return next((g for g in GROUPS if any(self.stacks.get(g, {}).values())), "B")

    @property
    def stack(self) -> dict[Action, int]:
        return {action: n for action, n in self.stacks.get(self.group, {}).items() if n}

    @property
    def tiles(self) -> list[Tile]:
        return [tile for column in self.columns.values() for tile in column]

    @property
    def patents(self) -> int:
        """Its Patents, with the one that starts on its Transmission Basic Action Box."""
        return 1 + sum(tile.patent for tile in self.tiles)

    def next_space(self, column: int) -> int:
        return len(self.columns.get(column, ())) + 1

    def face_down_of(self, side: Side | None) -> list[int]:
        return sorted(tile for tile in self.face_down if side in (None, side_of(tile)))

    def laid_of(self, side: Side) -> list[int]:
        return sorted(tile for tile in self.laid if side_of(tile) == side)


def toggled(locations: tuple[int, ...], location: int, is_in: bool) -> tuple[int, ...]:
    return tuple(sorted({*locations, location} if is_in else {*locations} - {location}))
