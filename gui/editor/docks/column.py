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
_RIGHT = Qt.DockWidgetArea.RightDockWidgetArea
_OWN = Qt.FindChildOption.FindDirectChildrenOnly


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
        """The docks that now want most of the height, as the tables do while they are in front."""
        self._usual_below = 0
        """The height that the lower group then gets back; 0 while none does."""
        self._width_of_tabs = 0
        """The width that the tabs' titles last forced on the column."""
        self._resizing = QTimer(self, singleShot=True, interval=0)
        self._resizing.timeout.connect(self._fit)
        groups = [[self._dock(*each) for each in group.items()] for group in (upper, lower)]
        self._firsts = [group[0] for group in groups]
        for first in self._firsts:
            window.addDockWidget(_RIGHT, first)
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
        (self._tall.add if is_tall else self._tall.discard)(dock)
        self._resizing.start()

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
        self._resizing.start()

    def _fit(self) -> None:
        # Qt keeps a dock that is behind another's tab outside the window, at an old size.
        docks = self._window.findChildren(QDockWidget, options=_OWN)
        shown = [d for d in docks if not (d.isFloating() or d.visibleRegion().isEmpty())]
        shown = sorted(
            (d for d in shown if self._window.dockWidgetArea(d) == _RIGHT), key=QWidget.y
        )
        has_tables = self.docks.get(self._tables) in shown
        if shown:
            self._fit_width(shown, is_wide=has_tables)
        if len(shown) == len(self._firsts):
            self._fit_height(shown, is_tall=has_tables or bool(self._tall))

    def _fit_width(self, shown: list[QDockWidget], is_wide: bool) -> None:
        if (now := shown[0].width()) != self._width_of_tabs:
            self._widths[self._is_wide] = now
        self._is_wide = is_wide
        usual = min(_WIDE * text_scale(), _MOST_OF_THE_WINDOW * self._window.width())
        wanted = self._widths[is_wide] or round(usual)
        # Qt would sooner cut the tabs' titles short.
        tabs = max((bar.sizeHint().width() for bar in self._tab_bars()), default=0)
        self._width_of_tabs = tabs if tabs > wanted else 0
        if (width := max(wanted, tabs)) != now:
            self._window.resizeDocks(shown, [width] * len(shown), Qt.Orientation.Horizontal)

    def _fit_height(self, shown: list[QDockWidget], is_tall: bool) -> None:
        if is_tall == bool(self._usual_below):
            return
        above, below = (dock.height() for dock in shown)
        least = round(self._window.height() * _SHARE_BELOW_A_TALL_PANEL)
        height = min(below, least) if is_tall else self._usual_below
        self._usual_below = below if is_tall else 0
        # Qt takes a dock's size for that of its whole group, with the tabs.
        tabs = max((bar.height() for bar in self._tab_bars()), default=0)
        heights = [above + below - height + tabs, height + tabs]
        self._window.resizeDocks(shown, heights, Qt.Orientation.Vertical)

    def _tab_bars(self) -> list[QTabBar]:
        return [bar for bar in self._window.findChildren(QTabBar, options=_OWN) if bar.isVisible()]
