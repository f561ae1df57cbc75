"""The next card's pieces are painted while the player carries out this one."""

from engine.core.card import Card
from gui.graphics.sprite import Sprite
from tests.playing import new_session, play_until


def test_confirming_paints_no_sprite_and_nothing_shows_early(player, qtbot, monkeypatch):
    def precedes_another_card(session):
        return session.moves_made > 40 and session.pending.plans and not Card(session).sequel()

    session = play_until(new_session(), precedes_another_card)
    player.sit_down(session)
    layers = player.screen.map.layers

    def seen():
        return {item for item in layers.items() if item.opacity()}

    before = seen()
    with qtbot.waitSignal(player.screen.controller.foresaw):
        player.screen.controller.run()
    assert seen() == before
    painted, paint = [], Sprite.paint
    monkeypatch.setattr(Sprite, "paint", lambda *both: (painted.append(both[0]), paint(*both)))
    player.press("Space")
    assert seen() != before
    assert not set(painted) & set(player.screen.interaction.ghosts())
