"""The end of a border slides along a coast, and the coast stays as it was."""

from collections import Counter
from random import Random

import pytest
import shapely

from engine.errors import EditError
from engine.geometry.atlas import Atlas
from engine.geometry.edits.networks import add_link
from engine.geometry.edits.regions import fill, split
from engine.geometry.edits.sliding import Slide
from engine.geometry.outlines import outline, vertices
from engine.storage.boards import shipped_board
from tests.drawing import assert_seamless
from tests.engine.geometry.test_edits import at, box, drawn

SHORE = [(100, 100), (200, 100), (220, 90), (240, 104), (260, 88), (280, 100), (400, 100)]
END = (200, 100)


def island(shore=SHORE, cuts=([(200, 100), (200, 300)],)):
    board = drawn([*shore, (400, 300), (100, 300)])
    for cut in cuts:
        board = split(board, cut)
    return fill(board, "sea", (5, 5))


def slid(board, vertex, near, preferred=()):
    slide = Slide(board, vertex, preferred)
    return slide.finish(vertex, slide.landing(near).at)


def land(board):
    return shapely.union_all([outline(r) for r in board.regions if r.kind == "land"])


def border(board, a, b):
    line = shapely.line_merge(Atlas(board).border(at(board, a).id, at(board, b).id))
    return sorted(line.coords)


def assert_same_coast(before, after):
    assert land(before).symmetric_difference(land(after)).area < 1e-6
    assert_seamless(after)


@pytest.mark.parametrize(("near", "end"), [((330, 95), (330, 100)), ((150, 108), (150, 100))])
def test_it_slides_either_way_past_any_vertices(near, end):
    after = slid(board := island(), END, near)
    assert border(after, (110, 290), (390, 290)) == sorted([end, (200, 300)])
    assert_same_coast(board, after)


def test_the_preview_is_what_the_drop_makes():
    slide = Slide(island(), END)
    shown, made = slide.preview(END, (330, 100)), slide.finish(END, (330, 100))
    assert all(
        outline(a).equals(outline(b)) for a, b in zip(shown.regions, made.regions, strict=True)
    )


def test_it_goes_round_the_head_of_a_bay():
    board = island([(100, 100), END, (240, 100), (250, 280), (260, 100), (400, 100)])
    after = slid(board, END, (330, 100))
    assert border(after, (110, 290), (390, 290))[1] == pytest.approx((250, 284), abs=0.01)
    assert_same_coast(board, after)


def test_a_finely_drawn_border_swings_from_further_back():
    board = island(cuts=([END, (201, 102), (199, 105), (200, 160), (190, 200), (200, 300)],))
    after = slid(board, END, (330, 100))
    assert border(after, (110, 290), (390, 290)) == [(190, 200), (200, 160), (200, 300), (330, 100)]


def test_it_passes_a_sea_line_and_stops_at_the_next_border():
    board = island(cuts=([END, (200, 300)], [(350, 100), (350, 300)]))
    board = split(board, [(300, 0), (300, 600)], [at(board, (5, 5)).id])
    landing = Slide(board, END).landing((390, 100))
    assert (landing.at, landing.is_at_end) == ((350, 100), True)
    after = slid(board, END, (330, 100))
    assert at(after, (900, 5)).id in Atlas(after).neighbours(at(after, (110, 290)).id)
    assert_same_coast(board, after)


@pytest.mark.parametrize(
    ("vertex", "near", "line"),
    [((300, 100), (230, 97), [(230, 97), (300, 0)]), ((300, 0), (500, 4), [(300, 100), (500, 0)])],
)
def test_a_sea_line_slides_along_the_coast_and_the_frame(vertex, near, line):
    board = island(cuts=())
    board = split(board, [(300, 0), (300, 600)], [at(board, (5, 5)).id])
    after = slid(board, vertex, near)
    shared = Atlas(after).border(at(after, (5, 5)).id, at(after, (900, 5)).id)
    assert shared.covers(shapely.LineString(line))
    assert_same_coast(board, after)


