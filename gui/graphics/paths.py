"""Shapely's shapes as Qt's paths."""

import shapely
from PySide6.QtCore import QByteArray, QDataStream
from PySide6.QtGui import QPainterPath, QPolygonF
from shapely.geometry.base import BaseGeometry

# Types of the well-known binary format; each higher one is a collection.
_POINT, _LINE, _POLYGON = 1, 2, 3


def path_of(shape: BaseGeometry) -> QPainterPath:
    """Return the outlines of a shape's polygons, and its lines.

    Big-endian WKB stores a ring just as Qt streams a polygon, so no vertex passes through Python.
    """
    data = QByteArray(shapely.to_wkb(shape, byte_order=0, output_dimension=2))
    path = QPainterPath()
    _read_shape(QDataStream(data), path)
    return path


def _read_shape(stream: QDataStream, path: QPainterPath) -> None:
    stream.skipRawData(1)  # The byte order.
    kind = stream.readUInt32()
    if kind == _POINT:
        stream.skipRawData(16)
    elif kind == _LINE:
        path.addPolygon(_read_points(stream))
    elif kind == _POLYGON:
        for _ in range(stream.readUInt32()):
            path.addPolygon(_read_points(stream))
            path.closeSubpath()
    else:
        for _ in range(stream.readUInt32()):
            _read_shape(stream, path)


def _read_points(stream: QDataStream) -> QPolygonF:
    points = QPolygonF()
    stream >> points
    return points
