from functools import cache

import pytest

from gui.games.indonesia import drawing
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.spots import Spots
from gui.graphics.turning import Turning
from tests.playing import game_of


@cache
def _printed_chart(quarters):
    return Chart(game_of("indonesia").isles, Turning(quarters))


_spots = cache(Spots)


@pytest.fixture
def launch(launch, monkeypatch):
    """Laying the map out and painting it would take most of the time; test_map.py does both."""
    monkeypatch.setattr(drawing, "Chart", lambda _, turning: _printed_chart(turning.quarters))
    monkeypatch.setattr(drawing, "Spots", _spots)

    def start():
        player = launch()
        player.window.setUpdatesEnabled(False)
        return player

    return start
