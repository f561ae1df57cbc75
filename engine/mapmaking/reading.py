"""Reading GeoJSON and TopoJSON into shapes with their fields, and counting what else is there."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely

from engine.errors import FileError
from engine.geometry.tiling import Points
from engine.mapmaking.other_formats import other_format
from engine.mapmaking.topojson import Topology
from engine.storage.formats import is_map
from engine.storage.jsonfile import read_json

MOST_FEATURES = 50_000
MOST_VERTICES = 3_000_000
_FARTHEST = 1e12
_CREDIT_KEYS = ("attribution", "copyright", "source", "license", "licence")
_LONGEST_CREDIT, _LONGEST_FIELD = 300, 100
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MALFORMED = (AttributeError, LookupError, OverflowError, TypeError, ValueError)
_ADVICE = "Save it as GeoJSON, with a program such as QGIS or mapshaper."


class MapFeature(NamedTuple):
    number: int
    """Its place in the file, from 1."""
    fields: dict[str, str]
    polygons: list[list[Points]]
    lines: list[Points]


@dataclass
class Layer:
    features: list[MapFeature] = field(default_factory=list)
    unused: Counter[str] = field(default_factory=Counter)
    """How many points and empty features it has, by a noun for each."""
    has_roads: bool = False
    """Whether it comes from OpenStreetMap, and its lines are only those tagged as roads."""

    @property
    def polygons(self) -> list[MapFeature]:
        return [feature for feature in self.features if feature.polygons]

    @property
    def lines(self) -> list[MapFeature]:
        return [feature for feature in self.features if feature.lines]


@dataclass(frozen=True, eq=False)
class MapFile:
    name: str
    layers: dict[str, Layer]
    """TopoJSON's objects. GeoJSON has one, without a name."""
    system: str
    """The coordinate system that the file names, if any."""
    credits: tuple[str, ...]
    is_topology: bool


def read_map(path: Path) -> MapFile:
    return map_from_json(read_map_json(path), path.name)


def read_map_json(path: Path) -> dict[str, Any]:
    """Return a file's JSON object. A map in another format is refused by that format's name."""
    try:
        return read_json(path)
    except FileError:
        if kind := other_format(path):
            raise FileError(f"{path.name} is {kind}. {_ADVICE}") from None
        raise


def map_from_json(data: dict[str, Any], name: str) -> MapFile:
    if not is_map(data):
        raise FileError(f"{name} is JSON, but neither GeoJSON nor TopoJSON. {_ADVICE}")
    try:
        topology = Topology(data) if data.get("type") == "Topology" else None
    except _MALFORMED:
        raise FileError(
            f"{name} is malformed TopoJSON: it needs objects, and arcs of pairs of numbers."
        ) from None
    reader = _Reader(name, topology)
    layers = {k: reader.layer(v) for k, v in (topology.objects if topology else {"": data}).items()}
    if not (layers := {key: layer for key, layer in layers.items() if layer.features}):
        raise FileError(f"{name} holds no polygon and no line, so there is nothing to draw.")
    credits = (data.get(key) for key in _CREDIT_KEYS)
    return MapFile(
        name,
        layers,
        " ".join(_flattened(data.get("crs")).values()),
        tuple(
            _line_of(text, _LONGEST_CREDIT) for text in credits if isinstance(text, str) and text
        ),
        topology is not None,
    )


