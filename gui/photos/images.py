"""Reading photos, and straightening them."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import IO

import shapely
from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter, QPolygonF, QTransform

from engine.errors import FileError
from engine.geometry.board import Board, Photo, Point
from engine.storage.photos import photo_bytes
from gui.dialogs.choose_file import file_filter

PHOTO_FILES = file_filter(
    "Photos", ".jpg", ".jpeg", ".heic", ".heif", ".png", ".webp", ".tif", ".tiff", ".bmp"
)
MISSING = "The photo of this board is missing or damaged. Everything else is as it was."
_WHOLE: tuple[Point, ...] = Photo.model_fields["corners"].default
_KEPT_SIDE = 3000
_SHOWN_SIDE = 2000


def read_photo(path: Path) -> QImage:
    """Return the photo upright, in sRGB, and no larger than tracing needs."""
    try:
        with path.open("rb") as file:
            return _read(file, path.name)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from error


def as_jpeg(image: QImage) -> bytes:
    """Return a JPEG without the original's metadata, which could tell where the player lives."""
    bare = QImage(image.size(), QImage.Format.Format_RGB32)
    bare.fill(Qt.GlobalColor.white)
    with QPainter(bare) as painter:
        painter.drawImage(0, 0, image)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(85)
    writer.write(bare)
    return bytes(buffer.data().data())


def stored_image(photo: Photo) -> QImage | None:
    """Return the board's photo, or None if it is missing or damaged."""
    stored, buffer = photo_bytes(photo) or b"", QBuffer()
    buffer.setData(stored)
    reader = QImageReader(buffer, b"jpeg")
    # What `as_jpeg` wrote needs no converting, and a game opens sooner without that.
    if 0 < max(reader.size().width(), reader.size().height()) <= _KEPT_SIDE:
        reader.setAutoTransform(True)
        return None if (image := reader.read()).isNull() else image
    try:
        return _read(BytesIO(stored), "The photo")
    except FileError:
        return None


def board_photo(board: Board) -> QImage | None:
    """Return the board's own photo, straightened; None if there is none or it is missing."""
    if board.photo and (image := stored_image(board.photo)):
        return straightened(image, board.photo.corners, board)
    return None


def is_convex(corners: Sequence[Point]) -> bool:
    hull = shapely.MultiPoint(corners).convex_hull
    is_quad = isinstance(hull, shapely.Polygon) and len(hull.exterior.coords) == 5
    return is_quad and hull.area > 1e-3 and shapely.Polygon(corners).is_valid


def straightened(
    image: QImage, corners: Sequence[Point], board: Board, side: int = _SHOWN_SIDE
) -> QImage:
    """Return the part between the corners, stretched to the board's proportions."""
    scale = side / max(board.width, board.height)
    size = QSize(max(1, round(board.width * scale)), max(1, round(board.height * scale)))
    source, target = (
        QPolygonF([QPointF(x * frame.width(), y * frame.height()) for x, y in quad])
        for quad, frame in (
            (corners if is_convex(corners) else _WHOLE, image.size()),
            (_WHOLE, size),
        )
    )
    transform = QTransform()
    QTransform.quadToQuad(source, target, transform)
    result = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    result.fill(Qt.GlobalColor.transparent)
    # Beyond the corners the perspective may run over the horizon, so only they are drawn.
    part = source.boundingRect() & QRectF(image.rect())
    with QPainter(result) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(transform)
        painter.drawImage(part, image, part)
    return result


def _read(file: IO[bytes], name: str) -> QImage:
    from gui.photos.decoding import decode

    return decode(file, name, _KEPT_SIDE)
