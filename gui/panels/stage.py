"""The map with its side panels, and how they share the room."""

import math
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMainWindow

from gui.common.preferences import preferences, whole_number
from gui.common.theme import text_scale
from gui.common.widgets import discard
from gui.interaction.game_map import GameMap
from gui.panels.side_dock import SideDock

_GAP = 4
"""The width of a separator, as the style sheet has it."""
_MOST_SHARE = 0.42
"""How much of the width or the height a dock may take, however large the text is."""
_MOST_SPARE_SCALE = 1.5
"""How far a panel grows into room that the map has no use for."""


class _Fit(NamedTuple):
    is_bottom: bool
    thickness: int
    panel_scale: float
    map_scale: float


class Stage(QMainWindow):
    """A window within the screen, so that its docks lie along the map and never under the turn."""

    changed = Signal()
    """A dock has opened or closed, or has come into use or out of it."""

    def __init__(self, game_map: GameMap, game_id: str) -> None:
        super().__init__(flags=Qt.WindowType.Widget)
        self._map, self._game_id = game_map, game_id
        self.docks: list[SideDock] = []
        self._shares: dict[str, int] = {}
        """The thousandths of the room that the player has dragged a dock to, by `_share_key`."""
        self._before_drag: list[int] = []
        self.setAnimated(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setCentralWidget(game_map)
        game_map.panels_changed.connect(self._make_docks)
        game_map.use_changed.connect(self._follow_use)
        game_map.panel_wanted.connect(self.open_panel)
        game_map.carried.connect(self._turn_to_tab_under)
        self._make_docks()

    def dock_of(self, key: str) -> SideDock:
        return next(dock for dock in self.docks if key in dock.keys)

    def open_panel(self, key: str) -> None:
        self.dock_of(key).bring_forward(key)
        self.dock_of(key).show()

    def open_all(self) -> None:
        for dock in self.docks:
            dock.show()

    def reset(self) -> None:
        self.open_all()
        self.refit()

    def refit(self) -> None:
        self._shares.clear()
        self._share_room()

    def restore(self) -> None:
        """Close and size the docks as the player left them."""
        for dock in self.docks:
            dock.setHidden(bool(whole_number(self._stored(f"{dock.objectName()}/closed"))))
            for key in (_share_key(dock, True), _share_key(dock, False)):
                self._shares[key] = whole_number(self._stored(key))
        self._share_room()

    def store(self) -> None:
        closed = {f"{dock.objectName()}/closed": int(dock.isHidden()) for dock in self.docks}
        settings = preferences()
        settings.remove(f"side_panels/{self._game_id}")
        for key, value in (closed | self._shares).items():
            if value:
                settings.setValue(self._stored(key), value)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_room()

    def event(self, event: QEvent) -> bool:
        """Note a drag of a separator, which Qt has no signal for."""
        is_taken = super().event(event)
        if event.type() == QEvent.Type.MouseButtonPress:
            self._before_drag = [*map(self._share, self.docks)]
        elif event.type() == QEvent.Type.MouseButtonRelease:
            for dock, before in zip(self.docks, self._before_drag, strict=False):
                if self._share(dock) != before:
                    self._shares[_share_key(dock, self._is_bottom(dock))] = self._share(dock)
        return is_taken

    def _stored(self, key: str) -> str:
        return f"side_panels/{self._game_id}/{key}"

    def _make_docks(self) -> None:
        closed = {key for dock in self.docks if dock.isHidden() for key in dock.keys}
        for dock in self.docks:
            self.removeDockWidget(dock)
            discard(dock)
        self.docks = []
        for edge in ("right", "bottom"):
            if panels := [panel for panel in self._map.panels if panel.edge == edge]:
                self.docks.append(dock := SideDock(panels, self._map.side_views))
                self.addDockWidget(_area(edge == "bottom"), dock)
                dock.setHidden(closed.issuperset(dock.keys))
                dock.visibilityChanged.connect(self._share_room)
                dock.visibilityChanged.connect(self.changed)
        self._share_room()
        self._follow_use()

    def _follow_use(self) -> None:
        for dock in self.docks:
            dock.follow(self._map.panels_in_use)
        self.changed.emit()

    def _turn_to_tab_under(self, global_position: QPoint) -> None:
        for dock in self.docks:
            if dock.isVisible():
                dock.turn_to_tab_under(global_position)

    def _is_bottom(self, dock: SideDock) -> bool:
        return self.dockWidgetArea(dock) == _area(True)

    def _share(self, dock: SideDock) -> int:
        if self._is_bottom(dock):
            return 1000 * dock.height() // self.height()
        return 1000 * dock.width() // self.width()

    def _share_room(self) -> None:
        shown = [dock for dock in self.docks if not dock.isHidden()]
        # With a dock on each edge, the one at the right has the whole height.
        self.setCorner(Qt.Corner.BottomRightCorner, _area(False))
        width = self.width()
        for dock in shown:
            is_bottom = dock.panels[0].edge == "bottom"
            fit = self._fit(dock, is_bottom, width, has_spare=len(shown) == 1)
            if len(self.docks) == 1:
                other = self._fit(dock, not is_bottom, width, has_spare=True)
                is_as_legible = other.panel_scale >= min(fit.panel_scale, text_scale())
                fit = other if is_as_legible and other.map_scale > 1.05 * fit.map_scale else fit
            if self._is_bottom(dock) != fit.is_bottom:
                self.addDockWidget(_area(fit.is_bottom), dock)
            share = min(self._shares.get(_share_key(dock, fit.is_bottom), 0), 900)
            thickness = share * (self.height() if fit.is_bottom else self.width()) // 1000
            thickness = thickness if thickness > 0 else fit.thickness
            way = Qt.Orientation.Vertical if fit.is_bottom else Qt.Orientation.Horizontal
            self.resizeDocks([dock], [thickness], way)
            width -= thickness + _GAP

    def _fit(self, dock: SideDock, is_bottom: bool, width: int, has_spare: bool) -> _Fit:
        """Return what an edge would give the dock and leave the map."""
        title, height = dock.titleBarWidget().sizeHint().height(), self.height()
        sizes = [panel.bounds[2:] for panel in dock.panels]
        map_size = self._map.bounds[2:]
        # From here on, each pair is a length along the edge and a depth across it.
        if is_bottom:
            length, depth, map_length, chrome = width, height, width, title
        else:
            length, depth, map_length, chrome = height - title, width, height, 0
            sizes, map_size = [(tall, wide) for wide, tall in sizes], (map_size[1], map_size[0])

        def needed(scale: float) -> float:
            return max(deep * min(scale, length / long) for long, deep in sizes)

        spare = depth - _GAP - chrome - map_size[1] * map_length / map_size[0] if has_spare else 0
        grown = min(spare, needed(_MOST_SPARE_SCALE * text_scale()))
        inner = max(min(needed(text_scale()), depth * _MOST_SHARE - chrome), grown, 1)
        thickness = math.ceil(inner) + chrome
        return _Fit(
            is_bottom,
            thickness,
            min(min(length / long, inner / deep) for long, deep in sizes),
            min(map_length / map_size[0], (depth - _GAP - thickness) / map_size[1]),
        )


def _area(is_bottom: bool) -> Qt.DockWidgetArea:
    areas = Qt.DockWidgetArea
    return areas.BottomDockWidgetArea if is_bottom else areas.RightDockWidgetArea


def _share_key(dock: SideDock, is_bottom: bool) -> str:
    return f"{dock.objectName()}/{'height' if is_bottom else 'width'}"
