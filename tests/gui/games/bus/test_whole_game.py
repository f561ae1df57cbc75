from random import Random

from PySide6.QtWidgets import QFileDialog, QLabel

from engine.core.words import capital
from tests.gui.games.bus.mirroring import mirror
from tests.playing import state_of


def humans_turn(player, random):
    mirror(player, player.session.game.stand_in(player.session.position, random))


def in_the_middle_of_an_automas_slot(session):
    position, moves = session.position, [step for step in session.steps[-3:] if step.move]
    is_same_seat = moves and moves[-1].seat == position.turn
    return position.round >= 2 and session.instruction and position.left and is_same_seat


def test_from_first_launch_to_final_score(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("engine.core.session.new_seed", lambda: 4)
    random, path = Random(4), tmp_path / "evening.emptychair"
    player = launch()
    player.push("New game")
    player.enter("Game", "Bus")
    player.enter("Who starts", "Red")
    player.push("Start")
    player.push("The table is ready")
    assert player.session.position.humans == ("red",)
    assert len(player.session.position.automas) == 3

    player.play_until(in_the_middle_of_an_automas_slot, humans_turn, random)
    state, headline = state_of(player.session), player.panel.headline.text()
    player.save_as(path)
    player.press("Ctrl+Q")
    player = launch()
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    player.push("Open…")
    assert state_of(player.session) == state
    assert player.panel.headline.text() == headline

    player.play_until(
        lambda session: session.moves_made > 130 and session.instruction, humans_turn, random
    )
    state = state_of(player.session)
    player.press("Ctrl+Q")
    player = launch()
    player.push("Continue")
    assert state_of(player.session) == state

    player.play_until(lambda session: session.is_over, humans_turn, random)
    session = player.session
    assert "overruled" not in {step.origin for step in session.steps}
    winner = session.game.standings(session.position)[0].seat
    assert player.screen.scores.isVisible()
    shown = [label.text() for label in player.screen.scores.findChildren(QLabel)]
    assert f"{capital(winner)} wins" in shown
    player.press("Ctrl+Z")
    assert player.screen.scores is None