class _Reader:
    def __init__(self, name: str, topology: Topology | None) -> None:
        self._name, self._topology, self._vertices = name, topology, 0

    def layer(self, data: Any) -> Layer:
        is_list = isinstance(data, dict) and (
            data.get("type") == "FeatureCollection"
            or (data.get("type") == "GeometryCollection" and not data.get("properties"))
        )
        items = data.get("features", data.get("geometries")) if is_list else [data]
        if not isinstance(items, list):
            raise FileError(f"{self._name} is malformed: its collection has no list of features.")
        if len(items) > MOST_FEATURES:
            raise FileError(
                f"{self._name} has {len(items):,} features; the limit is {MOST_FEATURES:,}."
            )
        layer = Layer()
        for number, item in enumerate(items, 1):
            try:
                self._add(layer, number, item)
            except _MALFORMED:
                raise FileError(
                    f"Feature {number} of {self._name} is malformed: it needs a geometry whose "
                    "points are pairs of numbers."
                ) from None
        _keep_roads(layer)
        return layer

    def _add(self, layer: Layer, number: int, item: dict[str, Any]) -> None:
        fields = _flattened({"id": item.get("id")}) | _flattened(item.get("properties"))
        feature, has_points = MapFeature(number, fields, [], []), False
        for kind, coordinates in self._geometries(item.get("geometry", item)):
            members = coordinates if kind.startswith("Multi") else [coordinates]
            if coordinates is None:
                continue
            if kind.endswith("Point"):
                has_points = True
                layer.unused["point"] += len(members)
            elif kind.endswith("LineString"):
                feature.lines.extend(filter(_has_length, map(self._points, members)))
            elif kind.endswith("Polygon"):
                for rings in ([*map(self._points, member)] for member in members):
                    if rings and _has_area(rings[0]):
                        feature.polygons.append([ring for ring in rings if len(ring) > 2])
            else:
                raise ValueError(kind)
        if feature.polygons or feature.lines:
            layer.features.append(feature)
        elif not has_points:
            layer.unused["empty feature"] += 1

    def _geometries(self, geometry: dict[str, Any] | None) -> Iterator[tuple[str, Any]]:
        if not geometry or geometry.get("type") in (None, "Feature"):
            return
        if geometry["type"] == "GeometryCollection":
            for member in geometry["geometries"]:
                yield from self._geometries(member)
        elif self._topology and "arcs" in geometry:
            self._check_size(self._topology.vertices(geometry["arcs"]))
            yield geometry["type"], self._topology.coordinates(geometry)
        else:
            yield geometry["type"], geometry["coordinates"]

    def _points(self, line: Any) -> Points:
        self._check_size(len(line))
        self._vertices += len(line)
        if not len(line):
            return np.empty((0, 2))
        points = line if isinstance(line, np.ndarray) else np.array([p[:2] for p in line], float)
        if points.shape[1:] != (2,) or not (abs(points) < _FARTHEST).all():
            raise ValueError("a coordinate is out of range")
        return points

    def _check_size(self, more: int) -> None:
        if self._vertices + more > MOST_VERTICES:
            raise FileError(f"{self._name} has more than the limit of {MOST_VERTICES:,} vertices.")


def _keep_roads(layer: Layer) -> None:
    """OpenStreetMap's rivers, railways, fences and bus routes are lines too, but no streets."""
    others = [f for f in layer.lines if f.fields.keys().isdisjoint(("highway", "tags.highway"))]
    layer.has_roads = len(others) < len(layer.lines)
    if layer.has_roads and others:
        layer.unused["non-road line"] = len(others)
        for feature in others:
            feature.lines.clear()


def _has_length(line: Points) -> bool:
    return bool((line != line[:1]).any())


def _has_area(ring: Points) -> bool:
    if len(ring) < 3:
        return False
    # A circle of latitude is a straight line here, yet it encloses a pole.
    return bool(shapely.LineString(ring).convex_hull.area > 0 or np.ptp(ring[:, 0]) > 270)


def _line_of(text: str, longest: int) -> str:
    """Return the text as one line that can be printed."""
    line = " ".join(_CONTROLS.sub(" ", text).split())
    return line if len(line) <= longest else f"{line[: longest - 1]}…"


def _flattened(properties: Any, prefix: str = "") -> dict[str, str]:
    """Return the fields as text. One within another, as OpenStreetMap has them, is `tags.name`."""
    found: dict[str, str] = {}
    for key, value in properties.items() if isinstance(properties, dict) else ():
        if isinstance(value, dict):
            found |= _flattened(value, f"{prefix}{key}.")
        elif isinstance(value, str | int | float):
            found[prefix + key] = _line_of(str(value), _LONGEST_FIELD)
    return {key: text for key, text in found.items() if text}
