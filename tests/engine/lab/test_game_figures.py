"""Each game's own figures, against what its referee says by another way."""

from collections import Counter
from functools import cache

import pytest

from engine.games import game_ids
from engine.lab.experiment import Experiment
from engine.lab.game_figures import entries, game_figures
from engine.lab.selfplay import self_play_board
from engine.storage.presets import new_preset


@cache
def played(game_id):
    experiment = Experiment(self_play_board(game_id), (new_preset(game_id, "As is", {}),), 1)
    game, turns = experiment.arms[0], []
    experiment.play(game, 1, turns.append)
    sums = Counter()
    for seat, name, amount in (entry for turn in turns for entry in entries(game, turn)):
        sums[seat, name] += amount
    return game, turns, sums


@pytest.mark.parametrize("game_id", game_ids())
def test_every_game_has_figures_for_its_automa(game_id):
    game, turns, sums = played(game_id)
    automa = turns[-1].after.automas[0]
    values = [row[automa] for row in game_figures(game, sums, {automa: 1}).values()]
    assert sum(map(bool, values)) >= 4


def test_rides_and_stones_are_the_score_in_bus():
    game, turns, sums = played("bus")
    for each in game.standings(turns[-1].after):
        assert each.total == sums[each.seat, "rides"] - sums[each.seat, "time_stones"]


def test_auctions_are_counted_for_their_winners_in_indonesia():
    _, turns, sums = played("indonesia")
    told = [event.text.split()[:2] for turn in turns for event in turn.events]
    won = Counter(words[0].lower() for words in told if words[1:] == ["wins"])
    seats = turns[-1].after.colours
    assert won == Counter({seat: sums[seat, "auctions_won"] for seat in seats}) != Counter()
    assert all(sums[seat, "paid"] >= sums[seat, "nominal"] for seat in seats)


def test_the_price_of_a_car_is_the_wealth_for_each_one_sold():
    game, turns, sums = played("horseless-carriage")
    for seat, company in turns[-1].after.companies.items():
        earned = company.wealth - turns[0].before.companies[seat].wealth
        price = game_figures(game, sums, {seat: 1})["price"][seat]
        assert price == round(earned / sums[seat, "cars_sold"], 2)
