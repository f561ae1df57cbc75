"""The sentence with which Why opens, for each decision but a sale."""

from typing import TypeVar

from engine.core.rule_sheet import Clause, Contents, Trace
from engine.core.sentences import say
from engine.core.variant import is_added
from engine.games.horseless_carriage.automa.equipping import Equipped
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.quoting import quoted
from engine.games.horseless_carriage.gains import gains
from engine.games.horseless_carriage.moves import Pass, TakeSlot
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
    "helped": "{seat} drew {number:ordinal,a} {track} cube, and {number:ordinal,a} cube advances "
    "another automa.",
    "odds": "{seat} drew a {track} cube ({odds}).",
    "own-line": "{seat} drew a {track} cube ({odds}), helped by its rule {rule}.",
}
_BY_RULE = "{seat} follows its rule {rule}."
_FOCUS = {
    "opens": "{seat} drew an engineering cube ({odds}), and the lowest free slot opens more "
    "{tracks:and}.",
    "engineering": "{seat} drew an engineering cube ({odds}), so it takes the lowest free slot, "
    "though that opens nothing new.",
    "sales": "{seat} drew a sales cube ({odds}), so it takes the free slot that sells soonest.",
    "pass": "{seat} drew a cube for passing ({odds}), so it keeps its Gantt charts.",
    "otherwise": "{seat} drew no cube that its rules act on, so it keeps its Gantt charts.",
}
_BUILD = {
    "mainline": "{seat} drew the cube for a new {kind} mainline ({odds}), and then",
    "marketing": "{seat} drew a marketing cube ({odds}), which enlarges {names:and}’s window, and "
    "then",
    "departments": "{seat} drew the cube for research and planning ({odds}), and then",
    "empty": "{seat} had no cube left to draw, so it only",
    "unused": "{seat} drew a cube that builds nothing ({odds}), so it only",
    "rule": "{seat} follows its rule {rule}, and then",
}
_EQUIPS = {
    "": "{drew} equips its mainlines from the research that it may use.",
    "chance": "{drew} equips its mainlines; by its rules one cube in {parts_per_loss} is lost at "
    "random, which leaves {idle:and} below a minimum.",
    "bowl": "{drew} equips its mainlines; its bowl has too few cubes, which leaves {idle:and} "
    "below a minimum.",
    "access": "{drew} equips its mainlines; its access, of which an inactive track counts only a "
    "share, leaves {idle:and} below a minimum.",
}
_QUADRANT = {
    "neither": "{seat} drew two neutral cubes, so it picks quadrant {numeral}, which demands the "
    "least.",
    "right": "{seat} drew a {across} cube, so it picks quadrant {numeral}, which demands more "
    "{across}.",
    "up": "{seat} drew a {up} cube, so it picks quadrant {numeral}, which demands more {up}.",
    "both": "{seat} drew a {across} and a {up} cube, so it picks quadrant {numeral}, which demands "
    "more of both.",
    "otherwise": "{seat} drew no cubes that its rules act on, so it picks quadrant {numeral}.",
}


def odds(bowl: Contents[_T], cube: _T) -> str:
    return f"{bowl.counts[cube]} of the {len(bowl)} in its bowl"


def research(trace: Trace, outlook: Outlook, marker: Marker, case: str, **values: object) -> None:
    target = step_mark(marker.track, outlook.position.step(*marker) + 1)
    trace.sum_up(_RESEARCH[case], target, seat=outlook.seat, track=marker.track, **values)


def no_research(trace: Trace, outlook: Outlook, is_usual: bool) -> None:
    if is_usual:
        trace.sum_up("{seat} has no cube for a marker that can still move.", seat=outlook.seat)
    else:
        trace.sum_up("{seat} has no cube that its rules let it keep.", seat=outlook.seat)


def focus(
    trace: Trace, move: TakeSlot | Pass, by: Clause, chance: str, tracks: list[Dimension]
) -> None:
    """`tracks` are those on which the lowest free slot would open more."""
    case = "opens" if by.name == "engineering" and tracks else by.name
    sentence = _BY_RULE if is_added(by.id) else _FOCUS[case]
    target = slot_mark(move.slot) if isinstance(move, TakeSlot) else ""
    trace.sum_up(
        sentence, target, seat=move.seat, odds=chance, tracks=tracks, rule=quoted(trace, by)
    )


def build(
    trace: Trace,
    outlook: Outlook,
    bowl: Contents[str],
    cube: str | None,
    by: Clause,
    after: Equipped,
) -> None:
    """`outlook` has the factory as it was when the cube was drawn."""
    factory = after.factory
    values = {
        "seat": outlook.seat,
        "kind": next((name for kind, name in TYPE_NAMES.items() if kind == cube), ""),
        "odds": odds(bowl, cube or ""),
        "names": [d.name for d in gains(outlook.factory, factory).dealerships if d.marketing],
        "rule": quoted(trace, by),
    }
    case = by.name if by.name in _BUILD else "unused" if cube else "empty"
    drew = say(_BUILD["rule" if is_added(by.id) else case], values)
    idle = [d for d in factory.dealerships if shortfalls(outlook.position, factory, d)]
    if not any(shortfalls(outlook.position, after.without_loss, d) for d in idle):
        cause = "chance" if idle else ""
    else:
        cause = "access" if after.is_by_published_bowl else "bowl"
    trace.sum_up(_EQUIPS[cause], drew=drew, idle=[dealership.name for dealership in idle])


def quadrant(trace: Trace, outlook: Outlook, number: int, by: Clause) -> None:
    across, up = outlook.position.active
    values = {"seat": outlook.seat, "numeral": NUMERALS[number], "across": across, "up": up}
    sentence = _BY_RULE if is_added(by.id) else _QUADRANT[by.name]
    trace.sum_up(sentence, quadrant_mark(number), rule=quoted(trace, by), **values)
