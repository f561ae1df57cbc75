"""Maps as people really have them: in other formats, stacked, mislabelled or oddly cropped."""

import pytest
import shapely

from engine.errors import EditError, FileError
from engine.geometry.atlas import Atlas
from engine.geometry.edits.regions import draw_region, fill
from engine.mapmaking import lands
from engine.mapmaking.importing import games_for
from engine.mapmaking.reading import map_from_json, read_map
from engine.storage.library import blank_board
from tests.maps import collection, feature, imported, land_of

SQUARE = collection(feature(shapely.box(0, 0, 1, 1), name="Square"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04\xff", "is an archive"),
        (b"\x00\x00\x27\x0a\x00\xe8", "is a shapefile"),
        (b'\xef\xbb\xbf<?xml version="1.0"?><kml/>', "is XML"),
        (b'[\n {"type": "Feature"}]', "is a bare list"),
        (b'{"type": "Feature"}\r\n{"type": "Feature"}', "is one feature to a line"),
        (b'{"type": "Feature", ', "cut short"),
        (b'{"type": "LineString", "coordinates": [[0, 0], [0, 1%s]]}' % (b"0" * 400), "Feature 1"),
        (b'{"type": "LineString", "coordinates": [[1, 1], [1, 1]]}', "no polygon and no line"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_map_is_refused_as_what_it_is(tmp_path, content, cause):
    (path := tmp_path / "map.json").write_bytes(content)
    with pytest.raises(FileError, match=cause):
        read_map(path)


def test_the_larger_of_stacked_features_gives_way_and_a_heap_is_refused():
    boxes = {"Whole": (0, 0, 4, 4), "West": (0, 0, 2, 4), "East": (2, 0, 4, 4)}
    boxes |= {"Town": (1, 1, 1.5, 1.5), "Twin": (1, 1, 1.5, 1.5)}
    data = collection(*(feature(shapely.box(*box), name=name) for name, box in boxes.items()))
    board, notes, _ = imported(data)
    assert [region.name for region in board.regions] == ["West", "East", "Town"]
    assert "Left out, as too small or covered: Whole and Twin." in notes
    with pytest.raises(EditError, match="on top of each other"):
        imported(collection(*SQUARE["features"] * 30))


def test_too_many_districts_are_refused_but_as_many_islands_are_not(monkeypatch):
    def row(width):
        return collection(*(feature(shapely.box(n, 0, n + width, 1)) for n in range(6)))

    monkeypatch.setattr(lands, "_MOST_NEIGHBOURS", 5)
    assert len(imported(row(0.5)).board.regions) == 6
    with pytest.raises(EditError, match="has 6 features"):
        imported(row(1))


def test_a_map_added_to_a_board_leaves_no_sliver_of_sea():
    blank = blank_board("indonesia")
    left = land_of(imported(SQUARE, board=blank, keeps_board=True).board).bounds[0]
    # A hook of land that, with the map's coast, shuts in a puddle.
    hook = shapely.box(left - 50, 250, left + 50, 310) - shapely.box(left - 1, 275, left + 60, 285)
    board = fill(draw_region(blank, "land", hook.exterior.coords[:-1]), "sea", (5, 5))
    result = imported(SQUARE, board=board, keeps_board=True).board
    assert [len(r.polygons) for r in result.regions if r.kind == "sea"] == [1]


def test_a_feature_without_area_is_not_blamed_on_the_crop():
    retraced = {"type": "Polygon", "coordinates": [[[0, 0], [1, 0], [1, 1], [1, 0], [0, 0]]]}
    hollow = feature({"type": "Polygon", "coordinates": None})
    assert imported(collection(*SQUARE["features"], feature(retraced), hollow)).notes[1:] == (
        "Left out, as enclosing no area: feature 2.",
        "Left out 1 empty feature, which this board has no use for.",
    )
    with pytest.raises(EditError, match="enclose no area"):
        imported(retraced)


def test_a_crop_of_any_size_is_mentioned_only_if_it_cuts():
    whole, wide = imported(SQUARE), imported(SQUARE, crop=(-1e9, -1e9, 1e9, 1e9))
    assert land_of(wide.board).hausdorff_distance(land_of(whole.board)) < 0.1
    assert wide.notes == whole.notes
    assert "Left out what lies beyond the crop." in imported(SQUARE, crop=(0.5, -1, 2, 2)).notes


def test_numbers_that_are_no_degrees_are_refused_as_such_or_suspected():
    swapped = feature(shapely.box(10, 120, 14, 123))
    assert "latitudes first" in imported(swapped).notes[-1]
    with pytest.raises(EditError, match="too large for degrees"):
        imported(swapped, coordinates="degrees")


def test_a_wide_box_is_not_turned_inside_out_and_a_parallel_encloses_its_pole():
    wide, middle = shapely.box(-100, 0, 100, 40), shapely.box(-20, 40, 20, 60)
    board = imported(collection(feature(wide), feature(middle)), crop=None).board
    assert len(Atlas(board).graph.edges) == 1
    cap = {"type": "Polygon", "coordinates": [[[x, 80] for x in range(-180, 180, 10)]]}
    land = land_of(imported(cap).board)
    assert land.area / land.envelope.area == pytest.approx(3.14 / 4, abs=0.02)


def test_a_name_is_one_line_of_printable_text():
    texts = ["<b>{0}</b>", "Ash\x00\n\u202eby", "x" * 5000]
    data = collection(*(feature(shapely.box(n, 0, n + 1, 1), name=t) for n, t in enumerate(texts)))
    names = [region.name for region in imported(data).board.regions]
    assert names == ["<b>{0}</b>", "Ash by", "x" * 99 + "…"]


def test_a_town_from_openstreetmap_is_a_city_of_its_roads_only():
    ring = shapely.box(0, 0, 0.01, 0.01).boundary
    river = feature(shapely.LineString([(0, 0), (1, 1)]), waterway="river")
    houses = [feature(shapely.box(0, 0, 1e-4, 1e-4), building="yes")] * 9
    data = collection(*[feature(ring, highway="residential")] * 3, river, *houses)
    assert games_for(map_from_json(data, "town"))[0] == "bus"
    board, notes, _ = imported(data, "bus")
    assert "1 non-road line and 9 polygons" in notes[1]
    # The outermost street is whole, and its kind is no name.
    assert len(board.links) == len(board.nodes) > 6
    assert {link.name for link in board.links} == {""}
