"""Small pictures of whole boards."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from engine.games import game_type
from engine.geometry.board import Board
from gui.common.theme import Theme, current_theme
from gui.editor.still import still_sprites
from gui.graphics.canvas import Canvas

THUMBNAIL = QSize(132, 84)
_MOST_KEPT = 60
_kept: dict[tuple[str, str, Theme, float], tuple[Board, QPixmap]] = {}


def thumbnail(board: Board, ratio: float) -> QPixmap:
    key = board.game, board.id, current_theme(), ratio
    if key not in _kept or _kept[key][0] != board:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        _kept[key] = board, board_picture(board, THUMBNAIL, ratio, has_labels=False)
    return _kept[key][1]


def board_picture(board: Board, size: QSize, ratio: float, has_labels: bool) -> QPixmap:
    """Return the board in the middle of a clear picture. `ratio` is the screen's pixel ratio."""
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    scale = min(size.width() / board.width, size.height() / board.height)
    corner = (size.width() - scale * board.width) / 2, (size.height() - scale * board.height) / 2
    with QPainter(picture) as painter:
        canvas = Canvas(painter, current_theme())
        if not game_type(board.game).blueprint.has_map:
            _draw_sheet(canvas, size)
            return picture
        with canvas.at(corner, scale):
            painter.setClipRect(QRectF(0, 0, board.width, board.height))
            sprites = still_sprites(board, 1 / scale if has_labels else None)
            for sprite in sorted(sprites, key=lambda sprite: sprite.z):
                sprite.paint(canvas)
    return picture


def _draw_sheet(canvas: Canvas, size: QSize) -> None:
    """Draw a sheet of tables, for a board that is nothing else."""
    with canvas.at((size.width() / 2, size.height() / 2), size.height() / 100):
        canvas.box((-36, -46, 72, 92), "card", "line", 2, radius=4)
        canvas.box((-26, -36, 52, 12), "accent", radius=2)
        for y in range(-12, 40, 12):
            canvas.line([(-26, y), (26, y)], "line", 3)


class BoardPicture(QWidget):
    """A board, as large as it fits."""

    def __init__(self) -> None:
        super().__init__()
        self.board: Board | None = None
        self._picture: tuple[QSize, QPixmap] | None = None

    def display(self, board: Board | None) -> None:
        self.board, self._picture = board, None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.board and not (self._picture and self._picture[0] == self.size()):
            picture = board_picture(self.board, self.size(), self.devicePixelRatioF(), True)
            self._picture = self.size(), picture
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), current_theme().colour("table"))
            if self._picture:
                painter.drawPixmap(QPointF(), self._picture[1])
