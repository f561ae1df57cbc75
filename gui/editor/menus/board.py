"""The editor's Board menu."""

from gui.editor.menus.command import Command

BOARD: list[Command | None] = [
    Command("P&lay on this board", ("Ctrl+P",), lambda e: e.play()),
]
