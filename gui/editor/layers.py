"""The layers of a board, and keeping edits off those that are hidden or locked."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.core.words import capital, count, listed
from engine.errors import EditError
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Feature, Link, Node, Region
from engine.geometry.names import Names
from engine.geometry.outlines import outline
from engine.geometry.survey import SPOTS, Survey, layer_of

NAMES, PHOTO = "the names", "the photo"
"""Layers that can be hidden, and hold nothing to lock."""
_HAIR = 1e-5


class LockedError(EditError):
    """An edit would change a locked layer."""


class Layer(NamedTuple):
    id: str
    noun: str
    """What one of its features is called."""

    @property
    def title(self) -> str:
        return f"{capital(self.noun)}s"


def layers_of(blueprint: Blueprint) -> list[Layer]:
    """Return the layers that hold features."""
    kinds = (*blueprint.regions, *blueprint.nodes, *blueprint.links)
    spots = [Layer(SPOTS, blueprint.spot)] if blueprint.spot else []
    return [*(Layer(kind.id, kind.name) for kind in kinds), *spots]


def layer(blueprint: Blueprint, layer_id: str) -> Layer:
    """Return a layer, also for a kind that only a file written by hand has."""
    known = (each for each in layers_of(blueprint) if each.id == layer_id)
    return next(known, Layer(layer_id, layer_id))


def check_locks(
    before: Survey, after: Survey, blueprint: Blueprint, among: Iterable[str] | None = None
) -> None:
    """Refuse a change to a locked layer, looking only `among` some features if they are given."""
    for feature in _changed(before, after, before.sight.locked, among):
        is_new = feature.id not in before.features
        deed = "add " if is_new else "change "
        deed += Names((after if is_new else before).board, blueprint).of(feature.id)
        title = layer(blueprint, layer_of(feature)).title
        raise LockedError(f"That would {deed}, but {title} are locked. Unlock them under Layers.")


def unseen_changes(before: Survey, after: Survey, blueprint: Blueprint) -> str:
    """Return a sentence on what an edit has done to hidden layers, if anything."""
    changed = [layer_of(f) for f in _changed(before, after, before.sight.hidden, None)]
    counts = [
        count(changed.count(each), f"hidden {layer(blueprint, each).noun}")
        for each in sorted(set(changed))
    ]
    return f"That changed {listed(counts)}. Layers shows them again." if counts else ""


def _changed(
    before: Survey, after: Survey, layers: frozenset[str], among: Iterable[str] | None
) -> Iterator[Feature]:
    """Yield the features of some layers that have come, gone or changed."""
    if not layers:
        return
    for name in sorted(before.features | after.features if among is None else among):
        old, new = before.features.get(name), after.features.get(name)
        feature = next((f for f in (old, new) if f and layer_of(f) in layers), None)
        if feature and not (old and new and _is_same(before, after, old, new)):
            yield feature


def _is_same(before: Survey, after: Survey, old: Feature, new: Feature) -> bool:
    if isinstance(old, Link) and old == new:
        # A street moves with its junctions.
        is_on_nodes = isinstance(before.features.get(old.ends[0]), Node)
        return not is_on_nodes or before.course(old) == after.course(old)
    if old == new or not (isinstance(old, Region) and isinstance(new, Region)):
        return old == new
    # Splitting a neighbour adds a vertex to this outline, and leaves its shape as it was.
    was, now = outline(old), outline(new)
    is_as_long = abs(was.length - now.length) < _HAIR and abs(was.area - now.area) < _HAIR
    return (
        is_as_long and old.but(polygons=new.polygons) == new and was.hausdorff_distance(now) < _HAIR
    )
