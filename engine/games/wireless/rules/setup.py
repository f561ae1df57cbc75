"""The starting position, and the checklist that builds it on the real table."""

from collections.abc import Sequence

from pydantic import ValidationError

from engine.core.chance import Chance
from engine.core.game import Json
from engine.core.position import Seat
from engine.core.words import capital, complaint, listed
from engine.errors import MalformedError
from engine.games.wireless import terms
from engine.games.wireless.position import Due, GainDue, StationDue, WirelessPosition
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.sheet import Sheet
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
        raise MalformedError(f"The set-up is malformed at {complaint(error)}") from None
    extra = terms.EXTRA_TECHNOLOGIES * settings.extra_technologies
    due: list[Due] = [
        GainDue(bonus="tycoon", origin="starting group"),
        GainDue(bonus="technology", origin="starting group"),
        *[GainDue(bonus="technology", origin="difficulty")] * extra,
        *(StationDue(side=side) for side in terms.SIDES),
    ]
    return WirelessPosition(
        seats=(*seats,),
        name=settings.name,
        turn=next(seat.colour for seat in seats if seat.automa),
        due=(*due,),
        stacks={group: settings.stack(group) for group in terms.GROUPS},
        face_down=tuple(tile for tile in terms.LOCATIONS if tile not in removed),
        removed=removed,
    )


def checklist(sheet: Sheet, position: WirelessPosition) -> list[str]:
    settings, lowest = sheet.settings, sheet.station_side(terms.BOARD_STATIONS)
    removed = f"Return Installation tiles {listed(map(str, position.removed))} to the box."
    stacks = [
        f"{group}: {listed(f'{n} {action.title()}' for action, n in stack.items() if n)}."
        for group, stack in position.stacks.items()
    ]
    extra = f", {terms.EXTRA_TECHNOLOGIES} more Technology tiles" * settings.extra_technologies
    return [
        f"Lay out a two-player game, with your own pieces in {position.player} as usual. "
        f"{capital(position.automa)} is the automa, and goes first.",
        f"Stand {terms.BOARD_STATIONS} stations on the automa’s board, Modulated and Unmodulated "
        f"by turns{f' (the lowest {lowest.title()})' if lowest else ''}. One more of each kind "
        "waits below the board.",
        f"Give it its Flags, {terms.CREDITS} Credit tokens, {terms.READY_SIGNALS} Signals in the "
        f"Ready area and {terms.PROGRESS_SIGNALS} on the Progress column.",
        "Put a Patent on its Transmission Basic Action Box.",
        f"Put its marker on space {terms.FIRST_LINK} of the Permanent Links track.",
        "Deal Objectives A, B and C to each side. The automa’s lie in that order, A at the top.",
        "Make the two starting groups and pick one. From the other, keep the Tycoon and the "
        "Technology for the automa, and discard the Location tile.",
        f"Put a neutral Signal, in a colour that nobody plays, on each "
        f"{settings.neutral_bonus.title()} Location.",
        *([removed] if position.removed else []),
        "Sort the Installation tiles into Modulated (1–7, white arrow) and Unmodulated (8–14, "
        "black arrow). If you draw for the automa, shuffle each stack face down.",
        "\n".join(["Only if you draw for it, shuffle four face-down Action stacks.", *stacks]),
        f"The app now takes you through its starting tiles{extra} and its two starting stations.",
    ]
