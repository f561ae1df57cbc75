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
    """Its keys are the map's, except in fields and tables, which have a use for them too."""
    repeats: bool = False
    """A held key and a double click do it more than once."""
    in_toolbar: bool = False
    in_context: Callable[[Document], object] = lambda _: False
    """A function that says whether the context menus offer it too."""
    is_switch: bool = False
    is_on: Callable[[Document], bool] | None = None
    """A function that gives the state of a switch that can also be set elsewhere."""
    names: Callable[[Document], str] | None = None
    """A function that gives the edit that is named after the text, as in “Undo merge”."""


@dataclass(frozen=True)
class Submenu:
    text: str
    lines: tuple["Line", ...]
    in_context: Callable[[Document], object] = lambda _: False


Line = Command | Submenu | None
"""None is a separator."""


def has_selection(document: Document) -> object:
    return document.selection


def has_no_selection(document: Document) -> object:
    return not document.selection


def has_map(document: Document) -> object:
    return document.blueprint.has_map


def has_regions(document: Document) -> object:
    return document.blueprint.regions
