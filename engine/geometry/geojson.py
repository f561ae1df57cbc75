"""A board's regions as GeoJSON, which knows only longitude and latitude."""

from typing import Any

import shapely
from shapely.geometry import mapping

from engine.errors import EditError
from engine.geometry.board import Board
from engine.geometry.outlines import region_shape

UNITS_IN_A_DEGREE = 1000
"""The board lies south-east of 0°, 0°, where a degree is as wide as it is high."""
ID_FIELD = "board_region"
"""A property as well as the feature's id, since many map programs keep only those."""


def to_geojson(board: Board) -> dict[str, Any]:
    groups: dict[str | None, str] = {group.id: group.name for group in board.groups}
    features = []
    for region in board.regions:
        shape = shapely.transform(
            region_shape(region), lambda points: (points * (1, -1) / UNITS_IN_A_DEGREE).round(11)
        )
        west, south, east, north = shape.bounds
        if max(-west, east) > 180 or max(-south, north) > 90:
            raise EditError(
                f"GeoJSON has room for a board of {180 * UNITS_IN_A_DEGREE:,} by "
                f"{90 * UNITS_IN_A_DEGREE:,} units, and this one’s regions reach further."
            )
        properties = {"name": region.name, "kind": region.kind}
        properties |= {"group": groups.get(region.group, ""), ID_FIELD: region.id}
        geometry = mapping(shapely.orient_polygons(shape))
        features.append(
            {"type": "Feature", "id": region.id, "properties": properties, "geometry": geometry}
        )
    return {"type": "FeatureCollection", "features": features}
