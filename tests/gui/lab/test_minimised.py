"""A window that is asked for comes back, though it was minimised."""

from PySide6.QtWidgets import QApplication

from engine.core.session import Session
from engine.lab.selfplay import seating
from engine.storage.boards import game_on, shipped_board
from gui.play_log.window import LogWindow
from tests.gui.editor.drafter import Drafter


def test_the_keys_restore_the_lab_and_the_workshop_from_every_screen(qtbot):
    player = Drafter(qtbot)
    window, game = player.window, game_on(shipped_board("bus"))
    session = Session.new(game, seating(game, 3))
    for arrive in (
        player.settle,
        lambda: player.begin("Bus"),
        lambda: player.sit_down(session),
    ):
        arrive()
        for keys, name in (("Ctrl+L", "lab"), ("Ctrl+Shift+W", "workshop")):
            player.press(keys)
            beside = getattr(window, name)
            assert beside.isVisible()
            assert not beside.isMinimized()
            beside.showMinimized()
            player.settle()
            assert beside.isMinimized()
        if player.editor:
            player.press("Ctrl+Shift+L")
            log = QApplication.activeModalWidget()
            assert isinstance(log, LogWindow)
            log.close()
            player.settle()
            player.document.save()
    window.showMinimized()
    window.lab.game_opened.emit(Session.new(game, seating(game, 4)))
    assert not window.isMinimized()
    player.quit()
