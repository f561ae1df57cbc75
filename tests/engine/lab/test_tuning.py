import json

import pytest

from engine.lab.experiment import Experiment
from engine.lab.selfplay import self_play_board
from engine.lab.statistics import rate
from engine.lab.sweep import Span
from engine.lab.tuning import Search, Tuning
from engine.storage.presets import read_preset
from gui.main import main
from tests.variants import bus_variant

SPANS = Span("early_rounds", 0, 20), Span("clock_per_ride", 0, 6)
START = 2, 1


def search(curve, target):
    plain = Experiment(self_play_board("bus"), (bus_variant(),), games=400)
    steps = (found := Search(Tuning.of(plain, SPANS, target))).steps()
    try:
        values = next(steps)
        while True:
            values = steps.send(curve(*values))
    except StopIteration as end:
        return found, end.value


@pytest.mark.parametrize(
    ("curve", "target", "best"),
    [
        (lambda a, b: a / 20, 65, (13, 1)),
        (lambda a, b: 1 - a / 20, 35, (13, 1)),
        (lambda a, b: b / 6, 50, (2, 3)),
        (lambda a, b: a / 50 + b / 10, 80, (20, 4)),
        (lambda a, b: 0.9 - abs(a - 11) / 15, 90, (11, 1)),
        (lambda a, b: None if a == 20 else a / 20, 40, (8, 1)),
        (lambda a, b: 0.5, 50, START),
    ],
)
def test_the_search_finds_the_rate_and_leaves_needless_numbers_alone(curve, target, best):
    found, values = search(curve, target)
    assert (values, len(found.rates) <= 12) == (best, True)


def test_a_gain_within_the_noise_changes_nothing():
    assert search(lambda a, b: 0.3 + 0.01 * (a == 20), 80)[1] == START


@pytest.mark.parametrize(
    ("target", "won", "games", "outcome"),
    [
        (40, 168, 400, "reached"),
        (40, 4, 10, "unsure"),
        (40, 10, 20, "unsure"),
        (40, 200, 400, "missed"),
        (90, 200, 400, "out of reach"),
    ],
)
def test_only_the_fresh_seeds_say_whether_it_was_reached(target, won, games, outcome):
    found, _ = search(lambda a, b: a / 40, target)
    assert found.outcome(rate(won, games)) == outcome


def test_simulate_says_what_is_out_of_reach_and_writes_the_variant(capsys, tmp_path):
    words = "simulate bus --seats 3 --games 1 --workers 1 --tune early_rounds=2..3 --target 5"
    assert main([*words.split(), "--json", "--save-variant", str(tmp_path / "v.json")]) == 0
    figures = json.loads(capsys.readouterr().out)
    tuning = figures["tuning"]
    assert [each["values"]["early_rounds"] for each in tuning["tried"]] == [3, 2]
    assert (tuning["outcome"], tuning["search_seed"]) == ("out of reach", 0)
    assert (figures["games"], figures["seed"]) == (2, 1)
    assert read_preset(tmp_path / "v.json", "bus").name == figures["preset"] == "Tuned to 5%"
