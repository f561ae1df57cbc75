import pytest

from engine.storage.boards import shipped_board
from tests.gui.editor.sheets import copy_tables, hand_over, start
from tests.gui.games.wireless.test_whole_game import play

# The practice set plays the part of the player's box.
BOX = shipped_board("wireless", "wireless-practice")


def test_a_sheet_from_the_editor_travels_and_is_played_without_a_question(drafter, tmp_path):
    copy_tables(drafter.begin("Wireless", "Edit"), BOX)
    assert drafter.board.facts == BOX.facts
    hand_over(drafter, tmp_path / "sheet.json")
    board, asked = drafter.session.game.board, []
    assert (board.facts, board.practice) == (BOX.facts, False)
    play(drafter, lambda position: position.round == 7, asked)
    assert asked == []


def test_locations_placed_in_the_editor_are_on_the_table(drafter):
    places = {"3": (200, 100), "Elm": (500, 100), "9": (800, 400)}
    drafter.begin("Wireless", "Edit").push("Location")
    for name, point in places.items():
        drafter.tap(point)
        drafter.press("F2")
        drafter.type(name)
        drafter.press("Return")
    drafter.push("Arrow")
    drafter.stroke(places["3"], places["9"])
    drafter.stroke(places["3"], places["Elm"])
    drafter.press("Ctrl+S", "Ctrl+W")
    start(drafter, "Wireless")
    view, position = drafter.screen.interaction.view, drafter.session.position
    drawn = [sprite.arguments for sprite in view.pieces(position)]
    for number in (3, 9):
        at = view.board_point(places[str(number)])
        assert view.anchor(position, f"location:{number}") == pytest.approx(at, abs=3)
        assert any(
            shown[1:2] == (number,) and shown[0] == pytest.approx(at, abs=3) for shown in drawn
        )
    assert any("Elm" in shown for shown in drawn)
    assert view.describe(position, "arrow:3").splitlines()[1:] == [
        "Elm: not known yet",
        "Location 9: not known yet",
    ]
    # Those that were left out stay in the schematic below.
    assert view.anchor(position, "location:1")[1] > view.board_point((0, 500))[1]
