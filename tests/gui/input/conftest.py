import pytest

from tests.gui.editor.drafter import Drafter


@pytest.fixture
def player(qtbot):
    """Painting would take most of the time, and no test here looks at a picture."""
    player = Drafter(qtbot)
    player.window.setUpdatesEnabled(False)
    yield player
    player.quit()


@pytest.fixture
def city(player):
    """In the editor, at a copy of the usual Bus board."""
    return player.begin("Bus", "Edit a copy")
