"""A board's printed part, which is too much to draw afresh in every frame."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap, QTransform

from gui.common.theme import Theme
from gui.graphics.canvas import Box, Canvas
from gui.graphics.sprite import Sprite

_OVERVIEW_PIXELS = 1600


class Backdrop:
    """Two pictures: a sharp one of what was last in view, and one of the whole board beneath."""

    def __init__(self, sprites: Iterable[Sprite], bounds: Box, theme: Theme) -> None:
        self._sprites = sorted(sprites, key=lambda sprite: sprite.z)
        self._bounds, self._theme = QRectF(*bounds), theme
        self._overview: QPixmap | None = None
        self._stale = QRectF()
        """The part of the overview that is out of date."""
        self._sharp: tuple[QPixmap, QRectF] | None = None

    def redraw(self, part: QRectF) -> None:
        """Draw a part anew, for a subclass whose sprites have changed there."""
        self._stale |= part
        if self._sharp:
            self._draw(*self._sharp, part)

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
                self._draw(self._overview, self._bounds, self._stale)
                self._stale = QRectF()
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

    def _sprites_near(self, area: QRectF) -> Iterable[Sprite]:
        """Return at least the sprites that reach into an area, the lowest first."""
        return self._sprites

    def _overview_size(self) -> QSizeF:
        size = self._bounds.size()
        return size * (_OVERVIEW_PIXELS / max(size.width(), size.height()))

    def _render(self, area: QRectF, pixels: QSizeF) -> QPixmap:
        picture = QPixmap(pixels.toSize())
        self._draw(picture, area, area)
        return picture

    def _draw(self, picture: QPixmap, area: QRectF, part: QRectF) -> None:
        if not part.intersects(area):
            return
        scale = QTransform.fromScale(
            picture.width() / area.width(), picture.height() / area.height()
        )
        to_pixels = scale.translate(-area.left(), -area.top())
        pixels = to_pixels.mapRect(part & area).toAlignedRect().adjusted(-2, -2, 2, 2)
        reach = to_pixels.inverted()[0].mapRect(QRectF(pixels.adjusted(-2, -2, 2, 2)))
        with QPainter(picture) as painter:
            painter.setClipRect(pixels)
            painter.fillRect(pixels, self._theme.colour("table"))
            painter.setTransform(to_pixels)
            canvas = Canvas(painter, self._theme)
            left, top, right, bottom = reach.left(), reach.top(), reach.right(), reach.bottom()
            for sprite in self._sprites_near(reach):
                x, y, width, height = sprite.bounds
                if x < right and y < bottom and x + width > left and y + height > top:
                    sprite.paint(canvas)
