"""A second view of the scene, close to where the player's hands are needed."""

from PySide6.QtCore import QRectF, QSizeF, Qt

from gui.common.theme import current_theme
from gui.graphics.backdrop import Backdrop
from gui.graphics.part_view import PartView
from gui.interaction.game_map import GameMap
from gui.interaction.interaction import Interaction

_MARGIN_PIECES = 1.2
_MOST_PIECE_PIXELS = 64
_MOST_PANEL_SCALE = 2.2
_LEAST_GAIN = 1.25
"""How much larger than the map it must be, to be worth its room."""


class CloseUp(PartView):
    def __init__(self, interaction: Interaction, game_map: GameMap) -> None:
        super().__init__(game_map.layers)
        self._interaction, self._map = interaction, game_map
        self._printed: tuple[object, Backdrop] | None = None
        self.is_of_side_panel = False
        self.setAccessibleName("Close-up")
        self.setMinimumSize(0, 0)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def aim(self, size: QSizeF) -> bool:
        """Frame the mode's marks for this size, and return whether that shows more than the map."""
        drawing, position = self._interaction.view, self._interaction.shown
        outlines = (drawing.outline(position, mark) for mark in self._interaction.mode.close_up())
        boxes = [outline.boundingRect() for outline in outlines if outline is not None]
        # The map is in sight anyway, so a side panel comes first.
        parts = [(view, QRectF(*view.bounds)) for view in (*self._map.views[1:], self._map)]
        for view, part in parts:
            if not view.isVisible() or view is self._map:
                wanted = QRectF()
                for box in boxes:
                    wanted |= box & part if part.contains(box.center()) else QRectF()
                if not wanted.isEmpty():
                    self.is_of_side_panel = view is not self._map
                    return self._frame(wanted, part, size)
        return False

    def _frame(self, wanted: QRectF, part: QRectF, size: QSizeF) -> bool:
        piece = self._interaction.view.piece_size
        most = _MOST_PANEL_SCALE if self.is_of_side_panel else _MOST_PIECE_PIXELS / piece
        margin = 2 * _MARGIN_PIECES * (20 if self.is_of_side_panel else piece)
        scale = min(
            most,
            size.width() / min(wanted.width() + margin, part.width()),
            size.height() / min(wanted.height() + margin, part.height()),
        )
        if not self.is_of_side_panel and scale < _LEAST_GAIN * self._map.transform().m11():
            return False
        width = min(size.width() / scale, part.width())
        height = min(size.height() / scale, part.height())
        left = min(max(wanted.center().x() - width / 2, part.left()), part.right() - width)
        top = min(max(wanted.center().y() - height / 2, part.top()), part.bottom() - height)
        self.set_board((left, top, width, height), self._printed_board())
        return True

    def _printed_board(self) -> Backdrop:
        drawing, theme = self._interaction.view, current_theme()
        if self._printed is None or self._printed[0] != (drawing, theme):
            self._printed = (drawing, theme), Backdrop(drawing.backdrop(), drawing.bounds, theme)
        return self._printed[1]
