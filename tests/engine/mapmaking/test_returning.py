import json
import math

import pytest
import shapely
from shapely.geometry import mapping, shape

from engine.errors import EditError
from engine.geometry.edits.regions import merge
from engine.geometry.geojson import to_geojson
from engine.geometry.outlines import outline
from engine.mapmaking.reading import map_from_json
from engine.mapmaking.returning import game_of_export, returned
from engine.storage.boards import shipped_board
from engine.storage.library import blank_board
from tests.maps import archipelago, collection, feature


@pytest.fixture(scope="module")
def board():
    """The example board, with a region of two parts."""
    lantern = shipped_board("indonesia", "indonesia-lantern")
    land = [region.id for region in lantern.regions if region.kind == "land"]
    return merge(lantern, [land[0], land[-1]])


def exported(board):
    return json.loads(json.dumps(to_geojson(board)))["features"]


def back(board, features):
    return returned(board, map_from_json(collection(*features), "back.geojson"))


def moved(features, move):
    return [
        f | {"geometry": mapping(shapely.transform(shape(f["geometry"]), move))} for f in features
    ]


def exploded(features):
    parts = [(part, f) for f in features for part in shapely.get_parts(shape(f["geometry"]))]
    return [feature(part, **f["properties"]) for part, f in parts]


def as_shapefile(features):
    return [
        feature(f["geometry"], **{k.upper()[:10]: v for k, v in f["properties"].items()})
        for f in features
    ]


def test_the_export_is_valid_geojson(board):
    for each in exported(board):
        west, south, east, north = (geometry := shape(each["geometry"])).bounds
        assert (-180 <= west < east <= 180, -90 <= south < north <= 90) == (True, True)
        assert all(part.exterior.is_ccw for part in shapely.get_parts(geometry))
        assert geometry.is_valid


@pytest.mark.parametrize(
    "other_program",
    [
        list,
        exploded,
        as_shapefile,
        lambda features: moved(features, lambda points: points.round(4)),
        lambda features: moved(features, lambda points: points * 6378137 * math.pi / 180),
        lambda features: moved(features, lambda points: points * 31_000 + (500_000, 9_000_000)),
        lambda features: [feature(f["geometry"], fid=n) for n, f in enumerate(exploded(features))],
        # As the first release exported it.
        lambda features: moved(features, lambda points: points * 1000),
    ],
)
def test_an_export_comes_back_onto_the_same_regions(board, other_program):
    result, notes = back(board, other_program(exported(board)))
    assert result == board
    assert notes == ("Changed 0 regions and added 0.",)


def test_what_the_other_program_changed_is_taken_in(board):
    features = exported(board)
    number = next(n for n, f in enumerate(features) if f["geometry"]["type"] == "Polygon")
    whole = shape((cut := features.pop(number))["geometry"])
    west = shapely.box(-9, -9, whole.centroid.x, 9)
    fields = cut["properties"] | {"name": "Renamed"}
    result = back(
        board, [*features, feature(whole & west, **fields), feature(whole - west, **fields)]
    )
    halves = [region for region in result.board.regions if region.name == "Renamed"]
    assert board.regions[number].id in [half.id for half in halves]
    assert sum(outline(half).area for half in halves) == pytest.approx(whole.area * 1e6, rel=1e-4)
    assert len(result.board.regions) == len(board.regions) + 1


def test_another_boards_export_overwrites_nothing(board):
    features = exported(board)
    ids = [each["properties"]["board_region"] for each in features]
    others = moved(features, lambda points: points * 0.5)
    for each, region in zip(others, reversed(ids), strict=True):
        each["properties"]["board_region"] = region
    others[0] = moved(others[:1], lambda points: points * 3)[0]
    with pytest.raises(EditError, match="exported from another board"):
        back(board, others)


def test_an_export_makes_a_new_board_and_another_map_is_not_taken_for_one(board):
    source = map_from_json(collection(*exported(board)), "back.geojson")
    assert game_of_export(source) == "indonesia"
    new = returned(blank_board("indonesia"), source).board
    assert (new.width, new.height, len(new.regions)) == (1000, 520, len(board.regions))
    assert back(board, archipelago()["features"]) is None
