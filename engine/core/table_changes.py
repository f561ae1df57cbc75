"""What the hands must do to turn one table into another."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from engine.core.inventory import Counter, Inventory, Item, Pile, piled_up


class Shift(NamedTuple):
    """Pieces that are lifted, put down, or both: moved, or swapped for others."""

    lifted: Pile | None
    put: Pile | None

    @property
    def in_play(self) -> "Shift":
        """It without an end that is only a supply."""
        lifted, put = self
        if lifted and put and lifted.place.is_supply != put.place.is_supply:
            return Shift(None, put) if lifted.place.is_supply else Shift(lifted, None)
        return self

    @property
    def pile(self) -> Pile:
        """The pieces where they are first handled in play."""
        lifted, put = self.in_play
        pile = lifted or put
        assert pile
        return pile

    @property
    def is_move(self) -> bool:
        return bool(self.lifted and self.put and self.lifted.kind.id == self.put.kind.id)


class Reset(NamedTuple):
    old: Counter
    new: Counter


TableChange = Shift | Reset
_Likeness = Callable[[Pile], Hashable]
# A lifted piece and one that is put down become one change by the first of these that they share.
_LIKENESSES: tuple[_Likeness, ...] = (
    lambda pile: pile.kind.is_unique and (pile.kind.id,),
    lambda pile: pile.place.holds_one and (pile.place.key,),
    lambda pile: pile.place.near and (pile.kind.id, pile.place.near),
    lambda pile: (pile.kind.id,),
)


def table_changes(before: Inventory, after: Inventory) -> list[TableChange]:
    """Return the changes in an order that frees places first: lift, move, put, set."""
    old, new = piled_up(before.items()), piled_up(after.items())
    lifted, put = _surplus(old, new), _surplus(new, old)
    pairs = [pair for likeness in _LIKENESSES for pair in _paired(lifted, put, likeness)]
    return [
        *(Shift(pile, None) for pile in lifted if pile.number),
        *pairs,
        *(Shift(None, pile) for pile in put if pile.number),
        *_resets(old, new),
    ]


def _surplus(these: dict[Hashable, Item], others: dict[Hashable, Item]) -> list[Pile]:
    found = []
    for key, item in these.items():
        if isinstance(item, Pile):
            other = others.get(key)
            more = item.number - (other.number if isinstance(other, Pile) else 0)
            if more > 0:
                found.append(item._replace(number=more))
    return found


def _paired(lifted: list[Pile], put: list[Pile], likeness: _Likeness) -> Iterator[Shift]:
    """Yield the pairs that are alike, and take their pieces out of the two lists."""
    waiting: dict[Hashable, list[int]] = {}
    for index, pile in enumerate(put):
        if like := likeness(pile):
            waiting.setdefault(like, []).append(index)
    for source in range(len(lifted)):
        for target in waiting.get(likeness(lifted[source]), ()):
            old, new = lifted[source], put[target]
            if number := min(old.number, new.number):
                lifted[source] = old._replace(number=old.number - number)
                put[target] = new._replace(number=new.number - number)
                yield Shift(old._replace(number=number), new._replace(number=number))


def _resets(old: dict[Hashable, Item], new: dict[Hashable, Item]) -> Iterator[Reset]:
    for key, item in (new | old).items():
        if isinstance(item, Counter):
            was, now = (
                found if isinstance(found := side.get(key), Counter) else item.at_zero()
                for side in (old, new)
            )
            if was.value != now.value:
                yield Reset(was, now)
