"""Difficulty, house rules, and the make-up of the Action stacks."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from engine.core.added_settings import AddedIn
from engine.core.box_game import working_title
from engine.core.settings import Settings
from engine.games.wireless import terms
from engine.games.wireless.terms import ACTIONS, GROUPS, Action, Bonus, Group

_MAKE_UP = "Its numbers of Installation, Transmission, Modulation and Funding tiles."


def _counts(stack: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d", stack)]


def _checked(stack: str) -> str:
    if not re.fullmatch(r" *\d([ ,]+\d){3} *", stack) or not any(_counts(stack)):
        raise ValueError("a stack is four numbers from 0 to 9, not all 0, such as 2 1 1 2")
    return stack


WayToPlay = Literal["by the sheet", "board in the box", "real board", "guide"]
_Stack = Annotated[str, AfterValidator(_checked)]


class WirelessSettings(Settings):
    table_wide = frozenset(
        {
            *("difficulty", "extra_technologies", "neutral_on_flags", "medium_tile"),
            *("way_to_play", "short_ending", "marks_every_location", "title"),
        }
    )

    difficulty: Literal["easy", "normal", "medium", "hard"] = Field(
        default="normal",
        title="Difficulty",
        description="Easy: neutral tokens go on Flags. Medium: without Installation tile 12, and "
        "4 or 5. Hard: without 4, 5, 12 and one more Unmodulated tile.",
    )
    way_to_play: Annotated[WayToPlay, AddedIn(format=2, before="real board")] = Field(
        default="by the sheet",
        title="Way to play",
        description="Board in the box: the app keeps the automa’s board. Real board: you move its "
        "pieces, and the app follows. Guide: the app says each rule and asks nothing. By the "
        "sheet: the first if you have taught it your box, and otherwise the guide.",
    )
    extra_technologies: bool = Field(
        default=False,
        title="Harder: it starts with more Technology tiles",
        description="Three, as published. On its own, or on top of any difficulty.",
    )
    neutral_on_flags: bool = Field(
        default=False,
        title="Easier: neutral tokens on Flags at any difficulty",
        description="They go on the Flag Locations instead of the Contract Locations.",
    )
    medium_tile: Literal["random", "4", "5"] = Field(
        default="random",
        title="Tile that medium removes",
        description="The Installation tile that leaves a medium game along with tile 12: 4, 5 or "
        "random.",
    )
    installation_bonus: bool = Field(
        default=True,
        title="An Installation gains the Location’s bonus",
        description="Our ruling, unless your sheet says otherwise. Off, it never does. The "
        "starting stations and Signals gain theirs either way.",
    )
    reveal_again: bool = Field(
        default=False,
        title="An impossible action reveals the next tile",
        description="By our ruling it has no effect, and the automa’s turn is over.",
    )
    short_ending: bool = Field(
        default=False,
        title="If the automa triggers the end, you get one turn",
        description="By our ruling you finish that round, and then each side has one more turn.",
    )
    marks_every_location: bool = Field(
        default=False,
        title="I click each numbered Location that I occupy",
        description="The app then never asks whether a Location is empty.",
    )
    stack_a: _Stack = Field(default="2 1 1 2", title="Action stack A", description=_MAKE_UP)
    stack_b: _Stack = Field(default="2 1 1 1", title="Action stack B", description=_MAKE_UP)
    stack_c: _Stack = Field(default="2 1 1 1", title="Action stack C", description=_MAKE_UP)
    stack_d: _Stack = Field(default="1 1 1 2", title="Action stack D", description=_MAKE_UP)
    remade_stack: Group = Field(
        default="B",
        title="Stack that is made again",
        description="It is made anew whenever all the Action stacks have run out.",
    )
    ready_signals: int = Field(
        default=terms.READY_SIGNALS,
        ge=0,
        le=9,
        title="Signals ready at the start",
        description="They start in the automa’s Ready area. Beyond 2, use any spare tokens.",
    )
    first_link: int = Field(
        default=terms.FIRST_LINK,
        ge=terms.FIRST_LINK,
        le=10,
        title="Permanent Links space at the start",
        description="Where the automa’s marker starts, as far as the track goes.",
    )
    extra_technology_tiles: int = Field(
        default=terms.EXTRA_TECHNOLOGIES,
        ge=1,
        le=9,
        title="Technology tiles of the harder game",
        description="How many more the automa starts with, if that house rule is on.",
    )
    tiles_revealed: int = Field(
        default=1,
        ge=1,
        le=4,
        title="Installation tiles to choose from",
        description="The automa reveals so many for a station, and picks one by its preferences.",
    )
    short_track: int = Field(
        default=terms.SIGNALS_IF_OCCUPIED,
        ge=0,
        le=terms.MOST_SIGNALS,
        title="Signals on a track that runs short",
        description="A Progress track with no more than these gives a new station all of them.",
    )
    neutral_signals: int = Field(
        default=terms.SIGNALS_IF_OCCUPIED,
        ge=0,
        le=terms.MOST_SIGNALS,
        title="Signals beside a neutral token",
        description="What a new station brings on a Location with a neutral token.",
    )
    starting_signals: int = Field(
        default=terms.SIGNALS_IF_EMPTY,
        ge=0,
        le=terms.MOST_SIGNALS,
        title="Signals for a starting station",
        description="What one brings on a Location without a neutral token.",
    )
    own_piece_signals: int = Field(
        default=terms.SIGNALS_IF_OCCUPIED,
        ge=0,
        le=terms.MOST_SIGNALS,
        title="Signals beside its own Signal",
        description="What a new station brings where one of the automa’s Signals lies.",
    )
    occupied_signals: int = Field(
        default=terms.SIGNALS_IF_OCCUPIED,
        ge=0,
        le=terms.MOST_SIGNALS,
        title="Signals beside any other piece",
        description="What a new station brings on any other Location that is not empty.",
    )
    empty_signals: int = Field(
        default=terms.SIGNALS_IF_EMPTY,
        ge=0,
        le=terms.MOST_SIGNALS,
        title="Signals for an empty Location",
        description="What a new station brings there.",
    )
    signals_sent: int = Field(
        default=len(terms.REACHES),
        ge=1,
        le=len(terms.REACHES),
        title="Signals that a station sends",
        description="A single one goes to the nearer Location of the arrow.",
    )
    link_steps: int = Field(
        default=1,
        ge=1,
        le=3,
        title="Permanent Links spaces for a Modulation",
        description="How far the automa’s marker moves.",
    )
    bonus_tycoon_level: int = Field(
        default=1,
        ge=1,
        le=terms.MOST_LEVELS,
        title="Level of a Location’s Tycoon",
        description="The level that a Tycoon bonus gives, or the highest that there is.",
    )
    title: str = working_title("Wireless")

    @property
    def neutral_bonus(self) -> Bonus:
        """Locations with this bonus start with a neutral token."""
        return "flag" if self.neutral_on_flags or self.difficulty == "easy" else "contract"

    @property
    def more_technologies(self) -> int:
        return self.extra_technology_tiles * self.extra_technologies

    @property
    def may_withhold_bonuses(self) -> bool:
        changed = self.variant.changes if self.variant else ()
        return any(clause_id.startswith(terms.WITHHOLDING) for clause_id in changed)

    def stack(self, group: Group) -> dict[Action, int]:
        stacks = (self.stack_a, self.stack_b, self.stack_c, self.stack_d)
        return dict(zip(ACTIONS, _counts(stacks[GROUPS.index(group)]), strict=True))
