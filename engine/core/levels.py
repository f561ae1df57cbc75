"""How well an automa's seat plays."""

from typing import Literal, get_args

SearchLevel = Literal["casual", "strong", "expert"]
"""The levels that look ahead, and play for their own win."""
Level = Literal["published", SearchLevel]

SEARCH_LEVELS: tuple[SearchLevel, ...] = get_args(SearchLevel)
LEVELS: tuple[Level, ...] = get_args(Level)
