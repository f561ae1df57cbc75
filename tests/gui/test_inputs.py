"""The lab counts the inputs that the window asks for."""

import json
from collections import Counter

import pytest

from engine.core.session import Session
from engine.games import game_ids
from engine.lab import selfplay
from engine.lab.experiment import Experiment
from engine.lab.selfplay import play_out
from engine.storage.presets import PUBLISHED, find_preset
from gui.main import main
from tests.playing import game_of


def simulated(capsys, game_id, seats, *flags):
    arguments = ["--seats", str(seats), "--seed", "3", "--workers", "1", "--json", *flags]
    assert main(["simulate", game_id, *arguments]) == 0
    return json.loads(capsys.readouterr().out)["inputs"]


def stand_ins_part(game, seats, seed, monkeypatch):
    """The moves that the stand-in chooses in a game, its answers, and the result."""
    moves, answers, any_answer = [], [], selfplay.any_answer

    def answer(question, random):
        answers.append(any_answer(question, random))
        return answers[-1]

    def see(turn):
        if not game.app_decides(turn.before) and game.forced_move(turn.before) is None:
            moves.append(turn.move)

    monkeypatch.setattr(selfplay, "any_answer", answer)
    standings = play_out(game, seats, seed, observe=see).standings
    return iter(moves), iter(answers), standings


@pytest.mark.parametrize(
    ("game_id", "seats", "most"),
    [("bus", 4, 45), ("indonesia", 4, 65), ("horseless-carriage", 3, 40)],
)
def test_a_game_takes_few_confirmations(capsys, game_id, seats, most):
    inputs = simulated(capsys, game_id, seats, "--games", "2", "--stand-in", "competent")
    assert 0 < inputs["confirmations"] <= most


@pytest.mark.parametrize("game_id", game_ids())
def test_the_window_needs_the_inputs_that_simulate_reports(player, game_id, monkeypatch, capsys):
    usual = game_of(game_id)
    reported = simulated(capsys, game_id, usual.usual_seats, "--games", "1")
    presets = (find_preset(game_id, PUBLISHED),)
    experiment = Experiment(usual.board, presets, 1, seed=3, seats=usual.usual_seats)
    game, (seats, seed) = experiment.arms[0], experiment.seats_and_seed(1)
    moves, answers, standings = stand_ins_part(game, seats, seed, monkeypatch)
    session, given = Session.new(game, seats, seed), Counter(moves=0, confirmations=0, answers=0)
    player.sit_down(session)
    while not session.is_over:
        mode = player.screen.interaction.mode
        if player.mode == "human" or player.panel.next_turn.isVisible():
            given["moves"] += 1
            # As a click or a button of the game's own entry would.
            mode.use(lambda: next(moves))
        elif player.mode == "question":
            given["answers"] += 1
            player.screen.interaction.command(lambda s: s.answer(next(answers)))
        else:
            given["confirmations"] += 1
            player.press("Space")
        assert not player.screen.interaction.refusal
        player.settle()
    assert game.standings(session.position) == standings
    assert reported == given
