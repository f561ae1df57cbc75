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
