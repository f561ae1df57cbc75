"""Set Focus."""

from dataclasses import dataclass

from engine.core.reasons import Row
from engine.core.rule_sheet import (
    Alternative,
    Bowl,
    Cube,
    Decision,
    FirstThatApplies,
    PutIn,
    Rule,
    TakeOut,
    Trace,
    Working,
)
from engine.core.words import capital
from engine.games.horseless_carriage.automa import summaries
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import Pass, TakeSlot
from engine.games.horseless_carriage.rules.brochures import servable, with_buyers_for
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.rules.focus import free_slots
from engine.games.horseless_carriage.terms import Dimension, slot_mark, track_mark


@dataclass(frozen=True)
class _Prospects(Outlook):
    """What each kind of focus would bring it."""

    active_gains: dict[Dimension, int]
    """The steps that it would gain on each active track, if any."""
    inactive_gains: dict[Dimension, int]
    higher_bands: int


@dataclass(frozen=True)
class _Drawn(Outlook):
    cube: str

    def slot_for(self, cube: str, index: int) -> TakeSlot | None:
        """Return the move to one of the free slots, if that is the cube that was drawn."""
        if cube != self.cube:
            return None
        return TakeSlot(seat=self.seat, slot=free_slots(self.position)[index])


def _slot_marks(move: TakeSlot | Pass) -> list[str]:
    return [slot_mark(move.slot)] if isinstance(move, TakeSlot) else []


FOCUS = Decision("focus", "Set Focus", source="Set Focus")

_GAINS = Working(
    FOCUS,
    "gains",
    "On each track, it would gain the steps to which the lowest free slot gives access, beyond "
    "both its marker and its cubes of that colour.",
    ("Track", "Access", "Step", "Cubes", "Gain"),
    says="What slot {slot} would open",
)
_WHOSE_CUBES = Rule(
    FOCUS,
    "whose-cubes",
    "The cubes that count are those on the dealership with the fewest of that colour.",
    says={
        "weakest": "It counts the cubes on its weakest dealership",
        "best": "It counts the cubes on its best dealership",
    },
    ruling="The text’s rule looks at all its dealerships, and its example at the best one. We "
    "follow the rule, and a house rule follows the example.",
    house_rules=["focus_on_best_dealership"],
)
_HIGHER_BANDS = Rule(
    FOCUS,
    "higher-bands",
    "It counts the higher price bands in which its dealerships could serve a buyer.",
    says={
        "some": "It could serve buyers in {bands:#price band} above the lower left one",
        "none": "It could serve buyers in no price band above the lower left one",
    },
    ruling="Every band but the lower left one is higher. No other reading fits both of the text’s "
    "examples.",
)
_BOWL = Bowl[_Prospects, str](
    FOCUS,
    "bowl",
    "It fills the bowl, and draws one cube.",
    PutIn(
        "engineering",
        "Put in {focus_engineering} red, for engineering focus.",
        "focus_engineering",
        of=["engineering"],
    ),
    PutIn(
        "active-steps",
        "Add {focus_per_active_step} red for each step that it would gain on an active track.",
        "focus_per_active_step",
        lambda it, _: sum(it.active_gains.values()),
        of=["engineering"],
        says="{amount} for {times:#new step} in {it.active_gains:and}",
    ),
    PutIn(
        "inactive-steps",
        "Add {focus_per_inactive_step} red for each step that it would gain on an inactive track.",
        "focus_per_inactive_step",
        lambda it, _: sum(it.inactive_gains.values()),
        of=["engineering"],
        says="{amount} for {times:#new step} in {it.inactive_gains:and}",
    ),
    PutIn("pass", "Put in {focus_pass} yellow, for passing.", "focus_pass", of=["pass"]),
    TakeOut(
        "gantt",
        "Take out 1 yellow for every {focus_gantt_per_cube:#Gantt chart} that it has.",
        1,
        lambda it, _: it.company.gantt // it.settings.focus_gantt_per_cube,
        of=["pass"],
        says="{amount} for its {it.company.gantt:#Gantt chart}",
        ruling="The charts are rounded down, and can take out every yellow cube.",
    ),
    PutIn("sales", "Put in {focus_sales} green, for sales focus.", "focus_sales", of=["sales"]),
    PutIn(
        "bands",
        "Add {focus_per_band} green for each of those higher price bands.",
        "focus_per_band",
        lambda it, _: it.higher_bands,
        of=["sales"],
        says="{amount} for {times:#higher price band} in reach",
    ),
    cubes={
        "engineering": Cube("red", "engineering"),
        "pass": Cube("yellow", "pass"),
        "sales": Cube("green", "sales"),
    },
    says="Set Focus",
)
_CUBE = FirstThatApplies[_Drawn, TakeSlot | Pass](
    FOCUS,
    "cube",
    "The cube decides.",
    Alternative(
        "engineering",
        "Red spends all its Gantt charts on the best engineering focus.",
        lambda _, it: it.slot_for("engineering", 0),
        marks=_slot_marks,
        says="The best engineering focus is the lowest free slot",
        ruling="That is the lowest free slot.",
    ),
    Alternative(
        "sales",
        "Green spends all its Gantt charts on the best sales focus.",
        lambda _, it: it.slot_for("sales", -1),
        marks=_slot_marks,
        says="The best sales focus is the highest free slot",
        ruling="That is the highest free slot.",
    ),
    Alternative(
        "pass",
        "Yellow passes, and keeps its Gantt charts.",
        lambda _, it: Pass(seat=it.seat),
        says="Yellow: it keeps its Gantt charts",
    ),
)


