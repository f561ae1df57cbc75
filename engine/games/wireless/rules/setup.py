"""The starting position."""

from collections.abc import Sequence

from pydantic import ValidationError

from engine.core.chance import Chance
from engine.core.game import Json
from engine.core.position import Seat
from engine.core.words import complaint
from engine.errors import MalformedError
from engine.games.wireless import terms
from engine.games.wireless.position import Due, GainDue, StationDue, WirelessPosition
from engine.games.wireless.settings import WirelessSettings
from engine.value import Value


class _Setup(Value):
    removed: tuple[terms.Location, ...] = ()


def deal(settings: WirelessSettings, chance: Chance) -> Json:
    match settings.difficulty:
        case "medium" if settings.medium_tile != "random":
            return {"removed": [int(settings.medium_tile), 12]}
        case "medium":
            return {"removed": [chance.pick("Tile 4 or 5", (4, 5)), 12]}
        case "hard":
            others = [tile for tile in terms.TILES["unmodulated"] if tile != 12]
            return {"removed": [*sorted([4, 5, 12, chance.pick("One more tile", others)])]}
    return {}


def starting_position(
    settings: WirelessSettings, seats: Sequence[Seat], setup: Json
) -> WirelessPosition:
    try:
        removed = _Setup.model_validate(setup).removed
    except ValidationError as error:
        raise MalformedError(f"The setup is malformed at {complaint(error)}") from None
    extra = terms.EXTRA_TECHNOLOGIES * settings.extra_technologies
    due: list[Due] = [
        GainDue(bonus="tycoon", origin="starting group"),
        GainDue(bonus="technology", origin="starting group"),
        *[GainDue(bonus="technology", origin="difficulty")] * extra,
        *(StationDue(side=side) for side in terms.SIDES),
    ]
    return WirelessPosition(
        seats=(*seats,),
        title=settings.title,
        turn=next(seat.colour for seat in seats if seat.automa),
        due=(*due,),
        stacks={group: settings.stack(group) for group in terms.GROUPS},
        face_down=tuple(tile for tile in terms.LOCATIONS if tile not in removed),
        removed=removed,
    )
