"""Set Focus."""

from engine.core.mind import Mind
from engine.core.reasons import Row
from engine.core.words import capital, count
from engine.games.horseless_carriage.automa.bowl import Bowl
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import Pass, TakeSlot
from engine.games.horseless_carriage.rules.brochures import servable, with_buyers_for
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.rules.focus import free_slots
from engine.games.horseless_carriage.terms import Dimension, slot_mark, track_mark


def set_focus(view: Outlook, mind: Mind) -> TakeSlot | Pass:
    settings, gantt, slots = view.settings, view.company.gantt, free_slots(view.position)
    bowl = Bowl[str]()

    red = bowl.add("engineering", "red", settings.focus_engineering)
    for dimension, gain in _gains(view, mind, slots[0]).items():
        is_active = dimension in view.position.active
        each = settings.focus_per_active_step if is_active else settings.focus_per_inactive_step
        red.put(each * gain, f"for {count(gain, f'new {dimension} step')}")

    yellow = bowl.add("pass", "yellow", settings.focus_pass)
    yellow.take(gantt // settings.focus_gantt_per_cube, f"for its {count(gantt, 'Gantt chart')}")

    green = bowl.add("sales", "green", settings.focus_sales)
    bands = _higher_bands(view, mind)
    green.put(settings.focus_per_band * bands, f"for {count(bands, 'higher price band')} in reach")

    (drawn,) = bowl.draw(mind, "Set Focus")
    if drawn == "pass":
        mind.note("Yellow: it keeps its Gantt charts", clause="pass")
        return Pass(seat=view.seat)
    slot, end = (slots[0], "lowest") if drawn == "engineering" else (slots[-1], "highest")
    text = f"The best {drawn} focus is the {end} free slot"
    mind.note(text, [slot_mark(slot)], ruling=True, clause=drawn)
    return TakeSlot(seat=view.seat, slot=slot)


def _gains(view: Outlook, mind: Mind, slot: int) -> dict[Dimension, int]:
    """The steps that a slot would open on each track."""
    which, pick = ("best", max) if view.settings.focus_on_best_dealership else ("weakest", min)
    gains, rows = {}, []
    for dimension in view.position.tracks:
        opened = access(view.position, view.seat, dimension, slot)
        step, cubes = view.company.step(dimension), pick(view.cubes(dimension))
        gains[dimension] = gain = max(0, opened - max(step, cubes))
        cells = (capital(dimension), *map(str, (opened, step, cubes, gain)))
        rows.append(Row(cells=cells, marks=(track_mark(dimension),), is_chosen=gain > 0))
    columns = ("Track", "Access", "Step", "Cubes", "Gain")
    mind.table(f"What slot {slot} would open", columns, rows)
    if any(len(set(view.cubes(dimension))) > 1 for dimension in gains):
        mind.note(f"It counts the cubes on its {which} dealership", ruling=True, clause=which)
    return gains


def _higher_bands(view: Outlook, mind: Mind) -> int:
    position, factory, niches = view.position, view.factory, view.box.market.niches
    served = {
        niche
        for dealership in factory.dealerships
        for niche in servable(view.box, position, factory, dealership)
        & with_buyers_for(position, factory.types_at(dealership))
        if niches[niche].band > 0
    }
    bands = len({niches[niche].band for niche in served})
    where = count(bands, "price band") if bands else "no price band"
    text = f"It could serve buyers in {where} above the lower left one"
    mind.note(text, sorted(served), ruling=True, clause="higher bands")
    return bands
