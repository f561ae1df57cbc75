"""House rules."""

from typing import Annotated

from pydantic import Field

from engine.core.added_settings import AddedIn
from engine.core.box_game import working_title
from engine.core.settings import Settings


class HarborSettings(Settings):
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
