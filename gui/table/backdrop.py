"""A board's printed part, which is too much to draw afresh in every frame."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from gui.table.canvas import Box, Canvas
from gui.table.sprite import Sprite
from gui.theme import Theme

_OVERVIEW_PIXELS = 1600


class Backdrop:
    """Two pictures: a sharp one of what was last in view, and one of the whole board beneath."""

    def __init__(self, sprites: Iterable[Sprite], bounds: Box, theme: Theme) -> None:
        self._sprites = sorted(sprites, key=lambda sprite: sprite.z)
        self._bounds, self._theme = QRectF(*bounds), theme
        self._overview: QPixmap | None = None
        self._sharp: tuple[QPixmap, QRectF] | None = None

    def sharpen(self, area: QRectF, pixels: QSizeF) -> None:
        if self._sharp and self._sharp[1] == area and self._sharp[0].size() == pixels.toSize():
            return
        self._sharp = self._render(area, pixels), area
        if self._overview is None:
            self._overview = self._render(self._bounds, self._overview_size())

    def paint(self, painter: QPainter, exposed: QRectF) -> None:
        """The painter works in scene coordinates."""
        if not (self._sharp and self._sharp[1].contains(exposed)):
            painter.fillRect(exposed, self._theme.colour("table"))
            if self._overview:
                painter.drawPixmap(self._bounds, self._overview, self._overview.rect())
        if self._sharp:
            picture, area = self._sharp
            # On whole pixels and without antialiasing, this is a plain copy of memory.
            target = painter.transform().mapRect(area).toRect()
            painter.save()
            painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawPixmap(target, picture)
            painter.restore()

    def _overview_size(self) -> QSizeF:
        size = self._bounds.size()
        return size * (_OVERVIEW_PIXELS / max(size.width(), size.height()))

    def _render(self, area: QRectF, pixels: QSizeF) -> QPixmap:
        picture = QPixmap(pixels.toSize())
        picture.fill(self._theme.colour("table"))
        with QPainter(picture) as painter:
            painter.scale(picture.width() / area.width(), picture.height() / area.height())
            painter.translate(-area.topLeft())
            canvas = Canvas(painter, self._theme)
            for sprite in self._sprites:
                if area.intersects(QRectF(*sprite.bounds)):
                    sprite.paint(canvas)
        return picture
