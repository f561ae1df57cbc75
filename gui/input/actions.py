"""Menu items that behave alike on every system."""

from collections.abc import Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolBar

from gui.input.clicks import take_every_click
from gui.input.key_names import key_name

_QUIT = "Ctrl+Q"


def add_item(menu: QMenu, text: str, keys: Sequence[str] = (), repeats: bool = False) -> QAction:
    """Add an item to a menu. If it `repeats`, it acts for as long as its key is held."""
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(each) for each in keys])
    action.setAutoRepeat(repeats)
    # Left to guess from the text, macOS takes “Setup…” or a file called “About…” for its own.
    action.setMenuRole(QAction.MenuRole.QuitRole if _QUIT in keys else QAction.MenuRole.NoRole)
    return action


def without_role(menu: QMenu) -> QMenu:
    menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
    return menu


def add_tool_button(toolbar: QToolBar, action: QAction) -> None:
    action.setToolTip(f"{action.iconText()} ({key_name(action.shortcut().toString())})")
    toolbar.addAction(action)
    take_every_click(toolbar.widgetForAction(action), action.autoRepeat())
