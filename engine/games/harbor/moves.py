"""The moves, as records write them. Each carries the rolls, cards and icons that it rests on."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.position import Move
from engine.games.harbor.components import AutomaCard, Card, Count, Die, Icon, PileCount, Slot, Tile
from engine.games.harbor.position import Displays, Points, Space
from engine.games.harbor.terms import DOCKS, SEGMENTS, TRACKS

_Dock = Annotated[int, Field(ge=1, le=DOCKS[-1])]


class SetUp(Move):
    do: Literal["setup"] = "setup"
    ships: Annotated[tuple[Card, ...], Field(max_length=len(DOCKS))] = ()
    guided: bool = False


class Roll(Move):
    do: Literal["roll"] = "roll"
    dice: tuple[Die, ...]
    anchor: str
    reverse: bool = False
    """Whether the humans take their second dice in reverse order."""
    displays: Displays | None = None
    by_hand: bool = False
    """Whether the player rolled, so that the real dice show these faces already."""


class Draft(Move):
    """Without a tile, the die goes to the Smuggler's District."""

    do: Literal["draft"] = "draft"
    die: Die
    tile: Tile | None = None
    slot: Slot | None = None
    slots: Slot | None = None
    """How many slots the tile has, if the sheet does not say yet."""
    cards: tuple[AutomaCard, ...] | None = None
    """Those that the automa used up, in order."""


class Advance(Move):
    do: Literal["advance"] = "advance"
    track: Annotated[int, Field(ge=1, le=TRACKS[-1])]
    space: Space
    icons: tuple[Icon, ...] = ()


class Take(Move):
    do: Literal["take"] = "take"
    card: Card
    dock: _Dock | None = None
    crews: Annotated[tuple[_Dock, ...], Field(max_length=len(DOCKS))] | None = None
    """The docks whose Ships free Colonists then crew, if a variant departs from the usual."""


class PileUp(Move):
    """A Building or a Person goes on the automa's pile, without the app being told which."""

    do: Literal["pile"] = "pile"


class GainColonist(Move):
    """Without a dock, the Colonist stays free."""

    do: Literal["colonist"] = "colonist"
    dock: _Dock | None = None


class GainPrestige(Move):
    do: Literal["prestige"] = "prestige"
    amount: Count


class Skip(Move):
    """An icon gives nothing."""

    do: Literal["skip"] = "skip"


class EndActions(Move):
    do: Literal["end-actions"] = "end-actions"


class Dispatch(Move):
    do: Literal["dispatch"] = "dispatch"


class Sail(Move):
    """Without a segment to trade at, the Ship returns with nothing."""

    do: Literal["sail"] = "sail"
    dock: _Dock
    segment: Annotated[int, Field(ge=1, le=SEGMENTS[-1])] | None = None
    prestige: Count = 0
    pirates: Annotated[tuple[Count, ...], Field(max_length=len(SEGMENTS))] = ()


class EndRound(Move):
    do: Literal["end-round"] = "end-round"
    last: bool = False


class Score(Move):
    """A human's final score, or the endgame bonuses of the automa's Buildings."""

    do: Literal["score"] = "score"
    points: Points
    pile: PileCount | None = None


class Guide(Move):
    """In a guided game, the player runs the automa's draft, Voyage or scoring by its rules."""

    do: Literal["guide"] = "guide"


class Tally(Move):
    """What the automa of a guided game holds at the end."""

    do: Literal["tally"] = "tally"
    prestige: Count = 0
    tokens: Count = 0
    bonus: Count = 0
    pile: PileCount = PileCount()


class Finish(Move):
    """A guided game ends without scores."""

    do: Literal["finish"] = "finish"


IconMove = Take | PileUp | GainColonist | GainPrestige | Skip
_RoundMove = SetUp | Roll | EndActions | EndRound | Score
_GuidedMove = Guide | Tally | Finish
HarborMove = _RoundMove | Draft | Advance | IconMove | Dispatch | Sail | _GuidedMove
NOTATION = Annotated[HarborMove, Field(discriminator="do")]
