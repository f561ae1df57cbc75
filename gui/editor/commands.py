"""The editor's menus and keys, as one table. They stand in for the game's while it is open."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolBar

from gui.editor.document import Document
from gui.input.actions import add_item, add_tool_button, without_role

if TYPE_CHECKING:
    from gui.editor.screen import EditorScreen

_ZOOM_STEP = 1.4


@dataclass(frozen=True)
class _Command:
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


def _selection(document: Document) -> object:
    return document.selection


def _map(document: Document) -> object:
    return document.blueprint.has_map


def _regions(document: Document) -> object:
    return document.blueprint.regions


MENUS: dict[str, list[_Command | None]] = {
    "&File": [
        _Command("&Boards…", ("Ctrl+B",), lambda e: e.app.choose_board(), in_toolbar=True),
        _Command("&Open…", ("Ctrl+O",), lambda e: e.app.ask_to_open()),
        _Command("&New game…", ("Ctrl+N",), lambda e: e.new_game()),
        None,
        _Command("&Save", ("Ctrl+S",), lambda e: e.save(), in_toolbar=True),
        _Command("&Export the board…", ("Ctrl+E",), lambda e: e.exchange.export_board()),
        _Command("Export as &PNG…", (), lambda e: e.exchange.export_picture(".png")),
        _Command("Export as S&VG…", (), lambda e: e.exchange.export_picture(".svg")),
        _Command("Export &GeoJSON…", (), lambda e: e.exchange.export_geojson(), _regions),
        _Command("&Import GeoJSON…", (), lambda e: e.exchange.import_geojson(), _regions),
        _Command("Load a p&hoto to trace…", (), lambda e: e.tracing.load(), _map),
        None,
        _Command("P&lay on this board", ("Ctrl+P",), lambda e: e.play()),
        _Command("&Close board", ("Ctrl+W",), lambda e: e.app.close_screen()),
        _Command("&Quit", ("Ctrl+Q",), lambda e: e.app.quit()),
    ],
    "&Edit": [
        _Command(
            "&Undo",
            ("Ctrl+Z",),
            lambda e: e.undo(),
            lambda d: d.to_undo,
            names=lambda d: d.to_undo,
            in_toolbar=True,
            repeats=True,
        ),
        _Command(
            "&Redo",
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            lambda e: e.document.redo(),
            lambda d: d.to_redo,
            names=lambda d: d.to_redo,
            in_toolbar=True,
            repeats=True,
        ),
        None,
        _Command("Cu&t", ("Ctrl+X",), lambda e: e.cut(), _selection, on_map=True),
        _Command("&Copy", ("Ctrl+C",), lambda e: e.exchange.copy(), _selection, on_map=True),
        _Command("&Paste", ("Ctrl+V",), lambda e: e.paste(), on_map=True),
        _Command("&Delete", ("Del", "Backspace"), lambda e: e.view.tool.delete(), on_map=True),
        _Command(
            "Select &all",
            ("Ctrl+A",),
            lambda e: e.document.select(e.document.survey.features),
            on_map=True,
        ),
        None,
        _Command("Re&name", ("F2",), lambda e: e.rename(), on_map=True),
        _Command("&Merge regions", ("Ctrl+M",), lambda e: e.properties.merge(), _regions),
        _Command(
            "&Group regions",
            ("Ctrl+G",),
            lambda e: e.properties.group(),
            lambda d: d.blueprint.group and d.selection,
        ),
    ],
    "&View": [
        _Command("Zoom &in", ("Ctrl++", "Ctrl+="), lambda e: e.view.zoom(_ZOOM_STEP), repeats=True),
        _Command("Zoom &out", ("Ctrl+-",), lambda e: e.view.zoom(1 / _ZOOM_STEP), repeats=True),
        _Command("&Whole board", ("Ctrl+0",), lambda e: e.view.fit(), _map, in_toolbar=True),
        _Command(
            "&Adjacency",
            ("Ctrl+J",),
            lambda e: e.view.show_adjacency(not e.view.shows_adjacency),
            _map,
            in_toolbar=True,
            is_switch=True,
        ),
        None,
        _Command("&Components", ("Ctrl+T",), lambda e: e.switch_sheets(), _map, in_toolbar=True),
        _Command("Show all &panels", (), lambda e: e.show_panels()),
        _Command("&Larger text", ("Ctrl+Up",), lambda e: e.app.scale_text(+1)),
        _Command("&Smaller text", ("Ctrl+Down",), lambda e: e.app.scale_text(-1)),
        _Command("Light or &dark", ("Ctrl+D",), lambda e: e.app.switch_theme()),
    ],
}


class EditorMenus:
    def __init__(self, screen: "EditorScreen", toolbar: QToolBar) -> None:
        self._screen, self._toolbar = screen, toolbar
        self._actions: dict[_Command, QAction] = {}
        self.menus: list[QMenu] = []
        for title, commands in MENUS.items():
            self.menus.append(menu := without_role(QMenu(title, screen)))
            for command in commands:
                if command:
                    self._add(menu, command)
                else:
                    menu.addSeparator()
        screen.document.selected.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        document = self._screen.document
        for command, action in self._actions.items():
            action.setEnabled(bool(command.needs(document)))
            if command.names:
                action.setText(f"{command.text} {command.names(document)}".strip())

    def _add(self, menu: QMenu, command: _Command) -> None:
        action = self._actions[command] = add_item(
            menu, command.text, command.keys, command.repeats
        )
        action.setCheckable(command.is_switch)
        action.triggered.connect(lambda: self._run(command))
        if command.on_map:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self._screen.view.addAction(action)
        if command.in_toolbar:
            # Fixed now, or the button would grow with the words after “Undo”.
            action.setIconText(action.iconText())
            add_tool_button(self._toolbar, action)

    def _run(self, command: _Command) -> None:
        view = self._screen.view
        if view.is_dragging:
            view.interrupt()
        else:
            command.run(self._screen)
            view.viewport().update()
