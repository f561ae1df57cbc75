"""The editor's Edit menu."""

from functools import partial

from gui.editor.document import Document
from gui.editor.menus.command import Command, has_map, has_no_selection, has_regions, has_selection

_on_map = partial(Command, on_map=True, in_context=has_selection)


def _regions_chosen(document: Document, but: str = "") -> int:
    """Return how many regions are selected, not counting those of one kind."""
    return sum(r.id in document.selection and r.kind != but for r in document.board.regions)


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
    _on_map("Cu&t", ("Ctrl+X",), lambda e: e.cut(), has_selection),
    _on_map("&Copy", ("Ctrl+C",), lambda e: e.exchange.copy(), has_selection),
    _on_map("&Paste", ("Ctrl+V",), lambda e: e.paste(), in_context=has_map),
    # Its key also takes back a corner of an outline, so it needs no selection.
    _on_map("&Delete", ("Del", "Backspace"), lambda e: e.view.tool.delete()),
    _on_map(
        "Select &all",
        ("Ctrl+A",),
        lambda e: e.document.select(e.document.survey.features),
        in_context=has_no_selection,
    ),
    Command("&Find…", ("Ctrl+F",), lambda e: e.find_object(), has_map),
    None,
    _on_map("Re&name", ("F2",), lambda e: e.rename()),
    Command(
        "&Merge regions",
        ("Ctrl+M",),
        lambda e: e.properties.merge(),
        has_regions,
        in_context=lambda d: _regions_chosen(d) > 1,
    ),
    Command(
        "&Group regions",
        ("Ctrl+G",),
        lambda e: e.properties.group(),
        lambda d: d.blueprint.group and d.selection,
        in_context=lambda d: _regions_chosen(d, but=d.blueprint.filler),
    ),
]
