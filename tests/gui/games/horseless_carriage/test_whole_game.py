from itertools import cycle
from random import Random

from PySide6.QtWidgets import QFileDialog, QLabel

from engine.core.words import capital
from tests.gui.games.horseless_carriage.mirroring import mirror
from tests.playing import state_of


def play_until(player, done, random):
    ways = cycle(["drag", "ghost", "space"])
    while not done(player.session):
        session, cursor = player.session, player.session.cursor
        instruction, way = session.instruction, next(ways)
        if instruction is None:
            mirror(player, session.game.stand_in(session.position, random))
            continue
        assert instruction.text in player.panel.headline.text()
        assert player.panel.why.toPlainText()
        if instruction.piece is None or way == "space":
            player.press("Space")
        elif way == "ghost":
            player.click(instruction.target)
        else:
            player.drag(instruction.source, instruction.target)
        assert session.cursor > cursor, instruction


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

    play_until(player, between_a_window_and_its_sale, random)
    state, table = state_of(player.session), player.screen.interaction.shown
    player.save_as(path)
    player.press("Ctrl+Q")
    player = launch()
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    player.push("Open…")
    assert state_of(player.session) == state
    assert player.screen.interaction.shown == table

    play_until(player, lambda session: session.is_over, random)
    session = player.session
    assert "overruled" not in {step.origin for step in session.steps}
    mirrored = {step.move["do"] for step in session.steps if step.origin == "human"}
    assert mirrored >= {"research", "build", "sell", "card"}
    winner = session.game.standings(session.position)[0].seat
    shown = [label.text() for label in player.screen.scores.findChildren(QLabel)]
    assert f"{capital(winner)} wins" in shown
