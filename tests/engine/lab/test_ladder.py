import json
import math
from collections import Counter
from itertools import combinations, groupby
from random import Random
from statistics import NormalDist

import pytest

from engine.lab.ladder import Ladder, LadderResults, usual_players
from engine.lab.rating import Ratings
from engine.lab.running import trials
from engine.lab.selfplay import self_play_board
from engine.storage.presets import new_preset
from gui.main import main
from tests.playing import game_of

TRUE_RATINGS = {"published": 0, "competent": 250, "casual": 200, "strong": 400, "expert": 650}
POINTS = 400 / math.log(10)


def ladder_of(seats, players=None, games=0):
    players = players or usual_players(type(game_of("bus")))
    presets = (new_preset("bus", "As is", {}),)
    return Ladder(self_play_board("bus"), presets, games, seed=1, seats=seats, players=players)


def gumbel_score(rating, random):
    """Orders by these scores follow the model exactly."""
    return rating / POINTS - math.log(random.expovariate(1))


def whole_score(rating, random):
    """Normal scores that often tie, as a real game's do. They do not follow the model."""
    return round(2 * random.gauss(rating / 200, 1))


def coverage(score, games, runs, truth):
    """The share of intervals, from each player to the next, that hold the true gap."""
    random, ladder, held = Random(games), ladder_of(4), []
    tables = [ladder.line_up(number + 1) for number in range(games)]
    for run in range(runs):
        orders = Counter()
        for table in tables:
            scored = sorted(((score(TRUE_RATINGS[p], random), p) for p in table), reverse=True)
            places = groupby(scored, key=lambda seat: seat[0])
            orders[tuple(tuple(p for _, p in tied) for _, tied in places)] += 1
        ratings = Ratings(ladder.players, orders)
        for step in (run % 4, (run + 2) % 4):
            lower, upper = ladder.players[step : step + 2]
            gap = ratings.gap(upper, lower)
            held.append(
                gap["low"] <= truth(TRUE_RATINGS[upper] - TRUE_RATINGS[lower]) <= gap["high"]
            )
    return sum(held) / len(held)


def by_finishing_ahead(gap):
    """The points that stand for how often one `whole_score` is drawn above another."""
    ahead = NormalDist().cdf(gap / 200 / math.sqrt(2))
    return POINTS * math.log(ahead / (1 - ahead))


@pytest.mark.parametrize("games", [10, 100])
def test_the_intervals_hold_the_true_gap_95_times_in_100(games):
    assert 0.92 < coverage(gumbel_score, games, 200, lambda gap: gap) < 0.98


def test_they_nearly_do_where_scores_are_normal_and_tie():
    assert 0.88 < coverage(whole_score, 100, 200, by_finishing_ahead) < 0.99


def test_two_players_get_the_textbooks_interval_for_a_share():
    gap = Ratings("ab", Counter({(("a",), ("b",)): 81, (("b",), ("a",)): 182})).gap("a", "b")
    shares = {key: 1 / (1 + 10 ** (-points / 400)) for key, points in gap.items()}
    assert shares == pytest.approx({"mean": 0.308, "low": 0.2542, "high": 0.3655}, abs=0.001)


@pytest.mark.parametrize("games", [1, 20, 1_000_000])
def test_an_unbeaten_player_has_a_finite_rating_that_is_clear_only_with_enough_games(games):
    gap = Ratings("abc", Counter({(("a",), ("b",), ("c",)): games})).gap("a", "b")
    assert gap["low"] < gap["mean"] < gap["high"] < 10_000
    assert (gap["low"] > 0) == (games > 1)


def test_players_who_always_tie_are_rated_alike():
    gap = Ratings("ab", Counter({(("a", "a", "b"),): 30})).gap("a", "b")
    assert gap["low"] < gap["mean"] == 0 < gap["high"]


@pytest.mark.parametrize(("seats", "players"), [(3, 5), (4, 5), (5, 5), (4, 3), (5, 2)])
def test_everyone_takes_each_seat_and_meets_each_other_equally_often(seats, players):
    ladder = ladder_of(seats, (*TRUE_RATINGS,)[:players])
    lap = math.comb(players, seats % players) * seats
    tables = [ladder.line_up(number + 1) for number in range(lap)]
    sat = Counter(seated for table in tables for seated in enumerate(table))
    met = Counter(pair for table in tables for pair in combinations(sorted({*table}), 2))
    assert (len(sat), len({*sat.values()})) == (seats * players, 1)
    assert (len(met), len({*met.values()})) == (math.comb(players, 2), 1)


def test_the_command_gives_the_figures_of_any_number_of_workers(capsys, tmp_path):
    table = ["--players", "random,published", "--seats", "3"]
    words = ["ladder", "bus", *table, "--games", "6", "--seed", "1", "--workers", "1"]
    assert main([*words, "--json", "--csv", str(tmp_path / "a.csv")]) == 0
    figures = json.loads(capsys.readouterr().out)
    results = LadderResults(ladder_of(3, ("random", "published"), games=6))
    for played in trials(results.experiment, workers=2):
        results.add(played)
    assert figures == results.figures() | {"preset": "Published rules"}
    assert [*figures["ladder"]] == ["published", "random"]
    rating = figures["ladder"]["random"]["rating"]
    assert f'"random / rating","low",{rating["low"]}' in (tmp_path / "a.csv").read_text("utf-8")
    assert main(words) == 0
    assert f"Random     {rating['mean']} ({rating['low']} to " in capsys.readouterr().out


def test_a_ladder_without_a_finished_game_says_so(capsys, monkeypatch):
    monkeypatch.setattr(type(game_of("bus")), "stand_in", lambda *_: 1 / 0)
    assert (
        main(["ladder", "bus", "--players", "random,published", "--games", "1", "--workers", "1"])
        == 1
    )
    out = capsys.readouterr().out
    assert ("too few finished games" in out, "ZeroDivisionError" in out) == (True, True)
