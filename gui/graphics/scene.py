"""The scene: sprites in named layers, and the lights on them."""

import math
from collections.abc import Callable, Iterable

from PySide6.QtCore import QCoreApplication, QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QBrush, QGradient, QLinearGradient, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from gui.common.theme import Theme
from gui.graphics.canvas import Canvas
from gui.graphics.sprite import GHOST, GLOW, Sprite

# Colour, opacity of the fill, layer and outline. No seat has these colours, and no piece stripes.
_LIGHTS = {
    "legal": ("glow", 0.26, GLOW, "striped"),
    "hover": ("glow", 0.5, GLOW + 1, "solid"),
    "hands": ("ink", 0.0, GLOW + 2, "dashed"),
    "recent": ("soft", 0.1, GLOW - 1, "thin"),
    "related": ("target", 0.08, GLOW + 3, "dashed"),
    "chosen": ("target", 0.2, GHOST - 2, "solid"),
    "target": ("target", 0.16, GHOST - 1, "solid"),
    "why": ("light", 0.28, GHOST + 1, "solid"),
}
Lit = dict[str, dict[str, QPainterPath]]
"""The outline of each mark that is lit, for each kind of light."""
_MOST_SPARES = 200
_PULSE_TICK_MS = 50
_PULSE_TICKS = 26


class _SpriteItem(QGraphicsRectItem):
    def __init__(self, sprite: Sprite, theme: Theme) -> None:
        super().__init__(QRectF(*sprite.bounds))
        self._sprite, self._theme = sprite, theme
        self.setZValue(sprite.z)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._sprite.paint(Canvas(painter, self._theme))


