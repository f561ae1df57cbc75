"""What is on the real table. Whatever stays in the box, or only in the app, is left out."""

import collections
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from engine.core.speech import Piece
from engine.core.words import capital, count, listed, with_article


class Kind(NamedTuple):
    """Pieces that can stand in for each other."""

    id: Hashable
    name: str
    """Without an article, unless the piece `is_unique`: "red stick", but "the start bus"."""
    plural: str = ""
    owner: str = ""
    piece: Piece | None = None
    """What it looks like, if the game's drawing has a picture of it."""
    family: str = ""
    """The plural for kinds that are handled together, such as "dice"."""
    is_unique: bool = False

    def counted(self, number: int) -> str:
        return self.name if self.is_unique else count(number, self.name, self.plural)

    def some(self, number: int) -> str:
        """Return so many of them as the object of a sentence."""
        is_one_of_many = number == 1 and not self.is_unique
        return with_article(self.name) if is_one_of_many else self.counted(number)


class Place(NamedTuple):
    mark: str
    """It is empty for a place that is not drawn."""
    name: str
    preposition: str = "on"
    id: Hashable = None
    """What tells it from other places with the same mark.

    If the mark's outline is a ring round each of these places, it is the ring's index.
    """
    near: str = ""
    """A piece that must go elsewhere goes, if it can, to a place for which this is the same."""
    holds_one: bool = False
    """Whether a new piece here is swapped for the old one."""
    is_supply: bool = False
    """Whether pieces only wait here, so that taking one is not worth an arrow."""

    @property
    def key(self) -> Hashable:
        return self.mark, self.id

    @property
    def where(self) -> str:
        return f"{self.preposition} {self.name}"


class Pile(NamedTuple):
    """The pieces of one kind in one place."""

    kind: Kind
    place: Place
    number: int = 1

    @property
    def key(self) -> Hashable:
        return self.kind.id, self.place.key

    @property
    def mark(self) -> str:
        return self.place.mark


class Counter(NamedTuple):
    """Something that is set, not lifted: a score, a sum of money or a clock's hand."""

    id: Hashable
    name: str
    value: Hashable
    mark: str = ""
    words: str = ""
    """The value as the player reads it, if that is not the bare number."""
    owner: str = ""
    words_for_zero: str = "0"
    """An inventory that leaves the counter out has it at zero, which reads like this."""
    family: str = ""
    """What the seats' counters of this sort are called together, such as "the score discs"."""

    @property
    def key(self) -> Hashable:
        return self.id

    @property
    def reading(self) -> str:
        return self.words or str(self.value)

    def at_zero(self) -> "Counter":
        return self._replace(value=0, words=self.words_for_zero)


Item = Pile | Counter


class Stop(NamedTuple):
    """What the player compares in one look, such as one seat's line."""

    title: str
    items: tuple[Item, ...]
    summary: tuple[str, ...] = ()
    """The totals and the readings, which are compared first."""
    places: tuple[str, ...] = ()
    """Where the pieces lie of which the summary has only the total."""
    is_drawn_from: bool = False
    """Whether it is a deck or a stack that stays in the box while the app draws."""

    @classmethod
    def of(cls, title: str, items: Iterable[Item], summary: Iterable[str] = ()) -> "Stop":
        """Return a stop with a summary in the game's own words."""
        piled = (i for i in piled_up(items).values() if isinstance(i, Counter) or i.number)
        return cls(title, (*piled,), (*map(capital, summary),))

    @classmethod
    def by_kind(cls, title: str, piles: Iterable[Pile]) -> "Stop":
        """Return a stop for pieces that are spread over the map, with each kind's total."""
        stop = cls.of(title, piles)
        kinds = _grouped(stop.piles, lambda pile: pile.kind.id)
        totals = [alike[0].kind.counted(sum(pile.number for pile in alike)) for alike in kinds]
        places = _place_lines(stop.piles)
        if len(kinds) == 1:
            names = [capital(pile.place.name) for pile in stop.piles for _ in range(pile.number)]
            places = [name + f": {n}" * (n > 1) for name, n in collections.Counter(names).items()]
        return stop._replace(summary=(*totals,), places=(*places,))

    @classmethod
    def by_place(cls, title: str, items: Iterable[Item]) -> "Stop":
        """Return a stop with a line for each place and each counter."""
        stop = cls.of(title, items)
        counters = (f"{capital(i.name)}: {i.reading}" for i in stop.items if isinstance(i, Counter))
        return stop._replace(summary=(*_place_lines(stop.piles), *counters))

    def noting(self, note: str) -> "Stop":
        """Return it with a line about what no item stands for, such as the rest of a supply."""
        return self._replace(summary=(*self.summary, note)) if note else self

    @property
    def marks(self) -> list[str]:
        return [*dict.fromkeys(item.mark for item in self.items if item.mark)]

    @property
    def owners(self) -> list[str]:
        owners = (i.owner if isinstance(i, Counter) else i.kind.owner for i in self.items)
        return [*dict.fromkeys(owners)]

    @property
    def piles(self) -> list[Pile]:
        return [item for item in self.items if isinstance(item, Pile)]

    @property
    def lines(self) -> list[str]:
        return [*self.summary, *self.places]


class Inventory(NamedTuple):
    stops: tuple[Stop, ...] = ()

    @classmethod
    def of(cls, stops: Iterable[Stop]) -> "Inventory":
        """Return an inventory of those stops at which there is anything to see."""
        return cls(tuple(stop for stop in stops if stop.items))

    def in_use(self, own_dice: bool) -> "Inventory":
        """Return it without the decks and stacks, unless the player draws for the automas."""
        return Inventory.of(stop for stop in self.stops if own_dice or not stop.is_drawn_from)

    def items(self) -> Iterator[Item]:
        return (item for stop in self.stops for item in stop.items)

    def contents(self) -> dict[Hashable, Hashable]:
        """Return what the table holds, without any words. Equal tables have equal contents."""
        found = piled_up(self.items()).items()
        values = ((key, i.number if isinstance(i, Pile) else i.value) for key, i in found)
        return {key: value for key, value in values if value}


def piled_up(items: Iterable[Item]) -> dict[Hashable, Item]:
    """Return the items by their keys. Piles add up, and a counter's last value stands."""
    found: dict[Hashable, Item] = {}
    for item in items:
        if isinstance(item, Pile) and isinstance(old := found.get(item.key), Pile):
            item = item._replace(number=old.number + item.number)
        found[item.key] = item
    return found


def _grouped(piles: Iterable[Pile], key: Callable[[Pile], Hashable]) -> list[list[Pile]]:
    groups: dict[Hashable, list[Pile]] = {}
    for pile in piles:
        groups.setdefault(key(pile), []).append(pile)
    return [*groups.values()]


def _place_lines(piles: Iterable[Pile]) -> list[str]:
    return [
        f"{capital(here[0].place.name)}: {listed(pile.kind.some(pile.number) for pile in here)}"
        for here in _grouped(piles, lambda pile: pile.place.key)
    ]
