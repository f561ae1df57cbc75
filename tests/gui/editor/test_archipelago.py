"""The tools for maps of regions, on Indonesia's boards."""

from random import Random

import pytest

from engine.geometry.atlas import Atlas
from engine.geometry.edits.features import delete
from engine.geometry.outlines import outline
from engine.storage.boards import shipped_board
from engine.storage.relocation import relocate
from gui.editor.document import Document
from tests.drawing import assert_seamless, random_edit
from tests.gui.editor.drafter import SHIFT
from tests.gui.editor.test_from_blank import save_reopen_and_play
from tests.playing import new_session, play_until

DEEDS = """Era;Kind;Province;Most ships: A;Most ships: B;Most ships: C\r
a;Rice;west;;;\r
a;Spice;east;;;\r
a;Shipping;middle;2;3;4\r
\r
b;Rubber;middle\r
b;Rice;far\r
c;Oil;far\r
c;Spice;west\r
"""
CARDS = "".join(f"{era}\t{pair}\n" for era in "ABC" for pair in ["West, East", "Middle, Far"] * 3)


def test_an_archipelago_from_blank(drafter):
    drafter.begin("Indonesia").push("Land area")
    for left in (60, 540):
        drafter.tap((left, 120), (left + 400, 100), (left + 390, 440), (left + 10, 420))
        drafter.press("Return")
    drafter.push("Split")
    for line in (
        [(30, 270), (980, 280)],
        *([(x, 60), (x, 490)] for x in (160, 260, 360, 640, 740, 840)),
    ):
        drafter.tap(*line)
        drafter.press("Return")
    drafter.push("Select")
    for name, left in (("West", 30), ("Middle", 240), ("East", 510), ("Far", 720)):
        drafter.stroke((left, 50), (left + 250, 500))
        drafter.push("New province")
        drafter.type(name)
        drafter.press("Return")
    drafter.push("Fill in sea")
    drafter.tap((500, 30))
    drafter.push("Split")
    drafter.tap((500, 2), (500, 558))
    drafter.press("Return")
    drafter.push("Crossing")
    drafter.stroke((420, 200), (590, 200))
    drafter.paste_table("Deeds", DEEDS)
    drafter.paste_table("City cards", CARDS)
    assert [len(each) for each in (drafter.board.regions, drafter.board.links)] == [18, 1]
    assert_seamless(drafter.board)
    assert drafter.problems() == []
    save_reopen_and_play(drafter, "Indonesia")


def test_a_shared_border_is_dragged_and_its_two_sides_merged(drafter):
    drafter.begin("Indonesia").push("Land area")
    drafter.tap((100, 100), (300, 100), (300, 300), (100, 300), (100, 100))
    drafter.tap((302, 102), (500, 100), (500, 300), (298, 302), (302, 102))
    drafter.press("E")
    drafter.stroke((300, 200), (350, 200))
    areas = [outline(region).area for region in drafter.board.regions]
    assert areas == pytest.approx([50_000, 30_000], rel=0.03)
    assert len(Atlas(drafter.board).graph.edges) == 1
    drafter.press("V", "Esc")
    drafter.tap((200, 200), (450, 200), keys=SHIFT)
    drafter.push("Merge 2 regions")
    assert outline(*drafter.board.regions).area == pytest.approx(sum(areas))


def test_a_sea_that_is_selected_too_stays_out_of_a_new_province(drafter):
    drafter.begin("Indonesia").push("Land area")
    drafter.tap((100, 100), (300, 100), (300, 300), (100, 100))
    drafter.press("F")
    drafter.tap((500, 400))
    drafter.press("Ctrl+G")
    assert "First select the regions" in drafter.editor.notice.text()
    drafter.press("Ctrl+A", "Ctrl+G")
    drafter.type("Wick")
    (province,) = drafter.board.groups
    assert (province.name, [r.group for r in drafter.board.regions]) == (
        "Wick",
        [province.id, None],
    )


def test_a_reshaped_map_is_drawn_as_a_fresh_one_would_be(drafter):
    drafter.begin("Indonesia").push("Land area")
    drafter.tap((100, 100), (300, 100), (300, 300), (100, 300), (100, 100))
    drafter.press("F")
    drafter.tap((500, 400))
    drafter.press("E")
    drafter.stroke((300, 300), (420, 380))
    drafter.stroke((100, 100), (160, 150))
    drafter.press("Ctrl+Z")
    viewport = drafter.editor.view.viewport()
    patched = viewport.grab().toImage()
    drafter.editor.view.restyle()
    fresh = viewport.grab().toImage()
    inside = [drafter.spot(point) for point in ((110, 110), (350, 330), (350, 380), (200, 200))]
    assert [*map(patched.pixel, inside)] == [*map(fresh.pixel, inside)]
    assert fresh.pixel(inside[0]) == fresh.pixel(inside[1]) != fresh.pixel(inside[2])


@pytest.mark.parametrize("board_id", ["indonesia-green", "indonesia-lantern"])
def test_random_edits_keep_the_map_valid_and_undo_exactly(qapp, board_id):
    document, random = Document(shipped_board("indonesia", board_id)), Random(1)
    boards = [document.board]
    for _ in range(20):
        document.edit("edit", random_edit(document.board, random))
        boards += [document.board] * (document.board is not boards[-1])
    assert len(boards) > 8
    assert_seamless(document.board)
    for earlier in reversed(boards[:-1]):
        document.undo()
        assert document.board == earlier
    while document.to_redo:
        document.redo()
    assert document.board == boards[-1]


def test_cities_goods_and_deeds_that_no_longer_fit_are_listed():
    session = play_until(new_session("indonesia", 2), lambda s: len(s.position.producers) > 1)
    board, (first, second, *_) = session.game.board, session.position.producers
    deeds = [deed for deed in board.sheet["deeds"] if deed["id"] != second.id]
    board = delete(board, [min(session.position.cities), first.places[0]])
    moved, lost = relocate(session, board.but(sheet=board.sheet | {"deeds": deeds}))
    assert [piece[:8] for piece in lost] == ["The city", "A good o", "The deed"]
    assert moved.position.company_of(second.id) is None
