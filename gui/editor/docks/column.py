"""The column of docks beside the map: two groups of tabs, one above the other."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabBar, QWidget

from gui.common.theme import text_scale
from gui.common.widgets import column, frame, scrolling

_NARROW, _WIDE = 280, 500
_MOST_OF_THE_WINDOW = 0.38
_UPPER_SHARE = 0.55
_SHARE_BELOW_A_TALL_PANEL = 0.22


class DockColumn(QObject):
    """Tables get their room by widening the column for as long as they are in front.

    A dock under the map would leave a tall board a strip, and a wide one few rows of its table.
    """

    def __init__(
        self,
        window: QMainWindow,
        upper: Mapping[str, QWidget],
        lower: Mapping[str, QWidget],
        tables: QWidget,
        scrolled: Collection[QWidget],
    ) -> None:
        super().__init__(window)
        self._window, self._tables, self._scrolled = window, tables, scrolled
        self.docks: dict[QWidget, QDockWidget] = {}
        """The dock of each panel."""
        self._in_front: set[QWidget] = set()
        self._widths = {False: _NARROW, True: 0}
        """The column's last width without the tables in front, and with them."""
        self._is_wide = False
        self._tall: set[QDockWidget] = set()
        """The docks that now want most of the height."""
        self._usual_below = 0
        """The height that the lower group then gets back."""
        self._resizing = QTimer(self, singleShot=True, interval=0)
        self._resizing.timeout.connect(self._fit_width)
        groups = [[self._dock(*each) for each in group.items()] for group in (upper, lower)]
        self._firsts = [group[0] for group in groups]
        for first in self._firsts:
            window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, first)
        for first, *others in groups:
            for dock in others:
                window.tabifyDockWidget(first, dock)
            first.raise_()
        if tables in self.docks:
            self.docks[tables].hide()

    def share_out(self) -> None:
        """Size the docks, once the window has its size."""
        height = self._window.height()
        shares = [round(height * share) for share in (_UPPER_SHARE, 1 - _UPPER_SHARE)]
        self._window.resizeDocks(self._firsts, shares, Qt.Orientation.Vertical)
        self._window.resizeDocks(self._firsts, [_NARROW] * 2, Qt.Orientation.Horizontal)

    def is_in_front(self, panel: QWidget) -> bool:
        """Qt calls a dock visible even while it is behind another's tab."""
        return panel in self._in_front

    def show(self, panel: QWidget) -> None:
        if dock := self.docks.get(panel):
            dock.show()
            dock.raise_()

    def switch(self, panel: QWidget) -> None:
        if self.is_in_front(panel):
            self.docks[panel].hide()
            self._firsts[0].raise_()
        else:
            self.show(panel)

    def set_tall(self, dock: QDockWidget, is_tall: bool) -> None:
        """Give the upper group most of the height, for as long as any of its docks wants it."""
        was_tall, (first, below) = bool(self._tall), self._firsts
        (self._tall.add if is_tall else self._tall.discard)(dock)
        self._resizing.start()
        if bool(self._tall) == was_tall:
            return
        height, both = self._usual_below, below.height() + max(first.height(), dock.height())
        if is_tall:
            self._usual_below = below.height()
            height = min(below.height(), round(self._window.height() * _SHARE_BELOW_A_TALL_PANEL))
        docks = [dock if is_tall else first, below]
        self._window.resizeDocks(docks, [both - height, height], Qt.Orientation.Vertical)

    def _dock(self, title: str, panel: QWidget) -> QDockWidget:
        dock = self.docks[panel] = QDockWidget(title, self._window)
        content = panel
        if panel in self._scrolled:
            content = scrolling(frame(column(panel, None, margin=8)))
            # A click on a button or beside one leaves the keys with the map.
            content.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        content.setMinimumWidth(_NARROW)
        dock.setWidget(content)
        dock.visibilityChanged.connect(partial(self._follow, panel))
        return dock

    def _follow(self, panel: QWidget, is_in_front: bool) -> None:
        (self._in_front.add if is_in_front else self._in_front.discard)(panel)
        if panel is self._tables:
            self._resizing.start()

    def _fit_width(self) -> None:
        tables = self.docks[self._tables]
        is_wide = self.is_in_front(self._tables) and not tables.isFloating()
        docked = [self.docks[p] for p in self._in_front if not self.docks[p].isFloating()]
        if not docked:
            return
        width = docked[0].width()
        if is_wide != self._is_wide:
            self._widths[self._is_wide], self._is_wide = width, is_wide
            usual = min(_WIDE * text_scale(), _MOST_OF_THE_WINDOW * self._window.width())
            width = self._widths[is_wide] or round(usual)
            self.set_tall(tables, is_wide)
        # Qt would sooner cut the tabs' titles short.
        bars = self._window.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly)
        width = max(width, *(bar.sizeHint().width() for bar in bars if bar.isVisible()), 0)
        if width != docked[0].width():
            self._window.resizeDocks(docked, [width] * len(docked), Qt.Orientation.Horizontal)
