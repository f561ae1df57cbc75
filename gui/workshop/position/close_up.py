"""A small view of a large board."""

from PySide6.QtCore import QRectF

from gui.graphics.part_view import PartView

_MARGIN_PIXELS = 80


class CloseUp(PartView):
    def close_in(self, area: QRectF, most_scale: float) -> None:
        """Fill the view with the board, as far as an area of it can stay in sight."""
        board, size = self._board, self.viewport().size()
        self.fit()
        if (area := area & board).isEmpty():
            return
        width, height = size.width(), size.height()
        filling = max(width / board.width(), height / board.height())
        across, down = width - _MARGIN_PIXELS, height - _MARGIN_PIXELS
        scale = min(most_scale, filling, across / area.width(), down / area.height())
        if (factor := scale / self.transform().m11()) > 1:
            self._is_fitted = False
            self.scale(factor, factor)
            self.centerOn(
                _middle(area.center().x(), board.left(), board.width(), width / scale),
                _middle(area.center().y(), board.top(), board.height(), height / scale),
            )


def _middle(wanted: float, start: float, length: float, seen: float) -> float:
    """Return the nearest centre that shows the least beyond the board."""
    half = min(seen, length) / 2
    return max(start + half, min(wanted, start + length - half))