def test_where_a_border_and_a_sea_line_meet_the_selected_one_slides():
    board = island()
    sea = at(board, (5, 5)).id
    board = split(board, [(200, 0), (200, 600)], [sea])
    assert at(slid(board, END, (150, 100)), (190, 105)) != at(board, (190, 105))
    assert at(slid(board, END, (150, 100)), (190, 105)).id == at(board, (300, 200)).id
    assert at(slid(board, END, (150, 100), [sea]), (190, 105)).id == at(board, (190, 105)).id


def test_a_border_slides_along_the_one_that_it_ends_on_and_leaves_no_vertex_behind():
    board = island(cuts=([END, (200, 300)], [(200, 200), (400, 200)]))
    after = slid(board, (200, 200), (203, 250))
    assert outline(at(after, (150, 200))).equals(outline(at(board, (150, 200))))
    assert border(after, (390, 110), (390, 290)) == [(200, 250), (400, 200)]
    assert (200, 200) not in {vertex for region in after.regions for vertex in vertices(region)}


def test_a_crossing_is_drawn_anew_when_its_shore_changes_hands():
    board = split(drawn(box(100, 100, 400, 300), box(230, 20, 250, 60)), [END, (200, 300)])
    board = add_link(board, "crossing", at(board, (300, 200)).id, at(board, (240, 40)).id)
    after = slid(board, END, (330, 100))
    assert after.links[0].ends == board.links[0].ends
    assert outline(at(after, (390, 200))).dwithin(shapely.Point(after.links[0].path[0]), 0.01)


def test_a_slide_that_would_use_up_an_area_is_refused():
    with pytest.raises(EditError, match="too small"):
        slid(island(), END, (197, 300))


def test_off_its_rails_a_vertex_moves_freely_and_a_mere_corner_has_none():
    board = island()
    assert land(Slide(board, END).finish(END, (200, 50))).bounds[1] == 50
    assert Slide(board, (220, 90)).rails == []


def test_borders_of_the_printed_map_slide():
    board, random = shipped_board("indonesia"), Random(0)
    uses = Counter(vertex for region in board.regions for vertex in set(vertices(region)))
    for vertex in random.sample([vertex for vertex, n in uses.items() if n == 3], 15):
        slide = Slide(board, vertex)
        rail = random.choice(slide.rails)
        near = shapely.LineString(rail.course).interpolate(0.4, normalized=True).coords[0]
        after = slide.finish(vertex, slide.landing(near).at)
        pairs = [
            (outline(a), outline(b))
            for a, b in zip(board.regions, after.regions, strict=True)
            if a is not b
        ]
        assert sum(abs(a.area - b.area) > 1e-6 for a, b in pairs) == 2
        assert sum(a.area - b.area for a, b in pairs) == pytest.approx(0, abs=1e-6)
        assert shapely.coverage_is_valid([b for _, b in pairs])


def tails(shape):
    return shape.difference(shape.buffer(-0.75).buffer(0.8))


def test_no_slide_along_a_printed_coast_leaves_a_spike():
    board, lengths = shipped_board("indonesia"), []
    uses = Counter(vertex for region in board.regions for vertex in set(vertices(region)))
    for vertex in [vertex for vertex, n in uses.items() if n == 3][::2]:
        slide = Slide(board, vertex)
        for rail in slide.rails:
            coast, is_large = shapely.LineString(rail.course), outline(rail.giver).area > 400
            if rail.is_coast and rail.giver.kind == "land" and coast.length > 40 and is_large:
                after = slide.finish(vertex, slide.landing(coast.interpolate(17).coords[0]).at)
                old = tails(outline(rail.giver)) | tails(outline(rail.taker))
                new = tails(outline(after.features()[rail.taker.id])) - old.buffer(0.3)
                lengths.append(2 * max(shapely.minimum_bounding_radius(shapely.get_parts(new))))
    assert len(lengths) > 25
    assert max(lengths) < 5
