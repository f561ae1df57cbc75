"""The keys of the map and its tools work all over the editor, except where they mean text."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QApplication, QWidget


class MapKeys(QObject):
    """Qt's text fields keep their keys by themselves. Numbers keep too many, and tables none."""

    def __init__(
        self,
        screen: QWidget,
        tables: QWidget,
        tools: Collection[QAction],
        map_only: Collection[QAction],
    ) -> None:
        super().__init__(screen)
        self._screen, self._tables = screen, tables
        self._tools, self._map_only = tools, map_only
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
            return False
        if isinstance(watched, QAbstractSpinBox):
            is_kept = False
            is_decided = event.text().isalpha() and _is_key_of(self._tools, event)
        else:
            takes_text = isinstance(watched, QAbstractItemView) and _is_key_of(self._tools, event)
            is_kept = is_decided = takes_text or _is_key_of(self._map_only, event)
        if is_decided:
            event.setAccepted(is_kept)
        return is_decided

    def _follow(self, _: QWidget | None, focus: QWidget | None) -> None:
        if focus is None:
            return
        is_number = isinstance(focus, QAbstractSpinBox) and _holds(self._screen, focus)
        if is_number or self._tables.isAncestorOf(focus):
            focus.installEventFilter(self)


def _holds(screen: QWidget, widget: QWidget | None) -> bool:
    """`isAncestorOf` would stop at a dock that floats."""
    return widget is not None and (widget is screen or _holds(screen, widget.parentWidget()))


def _is_key_of(actions: Collection[QAction], event: QKeyEvent) -> bool:
    keypad = Qt.KeyboardModifier.KeypadModifier
    pressed = QKeySequence(QKeyCombination(event.modifiers() & ~keypad, Qt.Key(event.key())))
    return any(pressed in action.shortcuts() for action in actions)
