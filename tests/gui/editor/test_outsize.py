"""A file that was written by hand may hold numbers that no field can."""

import re

import pytest
from PySide6.QtGui import QImage

from engine.geometry.edits.features import change
from engine.storage import library
from engine.storage.boards import shipped_board, write_board
from gui.main import main

CITY = shipped_board("bus").but(id="outsize")


def open_board(drafter, board, folder):
    write_board(board, folder / "board.json")
    drafter.window.files.open(folder / "board.json")
    drafter.settle()


def test_a_board_that_is_far_too_wide_opens_is_drawn_and_can_be_mended(drafter, tmp_path):
    open_board(drafter, CITY.but(width=3e9), tmp_path)
    assert drafter.problems() == ["The board is more than 1,000,000 units across."]
    assert drafter.board.width == 3e9
    drafter.menu("Export as PNG…")
    drafter.press("Return")
    drafter.name_file(tmp_path / "board.png")
    assert QImage(str(tmp_path / "board.png")).width() == 2000
    drafter.enter("Width", round(CITY.width))
    assert drafter.problems() == []


def test_a_spot_that_is_far_away_can_be_selected_and_brought_back(drafter, tmp_path):
    spot = CITY.spots[0].id
    open_board(drafter, change(CITY, [spot], x=-3e9, y=1e300, zone=10**30), tmp_path)
    drafter.problems()
    drafter.click_item(drafter.editor.problems.list, drafter.editor.problems.list.item(0))
    for name, value in {"Across": 40, "Down": 50, "Zone": 2}.items():
        drafter.enter(name, value)
    mended = drafter.board.spots[0]
    assert (mended.x, mended.y, mended.zone) == (40, 50, 2)


@pytest.mark.parametrize(
    ("kind", "key", "value"),
    [
        ("groups", "anchor", (1e300, 0)),
        ("regions", "anchor", (0, -3e9)),
        ("regions", "art", ((((0, 0), (0, 1), (3e9, 0)),),)),
        ("links", "path", ((0, 0), (3e9, 0))),
    ],
)
@pytest.mark.usefixtures("qapp")
def test_a_drawing_that_is_far_away_is_named_and_not_rendered(tmp_path, capsys, kind, key, value):
    board = shipped_board("bus" if kind == "links" else "indonesia")
    first, *others = getattr(board, kind)
    write_board(board.but(**{kind: (first.but(**{key: value}), *others)}), tmp_path / "board.json")
    assert main(["render", str(tmp_path / "board.json"), "-o", str(tmp_path / "a.png")]) == 1
    assert re.search(f"{key} .* lies more than 1,000,000 units away", capsys.readouterr().err)


@pytest.mark.parametrize("letter", ["x", "東"])
def test_a_board_with_an_overlong_name_is_exported_under_a_shorter_one(drafter, tmp_path, letter):
    library.save_board(CITY.but(name=letter * 300), None)
    drafter.begin("Bus", "Edit", letter).press("Ctrl+E")
    proposed = drafter.front.selectedFiles()[0].rpartition("/")[2]
    assert proposed.startswith(letter * 30)
    assert (len(proposed.encode()) <= 255, proposed.endswith(".json")) == (True, True)
    drafter.press("Esc")
