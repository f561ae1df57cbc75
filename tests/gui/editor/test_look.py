"""The editor's map looks like the game's, and its names keep apart."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPolygonF, QTransform

from engine.geometry.edits.features import change, delete, put
from engine.geometry.survey import Survey
from engine.storage.boards import read_board, shipped_board
from gui.common.theme import Theme
from gui.editor.drawing import Drawing
from gui.editor.labelling import Labelling
from gui.editor.still import still_sprites
from gui.games.bus import palette as city
from gui.games.horseless_carriage import palette as market
from gui.games.indonesia.tints import tints
from gui.games.wireless import palette as wireless
from gui.graphics.canvas import Canvas
from gui.graphics.labels import Label, Placer
from tests.test_layout import TOP

pytestmark = pytest.mark.usefixtures("qapp")
LANTERN = read_board(TOP / "boards/indonesia/lantern.json")


def picture(board, theme):
    image = QImage(round(board.width), round(board.height), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for sprite in still_sprites(board, None):
            sprite.paint(Canvas(painter, theme))
    return image


def corners(area):
    box = QRectF(-area.width / 2, -area.height / 2, area.width, area.height)
    return QTransform().translate(*area.at).rotate(area.angle).map(QPolygonF(box))


def test_each_game_is_drawn_in_its_own_colours_in_both_themes():
    bus = read_board(TOP / "boards/bus/weirford.json")
    survey, inks, spot = Survey(LANTERN), tints(LANTERN), bus.spots[0]
    samples = [
        (LANTERN, {at: inks[survey.region_at(at).id] for at in ((20, 20), (530, 220))}),
        (bus, {(20, 20): city.GROUND, (spot.x + 12, spot.y): city.ZONES[spot.zone - 1]}),
        (shipped_board("horseless-carriage"), {(50, 750): market.BANDS[0]}),
        (read_board(TOP / "boards/wireless/practice.json"), {(200, 166): wireless.LAND}),
    ]
    for board, expected in samples:
        for theme in (Theme(is_dark=False), Theme(is_dark=True)):
            image = picture(board, theme)
            for (x, y), ink in expected.items():
                assert image.pixelColor(round(x), round(y)) == theme.colour(ink)


def test_provinces_that_touch_differ_in_shade():
    inks = tints(board := shipped_board("indonesia"))
    survey, land = Survey(board), [region for region in board.regions if region.group]
    for area in land:
        others = (r for r in survey.regions_near(survey.shape(area.id)) if r.group)
        assert all((inks[r.id] == inks[area.id]) == (r.group == area.group) for r in others)


def test_a_broken_board_is_still_drawn():
    area = next(region for region in LANTERN.regions if region.group)
    bow_tie = ((((20, 20), (80, 80), (80, 20), (20, 80)),),)
    flat = area.but(id="flat", group="lost", polygons=((((5, 5), (5, 5), (5, 5)),),))
    loose = LANTERN.links[0].but(id="loose", ends=("no", "where"), path=())
    board = put(change(LANTERN, [area.id], polygons=bow_tie), [flat, loose])
    assert picture(board, Theme()).pixelColor(28, 50) == Theme().colour(tints(board)[area.id])
    assert still_sprites(board.but(width=1e300, height=1e300), 1)
    assert still_sprites(delete(board, board.features()), 1)


@pytest.mark.parametrize("game", ["indonesia", "bus"])
def test_no_name_covers_another_at_any_zoom(game):
    drawing = Drawing(board := shipped_board(game))
    drawing.follow(survey := Survey(board))
    for pixel in (4, 1.5, 1, 0.3, 0.02):
        placed = Labelling(drawing, survey, QRectF(*drawing.look.frame), pixel).placed
        boxes = [corners(name.area) for name in placed.values()]
        assert not any(a.intersects(b) for a, b in combinations(boxes, 2))
        if pixel <= 1.5:
            assert {f"group {group.id}" for group in board.groups} <= placed.keys()
            assert {link.id for link in board.links if link.name} <= placed.keys()


def test_a_name_moves_before_it_is_dropped():
    placer = Placer((0, 0, 200, 60), 1, 12)
    for number in range(30):
        placer.place(str(number), Label((("Harbour",),), (100, 30)))
    places = [name.area.at for name in placer.placed.values()]
    assert places[0] == (100, 30)
    assert 3 <= len(set(places)) == len(places) < 30


def test_the_selections_name_comes_before_its_provinces():
    area = next(region for region in LANTERN.regions if region.group)
    at = Survey(LANTERN).point(area.id)
    group = next(group for group in LANTERN.groups if group.id == area.group)
    drawing = Drawing(board := put(LANTERN, [area.but(name="Long Meadow"), group.but(anchor=at)]))
    drawing.follow(survey := Survey(board))
    frame, province = QRectF(*drawing.look.frame), f"group {group.id}"
    assert Labelling(drawing, survey, frame, 1).placed[province].area.at == at
    placed = Labelling(drawing, survey, frame, 1, {area.id}).placed
    assert placed[area.id].area.at == at != placed[province].area.at


@pytest.mark.parametrize(("game", "name"), [("Indonesia", "The Lantern"), ("Bus", "Weirford")])
def test_what_a_drag_repaints_is_all_that_has_changed(drafter, game, name):
    drafter.begin(game, "Edit a copy", name)
    board, view = drafter.board, drafter.editor.view
    if board.nodes:
        start = board.nodes[0].x, board.nodes[0].y
    else:
        drafter.press("E")
        start = min(board.regions[0].polygons[0][0], key=lambda point: point[1])
    drafter.stroke(start, (start[0] - 14, start[1] - 25))
    assert drafter.board != board
    patched = view.viewport().grab().toImage()
    view.restyle()
    fresh = view.viewport().grab().toImage()
    middle = view.mapFromScene(QPointF(*start))
    steps = range(-70, 70, 2)
    around = [(middle.x() + x, middle.y() + y) for x in steps for y in steps]
    inside = [at for at in around if fresh.valid(*at)]
    gaps = (abs(patched.pixelColor(*at).value() - fresh.pixelColor(*at).value()) for at in inside)
    # Qt rounds a clipped line a little differently.
    assert sum(gap > 8 for gap in gaps) < 5


def test_a_large_drag_shows_outlines_until_it_is_dropped(city):
    drawing, seen = city.editor.view.drawing, []
    city.press("Ctrl+A")
    city.stroke((141, 695), (121, 675), midway=lambda: seen.append(drawing.sketches["J01"]))
    node = city.board.features()["J01"]
    assert seen[0].boundingRect().center().toTuple() == pytest.approx((node.x, node.y))
    assert (node.x < 130, drawing.sketches, drawing.path("J01")) == (True, {}, seen[0])
