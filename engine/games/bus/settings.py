"""House rules, and the automa's constants."""

from pydantic import Field

from engine.core.position import Position
from engine.core.settings import LevelSettings
from engine.games.bus.terms import MARKERS_BEFORE_PASSING, Building


class BusSettings(LevelSettings):
    # The automas share one bowl.
    table_wide = LevelSettings.table_wide | {
        "five_stones",
        "bowl_houses",
        "bowl_offices",
        "bowl_pubs",
        "bowl_keeps_buildings",
    }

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
    bowl_houses: int = Field(
        default=1,
        ge=0,
        le=6,
        title="Houses in the bowl for each automa",
        description="The automas draw their buildings of the setup from one bowl.",
    )
    bowl_offices: int = Field(
        default=1,
        ge=0,
        le=6,
        title="Offices in the bowl for each automa",
        description="Offices are the first round’s destination, unless time is stopped.",
    )
    bowl_pubs: int = Field(
        default=1,
        ge=0,
        le=6,
        title="Pubs in the bowl for each automa",
        description="Pubs are the second round’s destination, unless time is stopped.",
    )
    bowl_keeps_buildings: bool = Field(
        default=False,
        title="A drawn building goes back into the bowl",
        description="Each draw of the setup then has the same odds.",
    )
    count_only_empty_spots: bool = Field(
        default=False,
        title="The die counts only empty spots, round and round",
        description="In setup, a spot that is built on loses its number.",
    )
    fewest_markers: int = Field(
        default=MARKERS_BEFORE_PASSING,
        ge=MARKERS_BEFORE_PASSING,
        le=6,
        title="Markers before an automa passes",
        description="Until it has placed so many in a round, it takes an action whatever it rolls.",
    )
    bus_lead: int = Field(
        default=1,
        ge=1,
        le=4,
        title="Lead in buses that is enough",
        description="An automa leaves Buses out once it is so far ahead of every other seat.",
    )
    passenger_markers: int = Field(
        default=1,
        ge=1,
        le=5,
        title="Automas’ markers on Passengers that are enough",
        description="An automa leaves Passengers out once the automas have so many markers there.",
    )
    passengers_per_line: int = Field(
        default=1,
        ge=1,
        le=6,
        title="Passengers for each line that stock a station",
        description="An automa leaves Passengers out if the automas’ own stations have so many.",
    )
    vroom_markers: int = Field(
        default=1,
        ge=1,
        le=5,
        title="Markers on Vroom that are enough",
        description="An automa leaves Vroom out once it has so many markers there.",
    )
    closest_target_first: bool = Field(
        default=False,
        title="Only the closest targets are in range",
        description="In Line Expansion, the order of the targets then only breaks ties.",
    )
    enough_destinations: int = Field(
        default=1,
        ge=1,
        le=5,
        title="Empty destinations that are enough for a line",
        description="With so many on the line that it helps, an automa builds for stopped time.",
    )

    def bowl_share(self) -> dict[Building, int]:
        """Return what the bowl of the setup begins with for each automa."""
        return {"house": self.bowl_houses, "office": self.bowl_offices, "pub": self.bowl_pubs}

    def published_automas(self, position: Position) -> list[str]:
        """Return the seats that follow the rule sheet, and so side with one another."""
        automas = (seat for seat in position.seats if seat.automa)
        return [seat.colour for seat in automas if (seat.level or self.opponent) == "published"]
