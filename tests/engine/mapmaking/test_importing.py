import math

import pytest
import shapely
from shapely.geometry import mapping

from engine.errors import EditError, FileError
from engine.geometry.atlas import Atlas
from engine.geometry.edits.regions import draw_region, fill
from engine.geometry.outlines import outline
from engine.mapmaking import reading
from engine.mapmaking.fields import short_names
from engine.mapmaking.playable import make_playable
from engine.storage.boards import problems
from engine.storage.library import blank_board
from tests.drawing import assert_seamless
from tests.maps import archipelago, collection, feature, imported, land_of

NORTH, SOUTH = shapely.box(5, 60, 7, 60.5), shapely.box(5, 59.5, 7, 60)
TWO = collection(feature(NORTH, NAME="North"), feature(SOUTH, NAME="South"))


def shape_of(land):
    left, top, right, bottom = land.bounds
    return (right - left) / (bottom - top)


def names(board):
    return sorted(group.name for group in board.groups)


def test_land_keeps_its_true_proportion_with_north_up():
    board = imported(TWO).board
    # At 60° north a degree of longitude is half as long as one of latitude.
    assert shape_of(land_of(board)) == pytest.approx(1, abs=0.02)
    assert land_of(board, "North").centroid.y < land_of(board, "South").centroid.y
    assert len(Atlas(board).graph.edges) == 1
    assert (board.name, board.credits) == ("Made up", ("Map adapted from made-up.geojson.",))


@pytest.mark.parametrize(
    "shape",
    [
        shapely.MultiPolygon([shapely.box(179, -17, 180, -16), shapely.box(-180, -17, -179, -16)]),
        shapely.Polygon([(179, -17), (-179, -17), (-179, -16), (179, -16)]),
        shapely.box(179, -17, 181, -16),
    ],
)
def test_an_island_on_the_date_line_stays_whole(shape):
    (region,) = imported(collection(feature(shape, name="Meridian"))).board.regions
    assert len(region.polygons) == 1
    assert shape_of(outline(region)) == pytest.approx(2 * math.cos(math.radians(16.5)), abs=0.03)


def test_a_world_with_a_ring_at_the_pole_keeps_that_land_and_can_be_cropped():
    pole = [[x, -89.999] for x in (*range(-180, 180, 30), -180)]
    coast = [[(x + 180) % 360 - 180, -70 + x % 20 / 2] for x in range(40, -321, -10)]
    south = feature({"type": "Polygon", "coordinates": [pole, coast]}, name="South")
    data = collection(south, feature(shapely.box(-80, 20, -70, 25), name="Isle"))
    assert names(imported(data, crop=None).board) == ["Isle", "South"]
    assert names(imported(data, crop=(-90, 10, -60, 30)).board) == ["Isle"]


def test_a_crop_can_cross_the_date_line():
    boxes = {"West": (177, 0, 179, 2), "East": (-179, 0, -177, 2), "Far": (150, 0, 160, 9)}
    data = collection(*(feature(shapely.box(*box), name=name) for name, box in boxes.items()))
    board, notes, _ = imported(data, crop=(176, -1, -176, 3))
    assert land_of(board, "West").centroid.x < land_of(board, "East").centroid.x
    assert "Left out, as outside the crop: Far." in notes


def test_land_that_a_crop_cuts_runs_to_the_edge():
    board = imported(TWO, crop=(6, 59, 8, 61)).board
    left, top, right, _ = land_of(board).bounds
    assert (left, top > 10, right < board.width - 10) == (0, True, True)
    inner = imported(TWO, crop=(5.5, 59.7, 6.5, 60.3)).board
    assert land_of(inner).bounds == (0, 0, inner.width, inner.height)
    with pytest.raises(EditError, match="Nothing of the map lies within the crop"):
        imported(TWO, crop=(20, 0, 21, 1))


def test_a_crop_leaves_a_small_island_whole():
    data = collection(*TWO["features"], feature(shapely.box(7.45, 60, 7.55, 60.05), NAME="Edge"))
    board = imported(data, crop=(4.5, 59, 7.52, 61)).board
    assert shape_of(land_of(board, "Edge")) == pytest.approx(1, abs=0.1)
    assert land_of(board).bounds[2] < board.width - 10


def test_far_away_land_is_left_out_with_a_word_and_can_be_kept():
    data = collection(*TWO["features"], feature(shapely.box(-50, 4, -49.9, 4.1), NAME="Overseas"))
    board, notes, _ = imported(data)
    assert names(board) == ["North", "South"]
    assert "Left out, as outside the crop: Overseas." in notes
    assert names(imported(data, crop=None).board) == ["North", "Overseas", "South"]


@pytest.mark.parametrize("slip", [-0.0004, 0.0004])
def test_a_hairline_overlap_or_gap_is_repaired(slip):
    south = shapely.Polygon([(5, 59.5), (7, 59.5), (7, 60), (6, 60 + slip), (5, 60)])
    board, notes, _ = imported(collection(feature(NORTH, name="N."), feature(south, name="S.")))
    assert shapely.coverage_is_valid([*map(outline, board.regions)])
    assert not land_of(board).interiors
    assert any(note.startswith("Repaired") for note in notes)
    assert not any(note.startswith("Repaired") for note in imported(TWO).notes)


