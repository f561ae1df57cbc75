"""The editor's menus, which stand in for the game's while it is open."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolBar

from gui.editor.menus.arrange import ARRANGE
from gui.editor.menus.board import BOARD
from gui.editor.menus.command import Command, Line, Submenu, has_map
from gui.editor.menus.context import CONTEXT
from gui.editor.menus.edit import EDIT
from gui.editor.menus.file import FILE
from gui.editor.menus.view import VIEW
from gui.input.actions import add_item, add_tool_button, without_role

if TYPE_CHECKING:
    from gui.editor.screen import EditorScreen

MENUS: Mapping[str, Sequence[Line]] = {
    "&File": FILE,
    "&Edit": EDIT,
    "&Arrange": ARRANGE,
    "&View": VIEW,
    "&Board": BOARD,
}


class EditorMenus:
    def __init__(self, screen: "EditorScreen", toolbar: QToolBar) -> None:
        self._screen, self._toolbar = screen, toolbar
        self._actions: dict[Command | Submenu, QAction] = {}
        self.menus = [self._menu(title, lines) for title, lines in MENUS.items()]
        self._menu("", CONTEXT)
        self._context = QMenu(screen)
        self._sections = [
            (each, self._context.addSeparator()) for each in (*MENUS.values(), CONTEXT)
        ]
        screen.document.selected.connect(self._refresh)
        self._refresh()

    @property
    def map_actions(self) -> list[QAction]:
        """The actions whose keys a table keeps for itself."""
        lines = self._actions.items()
        return [action for line, action in lines if isinstance(line, Command) and line.on_map]

    def pop_up(self, at: QPoint) -> None:
        """Open the context menu, with just the lines that can be used."""
        # The system may report the Menu key both as a key and as a wish for the menu.
        if self._context.isVisible():
            return
        # After `clear`, PySide would take the other menus' actions for deleted.
        for action in self._context.actions():
            self._context.removeAction(action)
        for lines, separator in self._sections:
            for line in filter(None, lines):
                is_offered = lines is CONTEXT or line.in_context(self._screen.document)
                if is_offered and self._actions[line].isEnabled():
                    self._context.addAction(self._actions[line])
            self._context.addAction(separator)
        self._context.popup(at)

    def _refresh(self) -> None:
        document = self._screen.document
        # A submenu comes after its lines.
        for line, action in self._actions.items():
            if isinstance(line, Submenu):
                action.setEnabled(any(self._actions[c].isEnabled() for c in line.lines if c))
                continue
            action.setEnabled(bool(line.needs(document) and (has_map(document) or not line.on_map)))
            if line.names:
                action.setText(f"{line.text} {line.names(document).replace('&', '&&')}".strip())
            if line.is_on:
                action.setChecked(line.is_on(document))

    def _menu(self, title: str, lines: Iterable[Line]) -> QMenu:
        menu = without_role(QMenu(title, self._screen))
        for line in lines:
            if isinstance(line, Submenu):
                self._actions[line] = menu.addMenu(self._menu(line.text, line.lines))
            elif line:
                self._add(menu, line)
            else:
                menu.addSeparator()
        return menu

    def _add(self, menu: QMenu, command: Command) -> None:
        action = self._actions[command] = add_item(
            menu, command.text, command.keys, command.repeats
        )
        action.setCheckable(command.is_switch or command.is_on is not None)
        action.triggered.connect(lambda: self._run(command, action))
        if command.in_toolbar:
            # Fixed now, or the button would grow with the words after “Undo”.
            action.setIconText(action.iconText().rstrip("…"))
            add_tool_button(self._toolbar, action)

    def _run(self, command: Command, action: QAction) -> None:
        view = self._screen.view
        if view.is_dragging:
            view.interrupt()
            # Qt has ticked it already.
            action.setChecked(not action.isChecked())
        else:
            command.run(self._screen)
            view.viewport().update()
