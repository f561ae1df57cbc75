from engine.core.session import Session
from engine.lab.selfplay import seating
from engine.storage.boards import game_on
from tests.playing import game_of, new_session, play_until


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


def test_the_search_goes_from_match_to_match_and_round_again(player):
    player.press("Shift+F1", "Ctrl+F")
    assert player.field("Find").hasFocus()
    player.enter("Find", "both dice, and")
    sheet = player.field("Rule sheet")
    assert sheet.textCursor().selectedText() == "both dice, and"
    assert sheet.verticalScrollBar().value() > 0
    player.enter("Find", "vroom")
    places = []
    for _ in range(sheet.toPlainText().lower().count("vroom") + 1):
        places.append(sheet.textCursor().position())
        player.press("Return")
    assert places == [*sorted({*places}), places[0]]


def test_why_says_why_a_colour_has_no_cube_left(player):
    def has_an_empty_colour(session):
        bowls = (reason.bowl for plan in session.pending.plans[:1] for reason in plan.reasons)
        return next((c for bowl in bowls for c in bowl if c.note and not c.count), None)

    session = play_until(new_session("horseless-carriage"), has_an_empty_colour)
    player.sit_down(session).take_in_hand(0)
    player.open_working()
    assert has_an_empty_colour(session).note in player.panel.why.toPlainText()