def test_simplifying_keeps_the_shared_border():
    border = [(5 + n / 50, 60 + 0.004 * (n % 2)) for n in range(101)]
    halves = [shapely.Polygon([*border, (7, y), (5, y)]) for y in (59.5, 60.5)]
    data = collection(*(feature(half) for half in halves))
    fine, rough = (imported(data, simplify=pixels).board for pixels in (0, 8))
    corners = [len(board.regions[0].polygons[0][0]) for board in (fine, rough)]
    assert corners[0] > 100 > 3 * corners[1]
    assert shapely.coverage_is_valid([*map(outline, rough.regions)])
    assert len(Atlas(rough).graph.edges) == 1


def test_islets_are_joined_in_rings_dropped_or_kept():
    data = archipelago(islands=4)
    joined, dropped, kept = (imported(data, islets=way) for way in ("join", "drop", "keep"))
    assert [len(r.art) for r in joined.board.regions if r.art] == [3] * 4
    assert "Joined 12 islets to a coast, or in rings." in joined.notes
    assert [len(region.polygons) for region in dropped.board.regions] == [1] * 6
    assert "Left out 12 islets." in dropped.notes
    assert sum(len(region.art or region.polygons) for region in kept.board.regions) == 6 + 12
    as_they_are = imported(data, islets="keep", islet_reach=200).board.regions
    assert (len(as_they_are), sum(len(region.polygons) for region in as_they_are)) == (6, 6 + 12)


def test_bolder_coasts_leave_straits_and_bays_open():
    bay = shapely.box(0, 0, 1, 1) - shapely.box(0.3, 0.3, 0.7, 0.7) - shapely.box(0.5, 0, 0.51, 0.4)
    data = collection(feature(bay), feature(shapely.box(1.005, 0, 2, 1)))
    first, second = map(outline, imported(data, boldness=4).board.regions)
    assert first.distance(second) > 2
    assert not first.interiors
    assert first.area < 0.9 * first.envelope.area


def test_nothing_is_dropped_in_silence():
    line, point = shapely.LineString([(5, 60), (6, 60)]), shapely.Point(5, 60)
    data = collection(
        feature(
            shapely.GeometryCollection([shapely.GeometryCollection([NORTH]), point]), n="Upper"
        ),
        feature(SOUTH, n="Lower"),
        feature(SOUTH, n="Twin"),
        feature(line),
        feature(None, n="Nowhere"),
        attribution="Drawn for this test",
    )
    board, notes, _ = imported(data)
    assert names(board) == ["Lower", "Upper"]
    assert "Left out, as too small or covered: Twin." in notes
    assert "Left out 1 point, 1 empty feature and 1 line, which this board has no use for." in notes
    assert "Drawn for this test" in board.credits


@pytest.mark.parametrize("key", ["adm1_en", "NAME_1", "nom", "shapeName", "Bezeichnung"])
def test_names_are_found_under_any_key(key):
    data = collection(
        feature(NORTH, code="AB-01", level="Region", area=12, **{key: "Ållby"}),
        feature(SOUTH, code="AB-02", level="Region", area=13, **{key: "東町"}),
    )
    assert [region.name for region in imported(data).board.regions] == ["Ållby", "東町"]


def test_a_field_that_gathers_the_features_gives_the_provinces():
    cells = [(shapely.box(x, y, x + 1, y + 1), x, y) for x in range(8) for y in range(2)]
    data = collection(
        *(
            feature(cell, tags={"name": f"Town {'abcdefgh'[x] * (y + 1)}"}, NAME_1=f"Shire {x}")
            for cell, x, y in cells
        )
    )
    board = imported(data).board
    assert (len(board.regions), board.regions[0].name) == (16, "Town a")
    assert names(board) == [f"Shire {x}" for x in range(8)]


def test_long_names_are_shortened_unless_two_would_be_one():
    wanted = {
        "Region IV-A (Tallow Region)": "Tallow",
        "Candlewick Autonomous Region In The Far South (CARFS)": "Candlewick",
        "Province of Ember": "Ember",
        "Region 7": "Region 7",
        "District of Wick": "District of Wick",
        "Flint (North)": "Flint (North)",
        "Flint (South)": "Flint (South)",
    }
    assert short_names([*wanted]) == wanted


