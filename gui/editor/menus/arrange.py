"""The editor's Arrange menu."""

from engine.geometry.edits.aligning import ACROSS, DOWN
from engine.geometry.edits.transforming import LEFT_FOR_RIGHT, TOP_FOR_BOTTOM, Linear, rotation
from gui.editor.document import Document
from gui.editor.menus.command import Command, Line, Submenu, has_map, has_selection


def _changes(is_whole: bool) -> tuple[Line, ...]:
    """Return the same lines for the selection and for the whole board."""
    needs = has_map if is_whole else has_selection

    def fixed(text: str, key: str, verb: str, change: Linear) -> Command:
        keys = () if is_whole or not key else (key,)
        return Command(text, keys, lambda e: e.arranging.change(verb, change, is_whole), needs)

    return (
        fixed("Rotate &right", "Ctrl+R", "rotate", rotation(90)),
        fixed("Rotate &left", "Ctrl+Shift+R", "rotate", rotation(-90)),
        Command("R&otate by…", (), lambda e: e.arranging.ask_for_angle(is_whole), needs),
        Command("&Scale…", (), lambda e: e.arranging.ask_for_scale(is_whole), needs),
        None,
        fixed("&Flip left to right", "", "flip", LEFT_FOR_RIGHT),
        fixed("Flip &top to bottom", "", "flip", TOP_FOR_BOTTOM),
    )


def _has_several(document: Document) -> object:
    return len(document.selection) > 1


def _align(text: str, axis: int, share: float) -> Command:
    return Command(text, (), lambda e: e.arranging.align(axis, share), _has_several)


def _distribute(text: str, axis: int) -> Command:
    return Command(text, (), lambda e: e.arranging.distribute(axis), _has_several)


ARRANGE: list[Line] = [
    Submenu("&Rotate or scale", _changes(is_whole=False), in_context=has_selection),
    Submenu(
        "&Align",
        (
            _align("&Left edges", ACROSS, 0),
            _align("Middles, in a &column", ACROSS, 0.5),
            _align("&Right edges", ACROSS, 1),
            None,
            _align("&Top edges", DOWN, 0),
            _align("Middles, in a ro&w", DOWN, 0.5),
            _align("&Bottom edges", DOWN, 1),
            None,
            _distribute("Space evenly &across", ACROSS),
            _distribute("Space evenly &down", DOWN),
        ),
        in_context=has_selection,
    ),
    None,
    Submenu("The whole &board", _changes(is_whole=True)),
]
