import pytest

from engine.games import game_type
from engine.storage.presets import new_preset
from engine.workshop.draft import Draft
from tests.gui.lab.test_lab import Designer, finish, open_lab


@pytest.fixture
def player(qtbot):
    yield (designer := Designer(qtbot))
    designer.quit()


def test_an_unsaved_variant_is_compared_with_the_published_rules(player):
    draft = Draft(game_type("bus"))
    clause = next(each for each in draft.clauses.values() if not each.fixed)
    lab = open_lab(player, 1)
    lab.test_variant(new_preset("bus", "Mine", draft.switched(clause.id, False).variant.rules()))
    player.push("Run")
    finish(player, lab)
    figures = lab.report.figures
    assert (figures["preset"], figures["compared"]["preset"]) == ("Published rules", "Mine")
