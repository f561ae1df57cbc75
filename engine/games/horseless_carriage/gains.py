"""What a Build adds to a factory, tile by tile, for its words and its pictures."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.words import count, listed, with_article
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import Dealership, Factory
from engine.games.horseless_carriage.terms import DIMENSIONS, TYPE_NAMES, CarType, Dimension


class DealershipGains(NamedTuple):
    name: str
    is_new: bool
    mainlines: tuple[CarType, ...]
    cubes: dict[Dimension, int]
    marketing: int

    def words(self, box: Box) -> str:
        """Return its line of an instruction."""
        tiles = [with_article(f"{TYPE_NAMES[kind]} mainline") for kind in self.mainlines]
        if self.cubes:
            tiles.append(_cubes(box, self.cubes))
        if self.marketing:
            tiles.append(count(self.marketing, "marketing department"))
        return f"{'New dealership ' if self.is_new else ''}{self.name}: {'; '.join(tiles)}."


class Gains(NamedTuple):
    departments: dict[str, int]
    """The new planning and research departments. A kind with none is left out."""
    dealerships: tuple[DealershipGains, ...]
    """Those that gain anything."""

    def __bool__(self) -> bool:
        return bool(self.departments or self.dealerships)

    def lines(self, box: Box) -> list[str]:
        """Return a line for the departments, and one for each dealership."""
        tiles = listed(count(n, f"{kind} department") for kind, n in self.departments.items())
        return [*([f"{tiles}."] if tiles else []), *(d.words(box) for d in self.dealerships)]


def gains(old: Factory, new: Factory) -> Gains:
    departments = {"planning": new.planning - old.planning, "research": new.research - old.research}
    return Gains({kind: n for kind, n in departments.items() if n}, (*_dealerships(old, new),))


def total_gains(old: Factory, new: Factory) -> str:
    """Return all that is new in a few words, or "nothing"."""

    def tiles(factory: Factory) -> dict[str, int]:
        return {
            "mainline": len(factory.mainlines),
            "dealership": len(factory.dealerships),
            "marketing department": sum(d.marketing for d in factory.dealerships),
            "research department": factory.research,
            "planning department": factory.planning,
            "spec point": sum(sum(mainline.specs.values()) for mainline in factory.mainlines),
        }

    had = tiles(old)
    return listed(count(n - had[t], t) for t, n in tiles(new).items() if n > had[t]) or "nothing"


def _dealerships(old: Factory, new: Factory) -> Iterator[DealershipGains]:
    for dealership in new.dealerships:
        stood = old.dealership(dealership.name)
        before, touched = stood or Dealership(name=dealership.name), dealership.mainlines
        mainlines = [new.mainlines[i].type for i in touched if i not in before.mainlines]
        more = {
            d: sum(new.mainlines[i].spec(d) - old.mainline(i).spec(d) for i in touched)
            for d in DIMENSIONS
        }
        cubes = {d: number for d, number in more.items() if number}
        marketing = dealership.marketing - before.marketing
        if mainlines or cubes or marketing:
            yield DealershipGains(dealership.name, not stood, (*mainlines,), cubes, marketing)


def _cubes(box: Box, cubes: dict[Dimension, int]) -> str:
    *others, (last, number) = ((box.colour(d), n) for d, n in cubes.items())
    return listed([*(f"{n} {colour}" for colour, n in others), count(number, f"{last} cube")])
