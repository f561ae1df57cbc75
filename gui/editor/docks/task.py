"""A dock for a command that takes a while. It lies over Properties, so the map keeps its room."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDockWidget

from gui.common.worker import Worker

if TYPE_CHECKING:
    from gui.editor.screen import EditorScreen


class TaskDock(QDockWidget):
    """It is made when it is first wanted. Closing it, or the editor, cancels its work."""

    title = ""

    def __init__(self, editor: "EditorScreen") -> None:
        super().__init__(self.title, editor)
        self.editor = editor
        self.worker = Worker(self)
        self._properties = editor.docks[editor.properties]
        self._is_pointing = False
        editor.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        if not self._properties.isFloating():
            editor.tabifyDockWidget(self._properties, self)
        self.hide()
        editor.document.selected.connect(self._follow_selection)
        editor.installEventFilter(self)

    @classmethod
    def shown_in(cls, editor: "EditorScreen") -> Self:
        """Return the editor's dock of this kind, in front."""
        dock = editor.findChild(cls) or cls(editor)
        dock.come_forward()
        return dock

    @property
    def is_in_front(self) -> bool:
        """Qt calls a dock behind another's tab visible, and keeps it outside the window."""
        return not self.visibleRegion().isEmpty()

    def come_forward(self) -> None:
        if self.isHidden():
            self.show()
            self.editor.column.set_tall(self, True)
        self.raise_()

    def stop(self) -> None:
        self.worker.cancel()

    def point_out(self, features: Sequence[str]) -> None:
        """Select features and bring them into view, with this dock still in front."""
        document, self._is_pointing = self.editor.document, True
        document.select(features)
        self._is_pointing = False
        # Those of a locked layer are not selected, and some may have been deleted since.
        self.editor.view.zoom_to((*(f for f in features if f in document.survey.features),), None)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stop()
        if not self._others():
            self._properties.raise_()
        self.editor.column.set_tall(self, False)
        self.editor.view.setFocus()
        super().closeEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The editor is hidden by name only when it is put away, and not when it is minimised.
        if event.type() == QEvent.Type.HideToParent:
            self.worker.close()
            self.hide()
        return False

    def _others(self) -> list["TaskDock"]:
        return [d for d in self.editor.findChildren(TaskDock) if d is not self and not d.isHidden()]

    def _follow_selection(self) -> None:
        """Whoever selects something wants its properties."""
        if self.is_in_front and self.editor.document.selection and not self._is_pointing:
            self._properties.raise_()
