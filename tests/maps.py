"""Small made-up maps, as GeoJSON."""

import json
import math
from dataclasses import replace
from random import Random

import shapely
from shapely.geometry import mapping

from engine.geometry.outlines import outline
from engine.mapmaking.importing import Importer
from engine.mapmaking.reading import map_from_json
from engine.storage.library import blank_board


def feature(shape, **properties):
    geometry = shape if shape is None or isinstance(shape, dict) else mapping(shape)
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def collection(*features, **members):
    return json.loads(json.dumps({"type": "FeatureCollection", "features": features, **members}))


def written(path, data):
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def island(x, y, radius, random):
    turns = [n * math.tau / 11 for n in range(11)]
    reaches = [radius * random.uniform(0.6, 1.2) for _ in turns]
    return shapely.Polygon(
        [(x + r * math.cos(a), y + r * math.sin(a)) for a, r in zip(turns, reaches, strict=True)]
    )


def archipelago(seed=0, islands=5):
    """Islands with islets off their coasts. The first two islands have two provinces each."""
    random, features = Random(seed), []
    for n in range(islands):
        x, y = 20 + 2.3 * n, 10 + random.uniform(-1.5, 1.5)
        land = island(x, y, random.uniform(0.55, 0.9), random)
        islets = [island(x + 0.12 * k, y + 1.4, 0.04, random) for k in range(3)]
        west = shapely.box(x - 2, y - 2, x, y + 2)
        parts = [land & west, land - west] if n < 2 else [land]
        parts[0] = shapely.union_all([parts[0], *islets])
        features += [
            feature(part, label_en=f"{'ABCDEFGH'[n]}{end} Province", area=7)
            for part, end in zip(parts, ("lder", "irch"), strict=False)
        ]
    return collection(*features)


def imported(data, game="indonesia", board=None, **changes):
    importer = Importer(map_from_json(data, "made-up.geojson"), game)
    usual = importer.usual_options(changes.get("layer"), changes.get("coordinates"))
    return importer.onto(board or blank_board(game), replace(usual, **changes))


def land_of(board, name=None):
    groups = {group.id for group in board.groups if name in (None, group.name)}
    return shapely.union_all(
        [outline(r) for r in board.regions if r.kind == "land" and (not name or r.group in groups)]
    )
