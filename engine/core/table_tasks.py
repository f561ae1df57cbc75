"""The changes to a table as a short list: every line says which pieces, whose and where."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from engine.core.inventory import Item, Pile, Place
from engine.core.table_changes import Reset, Shift, TableChange
from engine.core.words import capital, listed

Verb = Literal["lift", "move", "swap", "put", "set"]
# More places than this would make a line hard to follow, so they get another.
_MOST_PLACES = 4


class Task(NamedTuple):
    text: str
    changes: tuple[TableChange, ...]

    @property
    def verb(self) -> Verb:
        return verb_of(self.changes[0])

    @property
    def marks(self) -> list[str]:
        return [*dict.fromkeys(i.mark for change in self.changes for i in ends(change) if i.mark)]


class Matching(NamedTuple):
    """What the player must do for the real table to match the game. It is false if nothing."""

    tasks: tuple[Task, ...] = ()
    if_carried_out: tuple[Task, ...] = ()
    """What takes back a card that the player may have carried out without confirming it.

    It comes first, since the other tasks begin with the table as it was before that card.
    """
    note: str = ""
    was: Any = None
    """The position that the table last matched, for places that the present one does not have."""

    def __bool__(self) -> bool:
        return bool(self.tasks or self.if_carried_out or self.note)

    @property
    def title(self) -> str:
        return "Make the table match" if self else ""

    @property
    def parts(self) -> list[tuple[str, tuple[Task, ...]]]:
        """The tasks in the order in which to do them, under their headings."""
        parts = [
            ("Only if you had carried out the last card:", self.if_carried_out),
            ("Then, in any case:" if self.if_carried_out else "", self.tasks),
        ]
        return [(heading, tasks) for heading, tasks in parts if tasks]

    @property
    def lines(self) -> list[str]:
        """All of it but the title, as plain sentences."""
        lines = []
        for heading, tasks in self.parts:
            lines += [heading, *(task.text for task in tasks)]
        return [line for line in (*lines, self.note) if line]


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


def _setting(resets: Sequence[Reset]) -> Task:
    if len(resets) == 1:
        old, new = resets[0]
        return Task(f"Set {new.name} to {new.reading} (from {old.reading}).", (*resets,))
    readings = listed(f"{capital(new.owner)} to {new.reading}" for _, new in resets)
    return Task(f"Set {resets[0].new.family}: {readings}.", (*resets,))


def _tasks_of(shifts: Sequence[Shift]) -> Iterator[Task]:
    """Yield a line for each place, or for each kind if that makes fewer."""
    if verb_of(shifts[0]) in ("move", "swap"):
        yield from (Task(_exchange(shift), (shift,)) for shift in shifts)
        return
    by_place = _lines(shifts, lambda shift: shift.pile.place.key)
    by_kind = [
        alike[start : start + _MOST_PLACES]
        for alike in _lines(shifts, lambda shift: (shift.pile.kind.id, shift.pile.number))
        for start in range(0, len(alike), _MOST_PLACES)
    ]
    for line in min(by_place, by_kind, key=len):
        yield Task(_lift_or_put(line), (*line,))


def _lines(shifts: Iterable[Shift], key: Callable[[Shift], Hashable]) -> list[list[Shift]]:
    lines: dict[Hashable, list[Shift]] = {}
    for shift in shifts:
        supply = _supply(shift)
        lines.setdefault((key(shift), supply and supply.key), []).append(shift)
    return [*lines.values()]


def _supply(shift: Shift) -> Place | None:
    """Return the end of a lift or a put that is only a supply, if it has one."""
    if not (shift.lifted and shift.put):
        return None
    return shift.put.place if shift.in_play.lifted else shift.lifted.place


def _exchange(shift: Shift) -> str:
    lifted, put = shift
    assert lifted
    assert put
    if shift.is_move:
        return f"Move {_some(lifted)} from {lifted.place.name} to {put.place.name}."
    return f"Swap {_some(lifted)} {lifted.place.where} for {_some(put)}."


def _lift_or_put(shifts: Sequence[Shift]) -> str:
    """Word either the pieces of one place, or as many of one kind in each of several."""
    piles, supply = [shift.pile for shift in shifts], _supply(shifts[0])
    places = [*{pile.place.key: pile.place for pile in piles}.values()]
    is_lift = verb_of(shifts[0]) == "lift"
    names = [place.name if is_lift or supply else place.where for place in places]
    # Names that hold commas of their own would run together.
    where = "; ".join(names) if any("," in name for name in names) else listed(names)
    if len(places) == 1:
        what = listed(map(_some, piles))
        if supply:
            start, end = (where, supply.name) if is_lift else (supply.name, where)
            return f"Move {what} from {start} to {end}."
        return f"Lift {what} from {where}." if is_lift else f"Put {what} {where}."
    number = piles[0].number
    what, each = piles[0].kind.counted(number * len(piles)), "one" if number == 1 else number
    if supply and is_lift:
        return f"Move {what} to {supply.name}: {each} each from {where}."
    if supply:
        return f"Move {what} from {supply.name}: {each} each to {where}."
    if is_lift:
        return f"Lift {what}: {each} each from {where}."
    return f"Put down {what}: {each} each {where}."


def _some(pile: Pile) -> str:
    return pile.kind.some(pile.number)
