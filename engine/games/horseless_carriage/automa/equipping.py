"""Build: the cubes that each mainline gains."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from engine.core.rule_sheet import (
    OURS,
    Bowl,
    Contents,
    Decision,
    PutIn,
    Rule,
    TakeOut,
    Trace,
)
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.words.tracks import PART_WORDS, Equipping
from engine.games.horseless_carriage.position import Factory, Mainline
from engine.games.horseless_carriage.rules.brochures import shortfalls
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.terms import Dimension, dealership_mark


class Equipped(NamedTuple):
    factory: Factory
    without_loss: Factory
    """As it would be, had no cube been lost."""
    is_by_published_bowl: bool


def _inactive_share(it: Equipping, track: Dimension) -> int:
    if track in it.position.active:
        return 0
    return ceil(it.access[track] / it.settings.inactive_steps_per_cube)


EQUIPPING = Decision(
    "equipping",
    "Build: equipping",
    source="Build",
    readings=["A new mainline is equipped in the Build that adds it."],
)

_BOWL = Bowl[Equipping, Dimension](
    EQUIPPING,
    "bowl",
    "For each mainline in turn, it fills the bowl with cubes in the colours of the tracks.",
    PutIn(
        "active",
        "For an active track, put in 1 for each step to which it has access, by its own marker or "
        "by its engineering focus.",
        1,
        lambda it, track: it.access[track] if track in it.position.active else 0,
        says="{amount} for access to step {times}",
    ),
    PutIn(
        "inactive",
        "For an inactive track, put in 1 for every {inactive_steps_per_cube:#step} of access, "
        "rounded up.",
        1,
        _inactive_share,
        blanks=lambda it, track: {"step": it.access[track]},
        says="{amount} for access to step {step} of an inactive track",
    ),
    TakeOut(
        "built",
        "Take out 1 for each cube of that colour on the mainline’s dealership.",
        1,
        lambda it, track: it.mainline.spec(track),
        says="{amount} on {it.dealership} already",
        ruling="On an inactive track they come off after the rounding. No colour goes below none.",
    ),
    cubes=Outlook.track_cubes,
    vocabulary=PART_WORDS,
    says="Cubes that {name} goes without",
)
_BEYOND_ACCESS = Rule(
    EQUIPPING,
    "beyond-access",
    "Any cubes that would take the dealership beyond its access come out of the bowl.",
    says="{name} has no access to {cubes:#cube} in the bowl, so {cubes:?it comes|they come} out",
    fixed="By the base rules, a seat builds only what it has access to.",
    source=OURS,
)
_MINIMUMS_FIRST = Rule(
    EQUIPPING,
    "minimums-first",
    "Cubes that the dealership needs for a minimum spec "
    "{minimums_before_loss:?go on it now|stay in the bowl like any others}.",
    says="{name} needs {cubes:#cube} for the minimum specs, and gets {cubes:?it|them} first",
    ruling="The text spares no cube, even if the loss leaves a dealership below a minimum. The "
    "other way is a house rule.",
    fixed="Its house rule switches it.",
)
_LOSS = Rule(
    EQUIPPING,
    "loss",
    "It draws one cube in {parts_per_loss}, rounded down, and goes without those. The rest go on "
    "the dealership.",
    says={
        "some": "{name} could take {cubes:#cube}; it draws {lost} that it will not get",
        "none": "{name} could take {cubes:#cube}, too few to lose one",
        "empty": "{name} has all the cubes that it has access to",
        "bare": "{name} has no cube in its bowl",
    },
    fixed="",
)
_BELOW_MINIMUM = Rule(
    EQUIPPING,
    "below-minimum",
    "A dealership that is left below a minimum spec sells nothing this year.",
    says="{name} is left below the minimum in {short:and}, so it sells nothing",
    ruling="The draw stands, even if it caused the shortfall.",
    fixed="It is a rule of the base game.",
)


def equip(trace: Trace, outlook: Outlook, factory: Factory) -> Equipped:
    position, seat, whole = outlook.position, outlook.seat, factory
    steps = {track: access(position, seat, track) for track in position.tracks}
    for index, mainline in enumerate(factory.mainlines):
        if names := [d.name for d in factory.dealerships if index in d.mainlines]:
            now = outlook.with_factory(factory)
            it = Equipping(now.box, now.position, mainline, names[0], steps, rules=now.rules)
            bowl = _within_access(trace, it, _BOWL.fill(trace, it))
            whole = whole.with_mainline(index, _with_cubes(mainline, bowl.counts))
            factory = factory.with_mainline(index, _with_cubes(mainline, _kept(trace, it, bowl)))
    for dealership in factory.dealerships:
        if short := shortfalls(position, factory, dealership):
            marks = [dealership_mark(seat, dealership.name)]
            _BELOW_MINIMUM.note(trace, marks, name=dealership.name, short=short)
    return Equipped(factory, whole, _BOWL.is_as_published(trace))


def _within_access(trace: Trace, it: Equipping, bowl: Contents[Dimension]) -> Contents[Dimension]:
    room = {track: max(0, step - it.mainline.spec(track)) for track, step in it.access.items()}
    if beyond := bowl.counts - Counter(room):
        for track, cubes in beyond.items():
            bowl.add(track, -cubes, f"{cubes} beyond its access")
        _BEYOND_ACCESS.note(trace, name=it.dealership, cubes=beyond.total())
    return bowl


def _kept(trace: Trace, it: Equipping, bowl: Contents[Dimension]) -> Counter[Dimension]:
    """Return the cubes of the bowl that go on the dealership."""
    if not _LOSS.is_on(trace):
        return bowl.counts
    name, marks = it.dealership, [dealership_mark(it.seat, it.dealership)]
    safe: Counter[Dimension] = Counter()
    if it.settings.minimums_before_loss:
        safe = bowl.counts & Counter({track: it.lacks(track) for track in it.access})
    if safe:
        _MINIMUMS_FIRST.note(trace, marks, by_ruling=False, name=name, cubes=safe.total())
        for track, cubes in safe.items():
            bowl.add(track, -cubes, f"{cubes} for the minimum spec")
    lost = len(bowl) // it.settings.parts_per_loss
    if bowl:
        case = "some" if lost else "none"
    else:
        case = "empty" if _BOWL.is_as_published(trace) else "bare"
    _LOSS.note(trace, marks, case=case, name=name, cubes=len(bowl), lost=lost)
    if lost:
        bowl.keep_out(bowl.draw(trace, lost, name=name))
    return bowl.counts + safe


def _with_cubes(mainline: Mainline, cubes: Counter[Dimension]) -> Mainline:
    if not cubes.total():
        return mainline
    return mainline.with_specs({track: mainline.spec(track) + n for track, n in cubes.items()})
