"""Set Focus."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.core.reasons import Row
from engine.core.rule_sheet import (
    OURS,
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
from engine.games.horseless_carriage.automa.words.focus import FOCUS_WORDS, Prospects
from engine.games.horseless_carriage.moves import Pass, TakeSlot
from engine.games.horseless_carriage.rules.brochures import servable, with_buyers_for
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.rules.focus import free_slots
from engine.games.horseless_carriage.terms import Dimension, slot_mark, track_mark


@dataclass(frozen=True)
class _Drawn(Outlook):
    cube: str | None
    has_gain: bool
    """Whether the lowest free slot would open any step."""

    def slot(self, index: int) -> TakeSlot:
        """Return the move to one of the free slots."""
        return TakeSlot(seat=self.seat, slot=free_slots(self.position)[index])

    def last_slot_as_good(self) -> TakeSlot:
        """Return the highest free slot that gives the lowest one's access on the active tracks."""
        position, slots = self.position, free_slots(self.position)
        opened = {n: [access(position, self.seat, d, n) for d in position.active] for n in slots}
        return TakeSlot(seat=self.seat, slot=max(n for n in slots if opened[n] == opened[slots[0]]))


def _slot_marks(move: TakeSlot | Pass) -> list[str]:
    return [slot_mark(move.slot)] if isinstance(move, TakeSlot) else []


def _spare(
    name: str, rule: str, move: Callable[[_Drawn], TakeSlot | Pass | None]
) -> Alternative[_Drawn, TakeSlot | Pass]:
    return Alternative(name, f"{rule}.", lambda _, it: move(it), marks=_slot_marks, says=rule)


FOCUS = Decision("focus", "Set Focus", source="Set Focus")

_GAINS = Working(
    FOCUS,
    "gains",
    "On each track, it would gain the steps to which the lowest free slot gives access, beyond "
    "both its marker and any cubes of that colour that count.",
    ("Track", "Access", "Step", "Cubes", "Gain"),
    says="What slot {slot} would open",
)
_WHOSE_CUBES = Rule(
    FOCUS,
    "whose-cubes",
    "The cubes that count are those on the dealership with the "
    "{focus_on_best_dealership:?most|fewest} of that colour.",
    says={
        "weakest": "It counts the cubes on its weakest dealership",
        "best": "It counts the cubes on its best dealership",
    },
    ruling="The text’s rule looks at all its dealerships, and its example at the best one. We "
    "follow the rule, and a house rule follows the example.",
    fixed="",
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
    fixed="",
)
_BOWL = Bowl[Prospects, str](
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
    vocabulary=FOCUS_WORDS,
    says="Set Focus",
)
_CUBE = FirstThatApplies[_Drawn, TakeSlot | Pass](
    FOCUS,
    "cube",
    "The cube decides.",
    Alternative(
        "engineering",
        "Red spends all its Gantt charts on the best engineering focus.",
        lambda _, it: it.slot(0) if it.cube == "engineering" else None,
        marks=_slot_marks,
        says="The best engineering focus is the lowest free slot",
        ruling="That is the lowest free slot.",
    ),
    Alternative(
        "sales",
        "Green spends all its Gantt charts on the best sales focus.",
        lambda _, it: it.slot(-1) if it.cube == "sales" else None,
        marks=_slot_marks,
        says="The best sales focus is the highest free slot",
        ruling="That is the highest free slot.",
    ),
    Alternative(
        "pass",
        "Yellow passes, and keeps its Gantt charts.",
        lambda _, it: Pass(seat=it.seat) if it.cube == "pass" else None,
        says="Yellow: it keeps its Gantt charts",
    ),
    Alternative(
        "otherwise",
        "Otherwise, as with an empty bowl, it passes.",
        lambda _, it: Pass(seat=it.seat),
        says="No cube decides, so it passes",
        fixed="It must take a slot or pass.",
        source=OURS,
    ),
    spares=[
        _spare("lowest", "It takes the lowest free slot, whatever the cube", lambda it: it.slot(0)),
        _spare(
            "highest", "It takes the highest free slot, whatever the cube", lambda it: it.slot(-1)
        ),
        _spare("keep", "It passes, whatever the cube", lambda it: Pass(seat=it.seat)),
        _spare(
            "as-good",
            "Red takes the highest free slot that gives as much access on the active tracks as the "
            "lowest",
            lambda it: it.last_slot_as_good() if it.cube == "engineering" else None,
        ),
        _spare(
            "no-gain",
            "Red passes if it would gain no step",
            lambda it: Pass(seat=it.seat) if it.cube == "engineering" and not it.has_gain else None,
        ),
    ],
)


def set_focus(trace: Trace, outlook: Outlook) -> TakeSlot | Pass:
    box, position, gains = outlook.box, outlook.position, _gains(trace, outlook)
    active = {track: gains[track] for track in position.active if gains[track]}
    inactive = {track: gains[track] for track in position.inactive if gains[track]}
    bands = _higher_bands(trace, outlook) if _HIGHER_BANDS.is_on(trace) else 0
    bowl = _BOWL.fill(trace, Prospects(box, position, active, inactive, bands, rules=outlook.rules))
    cube, opened = next(iter(bowl.draw(trace)), None), [*active, *inactive]
    move = _CUBE.decide(trace, _Drawn(box, position, cube, bool(opened), rules=outlook.rules))
    summaries.focus(trace, move, _CUBE.taken(trace), summaries.odds(bowl, cube or ""), opened)
    return move


def _gains(trace: Trace, outlook: Outlook) -> dict[Dimension, int]:
    """Return the steps that the lowest free slot would open on each track."""
    which, pick = ("best", max) if outlook.settings.focus_on_best_dealership else ("weakest", min)
    slot, gains, rows = free_slots(outlook.position)[0], {}, []
    counts_cubes = _WHOSE_CUBES.is_on(trace)
    for track in outlook.position.tracks:
        opened = access(outlook.position, outlook.seat, track, slot)
        step, cubes = outlook.company.step(track), pick(outlook.cubes(track)) if counts_cubes else 0
        gains[track] = gain = max(0, opened - max(step, cubes))
        cells = (capital(track), *map(str, (opened, step, cubes, gain)))
        rows.append(Row(cells=cells, marks=(track_mark(track),), is_chosen=gain > 0))
    _GAINS.show(trace, rows, slot=slot)
    if counts_cubes and any(len({*outlook.cubes(track)}) > 1 for track in gains):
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
