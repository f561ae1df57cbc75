"""Difficulty, house rules, and the make-up of the Action stacks."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from engine.core.added_settings import AddedIn
from engine.core.box_game import working_title
from engine.core.settings import Settings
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
        title="Harder: it starts with 3 more Technology tiles",
        description="On its own, or on top of any difficulty.",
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
    title: str = working_title("Wireless")

    @property
    def neutral_bonus(self) -> Bonus:
        """Locations with this bonus start with a neutral token."""
        return "flag" if self.neutral_on_flags or self.difficulty == "easy" else "contract"

    def stack(self, group: Group) -> dict[Action, int]:
        stacks = (self.stack_a, self.stack_b, self.stack_c, self.stack_d)
        return dict(zip(ACTIONS, _counts(stacks[GROUPS.index(group)]), strict=True))
