"""The lab counts the inputs that the window asks for."""

from collections import Counter

import pytest

from engine.core.session import Session
from engine.games import game_ids
from engine.lab import selfplay
from engine.lab.inputs import InputCount
from engine.lab.selfplay import play_out, seating
from tests.playing import game_of

SEED = 3


def self_played(game, seats, monkeypatch):
    """The lab's count for a game, with the humans' own moves and the answers that were given."""
    count, moves, answers = InputCount(game), [], []
    any_answer = selfplay.any_answer

    def answer(question, random):
        answers.append(any_answer(question, random))
        return answers[-1]

    def see(turn):
        count.see(turn)
        if not game.app_decides(turn.before) and game.forced_move(turn.before) is None:
            moves.append(turn.move)

    monkeypatch.setattr(selfplay, "any_answer", answer)
    playout = play_out(game, seats, SEED, observe=see)
    return count.counts, iter(moves), iter(answers), playout.standings


@pytest.mark.parametrize("game_id", game_ids())
def test_the_window_needs_the_inputs_that_simulate_reports(player, game_id, monkeypatch, capsys):
    usual = game_of(game_id)
    reported = simulated(capsys, game_id, usual.usual_seats, "--games", "1")
    presets = (find_preset(game_id, PUBLISHED),)
    experiment = Experiment(usual.board, presets, 1, seed=3, seats=usual.usual_seats)
    game, (seats, seed) = experiment.variants[0], experiment.seats_and_seed(1)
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
