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
        self.setAccessibleName("Close-up")
        self.setMinimumSize(0, 0)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def aim(self, size: QSizeF, panel: str | None) -> bool:
        """Frame the mode's marks on a side panel, or else on the map. Return whether that helps."""
        drawing, position = self._interaction.view, self._interaction.shown
        part = QRectF(*(self._map.side_views[panel] if panel else self._map).bounds)
        wanted = QRectF()
        for mark in self._interaction.mode.close_up():
            outline = drawing.outline(position, mark)
            if outline is not None and part.contains(outline.boundingRect().center()):
                wanted |= outline.boundingRect() & part
        return not wanted.isEmpty() and self._frame(wanted, part, size, is_panel=bool(panel))

    def _frame(self, wanted: QRectF, part: QRectF, size: QSizeF, is_panel: bool) -> bool:
        piece = self._interaction.view.piece_size
        most = _MOST_PANEL_SCALE if is_panel else _MOST_PIECE_PIXELS / piece
        margin = 2 * _MARGIN_PIECES * (20 if is_panel else piece)
        scale = min(
            most,
            size.width() / min(wanted.width() + margin, part.width()),
            size.height() / min(wanted.height() + margin, part.height()),
        )
        if not is_panel and scale < _LEAST_GAIN * self._map.transform().m11():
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
