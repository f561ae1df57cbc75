"""Print and play, and the size of a picture."""

import pypdfium2
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from engine.storage.boards import shipped_board, write_board
from gui.export.picture import picture
from gui.main import main


def shown(drafter):
    return " ".join(label.text() for label in drafter.front.findChildren(QLabel))


def test_the_dialog_follows_each_choice_and_remembers_the_piece(city, tmp_path):
    city.press("Ctrl+Shift+P")
    city.enter("Paper", "A4")
    assert "9 pages: a guide, the board on 6 sheets of A4" in shown(city)
    assert "our guess" in shown(city)
    tiled = city.field("Preview").grab().toImage()
    city.enter("Your building", 100)
    assert "the limit is 100" in shown(city)
    assert not city.button("Save as PDF…").isEnabled()
    city.enter("Your building", 12)
    assert "31.7 × 29.5 cm (12.5 × 11.6 in)" in shown(city)
    assert city.field("Preview").grab().toImage() != tiled
    city.push("More options")
    city.enter("Print", "The board only")
    city.push("Save as PDF…")
    city.name_file(tmp_path / "city")
    assert len(pypdfium2.PdfDocument((tmp_path / "city.pdf").read_bytes())) == 1 + 4
    city.menu("Print and play…")
    assert "for your building, 12 mm wide" in shown(city)
    city.press("Escape")

    city.menu("Export as PNG…")
    city.type("640")
    assert "640 × 595" in shown(city)
    city.press("Return")
    city.name_file(tmp_path / "city")
    assert QImage(str(tmp_path / "city.png")).size().toTuple() == (640, 595)


def test_a_cell_that_is_still_being_typed_is_printed(city, tmp_path):
    city.show_table("General")
    city.click_cell(city.editor.sheets.grid, 0, 0)
    city.press("2", "7", "Ctrl+Shift+P")
    city.push("Save as PDF…")
    city.name_file(tmp_path / "city")
    guide = pypdfium2.PdfDocument((tmp_path / "city.pdf").read_bytes())[0]
    assert "27 passengers" in " ".join(guide.get_textpage().get_text_range().split())


def test_a_draft_is_refused_with_its_cause(drafter):
    drafter.begin("Bus").menu("Print and play…")
    assert "has no map yet" in shown(drafter)
    drafter.push("OK")


def test_a_boards_picture_is_its_map_at_the_chosen_size(qapp, tmp_path, capsys):
    board = shipped_board("indonesia", "indonesia-lantern")
    assert b"Turn order" not in picture(board, as_svg=True)
    write_board(board, tmp_path / "board.json")
    command = ["render", str(tmp_path / "board.json"), "-o", str(tmp_path / "a.png"), "--size"]
    assert (main([*command, "500"]), main([*command, "0"])) == (0, 1)
    assert "100 to 10,000 pixels" in capsys.readouterr().err
    width, height = QImage(str(tmp_path / "a.png")).size().toTuple()
    assert (width, abs(height - 500 * board.height / board.width) < 4) == (500, True)
