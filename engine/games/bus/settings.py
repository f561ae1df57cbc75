"""House rules, and the automa's constants."""

from pydantic import Field

from engine.core.position import Position
from engine.core.settings import LevelSettings


class BusSettings(LevelSettings):
    five_stones: bool = Field(
        default=False,
        title="Five time stones with three seats",
        description="The rule sheet gives three seats four stones; one edition may give five.",
    )
    last_stone_only_to_win: bool = Field(
        default=False,
        title="Automas take the last time stone only to win",
        description="An automa ends the game by stopping time only if an automa then wins.",
    )
    early_rounds: int = Field(
        default=3,
        ge=0,
        le=20,
        title="Early rounds",
        description="Up to this round, an automa's first action comes from its early table.",
    )
    stop_time_up_to: int = Field(
        default=3,
        ge=0,
        le=6,
        title="Highest total that stops time",
        description="An automa on the Clock stops time when its modified roll is this or less.",
    )
    clock_per_ride: int = Field(
        default=1,
        ge=0,
        le=6,
        title="Clock modifier for each ride",
        description="How far each ride that Vroom would give moves the roll on the Clock.",
    )

    def published_automas(self, position: Position) -> list[str]:
        """Return the seats that follow the rule sheet, and so side with one another."""
        automas = (seat for seat in position.seats if seat.automa)
        return [seat.colour for seat in automas if (seat.level or self.opponent) == "published"]
