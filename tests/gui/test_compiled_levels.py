"""The one test of the window that needs each game's compiled code."""

from random import Random

import pytest

from engine.core.preparing import compile_games
from engine.games import game_ids, game_type
from tests.gui.levels.fakes import session_with
from tests.playing import levels_held


@pytest.mark.parametrize("game_id", [each for each in game_ids() if game_type(each).has_levels()])
def test_the_real_levels_play_through_the_window(player, game_id):
    session = session_with("casual", "published", "casual", game_id=game_id)
    compile_games([session.game])
    player.sit_down(session).play_until(lambda s: s.moves_made > 15, None, Random(0))
    assert player.screen.controller.readiness.stage == "ready"
    assert [*levels_held(session).values()] == [["casual"], ["published"], ["casual"]]
