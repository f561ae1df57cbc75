"""The editor's menus, which stand in for the game's while it is open."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolBar

from gui.editor.menus.board import BOARD
from gui.editor.menus.command import Command
from gui.editor.menus.edit import EDIT
from gui.editor.menus.file import FILE
from gui.editor.menus.view import VIEW
from gui.input.actions import add_item, add_tool_button, without_role

if TYPE_CHECKING:
    from gui.editor.screen import EditorScreen

MENUS = {"&File": FILE, "&Edit": EDIT, "&View": VIEW, "&Board": BOARD}


class EditorMenus:
    def __init__(self, screen: "EditorScreen", toolbar: QToolBar) -> None:
        self._screen, self._toolbar = screen, toolbar
        self._actions: dict[Command, QAction] = {}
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

    def _add(self, menu: QMenu, command: Command) -> None:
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

    def _run(self, command: Command) -> None:
        view = self._screen.view
        if view.is_dragging:
            view.interrupt()
        else:
            command.run(self._screen)
            view.viewport().update()
