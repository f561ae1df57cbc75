import pytest

from tests.gui.editor.drafter import Drafter


@pytest.fixture
def drafter(qtbot):
    drafter = Drafter(qtbot)
    yield drafter
    drafter.quit()


@pytest.fixture
def city(drafter):
    """At a copy of the usual Bus board."""
    return drafter.begin("Bus", "Edit a copy")
