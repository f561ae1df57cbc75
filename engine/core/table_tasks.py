"""The changes to a table as a short list: one line for all that is done in one go."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from engine.core.inventory import Item, Pile
from engine.core.table_changes import Reset, Shift, TableChange
from engine.core.words import capital, count, listed

Verb = Literal["lift", "move", "swap", "put", "set"]
# With more pieces or places than this, a line gives the total and leaves the rest to the map.
_MOST_NAMED = 3


class Task(NamedTuple):
    text: str
    changes: tuple[TableChange, ...]

    @property
    def verb(self) -> Verb:
        return verb_of(self.changes[0])

    @property
    def marks(self) -> list[str]:
        return [*dict.fromkeys(i.mark for change in self.changes for i in ends(change) if i.mark)]

    @property
    def in_full(self) -> list[str]:
        """A sentence for each of its changes."""
        return [sentence(change) for change in self.changes]


class Matching(NamedTuple):
    """What the player must do for the real table to match the game. It is false if nothing."""

    tasks: tuple[Task, ...] = ()
    if_carried_out: tuple[Task, ...] = ()
    """What takes back a card that the player may have carried out without confirming it."""
    note: str = ""
    was: Any = None
    """The position that the table last matched, for places that the present one does not have."""

    def __bool__(self) -> bool:
        return bool(self.tasks or self.if_carried_out or self.note)

    @property
    def title(self) -> str:
        return "Make the table match" if self else ""

    @property
    def condition(self) -> str:
        return "If you had carried out the last card:" if self.if_carried_out else ""

    @property
    def lines(self) -> list[str]:
        """All of it but the title, as plain sentences."""
        unsure = [task.text for task in self.if_carried_out]
        lines = [*(task.text for task in self.tasks), self.condition, *unsure, self.note]
        return [line for line in lines if line]


def ends(change: TableChange) -> list[Item]:
    """Return the change's one or two ends, as the map shows them: before, then after."""
    return [item for item in (change.in_play if isinstance(change, Shift) else change) if item]


def verb_of(change: TableChange) -> Verb:
    if isinstance(change, Reset):
        return "set"
    lifted, put = change.in_play
    if lifted and put:
        return "move" if change.is_move else "swap"
    return "lift" if lifted else "put"


def tasks(changes: Iterable[TableChange]) -> list[Task]:
    groups: dict[Hashable, list[Shift]] = {}
    resets: dict[Hashable, list[Reset]] = {}
    for change in changes:
        if isinstance(change, Reset):
            resets.setdefault(change.new.family or change.new.id, []).append(change)
        else:
            kind = change.pile.kind
            groups.setdefault((verb_of(change), kind.family or kind.id), []).append(change)
    shifts = (task for group in groups.values() for task in _tasks_of(group))
    return [*shifts, *map(_setting, resets.values())]


def sentence(change: TableChange) -> str:
    if isinstance(change, Reset):
        return f"Set {change.new.name} to {change.new.reading} (from {change.old.reading})."
    lifted, put = change
    if lifted and put and change.is_move:
        return f"Move {_some(lifted)} from {lifted.place.name} to {put.place.name}."
    if lifted and put:
        return f"Swap {_some(lifted)} {lifted.place.where} for {_some(put)}."
    return _lift_or_put([change])


def _setting(resets: Sequence[Reset]) -> Task:
    if len(resets) == 1:
        return Task(sentence(resets[0]), (*resets,))
    readings = listed(f"{capital(new.owner)} to {new.reading}" for _, new in resets)
    return Task(f"Set {resets[0].new.family}: {readings}.", (*resets,))


def _tasks_of(shifts: Sequence[Shift]) -> Iterator[Task]:
    piles = [shift.pile for shift in shifts]
    kinds, places = {pile.kind.id for pile in piles}, {pile.place.key for pile in piles}
    is_drawn = all(pile.mark for shift in shifts for pile in shift if pile)
    is_one_way = not any(shift.lifted and shift.put for shift in shifts)
    if len(shifts) > _MOST_NAMED and is_drawn:
        yield Task(_total(shifts), (*shifts,))
    elif is_one_way and (len(places) == 1 or (len(kinds) == 1 and _are_single(piles))):
        yield Task(_lift_or_put(shifts), (*shifts,))
    else:
        yield from (Task(sentence(shift), (shift,)) for shift in shifts)


def _lift_or_put(shifts: Sequence[Shift]) -> str:
    """Word either the pieces of one place, or one piece of a kind in each of several."""
    piles = [shift.pile for shift in shifts]
    places = [*{pile.place.key: pile.place for pile in piles}.values()]
    what = listed(map(_some, piles)) if len(places) == 1 else piles[0].kind.some(len(piles))
    names = [place.name if shifts[0].lifted else place.where for place in places]
    # Names that hold commas of their own would run together.
    where = "; ".join(names) if any("," in name for name in names) else listed(names)
    return f"Lift {what} from {where}." if shifts[0].lifted else f"Put {what} {where}."


def _total(shifts: Sequence[Shift]) -> str:
    piles = [shift.pile for shift in shifts]
    kind, number = piles[0].kind, sum(pile.number for pile in piles)
    is_one_kind = all(pile.kind.id == kind.id for pile in piles)
    what = kind.counted(number) if is_one_kind else f"{number} {kind.family}"
    places, first = count(len({pile.mark for pile in piles}), "place"), piles[0].place
    is_one_place = all(pile.place.key == first.key for pile in piles)
    match verb_of(shifts[0]):
        case "lift":
            where = first.name if is_one_place else f"{places}, ringed in red"
            back = ", back to their supply" if any(shift.put for shift in shifts) else ""
            return f"Lift {what} from {where}{back}."
        case "put" if is_one_place:
            return f"Put {what} {first.where}, as the map shows."
        case "put":
            return f"Put {what} on {places}, ringed in green."
        case "move":
            return f"Move {what} along the arrows."
    return f"Swap {what} for those that the map shows."


def _are_single(piles: Iterable[Pile]) -> bool:
    return all(pile.number == 1 for pile in piles)


def _some(pile: Pile) -> str:
    return pile.kind.some(pile.number)
