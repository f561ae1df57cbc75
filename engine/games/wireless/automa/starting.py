"""The tiles and the stations that the automa starts with."""

from engine.core.rule_sheet import Ask, Condition, Decision, Rule, Trace
from engine.core.rule_sheet.retelling import is_skipped
from engine.games.wireless import facts
from engine.games.wireless.automa.columns import column_choices, into_column
from engine.games.wireless.automa.installation import reveal_tile
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import Gain, Idle, Install
from engine.games.wireless.terms import Bonus, Side

STARTING = Decision(
    "starting",
    "Its starting tiles and stations",
    source="The Automa’s starting stations",
    readings=["The two stations below its board are the starting ones."],
)
GROUP = Rule(
    STARTING,
    "group",
    "You pick one of two starting groups, as with two players. It gets the Tycoon and the "
    "Technology of the other, whose Location tile is discarded.",
    says="It gets the Tycoon and the Technology of the group that you left",
    fixed="",
    source="Setup",
)
_COLUMN = Ask(
    STARTING,
    "column",
    "You say which of its columns takes each of them.",
    says="Which column of the automa’s board takes the Starting {tile} of the group that you "
    "left? (1 is leftmost)",
    source="Setup",
)
_LOWEST = Rule(
    STARTING,
    "lowest",
    "The stations on its board alternate. The app asks you once which kind is the lowest.",
    says="Its lowest station decides which stack each Installation draws from",
    fixed="An Installation needs to know which station is next.",
    source="Setup",
)
_DOUBT = Rule(
    STARTING,
    "doubt",
    "The text leaves open whether an Installation gains its Location’s bonus. The app asks you "
    "once what your rulebook says, unless a house rule denies it.",
    says="The text leaves open whether an Installation gains its Location’s bonus",
    source="Installation",
    house_rules=["installation_bonus"],
    fixed="It only asks. The clauses on a new station’s bonus use the answer.",
)
_STATIONS = Rule(
    STARTING,
    "stations",
    "It places one Modulated and one Unmodulated station, each by an Installation tile of "
    "that kind, and gains their Signals and bonuses.",
    says="It starts with one station of each kind",
    fixed="",
)
_NO_TILE = Condition[list[int]](
    STARTING,
    "no-tile",
    "If your corrections have left no tile of that kind, it skips that station.",
    lambda tiles: not tiles,
    says="No {side:cap} Installation tile is left to reveal",
    ruling="The text does not foresee this.",
    fixed="Without a tile, the station has no Location.",
)


def settle_doubts(trace: Trace, outlook: Outlook) -> None:
    """Ask, while the rulebook is at hand, for the little that even a guide needs."""
    needed = [facts.LOWEST_STATION]
    if outlook.position.way != "asking" and not outlook.sheet.value(facts.LOWEST_STATION):
        _LOWEST.note(trace)
    if outlook.position.way != "asking" and not outlook.sheet.value(facts.INSTALLATION_BONUS):
        _DOUBT.note(trace)
        needed += [facts.INSTALLATION_BONUS] * outlook.settings.installation_bonus
    outlook.together(needed, "Two things about your box")


def starting_tile(trace: Trace, outlook: Outlook, bonus: Bonus) -> Gain | None:
    if is_skipped(trace, GROUP):
        return None
    GROUP.note(trace)
    column = _COLUMN.ask(trace, column_choices(outlook), tile=bonus.title())
    return into_column(trace, outlook, bonus, int(column))


def starting_station(trace: Trace, outlook: Outlook, side: Side) -> Install | Idle:
    if is_skipped(trace, _STATIONS):
        trace.sum_up("Its variant starts it without this {side:cap} station.", side=side)
        return Idle(seat=outlook.seat, action="installation")
    _STATIONS.note(trace)
    if _NO_TILE.holds(trace, outlook.position.face_down_of(side), side=side):
        trace.sum_up("No {side:cap} tile is left to say where this station goes.", side=side)
        return Idle(seat=outlook.seat, action="installation")
    move = reveal_tile(trace, outlook, side)
    trace.sum_up(
        "It starts with one station of each kind, and tile {tile} was the {how} {side:cap} one.",
        how="top" if outlook.settings.tiles_revealed == 1 else "preferred",
        tile=move.location,
        side=side,
    )
    return move
