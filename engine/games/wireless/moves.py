"""The moves, as records write them. Each carries the printed facts that it rests on."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.position import Move
from engine.games.wireless.terms import (
    MOST_SIGNALS,
    Action,
    Bonus,
    Column,
    Holding,
    Level,
    Location,
    Points,
    Track,
)


class Install(Move):
    do: Literal["install"] = "install"
    location: Location


class Reward(Move):
    do: Literal["reward"] = "reward"
    track: Track
    signals: int = Field(ge=0, le=MOST_SIGNALS)
    bonus: Bonus | None = None


class Send(Move):
    """A Transmission or a Modulation, as the Location's tile is Unmodulated or Modulated."""

    do: Literal["send"] = "send"
    location: Location


class Discard(Move):
    do: Literal["discard"] = "discard"
    bonuses: tuple[Bonus, ...] = ()
    link: bool = False


class Fund(Move):
    do: Literal["fund"] = "fund"


class Idle(Move):
    """An Action tile without effect."""

    do: Literal["idle"] = "idle"
    action: Action
    again: bool = False


class Gain(Move):
    do: Literal["gain"] = "gain"
    bonus: Bonus
    column: Column | None = None
    level: Level | None = None
    patent: bool = False


class Forgo(Move):
    do: Literal["forgo"] = "forgo"
    bonus: Bonus


class Follow(Move):
    """The player carries out the step that is due by its rule, and the app is not told how."""

    do: Literal["follow"] = "follow"
    bonus: bool = False
    """Whether a new station goes on to gain its Location's bonus."""
    skipped: bool | None = None
    """Set if a variant gives it nothing for this step."""


class Mark(Move):
    do: Literal["mark"] = "mark"
    location: Location
    occupied: bool = True


class EndTurn(Move):
    do: Literal["turn"] = "turn"


class DeclareEnd(Move):
    do: Literal["end"] = "end"
    by: Literal["player", "automa"] = "player"


class Score(Move):
    do: Literal["score"] = "score"
    player: Points | None = None
    """Only a draft lacks it."""
    automa: dict[Holding, Points]
    facts: dict[str, str] | None = None
    """What the player has told about scoring, for the sheet to keep."""


ActionMove = Install | Send | Fund | Idle
_PlayerMove = Mark | EndTurn | DeclareEnd | Score
WirelessMove = ActionMove | Reward | Discard | Gain | Forgo | Follow | _PlayerMove
NOTATION = Annotated[WirelessMove, Field(discriminator="do")]
