"""House rules."""

from typing import Annotated

from pydantic import Field

from engine.core.added_settings import AddedIn
from engine.core.box_game import working_title
from engine.core.settings import Settings
from engine.games.harbor.terms import CARDS_PER_GOVERNOR_POINT, TRADE_FACTOR


class HarborSettings(Settings):
    table_wide = frozenset(
        {"app_keeps_board", "learn_while_playing", "own_pool", "practice_display", "title"}
    )

    app_keeps_board: Annotated[bool, AddedIn(format=2, before=False)] = Field(
        default=True,
        title="The app keeps the automa’s board",
        description="Once the app knows your box, the automa’s board, markers, Ships and tokens "
        "stay in it, and are shown on screen only.",
    )
    learn_while_playing: Annotated[bool, AddedIn(format=2, before=True)] = Field(
        default=False,
        title="Learn my box during the game",
        description="The app asks for each missing printed fact as it comes up. Otherwise, until "
        "it has been taught your box, it only guides you through the automa’s rules.",
    )
    reveal_next_card: bool = Field(
        default=False,
        title="The next card shows the Harbor tile",
        description="The card whose back chose the die is discarded, and the one below it is "
        "turned over. The app then never sees both sides of a real card, so it does not learn the "
        "deck. Otherwise your sheet says which card is turned over.",
    )
    retired_crew_is_lost: bool = Field(
        default=False,
        title="A retired Ship’s Colonist is lost",
        description="Otherwise that Colonist becomes free, and may crew the new Ship.",
    )
    blank_slot_matches: bool = Field(
        default=True,
        title="A blank slot matches any die",
        description="Our ruling. Off, a slot that shows neither colour nor value matches none.",
    )
    half_match_counts: bool = Field(
        default=False,
        title="Colour or value is enough for a match",
        description="By our ruling, a slot that shows both matches only a die that has both.",
    )
    smuggler_tokens: int = Field(
        default=1,
        ge=0,
        le=5,
        title="Smuggler’s tokens for a die in the District",
        description="What the automa gains each time that its die goes there.",
    )
    marker_steps: int = Field(
        default=1,
        ge=1,
        le=3,
        title="Spaces that a marker moves for each die",
        description="The automa resolves the icon of every space that the marker enters.",
    )
    trade_factor: int = Field(
        default=TRADE_FACTOR,
        ge=0,
        le=9,
        title="Factor for the Prestige of a trade",
        description="A trade gives the automa the segment’s Prestige so many times.",
    )
    token_prestige: int = Field(
        default=1,
        ge=0,
        le=9,
        title="Prestige for each Smuggler’s token",
        description="What the automa scores for one at the end.",
    )
    cards_per_governor_point: int = Field(
        default=CARDS_PER_GOVERNOR_POINT,
        ge=1,
        le=9,
        title="Cards for each Governor point",
        description="The automa scores 1 for every so many cards in its Governor’s colours.",
    )
    own_pool: bool = Field(
        default=False,
        title="I always roll the dice pool",
        description="You roll the real dice, even while the app draws the automa’s cards.",
    )
    practice_display: int = Field(
        default=4,
        ge=1,
        le=6,
        title="Cards in each practice display",
        description="Only with the practice set, whose displays the app deals.",
    )
    title: str = working_title("Harbor")
