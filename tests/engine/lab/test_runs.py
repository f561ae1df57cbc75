import csv
import json
import multiprocessing
import pickle
from dataclasses import replace
from types import SimpleNamespace

import pytest

from engine.games import game_type
from engine.lab.experiment import Experiment
from engine.lab.running import trials
from engine.lab.selfplay import self_play_board
from engine.lab.tally import Results
from engine.storage.presets import keep_preset, new_preset
from gui.main import main


def experiment(games, *rules):
    presets = [new_preset("bus", f"Rules {n}", each) for n, each in enumerate(rules or [{}])]
    return Experiment(self_play_board("bus"), (*presets,), games, seed=5, seats=3)


def figures_of(experiment, workers=0):
    results = Results(experiment)
    for played in trials(experiment, workers):
        results.add(played)
    return results.figures()


def test_any_number_of_workers_gives_the_same_figures():
    assert json.dumps(figures_of(experiment(4), 2)) == json.dumps(figures_of(experiment(4)))


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    windows = SimpleNamespace(platform="win32")
    monkeypatch.setattr("concurrent.futures.process.sys", windows)
    monkeypatch.setattr("engine.lab.running.sys", windows, raising=False)
    assert [*trials(experiment(100), 64, is_cancelled=lambda: True)] == []


def test_cancelling_keeps_the_first_games_and_leaves_no_worker():
    numbers = []
    for (trial,) in trials(experiment(10**6), 1, lambda: len(numbers) >= 2):
        numbers.append(trial.number)
    assert (numbers, multiprocessing.active_children()) == ([1, 2], [])


def test_the_figures_add_up():
    figures = figures_of(experiment(3))
    assert [sum(figures["scores"][side].values()) for side in ("automa", "stand_in")] == [6, 3]
    assert sum(figures["rounds"].values()) == figures["score_by_round"][0]["games"] == 3
    moves = sum(sum(made.values()) for made in figures["actions"].values())
    assert moves == round(3 * figures["mean_moves"])
    assert all(row["decided"] <= row["reached"] for row in figures["clauses"])
    assert figures["places"]["automa"]


def test_a_preset_compared_with_itself_differs_in_nothing():
    figures = figures_of(experiment(2, {}, {}))
    assert figures["compared"]["scores"] == figures["scores"]
    assert figures["difference"]["automa_lead"] == {"mean": 0, "low": 0, "high": 0}


def test_memory_does_not_grow_with_the_games():
    ((trial,),) = trials(one := experiment(1))
    results, sizes = Results(one), []
    for number in range(1, 2001):
        results.add([replace(trial, number=number, failure="Stalled" * (number % 2))])
        if number % 1000 == 0:
            sizes.append(len(pickle.dumps(results)))
    assert sizes[1] < sizes[0] * 1.02


def test_a_bug_in_one_game_is_a_failure_and_the_run_goes_on(monkeypatch):
    monkeypatch.setattr(game_type("bus"), "stand_in", lambda *_: 1 / 0)
    figures = figures_of(experiment(2))
    assert (figures["games"], figures["finished"], figures["failed_games"]) == (2, 0, [1, 2])
    assert "ZeroDivisionError" in figures["failures"][0]


def test_an_opened_game_is_the_one_that_was_counted_with_its_changed_rules_marked():
    played = experiment(2, {"early_rounds": 1})
    (trial,) = [*trials(played)][1]
    session = played.session(2)
    assert session.game.standings(session.position) == trial.standings
    assert session.moves_made == trial.moves
    automas = [step for step in session.steps if step.origin == "automa"]
    assert all(step.reasons for step in automas)
    for step in automas:
        is_first_action = any(reason.clause == "first-action.roll" for reason in step.reasons)
        assert (step.reasons[0].setting == "early_rounds") == is_first_action


def test_simulate_compares_presets_and_keeps_names_as_text_in_csv(capsys, tmp_path):
    keep_preset(new_preset("bus", "=1+1", {"early_rounds": 0}))
    files = ["--csv", tmp_path / "figures.csv", "--games-csv", tmp_path / "games.csv"]
    flags = ["--games", 1, "--preset", "=1+1", "--compare-set", "stop_time_up_to=1", "--json"]
    assert main(["simulate", "bus", *map(str, files + flags)]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["compared"]["settings"] == {"early_rounds": 0, "stop_time_up_to": 1}
    values, games = (
        [*csv.DictReader(path.read_text("utf-8-sig").splitlines())] for path in files[1::2]
    )
    assert {row["preset"] for row in values + games} == {"'=1+1", "'=1+1, stop_time_up_to=1"}
    assert [row["player"] for row in games] == ["stand_in", "automa", "automa"] * 2
    assert float(games[0]["score"]) == figures["mean_score"]["stand_in"]
    assert next(row["value"] for row in values if row["figure"] == "finished") == "1"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--preset", "Gentle"], "no preset or file 'Gentle'"),
        (["--board", "Mars"], "no board or file 'Mars'"),
        (["--workers", "0"], "1 or more"),
        (["--compare-set", "early_rounds=99"], "early_rounds"),
        (["--csv", "no such folder/figures.csv"], "Cannot write"),
    ],
)
def test_simulate_refuses_before_it_plays(capsys, flags, cause):
    assert main(["simulate", "bus", *flags]) == 1
    out, err = capsys.readouterr()
    assert (out, cause in err) == ("", True)