def set_focus(trace: Trace, outlook: Outlook) -> TakeSlot | Pass:
    box, position, gains = outlook.box, outlook.position, _gains(trace, outlook)
    active = {track: gains[track] for track in position.active if gains[track]}
    inactive = {track: gains[track] for track in position.inactive if gains[track]}
    prospects = _Prospects(box, position, active, inactive, _higher_bands(trace, outlook))
    bowl = _BOWL.fill(trace, prospects)
    (cube,) = bowl.draw(trace)
    move = _CUBE.decide(trace, _Drawn(box, position, cube))
    summaries.focus(trace, move, bowl, cube, [*active, *inactive])
    return move


def _gains(trace: Trace, outlook: Outlook) -> dict[Dimension, int]:
    """Return the steps that the lowest free slot would open on each track."""
    which, pick = ("best", max) if outlook.settings.focus_on_best_dealership else ("weakest", min)
    slot, gains, rows = free_slots(outlook.position)[0], {}, []
    for track in outlook.position.tracks:
        opened = access(outlook.position, outlook.seat, track, slot)
        step, cubes = outlook.company.step(track), pick(outlook.cubes(track))
        gains[track] = gain = max(0, opened - max(step, cubes))
        cells = (capital(track), *map(str, (opened, step, cubes, gain)))
        rows.append(Row(cells=cells, marks=(track_mark(track),), is_chosen=gain > 0))
    _GAINS.show(trace, rows, slot=slot)
    if any(len({*outlook.cubes(track)}) > 1 for track in gains):
        _WHOSE_CUBES.note(trace, case=which)
    return gains


def _higher_bands(trace: Trace, outlook: Outlook) -> int:
    position, factory, niches = outlook.position, outlook.factory, outlook.box.market.niches
    served = {
        niche
        for dealership in factory.dealerships
        for niche in servable(outlook.box, position, factory, dealership)
        & with_buyers_for(position, factory.types_at(dealership))
        if niches[niche].band > 0
    }
    bands = len({niches[niche].band for niche in served})
    _HIGHER_BANDS.note(trace, sorted(served), case="some" if bands else "none", bands=bands)
    return bands
