from engine.core.session import Session
from engine.lab.selfplay import seating
from engine.storage.boards import game_on
from tests.playing import game_of


def test_help_shows_the_played_games_sheet_with_its_house_rules_and_saves_it(player, tmp_path):
    game = game_on(game_of("bus").board, {"early_rounds": 5})
    player.sit_down(Session.new(game, seating(game, 3), seed=1))
    player.choose("Help", "The automa’s rules")
    assert "Up to round 5" in player.field("Rule sheet").toPlainText()
    player.push("Save as PDF…")
    player.name_file(tmp_path / "bus.pdf")
    assert (tmp_path / "bus.pdf").read_bytes().startswith(b"%PDF")
    player.enter("Game", "Harbor")
    assert player.field("Rule sheet").toPlainText().startswith("Harbor: the automa’s rules")


def test_the_sheets_open_without_a_game(player):
    player.press("Shift+F1")
    assert "Up to round 3" in player.field("Rule sheet").toPlainText()
