"""The map and the ledger in a window of 1366×768."""

from itertools import combinations

import pytest
from PySide6.QtTest import QTest

from engine.games.indonesia import corrections
from engine.games.indonesia.terms import TRACKS, research_mark
from engine.storage.boards import game_on, shipped_boards
from gui.games import view_of
from gui.games.indonesia.lettering import shortened
from gui.games.indonesia.marks import company_mark, seat_mark
from gui.games.indonesia.placer import centred
from gui.games.indonesia.routes import delivery_sprites
from gui.graphics.boxes import centre, holds, inset, overlap
from gui.graphics.canvas import around, text_width
from tests.engine.games.indonesia import strait
from tests.gui.games.indonesia.recorded import fullest, played, printed_view, sales, session_at
from tests.gui.text_sizes import small_texts


def everything(view, position):
    return [*view.backdrop(), *view.pieces(position)]


def sit_at_small_window(player, position):
    player.window.resize(1366, 768)
    player.sit_down(session_at(position))
    QTest.qWait(20)
    return player.screen.map


def test_the_map_fills_45_percent_of_a_small_window_with_five_seats(player):
    position, _ = fullest()
    game_map = sit_at_small_window(player, position)
    _, _, width, height = player.screen.interaction.view.map_bounds
    assert (player.window.width(), player.window.height(), len(position.order)) == (1366, 768, 5)
    assert width * height * game_map.transform().m11() ** 2 >= 0.45 * 1366 * 768


@pytest.mark.parametrize("quarter_turns", [0, 1])
def test_no_text_is_too_small_in_a_small_window(player, quarter_turns):
    position, sale = fullest()
    game_map = sit_at_small_window(player, position)
    player.press(*["Ctrl+R"] * quarter_turns)
    view = player.screen.interaction.view
    scales = []
    for bounds in (view.map_bounds, *(panel.bounds for panel in view.side_panels(position))):
        player.viewport(centre(bounds))
        scales.append(player.view_of(centre(bounds)).transform().m11())
    assert scales[0] == game_map.transform().m11()
    company = position.company_of(sale.company)
    sprites = {*delivery_sprites(view.courses, position, company, sale.ship)}
    for earlier, *_ in played("08")[::12]:
        sprites.update(view.pieces(earlier))
    assert small_texts([*sprites, *everything(view, position)], min(scales)) == []


@pytest.mark.parametrize("quarter_turns", [0, 1])
def test_a_board_from_the_editor_is_as_legible_whatever_its_size(qapp, quarter_turns):
    lantern = next(b for b in shipped_boards("indonesia") if b.id == "indonesia-lantern")
    for game in (strait.strait(), game_on(lantern)):
        view = view_of(game, quarter_turns)
        areas, deeds = view.isles.areas, view.isles.deeds
        line = next(deed for deed in deeds if deeds[deed].kind == "shipping")
        position = strait.position_in("operations").but(
            offer=(*deeds,), cities={areas[0]: 1, areas[1]: 3}, bought={areas[1]: {"rice": 1}}
        )
        position = corrections.set_deed(view.isles, position, line, owner=strait.ME)
        _, _, width, height = view.map_bounds
        room = (590, 680) if view.side_panels(position)[0].edge == "right" else (1020, 465)
        assert min(room[0] / width, room[1] / height) == pytest.approx(1)
        assert small_texts(everything(view, position), 1) == []


def test_names_lie_clear_of_each_other_and_of_every_areas_piece(qapp):
    view = printed_view()
    boxes = {p: inset(centred(n.at, n.size), 2.5) for p, n in view.spots.names.items()}
    assert [(a, b) for a, b in combinations(boxes, 2) if overlap(boxes[a], boxes[b])] == []
    tokens = {area: around(view.chart.points[area], 8) for area in view.isles.areas}
    assert [(p, a) for p in boxes for a in tokens if overlap(boxes[p], tokens[a])] == []


def test_the_map_names_provinces_and_no_seas(qapp):
    view = printed_view()
    written = {text for text, _ in small_texts([*view.backdrop(), *view.bare_board()], 0)}
    words = {word for text in written for word in text.split()}
    assert {word for name in view.isles.province_names.values() for word in name.split()} <= words
    assert not words & {"Sea", "Strait", "Waters"}


@pytest.mark.parametrize("quarter_turns", [0, 1])
def test_everything_in_the_ledger_has_a_box_of_its_own_within_the_panel(qapp, quarter_turns):
    view, (position, _) = printed_view(quarter_turns), fullest()
    # A corrected table may give one seat more companies than any has slots.
    hoarded = {
        d: c.but(owner="blue", number=n) for n, (d, c) in enumerate(position.companies.items())
    }
    for shown in (position, position.but(companies=dict([*hoarded.items()][:7]))):
        marks = [*map(company_mark, shown.companies), *map(seat_mark, shown.order)]
        marks += [research_mark(seat, track) for seat in shown.order for track in TRACKS]
        for mark in marks:
            at = view.anchor(shown, mark)
            assert view.marks_at(shown, at) == [mark]
            assert holds(view.side_panels(shown)[0].bounds, at)
            assert view.describe(shown, mark)


def test_the_ledger_is_lower_with_fewer_seats_and_lies_off_the_map(qapp):
    view, (position, _) = printed_view(), fullest()
    five, four = (view.side_panels(p)[0].bounds for p in (position, sales("04")[0][0]))
    assert four[3] < five[3] <= 185
    assert not overlap(five, view.map_bounds)


def test_a_long_name_is_shortened_and_never_shrunk(qapp):
    name = "Kalimantan Selatan +2"
    assert shortened(name, 12, text_width(name, 12)) == name
    short = shortened(name, 12, text_width(name, 12) * 0.8)
    assert (short[:4], short[-3:], "." in short) == ("Kali", " +2", True)
    for room in range(20, 140, 10):
        assert text_width(shortened(name, 12, room), 12) <= room
