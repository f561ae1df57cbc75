"""An amendment takes over from the old move only what its game's entry can go on from."""

import pytest

from engine.games import game_ids
from gui.game_kit.old_move import old_move
from tests.playing import new_session, whole_game


@pytest.mark.parametrize("game_id", game_ids())
def test_every_draft_and_every_kept_step_can_be_entered(player, game_id):
    session, _ = whole_game(game_id, 1)
    view = player.sit_down(new_session(game_id)).screen.interaction.view
    seen = set()
    for index, step in enumerate(session.steps):
        if step.move and (kind := (step.move["do"], step.origin, step.round % 3)) not in seen:
            seen.add(kind)
            position = session.position_at(index)
            old = old_move(view, position, step.move)
            pieces = [*old.draft]
            while True:
                session.game.preview(position, pieces)
                entry = view.entry(position, pieces, None)
                assert entry.controls() or entry.targets(), step.text
                if not (kept := old.next_step(pieces)):
                    break
                pieces.append(kept.part)
