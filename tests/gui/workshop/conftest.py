import pytest

from tests.gui.workshop.designer import Designer


@pytest.fixture
def launch(qtbot):
    designers = []

    def start():
        designers.append(Designer(qtbot))
        return designers[-1]

    yield start
    for each in designers:
        each.quit()


@pytest.fixture
def designer(launch):
    return launch().open_workshop()


@pytest.fixture
def without_position(monkeypatch):
    """Simulating and drawing a game takes most of a test's time."""
    monkeypatch.setattr("gui.workshop.position.walk.Walk.simulate", lambda walk: None)
