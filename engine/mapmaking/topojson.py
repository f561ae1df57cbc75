"""TopoJSON's shared arcs, turned into GeoJSON."""

from typing import Any

import numpy as np

_DEPTHS = {"LineString": 0, "MultiLineString": 1, "Polygon": 1, "MultiPolygon": 2}
"""How deep each type of geometry nests its lists of arcs."""


class Topology:
    """Malformed data raises Python's plain errors, which the reader words."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.objects: dict[str, Any] = dict(data["objects"])
        self._arcs = [np.array([p[:2] for p in arc], float).reshape(-1, 2) for arc in data["arcs"]]
        if grid := data.get("transform"):
            self._arcs = [a.cumsum(axis=0) * grid["scale"] + grid["translate"] for a in self._arcs]

    def coordinates(self, geometry: dict[str, Any]) -> Any:
        return self._nested(geometry["arcs"], _DEPTHS[geometry["type"]])

    def vertices(self, arcs: Any) -> int:
        """Count before decoding, since a small file can use one long arc many times."""
        if isinstance(arcs, int):
            return len(self._arcs[max(arcs, ~arcs)])
        return sum(map(self.vertices, arcs)) if isinstance(arcs, list) else 0

    def _nested(self, arcs: list[Any], depth: int) -> Any:
        if depth:
            return [self._nested(inner, depth - 1) for inner in arcs]
        lines = [self._arcs[n] if n >= 0 else self._arcs[~n][::-1] for n in arcs]
        return np.vstack([line[bool(n) :] for n, line in enumerate(lines)]) if lines else []
