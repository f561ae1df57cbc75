from collections import Counter

from engine.lab.statistics import mean_difference, rate, rate_difference
from engine.lab.sweep import swept
from engine.lab.verdict import answer, verdict
from tests.engine.lab.test_runs import experiment


def test_two_games_that_agree_are_not_called_more_than_chance():
    difference = {
        "pairs": 2,
        "automa_win_rate": rate_difference(Counter({1: 2})),
        "automa_lead": mean_difference(Counter({3: 2})),
    }
    played = experiment(2, {}, {"early_rounds": 0})
    _, wins, lead = verdict(played, {"win_rate": {}, "difference": difference})
    assert wins.endswith("which may be chance.")
    assert lead == "• the best automa’s lead by +3.0 points, in too few games to tell from chance."


def test_a_side_that_gains_often_and_loses_much_is_called_stronger_with_a_caution():
    played = experiment(2, {}, {"early_rounds": 0})
    test = {"outcome": "stronger", "margin": 10, "judged_by": "lead"}
    sound, doubtful = (
        answer(played, {"sequential_test": test, "difference": {"automa_lead": {"mean": mean}}})
        for mean in (1, -1)
    )
    assert sound == "“Rules 1” is stronger than “Rules 0”."
    assert doubtful.endswith("the mean points the other way.")


def test_a_sweep_keeps_its_values_apart_from_its_rates():
    played = swept(experiment(4, {}), "early_rounds", [0, 2])
    arms = [{"value": value, "automa_win_rate": rate(won, 4)} for value, won in ((0, 3), (2, 1))]
    assert [*verdict(played, {"sweep": arms})] == [
        "As “Early rounds” changes, the automas’ win rate is lowest at 2, with 25% (5% to 70%), "
        "and highest at 0, with 75% (30% to 95%). The intervals overlap, so this may be chance."
    ]
