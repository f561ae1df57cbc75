"""How well an automa's seat plays."""

from typing import Literal, get_args

SearchLevel = Literal["casual", "strong", "expert"]
"""The levels that look ahead, and play for their own win."""
Level = Literal["published", SearchLevel]

SEARCH_LEVELS: tuple[SearchLevel, ...] = get_args(SearchLevel)
LEVELS: tuple[Level, ...] = get_args(Level)

MEANINGS: dict[Level, str] = {
    "published": "The automa as its author wrote it, with its dice.",
    "casual": "Plays for its own win, and looks a little ahead.",
    "strong": "Looks further ahead, and sees more of your plans.",
    "expert": "Looks furthest ahead. Expect to lose at first.",
}
