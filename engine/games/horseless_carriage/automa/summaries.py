"""The sentence with which Why opens, for each decision but a sale."""

from typing import TypeVar

from engine.core.rule_sheet import Contents, Trace
from engine.core.sentences import say
from engine.games.horseless_carriage.automa.equipping import could_meet_minimum
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.gains import gains
from engine.games.horseless_carriage.moves import Pass, TakeSlot
from engine.games.horseless_carriage.position import Factory
from engine.games.horseless_carriage.rules.brochures import shortfalls
from engine.games.horseless_carriage.terms import (
    NUMERALS,
    TYPE_NAMES,
    Dimension,
    Marker,
    quadrant_mark,
    slot_mark,
    step_mark,
)

_T = TypeVar("_T")

_RESEARCH = {
    "newest": "{seat} drew a {track} cube, and its bowl favours {track} as the newer active track.",
    "outgoing": "{seat} drew a {track} cube, and its bowl favours {track} while it is active.",
    "incoming": "{seat} drew a {track} cube, and its bowl favours {track} as the next to enter.",
    "usual": "{seat} happened to draw a {track} cube, which its bowl does not favour.",
    "split": "{seat} drew two cubes for the other active track, and one counts for {track}.",
    "helped": "{seat} drew a second {track} cube, and a second cube advances another automa.",
}
_FOCUS = {
    "opens": "{seat} drew an engineering cube ({odds}), and the lowest free slot opens more "
    "{tracks:and}.",
    "engineering": "{seat} drew an engineering cube ({odds}), so it takes the lowest free slot, "
    "though that opens nothing new.",
    "sales": "{seat} drew a sales cube ({odds}), so it takes the free slot that sells soonest.",
    "pass": "{seat} drew a cube for passing ({odds}), so it keeps its Gantt charts.",
}
_BUILD = {
    "mainline": "{seat} drew the cube for a new {kind} mainline ({odds}), and then",
    "marketing": "{seat} drew a marketing cube ({odds}), which enlarges {names:and}’s window, and "
    "then",
    "departments": "{seat} drew the cube for research and planning ({odds}), and then",
    "empty": "{seat} had no cube left to draw, so it only",
}
_EQUIPS = {
    "": "{drew} equips its mainlines from the research that it may use.",
    "chance": "{drew} equips its mainlines; by its rules one cube in {parts_per_loss} is lost at "
    "random, which leaves {idle:and} below a minimum.",
    "access": "{drew} equips its mainlines; its access, of which an inactive track counts only a "
    "share, leaves {idle:and} below a minimum.",
}
_QUADRANT = {
    1: "{seat} drew two neutral cubes, so it picks quadrant {numeral}, which demands the least.",
    2: "{seat} drew a {across} cube, so it picks quadrant {numeral}, which demands more {across}.",
    3: "{seat} drew a {up} cube, so it picks quadrant {numeral}, which demands more {up}.",
    4: "{seat} drew a {across} and a {up} cube, so it picks quadrant {numeral}, which demands more "
    "of both.",
}


def odds(bowl: Contents[_T], cube: _T) -> str:
    return f"{bowl.counts[cube]} of the {len(bowl)} in its bowl"


def research(trace: Trace, outlook: Outlook, marker: Marker, case: str) -> None:
    target = step_mark(marker.track, outlook.position.step(*marker) + 1)
    trace.sum_up(_RESEARCH[case], target, seat=outlook.seat, track=marker.track)


def no_research(trace: Trace, outlook: Outlook) -> None:
    trace.sum_up("{seat} has no cube for a marker that can still move.", seat=outlook.seat)


def focus(
    trace: Trace, move: TakeSlot | Pass, bowl: Contents[str], cube: str, tracks: list[Dimension]
) -> None:
    """`tracks` are those on which the lowest free slot would open more."""
    sentence = _FOCUS["opens" if cube == "engineering" and tracks else cube]
    target = slot_mark(move.slot) if isinstance(move, TakeSlot) else ""
    trace.sum_up(sentence, target, seat=move.seat, odds=odds(bowl, cube), tracks=tracks)


def build(
    trace: Trace, outlook: Outlook, bowl: Contents[str], cube: str | None, after: Factory
) -> None:
    """`outlook` has the factory as it was when the cube was drawn."""
    kind = next((name for kind, name in TYPE_NAMES.items() if kind == cube), "")
    names = [each.name for each in gains(outlook.factory, after).dealerships if each.marketing]
    values = {"seat": outlook.seat, "kind": kind, "odds": odds(bowl, cube or ""), "names": names}
    drew = say(_BUILD["mainline" if kind else cube or "empty"], values)
    short = {d.name: shortfalls(outlook.position, after, d) for d in after.dealerships}
    idle = [name for name, tracks in short.items() if tracks]
    is_by_chance = all(could_meet_minimum(outlook, t) for name in idle for t in short[name])
    cause = "" if not idle else "chance" if is_by_chance else "access"
    trace.sum_up(_EQUIPS[cause], drew=drew, idle=idle)


def quadrant(trace: Trace, outlook: Outlook, number: int) -> None:
    across, up = outlook.position.active
    values = {"seat": outlook.seat, "numeral": NUMERALS[number], "across": across, "up": up}
    trace.sum_up(_QUADRANT[number], quadrant_mark(number), **values)
