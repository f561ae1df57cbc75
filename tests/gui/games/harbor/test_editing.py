from random import Random

from engine.storage.boards import shipped_board
from tests.gui.editor.sheets import copy_tables, hand_over, start
from tests.gui.games.harbor.test_whole_game import play_until

# The practice set plays the part of the player's box.
PRACTICE = shipped_board("harbor", "harbor-practice")
BOX = PRACTICE.but(facts=PRACTICE.facts | {"rounds": "2"})


def test_a_sheet_from_the_editor_travels_and_is_played_without_a_question(drafter, tmp_path):
    copy_tables(drafter.begin("Harbor", "Edit"), BOX)
    facts = drafter.board.facts
    assert facts == {k: v for k, v in BOX.facts.items() if k in facts or not k.startswith("round.")}
    hand_over(drafter, tmp_path / "sheet.json")
    game, asked = drafter.session.game, []
    assert (game.board.facts, game.board.practice) == (facts, False)
    assert game.sheet(drafter.session.position).knows_deck
    play_until(drafter, lambda session: session.is_over, Random(1), asked)
    assert asked == []


def test_the_empty_sheet_is_filled_in_place_so_that_the_next_game_uses_it(drafter):
    copy_tables(drafter.begin("Harbor", "Edit"), BOX, "The game", "Starting Ships")
    drafter.press("Ctrl+S", "Ctrl+W")
    start(drafter, "Harbor")
    assert drafter.panel.headline.text().startswith("You run the automa")
