"""The next card's pieces are painted while the player carries out this one."""

from PySide6.QtWidgets import QApplication

from engine.core.card import Card
from gui.graphics.sprite import Sprite
from tests.gui.games.indonesia.mirroring import before as before_move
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


def foresee(player, qtbot):
    with qtbot.waitSignal(player.screen.controller.foresaw):
        player.screen.controller.run()


def test_the_next_page_is_laid_out_unseen_and_keeps_the_working_open(player, qtbot):
    def precedes_another_card(session):
        return session.moves_made > 40 and session.pending.plans and not Card(session).sequel()

    player.sit_down(play_until(new_session(), precedes_another_card))
    first, said = player.panel, player.panel.headline.text()
    foresee(player, qtbot)
    assert (player.panel, first.headline.text()) == (first, said)
    player.click_link(first.why, "The working")
    player.press("Space")
    assert player.panel is not first
    assert player.panel.isVisible()
    assert not first.isVisible()
    assert player.panel.headline.text() == player.screen.interaction.mode.words().headline
    assert "▾" in player.panel.why.toPlainText()


def test_each_of_a_humans_few_moves_has_its_card_worked_out(player, qtbot):
    def is_choice_of_two(session):
        is_humans = not session.game.app_decides(session.position)
        return is_humans and session.position.phase == "passengers"

    session = play_until(new_session(), is_choice_of_two)
    player.sit_down(session)
    seen = []
    player.screen.controller.foresaw.connect(lambda ahead: seen.append(ahead.position))
    player.screen.controller.run()
    game, position = session.game, session.position
    wanted = [game.play(position, move).position for move in game.legal_moves(position)]
    assert len(wanted) == 2
    qtbot.waitUntil(lambda: all(each in seen for each in wanted))


def test_a_number_on_the_unseen_page_does_not_take_the_keys(player, qtbot):
    session, _ = before_move("01", lambda move, _: move.do == "bid")
    player.sit_down(session)
    number = QApplication.focusWidget()
    foresee(player, qtbot)
    assert QApplication.focusWidget() is number
    assert player.panel.isAncestorOf(number)
