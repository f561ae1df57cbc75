"""A line of one of the editor's menus, and what it may need."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gui.editor.document import Document

if TYPE_CHECKING:
    from gui.editor.screen import EditorScreen


@dataclass(frozen=True)
class Command:
    text: str
    keys: tuple[str, ...]
    run: Callable[["EditorScreen"], Any]
    needs: Callable[[Document], object] = lambda _: True
    on_map: bool = False
    """Its keys work only on the map, since fields and tables have a use for them too."""
    repeats: bool = False
    """A held key and a double click do it more than once."""
    in_toolbar: bool = False
    is_switch: bool = False
    names: Callable[[Document], str] | None = None
    """A function that gives the edit that is named after the text, as in “Undo merge”."""


def has_selection(document: Document) -> object:
    return document.selection


def has_map(document: Document) -> object:
    return document.blueprint.has_map


def has_regions(document: Document) -> object:
    return document.blueprint.regions
