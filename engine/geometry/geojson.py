"""Regions as GeoJSON, where y grows northward."""

from typing import Any

import shapely
from shapely.affinity import affine_transform
from shapely.errors import ShapelyError
from shapely.geometry import mapping, shape
from shapely.geometry.base import BaseGeometry

from engine.errors import EditError
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import MOST_FEATURES, MOST_VERTICES, Board, Group, Region
from engine.geometry.edits.features import Ids, put
from engine.geometry.edits.seams import polygons_of
from engine.geometry.outlines import region_shape

_FLIP = [1.0, 0, 0, -1, 0, 0]
_MARGIN = 0.05
# A property rather than a foreign member, since map programs keep only those.
_OURS = "board_region"


def to_geojson(board: Board) -> dict[str, Any]:
    groups: dict[str | None, str] = {group.id: group.name for group in board.groups}
    features = [
        {
            "type": "Feature",
            "properties": {
                "name": region.name,
                "kind": region.kind,
                "group": groups.get(region.group, ""),
                _OURS: region.id,
            },
            "geometry": mapping(
                shapely.orient_polygons(affine_transform(region_shape(region), _FLIP))
            ),
        }
        for region in board.regions
    ]
    return {"type": "FeatureCollection", "features": features}


def with_geojson(board: Board, data: dict[str, Any], blueprint: Blueprint) -> Board:
    """Add a file's polygons. Our own export updates its regions; any other map is scaled to fit."""
    if not blueprint.regions:
        raise EditError("This game’s boards have no regions.")
    found = _polygons(data)
    is_ours = any(_OURS in properties for _, properties in found)
    matrix = _FLIP if is_ours else _fitting(board, [geometry for geometry, _ in found])
    ids, known = Ids(board), {region.id: region for region in board.regions}
    groups = {group.name: group for group in board.groups}
    kinds = [kind.id for kind in blueprint.regions]
    regions = []
    for geometry, properties in found:
        placed = affine_transform(geometry, matrix)
        if not (polygons := polygons_of(placed if placed.is_valid else shapely.make_valid(placed))):
            continue
        kind = said if (said := properties.get("kind", "").lower()) in kinds else kinds[0]
        name = properties.get("group") or properties.get(blueprint.group, "")
        if name and blueprint.group and name not in groups:
            groups[name] = Group(id=ids.new(blueprint.group), name=name)
        region = known.pop(properties.get(_OURS, ""), None)
        region = region or Region(id=ids.new(kind), kind=kind, polygons=polygons)
        regions.append(
            region.but(
                kind=kind,
                name=properties.get("name", ""),
                group=groups[name].id if name in groups else None,
                polygons=polygons,
            )
        )
    return ids.stamp(put(board, [*groups.values(), *regions]))


def _polygons(data: dict[str, Any]) -> list[tuple[BaseGeometry, dict[str, str]]]:
    features = data.get("features") if data.get("type") == "FeatureCollection" else [data]
    if not isinstance(features, list) or len(features) > MOST_FEATURES:
        raise EditError(f"GeoJSON must hold a list of at most {MOST_FEATURES:,} features.")
    found, vertices = [], 0
    for number, feature in enumerate(features, 1):
        try:
            geometry = feature.get("geometry", feature) or {}
            if geometry.get("type") not in ("Polygon", "MultiPolygon"):
                continue
            polygon = shapely.force_2d(shape(geometry))
            if not (abs(shapely.get_coordinates(polygon)) < 1e12).all():
                raise ValueError("a coordinate is out of range")
            properties = (feature.get("properties") or {}).items()
        except (AttributeError, LookupError, TypeError, ValueError, ShapelyError):
            raise EditError(
                f"Feature {number} of the GeoJSON is malformed: it needs a geometry of closed "
                "rings, whose points are pairs of numbers."
            ) from None
        if (vertices := vertices + len(shapely.get_coordinates(polygon))) > MOST_VERTICES:
            raise EditError(f"The GeoJSON has more than the limit of {MOST_VERTICES:,} vertices.")
        if polygon.convex_hull.area:
            found.append((polygon, {k.lower(): str(v) for k, v in properties if v is not None}))
    if not found:
        raise EditError("The file holds no GeoJSON polygon.")
    return found


def _fitting(board: Board, shapes: list[BaseGeometry]) -> list[float]:
    west, south, east, north = map(float, shapely.total_bounds(shapes))
    scale = (1 - 2 * _MARGIN) * min(board.width / (east - west), board.height / (north - south))
    x, y = (west + east) / 2, (south + north) / 2
    return [scale, 0, 0, -scale, board.width / 2 - scale * x, board.height / 2 + scale * y]
