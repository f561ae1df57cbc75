"""The editor's Edit menu."""

from gui.editor.menus.command import Command, has_regions, has_selection

EDIT: list[Command | None] = [
    Command(
        "&Undo",
        ("Ctrl+Z",),
        lambda e: e.undo(),
        lambda d: d.to_undo,
        names=lambda d: d.to_undo,
        in_toolbar=True,
        repeats=True,
    ),
    Command(
        "&Redo",
        ("Ctrl+Shift+Z", "Ctrl+Y"),
        lambda e: e.document.redo(),
        lambda d: d.to_redo,
        names=lambda d: d.to_redo,
        in_toolbar=True,
        repeats=True,
    ),
    None,
    Command("Cu&t", ("Ctrl+X",), lambda e: e.cut(), has_selection, on_map=True),
    Command("&Copy", ("Ctrl+C",), lambda e: e.exchange.copy(), has_selection, on_map=True),
    Command("&Paste", ("Ctrl+V",), lambda e: e.paste(), on_map=True),
    Command("&Delete", ("Del", "Backspace"), lambda e: e.view.tool.delete(), on_map=True),
    Command(
        "Select &all",
        ("Ctrl+A",),
        lambda e: e.document.select(e.document.survey.features),
        on_map=True,
    ),
    None,
    Command("Re&name", ("F2",), lambda e: e.rename(), on_map=True),
    Command("&Merge regions", ("Ctrl+M",), lambda e: e.properties.merge(), has_regions),
    Command(
        "&Group regions",
        ("Ctrl+G",),
        lambda e: e.properties.group(),
        lambda d: d.blueprint.group and d.selection,
    ),
]
