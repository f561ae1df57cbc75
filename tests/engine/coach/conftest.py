import pytest

from engine.coach import fortunes, hinting, reviewing
from engine.coach.scales import Effort


@pytest.fixture
def hurried(monkeypatch):
    """A coach that does all its steps, with far fewer playouts."""
    reading = Effort("reading", moves=0, picking=0, measuring=8)
    monkeypatch.setattr(hinting, "_EFFORT", Effort("hint", moves=6, picking=18, measuring=6))
    monkeypatch.setattr(reviewing, "GLANCE", Effort("glance", moves=3, picking=6, measuring=4))
    monkeypatch.setattr(reviewing, "CLOSER_LOOK", Effort("closer", moves=3, picking=6, measuring=8))
    monkeypatch.setattr(reviewing, "READING", reading)
    monkeypatch.setattr(fortunes, "READING", reading)
