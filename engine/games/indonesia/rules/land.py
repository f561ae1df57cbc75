"""Where a good may stand."""

from collections.abc import Collection

from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.terms import Kind, kind_name


def beside_same_good(
    isles: Archipelago, position: IndonesiaPosition, kind: Kind, deeds: Collection[str] = ()
) -> set[str]:
    """Return the neighbours of this good's companies, other than the one with these deeds."""
    rivals = (c for c in position.producers if c.kind == kind and c.id not in deeds)
    return {beside for c in rivals for area in c.places for beside in isles.land[area]}


def open_land(
    isles: Archipelago, position: IndonesiaPosition, kind: Kind, deeds: Collection[str] = ()
) -> set[str]:
    return isles.land.keys() - position.occupied - beside_same_good(isles, position, kind, deeds)


def check_open(
    isles: Archipelago, position: IndonesiaPosition, area: str, kind: Kind, deeds: Collection[str]
) -> None:
    if area in position.occupied:
        raise IllegalMoveError(f"A good needs an empty area, and {isles.name(area)} is taken.")
    if area in beside_same_good(isles, position, kind, deeds):
        raise IllegalMoveError(
            f"Two {kind_name(kind)} companies may not touch, as they would at {isles.name(area)}."
        )
