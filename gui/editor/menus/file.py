"""The editor's File menu."""

from gui.editor.menus.command import Command, has_map
from gui.editor.menus.maps import MAPS
from gui.editor.pictures import export_picture

FILE: list[Command | None] = [
    Command("&Boards…", ("Ctrl+B",), lambda e: e.app.choose_board(), in_toolbar=True),
    Command("&Open…", ("Ctrl+O",), lambda e: e.app.ask_to_open()),
    Command("&New game…", ("Ctrl+N",), lambda e: e.new_game()),
    None,
    Command("&Save", ("Ctrl+S",), lambda e: e.save(), in_toolbar=True),
    Command("&Export the board…", ("Ctrl+E",), lambda e: e.exchange.export_board()),
    Command("Export as &PNG…", (), lambda e: export_picture(e, ".png")),
    Command("Export as S&VG…", (), lambda e: export_picture(e, ".svg")),
    *MAPS,
    Command("Load a p&hoto to trace…", (), lambda e: e.tracing.load(), has_map),
    None,
    Command("&Close board", ("Ctrl+W",), lambda e: e.app.close_screen()),
    Command("&Quit", ("Ctrl+Q",), lambda e: e.app.quit()),
]
