import pytest

from engine.coach import hinting, reviewing
from gui.common import readiness
from tests.gui.coach.fakes import FakeCoach
from tests.gui.levels.fakes import Compiler


@pytest.fixture
def compiler(monkeypatch):
    compiler = Compiler()
    monkeypatch.setattr(readiness, "preparation_of", lambda kind: compiler)
    return compiler


@pytest.fixture
def coach(monkeypatch, compiler):
    coach = FakeCoach()
    monkeypatch.setattr(hinting, "hint", coach.hint)
    monkeypatch.setattr(reviewing, "review", coach.review)
    yield coach
    coach.may_finish.set()
