"""A saved game or a board as PNG or SVG."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from engine.core.session import Session
from engine.errors import FileError, MalformedError
from engine.geometry.board import Board
from engine.storage.boards import game_on
from engine.writing import write_atomically
from gui.common.theme import Theme
from gui.export.practice import stamped
from gui.game_kit.printout import map_sprites
from gui.games import view_of
from gui.graphics.boxes import grown
from gui.graphics.canvas import Box, Canvas
from gui.graphics.sprite import Sprite

USUAL_SIDE = 2000
SIDES = range(100, 10_001)
"""The pixels that a file's longer side may have."""


def write_picture(document: Session | Board, path: Path, side: int = USUAL_SIDE) -> None:
    if side not in SIDES:
        raise MalformedError(f"A picture’s size must be {SIDES[0]} to {SIDES[-1]:,} pixels.")
    write_atomically(path, picture(document, is_svg(path), side))


def is_svg(path: Path) -> bool:
    if path.suffix.lower() not in (".png", ".svg"):
        raise FileError(f"A picture's name must end in .png or .svg, and {path.name} does not.")
    return path.suffix.lower() == ".svg"


def picture(document: Session | Board, as_svg: bool = False, side: int = USUAL_SIDE) -> bytes:
    if isinstance(document, Board):
        return sprite_picture(*board_scene(document), document.name, as_svg, side)
    view = view_of(document.game)
    sprites = [*view.backdrop(), *view.pieces(document.position_so_far)]
    return sprite_picture(sprites, view.bounds, view.game.title, as_svg, side)


def board_scene(board: Board) -> tuple[list[Sprite], Box]:
    """Return a board's sprites and their bounds, without the panels that only a game fills."""
    view = view_of(game_on(board))
    if not view.game.blueprint.has_map:
        # Such a board is nothing but what its panels show.
        return [*view.backdrop(), *view.bare_board()], view.bounds
    bounds = view.bare_bounds
    return stamped(board, map_sprites(view), bounds), grown(bounds, max(bounds[2:]) / 200)


def picture_size(bounds: Box, side: int) -> QSize:
    scale = side / max(bounds[2:])
    return QSize(max(1, round(bounds[2] * scale)), max(1, round(bounds[3] * scale)))


def sprite_picture(
    sprites: list[Sprite], bounds: Box, title: str, as_svg: bool, side: int = USUAL_SIDE
) -> bytes:
    left, top, width, height = bounds
    scale, size = side / max(width, height), picture_size(bounds, side)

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