class MapScene(QGraphicsScene):
    """Its items hold no state of the game: each layer is told what it should show."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.lit: Lit = {kind: {} for kind in _LIGHTS}
        self._layers: dict[str, dict[Sprite, QGraphicsItem]] = {}
        self._spares: dict[Sprite, QGraphicsItem] = {}
        """Unused items, oldest first. They are transparent: hiding would drop their pictures."""
        self._lights: dict[str, dict[str, QGraphicsPathItem]] = {kind: {} for kind in _LIGHTS}
        self._spare_lights: dict[tuple[str, str], QGraphicsPathItem] = {}
        """By kind and mark, oldest first."""
        self._ripple = QGraphicsPathItem()
        self._ripple.setZValue(GHOST + 2)
        self.addItem(self._ripple)
        self._tick = 0
        self._pulse = QTimer(self, interval=_PULSE_TICK_MS)
        self._pulse.timeout.connect(self._beat)
        self._theme, self._unit = theme, 1.0

    def reset(self, theme: Theme, piece_size: float) -> None:
        for layer in self._layers:
            self.show(layer, ())
        for kind in _LIGHTS:
            self.light(kind, {})
        self._drop_spares(keeping=0)
        self._theme, self._unit = theme, piece_size / 14
        self.setBackgroundBrush(theme.colour("table"))

    def show(self, layer: str, sprites: Iterable[Sprite]) -> None:
        old = self._layers.get(layer, {})
        new: dict[Sprite, QGraphicsItem] = {}
        for sprite in list(sprites):
            kept = old.pop(sprite, None)
            new[sprite] = kept or new.get(sprite) or self._item(sprite)
        self._layers[layer] = new
        for sprite, item in old.items():
            item.setOpacity(0)
            self._keep_spare(sprite, item)

    def paint_ahead(
        self, sprites: Iterable[Sprite], lights: Lit, paint: Callable[[], object]
    ) -> None:
        """Have sprites and lights painted early, and keep their pictures as spares."""
        shown = {sprite for layer in self._layers.values() for sprite in layer}
        self.show("ahead", (sprite for sprite in sprites if sprite not in shown))
        items = {
            (kind, mark): self._light(kind, mark, outline)
            for kind, outlines in lights.items()
            for mark, outline in outlines.items()
            if mark not in self.lit[kind]
        }
        paint()
        self.show("ahead", ())
        for (kind, mark), item in items.items():
            self._keep_spare_light(kind, mark, item)

    def light(self, kind: str, outlines: dict[str, QPainterPath]) -> None:
        # The order counts, since the first target pulses.
        if [*outlines.items()] == [*self.lit[kind].items()]:
            return
        items = self._lights[kind]
        for mark, outline in self.lit[kind].items():
            if mark not in outlines or outlines[mark] != outline:
                self._keep_spare_light(kind, mark, items.pop(mark))
        for mark, outline in outlines.items():
            if mark not in items:
                items[mark] = self._light(kind, mark, outline)
        self.lit[kind] = outlines
        if kind == "target":
            self._ripple.setPath(next(iter(outlines.values()), QPainterPath()))
            self._tick = 0
            self._beat()
            if outlines:
                self._pulse.start()
            else:
                self._pulse.stop()

    def settle(self) -> None:
        """Tell the views now what has changed. Qt would do so after a paint, and paint again."""
        QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def _item(self, sprite: Sprite) -> QGraphicsItem:
        if (item := self._spares.pop(sprite, None)) is None:
            self.addItem(item := _SpriteItem(sprite, self._theme))
        item.setOpacity(1)
        return item

    def _keep_spare(self, sprite: Sprite, item: QGraphicsItem) -> None:
        if self._spares.setdefault(sprite, item) is not item:
            self.removeItem(item)
        self._drop_spares(_MOST_SPARES)

    def _drop_spares(self, keeping: int) -> None:
        while len(self._spares) > keeping:
            self.removeItem(self._spares.pop(next(iter(self._spares))))
        while len(self._spare_lights) > keeping // 2:
            self.removeItem(self._spare_lights.pop(next(iter(self._spare_lights))))

    def _light(self, kind: str, mark: str, outline: QPainterPath) -> QGraphicsPathItem:
        item = self._spare_lights.pop((kind, mark), None) or self._new_light(kind, outline)
        item.setPath(outline)
        item.setOpacity(1)
        return item

    def _keep_spare_light(self, kind: str, mark: str, item: QGraphicsPathItem) -> None:
        item.setOpacity(0)
        if self._spare_lights.setdefault((kind, mark), item) is not item:
            self.removeItem(item)
        self._drop_spares(_MOST_SPARES)

    def _new_light(self, kind: str, outline: QPainterPath) -> QGraphicsPathItem:
        ink, opacity, z, style = _LIGHTS[kind]
        colour = self._theme.colour(ink)
        pen = QPen(colour, self._unit)
        if style == "dashed":
            pen.setStyle(Qt.PenStyle.DashLine)
        elif style == "thin":
            pen.setWidthF(self._unit / 2)
        elif style == "striped":
            pen = QPen(self._stripes(), self._unit * 1.15)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        colour.setAlphaF(opacity)
        item = self.addPath(outline, pen, colour)
        item.setZValue(z)
        item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        return item

    def _stripes(self) -> QBrush:
        """Return stripes of a bright and a deep tone, one of which stands out on any ground."""
        stripes = QLinearGradient(0, 0, self._unit * 2.6, self._unit * 1.9)
        stripes.setSpread(QGradient.Spread.RepeatSpread)
        bright, deep = self._theme.colour("glow"), self._theme.colour("deep_glow")
        stripes.setStops([(0, deep), (0.08, bright), (0.5, bright), (0.58, deep), (1, deep)])
        return QBrush(stripes)

    def _beat(self) -> None:
        """A ring spreads from the target, so that motion marks it as well as colour."""
        self._tick = (self._tick + 1) % _PULSE_TICKS
        phase = self._tick / _PULSE_TICKS
        colour = self._theme.colour("target")
        colour.setAlphaF(0.55 * (1 - phase))
        pen = QPen(colour, self._unit * (1 + 6 * math.sqrt(phase)))
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self._ripple.setPen(pen)
