"""The editor's View menu."""

from gui.editor.menus.command import Command, has_map

_ZOOM_STEP = 1.4

VIEW: list[Command | None] = [
    Command("Zoom &in", ("Ctrl++", "Ctrl+="), lambda e: e.view.zoom(_ZOOM_STEP), repeats=True),
    Command("Zoom &out", ("Ctrl+-",), lambda e: e.view.zoom(1 / _ZOOM_STEP), repeats=True),
    Command("&Whole board", ("Ctrl+0",), lambda e: e.view.fit(), has_map, in_toolbar=True),
    Command(
        "&Adjacency",
        ("Ctrl+J",),
        lambda e: e.view.show_adjacency(not e.view.shows_adjacency),
        has_map,
        in_toolbar=True,
        is_switch=True,
    ),
    None,
    Command("&Components", ("Ctrl+T",), lambda e: e.switch_sheets(), has_map, in_toolbar=True),
    Command("Show all &panels", (), lambda e: e.show_panels()),
    Command("&Larger text", ("Ctrl+Up",), lambda e: e.app.scale_text(+1)),
    Command("&Smaller text", ("Ctrl+Down",), lambda e: e.app.scale_text(-1)),
    Command("Light or &dark", ("Ctrl+D",), lambda e: e.app.switch_theme()),
]
