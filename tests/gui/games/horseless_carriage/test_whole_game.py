from random import Random

from PySide6.QtWidgets import QFileDialog, QLabel

from engine.core.words import capital
from tests.gui.games.horseless_carriage.mirroring import mirror
from tests.playing import state_of


def humans_turn(player, random):
    mirror(player, player.session.game.stand_in(player.session.position, random))


def between_a_window_and_its_sale(session):
    return session.position.phase == "sell" and session.position.year > 1 and session.pending.placed


def test_from_first_launch_to_final_score(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("engine.core.session.new_seed", lambda: 4)
    random, path = Random(4), tmp_path / "evening.emptychair"
    player = launch()
    player.push("New game")
    player.enter("Game", "Horseless Carriage")
    player.push("Start")
    player.push("The table is ready")

    player.play_until(between_a_window_and_its_sale, humans_turn, random)
    state, position = state_of(player.session), player.screen.interaction.shown
    player.save_as(path)
    player.press("Ctrl+Q")
    player = launch()
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    player.push("Open…")
    assert state_of(player.session) == state
    assert player.screen.interaction.shown == position

    player.play_until(lambda session: session.is_over, humans_turn, random)
    session = player.session
    assert "overruled" not in {step.origin for step in session.steps}
    mirrored = {step.move["do"] for step in session.steps if step.origin == "human"}
    assert mirrored >= {"research", "build", "sell", "card"}
    winner = session.game.standings(session.position)[0].seat
    shown = [label.text() for label in player.screen.scores.findChildren(QLabel)]
    assert f"{capital(winner)} wins" in shown