def test_topojson_gives_the_same_board_as_geojson():
    topology = {
        "type": "Topology",
        "transform": {"scale": [2, 0.5], "translate": [5, 59.5]},
        "arcs": [
            [[0, 1], [1, 0]],
            [[1, 1], [0, 1], [-1, 0], [0, -1]],
            [[0, 1], [0, -1], [1, 0], [0, 1]],
        ],
        "objects": {
            "outline": {"type": "Polygon", "arcs": [[1, 2]]},
            "halves": {
                "type": "GeometryCollection",
                "geometries": [
                    {"type": "Polygon", "arcs": [[0, 1]], "properties": {"NAME": "North"}},
                    {"type": "MultiPolygon", "arcs": [[[-1, 2]]], "properties": {"NAME": "South"}},
                ],
            },
        },
    }
    board, notes, _ = imported(topology)
    for name in ("North", "South"):
        assert land_of(board, name).hausdorff_distance(land_of(imported(TWO).board, name)) < 0.01
    assert "Took the layer “halves”, and left out “outline”." in notes
    assert len(imported(topology, layer="outline").board.regions) == 1


def test_projected_coordinates_are_not_taken_for_degrees():
    square = feature(shapely.box(500_000, 4_000_000, 540_000, 4_020_000))
    board, notes, _ = imported(collection(square))
    assert shape_of(land_of(board)) == pytest.approx(2, abs=0.01)
    assert notes[-1].startswith("Took the coordinates as flat")
    system = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::3857"}}
    assert not any("flat" in note for note in imported(collection(square, crs=system)).notes)


def test_a_map_added_to_a_board_stops_at_its_land_and_carves_its_sea():
    board = draw_region(blank_board("indonesia"), "land", [(400, 0), (600, 0), (500, 300)])
    board = fill(board, "sea", (5, 5))
    result, notes, _ = imported(TWO, board=board, keeps_board=True)
    assert any(note.endswith("where the board has regions already.") for note in notes)
    assert outline(result.regions[0]).symmetric_difference(outline(board.regions[0])).area < 1e-6
    assert_seamless(result)
    replaced = imported(TWO, board=board.but(name="Old", credits=("Old map",))).board
    assert (len(replaced.regions), replaced.name, len(replaced.credits)) == (2, "Made up", 1)


def test_lines_become_a_playable_city():
    avenues = [shapely.LineString([(n / 900, 0), (n / 900, 0.02)]) for n in range(19)]
    streets = [shapely.LineString([(0, n / 900), (0.02, n / 900)]) for n in range(19)]
    data = collection(*(feature(x, name=f"Road {n}") for n, x in enumerate(avenues + streets)))
    board = imported(data, "bus").board
    assert 25 <= len(board.nodes) <= 70
    assert all(link.name.startswith("Road") for link in board.links)
    assert problems(make_playable(board, 1).board) == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"type": "Point", "coordinates": [0, 0]}, "no polygon and no line"),
        ({"type": "Polygon", "coordinates": [[[0, 0], [1, "x"], [2, 2]]]}, "Feature 1 of"),
        ({"type": "Polygon", "coordinates": [[[0, 0], [1e300, 0], [2, 2]]]}, "Feature 1 of"),
        ({"type": "FeatureCollection", "features": [mapping(NORTH), 7]}, "Feature 2 of"),
        ({"type": "FeatureCollection"}, "no list of features"),
        ({"type": "Topology", "objects": {}}, "malformed TopoJSON"),
        (
            {"type": "Topology", "arcs": [], "objects": {"a": {"type": "Polygon", "arcs": [[3]]}}},
            "Feature 1 of",
        ),
        ({"rows": []}, "neither GeoJSON nor TopoJSON"),
        (mapping(shapely.LineString([(0, 0), (1, 1)])), "only lines"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause(data, cause):
    with pytest.raises((FileError, EditError), match=cause):
        imported(data)


def test_an_outsize_map_is_refused_before_it_is_decoded(monkeypatch):
    monkeypatch.setattr(reading, "MOST_VERTICES", 50)
    ring = {"type": "Polygon", "arcs": [[0] * 20]}
    with pytest.raises(FileError, match="limit of 50 vertices"):
        imported({"type": "Topology", "arcs": [[[0, 0], [1, 0], [0, 1]]], "objects": {"a": ring}})


def test_kept_specks_are_drawn_large_enough_to_see_and_are_no_slivers():
    specks = [shapely.Point(7.04, 60 + n / 10).buffer(0.001) for n in range(4)]
    crowded = shapely.Point(7.045, 60).buffer(0.0005)
    result = imported(
        collection(feature(shapely.union_all([NORTH, SOUTH, *specks, crowded]), NAME="All")),
        islets="keep",
    )
    assert len(result.board.regions[0].polygons) == 5
    assert "sliver" not in {problem.check.id for problem in problems(result.board)}
    assert any(note.startswith("Left out 1 islet too small to see") for note in result.notes)


def test_a_kept_islet_far_out_at_sea_is_an_area_of_its_own():
    near, far = (shapely.Point(x, 60).buffer(0.01) for x in (7.05, 7.6))
    land = shapely.union_all([NORTH, SOUTH, near, far])
    main, ring = imported(collection(feature(land, NAME="All")), islets="keep").board.regions
    assert (len(main.polygons), main.art, len(ring.art)) == (2, (), 1)
