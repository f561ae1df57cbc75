import pytest

from engine.lab.experiment import Experiment
from engine.lab.running import trials
from engine.lab.selfplay import self_play_board
from engine.lab.tally import Results
from engine.storage.presets import new_preset
from gui.lab.heat_map import _HeatMap, heat_page


def page_of(game_id, games=1):
    experiment = Experiment(self_play_board(game_id), (new_preset(game_id, "As is", {}),), games)
    results = Results(experiment)
    for each in trials(experiment):
        results.add(each)
    return heat_page(experiment, results.figures())


@pytest.mark.parametrize("game_id", ["harbor", "wireless"])
def test_a_game_from_the_players_box_has_a_heat_map_of_places_that_are_drawn(qapp, game_id):
    page = page_of(game_id)
    heat_map = page.findChild(_HeatMap)
    assert len(heat_map.heat) > 5
    assert all(heat_map._view.outline(heat_map._position, place) for place in heat_map.heat)
