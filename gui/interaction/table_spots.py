"""Where on the map there is room for the signs of a place."""

from typing import Any, NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from engine.core.inventory import Item, Pile
from gui.game_kit.game_view import AnyDrawing
from gui.graphics.canvas import Point

# A place up to so many pieces wide holds its pieces in its middle.
_SMALL_PLACE = 2.2


class Spot(NamedTuple):
    """Where signs stand: a mark, or one ring of a mark that has a ring for each of its places."""

    mark: str
    ring: int | None = None


class Spots:
    def __init__(self, view: AnyDrawing, position: Any, was: Any = None) -> None:
        self._view, self._position, self._size = view, position, view.piece_size
        self._was = position if was is None else was

    def spot(self, item: Item) -> Spot:
        whole = Spot(item.mark)
        if isinstance(item, Pile) and isinstance(index := item.place.id, int):
            rings = len(outline.toSubpathPolygons()) if (outline := self.outline(whole)) else 0
            if rings > 1 and index < rings:
                return Spot(item.mark, index)
        return whole

    def outline(self, spot: Spot) -> QPainterPath | None:
        view, mark = self._view, spot.mark
        found = (view.outline(position, mark) for position in (self._position, self._was) if mark)
        whole = next((outline for outline in found if outline is not None), None)
        if whole is None or spot.ring is None:
            return whole
        one = QPainterPath()
        one.addPolygon(whole.toSubpathPolygons()[spot.ring])
        return one

    def middle(self, spot: Spot) -> Point | None:
        """Return the middle of a place that is too small for its pieces to stand anywhere else."""
        box = outline.boundingRect() if (outline := self.outline(spot)) else None
        if box and max(box.width(), box.height()) <= _SMALL_PLACE * self._size:
            return box.center().x(), box.center().y()
        return None

    def corner(self, spot: Spot, places_left: int = 0) -> Point | None:
        """Return room for a badge on a large place with no one spot for a piece, like a pool."""
        outline = self.outline(spot)
        if outline is None or self.middle(spot):
            return None
        box = outline.boundingRect()
        at = box.right() - self._size * (0.6 + 1.1 * places_left), box.top() + self._size / 2
        has_spot = self.point(spot) != (box.center().x(), box.center().y())
        return at if outline.contains(QPointF(*at)) and not has_spot else None

    def point(self, spot: Spot, is_filled: bool = False) -> Point | None:
        """Return where the mark's piece stands, or stood."""
        view, outline = self._view, self.outline(spot)
        if (middle := self.middle(spot)) or outline is None:
            return middle
        # An anchor is where the next piece would go, so it is asked of the table without this one.
        without = self._was if is_filled else self._position
        is_same_place = view.outline(without, spot.mark) == outline
        return view.anchor(without if is_same_place else self._position, spot.mark)
