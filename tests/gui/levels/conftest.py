import pytest

from engine.games import game_ids, game_type
from gui.common import readiness
from tests.gui.levels.fakes import Compiler, Searches, Watched
from tests.playing import forget_opponents


@pytest.fixture(autouse=True)
def searches(monkeypatch):
    searches = Searches()
    for game_id in game_ids():
        monkeypatch.setattr(game_type(game_id), "make_opponents", lambda g: Watched(g, searches))
    forget_opponents()
    yield searches
    searches.released.set()
    forget_opponents()


@pytest.fixture(autouse=True)
def compiler(monkeypatch):
    compiler = Compiler()
    monkeypatch.setattr(readiness, "preparation_of", lambda kind: compiler)
    return compiler
