"""A dock for a command that takes a while. It lies over Properties, so the map keeps its room."""

from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDockWidget

from gui.common.worker import Worker

if TYPE_CHECKING:
    from gui.editor.screen import EditorScreen

_SHARE_OF_HEIGHT = 0.7


class TaskDock(QDockWidget):
    """It is made when it is first wanted. Closing it, or the editor, cancels its work."""

    title = ""

    def __init__(self, editor: "EditorScreen") -> None:
        super().__init__(self.title, editor)
        self.editor = editor
        self.worker = Worker(self)
        editor.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        if not (properties := editor.docks[editor.properties]).isFloating():
            editor.tabifyDockWidget(properties, self)
        editor.installEventFilter(self)

    @classmethod
    def shown_in(cls, editor: "EditorScreen") -> Self:
        """Return the editor's dock of this kind, in front."""
        dock = editor.findChild(cls) or cls(editor)
        is_new = not dock.isVisible()
        dock.show()
        dock.raise_()
        if is_new:
            height = round(editor.height() * _SHARE_OF_HEIGHT)
            editor.resizeDocks([dock], [height], Qt.Orientation.Vertical)
        return dock

    def stop(self) -> None:
        self.worker.cancel()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stop()
        self.editor.view.setFocus()
        super().closeEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The editor is hidden by name only when it is put away, and not when it is minimised.
        if event.type() == QEvent.Type.HideToParent:
            self.worker.close()
            self.hide()
        return False
