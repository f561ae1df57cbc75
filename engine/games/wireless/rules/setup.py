"""The starting position, and the part of the rule sheet that it applies."""

from collections.abc import Sequence

from pydantic import ValidationError

from engine.core.chance import Chance
from engine.core.game import Json
from engine.core.position import Seat
from engine.core.rule_sheet import Decision, RefereeRule
from engine.core.words import complaint
from engine.errors import MalformedError
from engine.games.wireless import facts, terms
from engine.games.wireless.position import Due, GainDue, StationDue, WirelessPosition
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.sheet import Sheet
from engine.value import Value

SETUP = Decision(
    "setup",
    "Setup",
    source="Setup",
    readings=["We take Installation tiles 1–7 to be Modulated, and 8–14 to be Unmodulated."],
)
# The defaults of `WirelessPosition` and `checklist` apply these.
RefereeRule(
    SETUP,
    "board",
    "The board is laid out for two players, and you set yourself up as usual. Each side gets an "
    "Objective A, B and C; the automa’s lie in that order from the top. It moves first.",
)
RefereeRule(
    SETUP,
    "pieces",
    f"It gets its Flags, {terms.CREDITS} Credit tokens, {{ready_signals:#Signal}} in its "
    f"Ready area and {terms.PROGRESS_SIGNALS} on its Progress column. On its board stand "
    f"{terms.BOARD_STATIONS} stations, Modulated and Unmodulated by turns, and below it one of "
    "each kind. Its Transmission Basic Action Box has a Patent, and its Permanent Links marker "
    "is on space {first_link}.",
)
RefereeRule(
    SETUP,
    "installation-tiles",
    "The 14 Installation tiles make two face-down stacks, Modulated and Unmodulated. A tile’s "
    "number is a Location, and its arrow is the way that Signals go from there.",
    source="Solo components",
)
RefereeRule(
    SETUP,
    "neutral-tokens",
    "A neutral Signal, in a colour that nobody plays, goes on every Contract Location. In an "
    "easier game it goes on every Flag Location instead.",
    house_rules=["difficulty", "neutral_on_flags"],
)

DIFFICULTY = Decision("difficulty", "Difficulty", source="Difficulty")
_MEDIUM = RefereeRule(
    DIFFICULTY,
    "medium",
    "A medium game is played without Installation tile 12, and without 4 or 5.",
    ruling="The app picks one of the two at random, unless a house rule names it.",
    house_rules=["difficulty", "medium_tile"],
)
_HARD = RefereeRule(
    DIFFICULTY,
    "hard",
    "A hard game is played without tiles 4, 5 and 12, and one more of 8–14 at random.",
    house_rules=["difficulty"],
)
RefereeRule(
    DIFFICULTY,
    "technologies",
    "For a harder game, at any difficulty, it starts with "
    "{extra_technology_tiles:#more random Technology tile} and any Patents that they earn.",
    house_rules=["extra_technologies"],
)


class _Setup(Value):
    removed: tuple[terms.Location, ...] = ()


def deal(settings: WirelessSettings, chance: Chance) -> Json:
    match settings.difficulty:
        case "medium" if settings.medium_tile != "random":
            return {"removed": [int(settings.medium_tile), 12]}
        case "medium":
            return {"removed": [chance.pick(_MEDIUM.id, (4, 5)), 12]}
        case "hard":
            others = [tile for tile in terms.TILES["unmodulated"] if tile != 12]
            return {"removed": [*sorted([4, 5, 12, chance.pick(_HARD.id, others)])]}
    return {}


def way_to_play(sheet: Sheet) -> terms.Way:
    match sheet.settings.way_to_play:
        case "by the sheet":
            return "box" if sheet.is_taught else "guide"
        case "board in the box":
            return "box"
        case "real board":
            return "board"
        case "guide":
            return "guide"


def first_link(sheet: Sheet) -> int:
    return min(sheet.settings.first_link, sheet.number(facts.LAST_LINK) or terms.MOST_LINKS)


def starting_position(sheet: Sheet, seats: Sequence[Seat], setup: Json) -> WirelessPosition:
    settings = sheet.settings
    try:
        removed = _Setup.model_validate(setup).removed
    except ValidationError as error:
        raise MalformedError(f"The setup is malformed at {complaint(error)}") from None
    due: list[Due] = [
        GainDue(bonus="tycoon", origin="starting group"),
        GainDue(bonus="technology", origin="starting group"),
        *[GainDue(bonus="technology", origin="difficulty")] * settings.more_technologies,
        *(StationDue(side=side) for side in terms.SIDES),
    ]
    return WirelessPosition(
        seats=(*seats,),
        title=settings.title,
        way=way_to_play(sheet),
        turn=next(seat.colour for seat in seats if seat.automa),
        due=(*due,),
        stacks={group: settings.stack(group) for group in terms.GROUPS},
        face_down=tuple(tile for tile in terms.LOCATIONS if tile not in removed),
        removed=removed,
        ready=settings.ready_signals,
        link=first_link(sheet),
    )
