from PySide6.QtWidgets import QSpinBox

from engine.core.session import Session
from engine.storage.boards import available_boards, game_on
from tests.playing import new_session


def at_the_scoring(player, **held):
    """Sit down at the end of a game on the player's own sheet, as it is stored just now."""
    game = game_on(available_boards("wireless")[0][0])
    start = game.start(new_session("wireless").position.seats, {})
    position = start.but(way="board", phase="scoring", turn="red", due=(), round=20, **held)
    return player.sit_down(Session(game, position))


def fields(player):
    boxes = player.panel.findChildren(QSpinBox)
    return {box.accessibleName(): box.text().strip() for box in boxes if box.isVisible()}


def scores(player):
    return player.session.game.summary(player.session.position)["scores"]


def test_an_untaught_sheet_asks_about_what_is_held_and_remembers_it_for_the_next_game(launch):
    player = at_the_scoring(launch(), flags=3, link=5)
    asked = ["Objectives A, B and C", "3 Flags", "1 Patent", "Permanent Links space 5"]
    assert fields(player) == dict.fromkeys(["Your final score", *asked, "Anything else"], "")
    player.press("8", "8", "Return", "1", "2", "Return", "9", "Return", "Return", "7")
    player.push("Remember how it scores…")
    player.enter("Objectives A, B and C: 12 points", "Ask me every game")
    player.enter("3 Flags: 9 points", "3 for each")
    player.enter("1 Patent: 0 points", "It never scores")
    player.enter("Permanent Links space 5: 7 points", "7 for reaching 5")
    player.enter("Anything else: 0 points", "It never scores")
    player.push("Back to the points")
    player.enter("3 Flags", 6)
    player.enter("Permanent Links space 5", 8)
    player.push("Finish the game")
    assert scores(player) == {"red": 88, "blue": 26}

    at_the_scoring(player, flags=5, link=5)
    assert fields(player) == {"Your final score": "", "Objectives A, B and C": ""}
    assert scores(player)["blue"] == 18

    at_the_scoring(player, flags=1, link=6)
    assert "How many points in all does it score for reaching Permanent Links space 6?" in fields(
        player
    )
    player.press("5", "Return", "Return", "1", "1", "Return", "Return")
    assert scores(player) == {"red": 5, "blue": 13}
    assert available_boards("wireless")[0][0].facts["score.links.at.6"] == "11"
    player.press("Ctrl+Z")
    assert "score.links.at.6" not in player.session.position.facts


def test_the_game_does_not_finish_without_the_players_own_score(launch):
    player = at_the_scoring(launch())
    player.push("Finish the game")
    assert "your own final score" in player.panel.refusal.text()
    assert not player.session.is_over
