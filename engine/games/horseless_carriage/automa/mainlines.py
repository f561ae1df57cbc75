"""Build: the cubes for each type of mainline, and the free first mainline."""

from engine.core.rule_sheet import (
    Alternative,
    Bowl,
    BowlLine,
    Cube,
    Decision,
    FirstThatApplies,
    PutIn,
    TakeOut,
    Trace,
)
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.position import Factory
from engine.games.horseless_carriage.rules.build import with_new_mainline
from engine.games.horseless_carriage.terms import CAR_TYPES, CarType

_VARIANT = "Trucks & Sports Cars"
TYPES: dict[str, CarType] = {kind: kind for kind in CAR_TYPES}
"""The type of mainline that a cube stands for, if it stands for one."""
TYPE_CUBES = {
    "car": Cube("purple", "standard car mainline"),
    "truck": Cube("yellow", "truck mainline"),
    "sports": Cube("blue", "sports car mainline"),
}


def has_types(outlook: Outlook) -> bool:
    return outlook.settings.trucks_and_sports_cars


def _owned(outlook: Outlook, kind: str) -> int:
    return sum(mainline.type == kind for mainline in outlook.factory.mainlines)


def _buyers(outlook: Outlook, kind: str) -> int:
    return sum(held.get(TYPES[kind], 0) for held in outlook.position.buyers.values())


TYPE_LINES: list[BowlLine[Outlook, str]] = [
    PutIn(
        "each-type",
        "With trucks and sports cars, put in {build_each_type} for each type of mainline: purple "
        "for standard cars, yellow for trucks and blue for sports cars.",
        "build_each_type",
        of=TYPES,
        when=has_types,
        source=_VARIANT,
        house_rules=["trucks_and_sports_cars"],
    ),
    PutIn(
        "missing-type",
        "Add {build_missing_type} for each such type that has a buyer and that it does not make.",
        "build_missing_type",
        lambda it, kind: not _owned(it, kind) and _buyers(it, kind) > 0,
        of=TYPES,
        when=has_types,
        says="{amount} as there are buyers and it makes none",
        source=_VARIANT,
    ),
    TakeOut(
        "well-served-type",
        "Take out {build_surplus_type} for each such type with no more than "
        "{buyers_per_mainline:#buyer} for each of its mainlines of that type.",
        "build_surplus_type",
        lambda it, kind: _buyers(it, kind) <= it.settings.buyers_per_mainline * _owned(it, kind),
        of=TYPES,
        when=has_types,
        blanks=lambda it, kind: {"owned": _owned(it, kind), "buyers": _buyers(it, kind)},
        says="{amount} as it has {owned:#mainline} for {buyers:#buyer}",
        ruling="Nothing is rounded, since that would break the text’s own example. A type with no "
        "buyer loses the cube too.",
        source=_VARIANT,
    ),
]

FREE_MAINLINE = Decision(
    "free-mainline",
    "Build: the free first mainline",
    source=_VARIANT,
    readings=["The free mainline comes first, and counts when the Build bowl is filled."],
)

_BOWL = Bowl[Outlook, str](
    FREE_MAINLINE,
    "bowl",
    "A dealership without a mainline gets one for free. It draws one cube for the type.",
    *TYPE_LINES,
    cubes=TYPE_CUBES,
    says="Free first mainline",
)
_TYPE = FirstThatApplies[list[str], CarType](
    FREE_MAINLINE,
    "type",
    "The cube decides.",
    Alternative(
        "drawn",
        "The mainline is of the cube’s type.",
        lambda _, drawn: TYPES[drawn[0]] if drawn else None,
    ),
    Alternative(
        "no-cube",
        "With no cube to draw, it makes standard cars.",
        lambda *_: "car",
        says="With no cube to draw, it makes standard cars",
        ruling="The text does not foresee an empty bowl.",
    ),
)


def with_free_mainlines(trace: Trace, outlook: Outlook) -> Outlook:
    """Return the outlook with a mainline at each dealership. A correction can bare several."""
    while _lacks_mainline(factory := outlook.factory):
        kind: CarType = "car"
        if has_types(outlook):
            kind = _TYPE.decide(trace, _BOWL.fill(trace, outlook).draw(trace))
        outlook = outlook.with_factory(with_new_mainline(outlook.box, outlook.seat, factory, kind))
    return outlook


def _lacks_mainline(factory: Factory) -> bool:
    return not (factory.mainlines and all(d.mainlines for d in factory.dealerships))
