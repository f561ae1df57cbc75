"""Build: the cubes for each type of mainline, and the free first mainline."""

from collections.abc import Callable
from dataclasses import dataclass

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
from engine.games.horseless_carriage.automa.words.factories import (
    TYPE_WORDS,
    mainlines_of,
    on_market,
)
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
    return mainlines_of(outlook, kind, [outlook.seat])


def _buyers(outlook: Outlook, kind: str) -> int:
    return on_market(outlook.position.buyers, TYPES[kind])


def _most_wanted(it: Outlook) -> CarType:
    return max(it.box.types, key=lambda kind: (_buyers(it, kind), it.box.sheet.bonuses[kind]))


def _least_made(it: Outlook) -> CarType:
    made = {kind: mainlines_of(it, kind, it.position.colours) for kind in it.box.types}
    return min(made, key=lambda kind: (made[kind], -it.box.sheet.bonuses[kind]))


def _missing(it: Outlook) -> CarType | None:
    missing = [kind for kind in it.box.types if not _owned(it, kind)]
    return max(missing, key=it.box.sheet.bonuses.__getitem__, default=None)


SPARE_TYPES: dict[str, tuple[str, Callable[[Outlook], CarType | None]]] = {
    "most-buyers": ("the type with the most buyers, and of equals the dearest", _most_wanted),
    "least-made": (
        "the type with the fewest mainlines at the table, and of equals the dearest",
        _least_made,
    ),
    "missing-type": ("the dearest type that it does not make", _missing),
}
"""Ways to pick a type without a cube: the words for each, and the type that it picks."""


def type_lines(
    each: str, missing: str, surplus: str, satisfied: str
) -> list[BowlLine[Outlook, str]]:
    """Return the lines for the three types. Each bowl has its own house rules for them."""
    return [
        PutIn(
            "each-type",
            f"With trucks and sports cars, put in {{{each}}} for each type of mainline: purple "
            "for standard cars, yellow for trucks and blue for sports cars.",
            each,
            of=TYPES,
            when=has_types,
            source=_VARIANT,
            house_rules=["trucks_and_sports_cars"],
        ),
        PutIn(
            "missing-type",
            f"Add {{{missing}}} for each such type that has a buyer and that it does not make.",
            missing,
            lambda it, kind: not _owned(it, kind) and _buyers(it, kind) > 0,
            of=TYPES,
            when=has_types,
            says="{amount} as there are buyers and it makes none",
            source=_VARIANT,
        ),
        TakeOut(
            "well-served-type",
            f"Take out {{{surplus}}} for each such type with no more than "
            f"{{{satisfied}:#buyer}} for each of its mainlines of that type.",
            surplus,
            lambda it, kind: (
                _buyers(it, kind) <= getattr(it.settings, satisfied) * _owned(it, kind)
            ),
            of=TYPES,
            when=has_types,
            blanks=lambda it, kind: {"owned": _owned(it, kind), "buyers": _buyers(it, kind)},
            says="{amount} as it has {owned:#mainline} for {buyers:#buyer}",
            ruling="Nothing is rounded, since that would break the text’s own example. A type with "
            "no buyer loses the cube too.",
            source=_VARIANT,
        ),
    ]


@dataclass(frozen=True)
class _Drawn(Outlook):
    cubes_drawn: list[str]


def _spare(name: str) -> Alternative[_Drawn, CarType]:
    words, pick = SPARE_TYPES[name]
    rule = f"Whatever the cube, the mainline is of {words}"
    return Alternative(name, f"{rule}.", lambda _, it: pick(it), says=rule)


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
    *type_lines(
        "first_each_type", "first_missing_type", "first_surplus_type", "first_buyers_per_mainline"
    ),
    cubes=TYPE_CUBES,
    vocabulary=TYPE_WORDS,
    says="Free first mainline",
)
_TYPE = FirstThatApplies[_Drawn, CarType](
    FREE_MAINLINE,
    "type",
    "The cube decides.",
    Alternative(
        "drawn",
        "The mainline is of the cube’s type.",
        lambda _, it: TYPES[it.cubes_drawn[0]] if it.cubes_drawn else None,
    ),
    Alternative(
        "no-cube",
        "Otherwise, as with no cube to draw, it makes standard cars.",
        lambda *_: "car",
        says="With no cube to {has_cube:?follow|draw}, it makes standard cars",
        ruling="The text does not foresee an empty bowl.",
        fixed="By the base rules, every dealership has a mainline.",
    ),
    spares=[*map(_spare, SPARE_TYPES)],
)


def with_free_mainlines(trace: Trace, outlook: Outlook) -> Outlook:
    """Return the outlook with a mainline at each dealership. A correction can bare several."""
    while _lacks_mainline(factory := outlook.factory):
        kind: CarType = "car"
        if has_types(outlook):
            cubes = _BOWL.fill(trace, outlook).draw(trace)
            drawn = _Drawn(outlook.box, outlook.position, cubes, rules=outlook.rules)
            kind = _TYPE.decide(trace, drawn, has_cube=bool(cubes))
        outlook = outlook.with_factory(with_new_mainline(outlook.box, outlook.seat, factory, kind))
    return outlook


def _lacks_mainline(factory: Factory) -> bool:
    return not (factory.mainlines and all(d.mainlines for d in factory.dealerships))
