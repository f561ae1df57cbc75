"""A new owner plays at once, with an empty sheet."""

from PySide6.QtWidgets import QCheckBox, QLabel

from engine.core.session import Session
from engine.storage.boards import available_boards
from gui.dialogs.new_game import NewGameDialog
from gui.panels.strip import Phases
from tests.engine.games.harbor.tables import harbor, table


def phase_on_strip(player):
    names, current = player.screen.findChild(Phases).strip[:2]
    return names[current]


def test_new_game_offers_nothing_that_the_guide_does_not_do(player):
    def words():
        dialog = player.window.findChild(NewGameDialog)
        widgets = (*dialog.findChildren(QLabel), *dialog.findChildren(QCheckBox))
        return " ".join(widget.text() for widget in widgets if widget.isVisibleTo(dialog))

    claims = ("only guides", "The app keeps", "Who rolls and draws")
    player.press("Ctrl+N")
    player.enter("Game", "Harbor")
    assert [claim in words() for claim in claims] == [True, False, False]
    player.push("Learn my box during the game")
    assert [claim in words() for claim in claims] == [False, True, True]


def test_a_guided_game_asks_one_question_and_ends_with_the_scores(player):
    player.press("Ctrl+N")
    player.enter("Game", "Harbor")
    player.push("Start")
    player.push("The table is ready")
    player.push("The next card beneath it")
    assert available_boards("harbor")[0][0].facts == {"turned-card": "next"}
    player.press("Space")
    assert player.panel.headline.text() == "Black drafts ahead of the Anchor"
    assert "you draft a die after each" in player.panel.detail.text()
    assert phase_on_strip(player) == "Draft and Actions"
    player.press("N")
    player.press("V")
    assert (player.session.position.round, player.panel.headline.text()) == (2, "Black sails")
    assert phase_on_strip(player) == "Voyage"
    player.press("F")
    assert player.panel.headline.text() == "Score Black"
    player.enter("Prestige tokens", 20)
    player.enter("Cards in Governor colours", 5)
    player.push("Add it up")
    player.enter("Your final score", 21)
    player.press("Return")
    shown = {label.text() for label in player.screen.scores.findChildren(QLabel)}
    assert {"Black wins", "22", "21"} <= shown


def test_a_guided_game_is_checked_overruled_and_corrected_like_any_other(player):
    session = player.sit_down(Session(harbor(), table(is_guided=True), seed=1)).session
    player.push("Check the table")
    player.press("Esc", "O")
    player.push("Go on")
    player.press("Ctrl+T")
    player.push("The game")
    player.enter("Round", 4)
    player.push("Apply")
    assert (session.position.round, session.position.phase) == (4, "actions")
