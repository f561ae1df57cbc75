"""A board's own export, come back from another program: it updates the regions that it left as.

The other program may have renamed or dropped the fields, rounded or projected the coordinates,
and made a feature of each part of a region.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.core.words import count, listed
from engine.errors import EditError
from engine.games import game_ids, game_type
from engine.geometry.board import Board, Group, Region
from engine.geometry.edits.features import Ids, put
from engine.geometry.edits.seams import polygons_of, reshaped
from engine.geometry.geojson import ID_FIELD, UNITS_IN_A_DEGREE
from engine.geometry.outlines import outline
from engine.geometry.proposal import Proposal
from engine.geometry.tiling import Points, mended, seamless
from engine.mapmaking.reading import MapFeature, MapFile
from engine.storage.boards import board_to_json, check_size

_SHAPEFILE_LETTERS = 10
_ROUNDING = 0.08
"""A vertex that comes back within this many units of where it was has not been moved."""
_SAME = 0.9
"""The share of a shape that must lie on a region, for it to be that region or a part of it."""
_SAMPLE = 40


class _Part(NamedTuple):
    shape: BaseGeometry
    fields: dict[str, str]
    region: str
    """The id that it left with, or "" for a new one."""


def returned(board: Board, source: MapFile) -> Proposal | None:
    """Return the board as the file updates it, or None if the file is some other map."""
    layer = max(source.layers.values(), key=lambda layer: len(layer.polygons))
    plan = game_type(board.game).blueprint
    if not (layer.polygons and plan.regions and (parts := _parts(board, layer.polygons))):
        return None
    ids, known = Ids(board), {region.id: region for region in board.regions}
    groups, kinds = {g.name: g for g in board.groups}, [kind.id for kind in plan.regions]
    has_fields = {key for part in parts for key in part.fields}
    regions, updated = [], 0
    for shape, fields, left_as in _gathered(parts):
        kind = said if (said := fields.get("kind", "").lower()) in kinds else ""
        if old := known.pop(left_as, None):
            region = old if outline(old).equals(shape) else reshaped(old, shape)
        else:
            kind = kind or kinds[0]
            region = Region(id=ids.new(kind), kind=kind, polygons=polygons_of(shape))
        region = region.but(kind=kind or region.kind)
        if "name" in has_fields:
            region = region.but(name=fields.get("name", ""))
        if plan.group and not has_fields.isdisjoint(("group", plan.group)):
            name = fields.get("group") or fields.get(plan.group, "")
            if name and name not in groups:
                groups[name] = Group(id=ids.new(plan.group), name=name)
            region = region.but(group=groups[name].id if name else None)
        updated += bool(old) and region != old
        regions.append(region)
    result = ids.stamp(put(board, [*groups.values(), *regions]))
    if not board.features():
        _, _, right, bottom = shapely.total_bounds([*map(outline, regions)]).tolist()
        is_whole = any(region.kind == plan.filler for region in regions)
        width, height = (0, 0) if is_whole else (board.width, board.height)
        result = result.but(width=max(width, right, 1), height=max(height, bottom, 1))
    check_size(board_to_json(result), "With these regions the board")
    added = len(result.regions) - len(board.regions)
    notes = [f"Changed {count(updated, 'region')} and added {added}."]
    if known:
        notes.append(f"Kept {count(len(known), 'region')} that the file lacks.")
    unused = {**layer.unused, "line": len(layer.lines)}
    if left_out := [count(number, noun) for noun, number in unused.items() if number]:
        notes.append(f"Left out {listed(left_out)}.")
    return Proposal(result, (*notes,))


def game_of_export(source: MapFile) -> str | None:
    """Return the game from whose board a file was exported, if its fields say so."""
    features = [f for layer in source.layers.values() for f in layer.polygons if _id_of(f)]
    said = {_fields_of(feature).get("kind", "").lower() for feature in features}
    kinds = {game: {kind.id for kind in game_type(game).blueprint.regions} for game in game_ids()}
    return next((game for game in kinds if said & kinds[game]), None)


def _id_of(feature: MapFeature) -> str:
    fields = _fields_of(feature)
    return fields.get(ID_FIELD) or fields.get(ID_FIELD[:_SHAPEFILE_LETTERS], "")


def _fields_of(feature: MapFeature) -> dict[str, str]:
    return {key.lower(): text for key, text in feature.fields.items()}


def _parts(board: Board, features: Sequence[MapFeature]) -> list[_Part]:
    """Return the features in board units, or none if they are not from this board."""
    has_ids = any(map(_id_of, features))
    if not has_ids and not 0 < len(features) / 20 <= len(board.regions):
        return []
    raw = [shapely.MultiPolygon([(rings[0], rings[1:]) for rings in f.polygons]) for f in features]
    old = shapely.STRtree(shapely.make_valid([outline(region) for region in board.regions]))
    placings = [*_placings(shapely.total_bounds(raw), old, has_ids)]
    fits = [
        _fit([_placed(shape, *placing) for shape in raw[:_SAMPLE]], old) for placing in placings
    ]
    if not has_ids and max(fits) < 0.6:
        return []
    placing = placings[fits.index(max(fits))]
    shapes = _unrounded([_placed(shape, *placing) for shape in raw], old)
    if not any(shapes):
        raise EditError("The file’s regions have no area.")
    if board.regions and max(fits) < 0.6 and not _lie_at_home(board, features, shapes):
        raise EditError(
            "That file was exported from another board. To make a board of it, import it under "
            "Boards."
        )
    parts = []
    for feature, shape in zip(features, shapes, strict=True):
        left_as = _id_of(feature)
        if not has_ids and (number := _under(shape, old)) is not None:
            left_as = board.regions[number].id
        parts += [_Part(shape, _fields_of(feature), left_as)] if shape else []
    return parts


def _lie_at_home(
    board: Board, features: Sequence[MapFeature], shapes: Sequence[BaseGeometry]
) -> bool:
    """Tell whether most shapes meet the region of their id, which other boards use too."""
    known = {region.id: outline(region).envelope for region in board.regions}
    pairs = [(known.get(_id_of(f)), shape) for f, shape in zip(features, shapes, strict=True)]
    at_home = [shape.intersection(old).area > shape.area / 2 for old, shape in pairs if old]
    return sum(at_home) > len(at_home) / 2


def _placings(
    bounds: Points, old: shapely.STRtree, has_ids: bool
) -> Iterator[tuple[Points, Points]]:
    """Yield the scales and offsets that may lead back to the board, the likeliest first."""
    flip, reach = np.array([1.0, -1]), abs(bounds).max()
    if reach <= 90:
        yield flip * UNITS_IN_A_DEGREE, np.zeros(2)
    # The first release exported board units. Web Mercator's metres are the usual projection.
    yield flip * (1 if reach < 20_000 else UNITS_IN_A_DEGREE / 111_319.4908), np.zeros(2)
    if len(old) and has_ids and (bounds[2:] > bounds[:2]).all():
        left, top, right, bottom = shapely.total_bounds(old.geometries)
        scale = flip * (right - left, bottom - top) / (bounds[2:] - bounds[:2])
        if 0.9 < -scale[0] / scale[1] < 1.1:
            yield scale, (left, top) - scale * (bounds[0], bounds[3])


def _placed(shape: BaseGeometry, scale: Points, offset: Points) -> BaseGeometry:
    placed = shapely.transform(shape, lambda points: (points * scale + offset).round(8))
    return mended([placed])[0]


def _fit(shapes: Sequence[BaseGeometry], old: shapely.STRtree) -> float:
    """Return the share of the shapes that are regions of the board, or whole parts of them."""

    def is_known(shape: BaseGeometry) -> bool:
        if (number := _under(shape, old)) is None:
            return False
        parts = shapely.get_parts(old.geometries[number])
        return bool(
            shape.area > _SAME * shapely.area(parts[shapely.intersects(parts, shape)]).sum()
        )

    return sum(map(is_known, shapes)) / len(shapes)


def _under(shape: BaseGeometry, old: shapely.STRtree) -> int | None:
    for number in old.query(shape, "intersects"):
        if shape.intersection(old.geometries[number]).area > _SAME * shape.area:
            return int(number)
    return None


def _unrounded(shapes: list[BaseGeometry], old: shapely.STRtree) -> list[BaseGeometry]:
    """Put each vertex back onto the one that it was, so that neighbours stay neighbours."""
    known = shapely.get_coordinates(old.geometries)
    tree = shapely.STRtree(np.atleast_1d(np.asarray(shapely.points(known))))

    def restore(points: Points) -> Points:
        found, twins = tree.query_nearest(shapely.points(points), _ROUNDING, all_matches=False)
        points[found] = known[twins]
        return points

    whole = mended(shapely.transform(shapes, restore))
    return whole if shapely.coverage_is_valid(whole) else seamless(whole, _ROUNDING)


def _gathered(parts: Sequence[_Part]) -> list[_Part]:
    """Join the separate parts of a region again. Pieces that touch were split on purpose."""
    found: list[_Part] = []
    first: dict[str, int] = {}
    for part in sorted(parts, key=lambda part: -part.shape.area):
        number = first.setdefault(part.region, len(found)) if part.region else len(found)
        if number < len(found) and not found[number].shape.intersection(part.shape).length:
            found[number] = found[number]._replace(shape=found[number].shape.union(part.shape))
        else:
            found.append(part)
    return found
