"""The editor's Board menu."""

from engine.mapmaking.playable import can_propose
from gui.editor.menus.command import Command, has_map
from gui.editor.pictures import print_and_play
from gui.editor.playable import make_it_playable
from gui.editor.testing.dock import run_board_test

BOARD: list[Command | None] = [
    Command(
        "&Make it playable",
        ("F4",),
        make_it_playable,
        lambda document: can_propose(document.kind.id),
        in_toolbar=True,
    ),
    Command("&Test this board…", ("F5",), run_board_test, has_map, in_toolbar=True),
    Command("&Print and play…", ("Ctrl+Shift+P",), print_and_play, has_map, in_toolbar=True),
    Command("P&lay on this board", ("Ctrl+P",), lambda e: e.play()),
    None,
    Command("&Automa lab", ("Ctrl+L",), lambda e: e.app.show_lab()),
    Command("Automa &workshop", ("Ctrl+Shift+W",), lambda e: e.app.show_workshop(None)),
    Command("Play lo&g", ("Ctrl+Shift+L",), lambda e: e.app.show_log()),
]
