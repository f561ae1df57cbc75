"""The dock of the side panels that share an edge of the map."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QDockWidget, QStackedWidget, QTabBar, QToolButton, QWidget

from engine.core.words import listed
from gui.common.widgets import frame, named, row
from gui.game_kit.game_view import SidePanel
from gui.graphics.canvas import piece_picture

_DOT_PIXELS = 8


class _Pages(QStackedWidget):
    """Hidden pages have their size already, so that they can be painted before they are needed."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for page in filter(None, map(self.widget, range(self.count()))):
            page.resize(event.size())


class SideDock(QDockWidget):
    """Its title is a row of tabs. They close together, since only that gives the map more room."""

    def __init__(self, panels: Sequence[SidePanel], views: Mapping[str, QWidget]) -> None:
        super().__init__(listed(panel.title for panel in panels))
        self.panels = panels
        self.keys = [panel.key for panel in panels]
        self.setObjectName(self.keys[0])
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Side panels")
        self.tabs.setProperty("role", "slim")
        self.tabs.setIconSize(QSize(_DOT_PIXELS, _DOT_PIXELS))
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setUsesScrollButtons(False)
        pages = _Pages()
        for panel in panels:
            self.tabs.addTab(panel.title.replace("&", "&&"))
            pages.addWidget(views[panel.key])
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        closer = named(QToolButton(), f"Close {self.windowTitle()}")
        closer.setText("✕")
        closer.setProperty("role", "slim")
        closer.setToolTip("Close, and give the map the room")
        closer.clicked.connect(self.close)
        for widget in (self.tabs, closer):
            # A click leaves the keys with the map.
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTitleBarWidget(frame(row(self.tabs, None, closer, spacing=0)))
        self.setWidget(pages)
        self._in_use: Collection[str] = ()

    @property
    def front(self) -> SidePanel:
        return self.panels[self.tabs.currentIndex()]

    def bring_forward(self, key: str) -> None:
        self.tabs.setCurrentIndex(self.keys.index(key))

    def follow(self, in_use: Sequence[Sequence[str]]) -> None:
        """Bring the most urgent panel forward, and put a dot on the others that are in use."""
        groups = [mine for keys in in_use if (mine := [key for key in keys if key in self.keys])]
        if groups and self.front.key not in groups[0]:
            self.bring_forward(groups[0][0])
        used = {key for keys in groups for key in keys}
        if used != self._in_use and len(self.keys) > 1:
            dot = piece_picture(lambda canvas: canvas.disc((0, 0), 18, "target"), _DOT_PIXELS)
            for index, key in enumerate(self.keys):
                if (key in used) != (key in self._in_use):
                    self.tabs.setTabIcon(index, QIcon(dot) if key in used else QIcon())
        self._in_use = used

    @property
    def is_in_use(self) -> bool:
        return bool(self._in_use)

    def turn_to_tab_under(self, global_position: QPoint) -> None:
        if (index := self.tabs.tabAt(self.tabs.mapFromGlobal(global_position))) >= 0:
            self.tabs.setCurrentIndex(index)
