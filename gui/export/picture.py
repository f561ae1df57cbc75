"""A saved game or a board as PNG or SVG."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from engine.core.session import Session
from engine.errors import FileError
from engine.geometry.board import Board
from engine.storage.boards import game_on
from engine.writing import write_atomically
from gui.common.theme import Theme
from gui.games import view_of
from gui.graphics.canvas import Box, Canvas
from gui.graphics.sprite import Sprite

_LONGEST_SIDE = 2000


def write_picture(document: Session | Board, path: Path) -> None:
    write_atomically(path, picture(document, is_svg(path)))


def is_svg(path: Path) -> bool:
    if path.suffix.lower() not in (".png", ".svg"):
        raise FileError(f"A picture's name must end in .png or .svg, and {path.name} does not.")
    return path.suffix.lower() == ".svg"


def picture(document: Session | Board, as_svg: bool = False, side: int = _LONGEST_SIDE) -> bytes:
    view = view_of(document.game if isinstance(document, Session) else game_on(document))
    pieces = (
        view.pieces(document.position_so_far)
        if isinstance(document, Session)
        else view.bare_board()
    )
    return sprite_picture([*view.backdrop(), *pieces], view.bounds, view.game.title, as_svg, side)


def sprite_picture(
    sprites: list[Sprite], bounds: Box, title: str, as_svg: bool, side: int = _LONGEST_SIDE
) -> bytes:
    left, top, width, height = bounds
    scale = side / max(width, height)
    size = QSize(max(1, round(width * scale)), max(1, round(height * scale)))

    def paint(device: QPaintDevice) -> None:
        with QPainter(device) as painter:
            canvas = Canvas(painter, Theme())
            painter.fillRect(0, 0, size.width(), size.height(), canvas.theme.colour("table"))
            with canvas.at((-left * scale, -top * scale), scale):
                for sprite in sorted(sprites, key=lambda sprite: sprite.z):
                    sprite.paint(canvas)

    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if as_svg:
        svg = QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setSize(size)
        svg.setViewBox(QRectF(0, 0, size.width(), size.height()))
        svg.setTitle(title)
        paint(svg)
    else:
        image = QImage(size, QImage.Format.Format_RGB32)
        paint(image)
        QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
