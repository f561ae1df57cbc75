"""A saved game or a board as PNG or SVG."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from engine.core.session import Session
from engine.errors import FileError
from engine.geometry.board import Board
from engine.storage.boards import game_on
from engine.storage.jsonfile import write_atomically
from gui.games import view_of
from gui.table.canvas import Canvas
from gui.theme import Theme

_LONGEST_SIDE = 2000


def write_picture(document: Session | Board, path: Path) -> None:
    if path.suffix.lower() not in (".png", ".svg"):
        raise FileError(f"A picture's name must end in .png or .svg, and {path.name} does not.")
    write_atomically(path, picture(document, path.suffix.lower() == ".svg"))


def picture(document: Session | Board, as_svg: bool = False, side: int = _LONGEST_SIDE) -> bytes:
    view = view_of(document.game if isinstance(document, Session) else game_on(document))
    pieces = view.pieces(document.table) if isinstance(document, Session) else view.bare_board()
    sprites = [*view.backdrop(), *pieces]
    left, top, width, height = view.bounds
    scale = side / max(width, height)
    size = QSize(round(width * scale), round(height * scale))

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
        svg.setTitle(view.game.title)
        paint(svg)
    else:
        image = QImage(size, QImage.Format.Format_RGB32)
        paint(image)
        QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
