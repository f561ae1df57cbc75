"""Build: the cubes that each mainline gains."""

from dataclasses import dataclass
from math import ceil

from engine.core.rule_sheet import Bowl, Decision, PutIn, Rule, TakeOut, Trace
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.position import Factory, Mainline
from engine.games.horseless_carriage.rules.brochures import shortfalls
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.terms import Dimension, dealership_mark


@dataclass(frozen=True)
class _Equipping(Outlook):
    mainline: Mainline
    dealership: str
    access: dict[Dimension, int]

    def inactive_share(self, track: Dimension) -> int:
        if track in self.position.active:
            return 0
        return ceil(self.access[track] / self.settings.inactive_steps_per_cube)


EQUIPPING = Decision(
    "equipping",
    "Build: equipping",
    source="Build",
    readings=["A new mainline is equipped in the Build that adds it."],
)

_BOWL = Bowl[_Equipping, Dimension](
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
        _Equipping.inactive_share,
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
    says="Cubes that {name} goes without",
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
    },
)
_BELOW_MINIMUM = Rule(
    EQUIPPING,
    "below-minimum",
    "A dealership that is left below a minimum spec sells nothing this year.",
    says="{name} is left below the minimum in {short:and}, so it sells nothing",
    ruling="The draw stands, even if it caused the shortfall.",
)


def equip(trace: Trace, outlook: Outlook, factory: Factory) -> Factory:
    position, seat = outlook.position, outlook.seat
    steps = {track: access(position, seat, track) for track in position.tracks}
    for index, mainline in enumerate(factory.mainlines):
        if names := [d.name for d in factory.dealerships if index in d.mainlines]:
            equipping = _Equipping(outlook.box, position, mainline, names[0], steps)
            factory = factory.with_mainline(index, _equipped(trace, equipping))
    for dealership in factory.dealerships:
        if short := shortfalls(position, factory, dealership):
            marks = [dealership_mark(seat, dealership.name)]
            _BELOW_MINIMUM.note(trace, marks, name=dealership.name, short=short)
    return factory


def could_meet_minimum(outlook: Outlook, track: Dimension) -> bool:
    """Return whether a mainline that loses none of its cubes meets a track's minimum."""
    position = outlook.position
    steps = access(position, outlook.seat, track)
    if track not in position.active:
        steps = ceil(steps / outlook.settings.inactive_steps_per_cube)
    return steps >= position.minimum(track)


def _equipped(trace: Trace, it: _Equipping) -> Mainline:
    bowl, name = _BOWL.fill(trace, it), it.dealership
    lost = len(bowl) // it.settings.parts_per_loss
    case = "some" if lost else "none" if bowl else "empty"
    marks = [dealership_mark(it.seat, name)]
    _LOSS.note(trace, marks, case=case, name=name, cubes=len(bowl), lost=lost)
    if lost:
        bowl.keep_out(bowl.draw(trace, lost, name=name))
    if not bowl:
        return it.mainline
    return it.mainline.with_specs({d: it.mainline.spec(d) + n for d, n in bowl.counts.items()})
