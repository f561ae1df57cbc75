"""Table view: the map and one large instruction, in place of the docks."""

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QDockWidget, QWidget

from gui.common.screen import Screen
from gui.common.widgets import discard
from gui.hands_free.large_panel import LargePanel
from gui.hands_free.reading import reading_of
from gui.interaction.game_map import GameMap
from gui.interaction.interaction import Interaction

_WIDTH_SHARE = 0.37


class TableView(QObject):
    """It lasts while the screen is bare, and `leave` puts back all that it has moved."""

    def __init__(self, screen: Screen, interaction: Interaction, game_map: GameMap) -> None:
        super().__init__(screen)
        self._screen, self._interaction, self._map = screen, interaction, game_map
        self._layout: QByteArray = screen.saveState()
        self._closed = {dock.objectName() for dock in self._side_docks() if dock.isHidden()}
        self._needs: dict[QDockWidget, bool] = {}
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        for dock in screen.findChildren(QDockWidget, options=direct):
            dock.hide()
        self.panel = LargePanel(interaction, game_map)
        self._dock = QDockWidget("Table view", screen)
        self._dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self._dock.setTitleBarWidget(QWidget())
        self._dock.setWidget(self.panel)
        self._fit_width()
        screen.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self._dock)
        self._dock.show()
        # At another size the close-up may lose its room, and a side panel must then come back.
        self._resized = QTimer(self, singleShot=True, interval=0)
        self._resized.timeout.connect(self._refresh)
        screen.installEventFilter(self)
        interaction.changed.connect(self._refresh)
        game_map.setFocus()
        self._refresh()

    def leave(self) -> None:
        self._interaction.changed.disconnect(self._refresh)
        self._screen.removeEventFilter(self)
        self._resized.stop()
        self._screen.removeDockWidget(self._dock)
        discard(self._dock)
        self._screen.restoreState(self._layout)
        for dock in self._side_docks():
            dock.setHidden(dock.objectName() in self._closed)
        self.deleteLater()

    def escape(self) -> None:
        """Drop what is half made or, if that changes nothing that the player can see, leave."""
        before = self._all_that_shows()
        self._interaction.escape()
        if self._all_that_shows() == before:
            self._screen.set_bare(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_width()
            self._resized.start()
        return False

    def _fit_width(self) -> None:
        self._dock.setFixedWidth(round(self._screen.width() * _WIDTH_SHARE))

    def _refresh(self) -> None:
        needed = self._panels_to_click()
        pointed_at = self._panels_with("target" if self._map.layers.lit["target"] else "hands")
        hidden = [key for key in pointed_at if key not in needed]
        self.panel.refresh(hidden[0] if hidden else None)
        # A target is never out of sight: what the close-up cannot show comes back itself.
        needed += hidden if self.panel.close_up.isHidden() else hidden[1:]
        docks = {_dock_of(self._map.side_views[key]) for key in needed}
        needs = {dock: dock in docks for dock in self._side_docks()}
        # Until the need changes, a panel that the player has opened or closed stays so.
        for dock, is_needed in needs.items() - self._needs.items():
            dock.setVisible(is_needed)
        self._needs = needs

    def _panels_to_click(self) -> list[str]:
        """Return the side panels that glow or, for an entry in which nothing does, all of them."""
        if self._map.layers.lit["legal"]:
            return self._panels_with("legal")
        interaction = self._interaction
        is_entering = interaction.mode.controls() and not interaction.session.pending.question
        return [*self._map.side_views] if is_entering else []

    def _panels_with(self, light: str) -> list[str]:
        centres = (path.boundingRect().center() for path in self._map.layers.lit[light].values())
        keys = (self._map.panel_at((centre.x(), centre.y())) for centre in centres)
        return [*dict.fromkeys(filter(None, keys))]

    def _side_docks(self) -> list[QDockWidget]:
        return [*dict.fromkeys(map(_dock_of, self._map.side_views.values()))]

    def _all_that_shows(self) -> object:
        interaction, mode = self._interaction, self._interaction.mode
        controls = [
            [getattr(control, name, None) for name in ("label", "text", "value", "checked")]
            for control in mode.controls()
        ]
        lit = [set(self._map.layers.lit[kind]) for kind in ("legal", "chosen")]
        return type(mode), interaction.is_carrying, reading_of(interaction), controls, lit


def _dock_of(widget: QWidget) -> QDockWidget:
    while not isinstance(widget, QDockWidget):
        parent = widget.parentWidget()
        assert parent is not None, "every side panel has a dock"
        widget = parent
    return widget
