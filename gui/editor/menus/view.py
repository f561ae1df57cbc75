"""The editor's View menu."""

from gui.editor.menus.command import Command, has_map, has_no_selection, has_selection

_ZOOM_STEP = 1.4

VIEW: list[Command | None] = [
    Command("Zoom &in", ("Ctrl++", "Ctrl+="), lambda e: e.view.zoom(_ZOOM_STEP), repeats=True),
    Command("Zoom &out", ("Ctrl+-",), lambda e: e.view.zoom(1 / _ZOOM_STEP), repeats=True),
    Command(
        "&Whole board",
        ("Ctrl+0",),
        lambda e: e.view.fit(),
        has_map,
        in_toolbar=True,
        in_context=has_no_selection,
    ),
    Command(
        "&Zoom to the selection",
        ("Z",),
        lambda e: e.zoom_to_selection(),
        has_selection,
        on_map=True,
        in_context=has_selection,
    ),
    None,
    Command(
        "&Adjacency",
        ("Ctrl+J",),
        lambda e: e.view.show_adjacency(not e.view.shows_adjacency),
        has_map,
        in_toolbar=True,
        is_switch=True,
    ),
    Command(
        "Show the &grid",
        ("Ctrl+K",),
        lambda e: e.document.show_grid(not e.document.grid.is_shown),
        has_map,
        in_context=has_no_selection,
        is_on=lambda d: d.grid.is_shown,
    ),
    Command(
        "S&nap to the grid",
        ("Ctrl+Shift+K",),
        lambda e: e.document.snap_to_grid(not e.document.grid.snaps),
        has_map,
        in_context=has_no_selection,
        is_on=lambda d: d.grid.snaps,
    ),
    Command(
        "Show and &unlock all layers",
        (),
        lambda e: e.document.set_layers((), ()),
        lambda d: d.survey.sight.hidden or d.survey.sight.locked,
        in_context=has_map,
    ),
    None,
    Command("La&yers", (), lambda e: e.show_layers(), has_map),
    Command("&Components", ("Ctrl+T",), lambda e: e.switch_sheets(), has_map, in_toolbar=True),
    Command("Show all &panels", (), lambda e: e.show_panels()),
    Command("&Larger text", ("Ctrl+Up",), lambda e: e.app.scale_text(+1)),
    Command("&Smaller text", ("Ctrl+Down",), lambda e: e.app.scale_text(-1)),
    Command("Light or &dark", ("Ctrl+D",), lambda e: e.app.switch_theme()),
]
